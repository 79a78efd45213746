"""Site profiles: what a shop needs beyond the generic reading, as data."""
