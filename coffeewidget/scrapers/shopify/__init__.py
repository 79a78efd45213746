"""Shops on Shopify, through the JSON that their storefronts serve."""
