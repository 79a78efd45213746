"""From shop text to meaning: profile, weight, grind, and whether it is coffee."""
