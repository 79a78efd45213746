"""From replies to products."""
