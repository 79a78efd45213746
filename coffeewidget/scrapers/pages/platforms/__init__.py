"""Data that shop platforms embed in their product pages."""
