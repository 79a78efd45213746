"""Reads a shop that has no usable API through its pages."""
