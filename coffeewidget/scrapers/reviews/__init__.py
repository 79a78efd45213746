"""Ratings and reviews on product pages."""
