"""Shops on WooCommerce, through its Store API."""
