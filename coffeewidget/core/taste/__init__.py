"""What suits one person, judged from the coffees that they liked and did not."""
