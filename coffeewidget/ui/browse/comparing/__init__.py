"""Comparing coffees: a table, and the picked rows side by side."""
