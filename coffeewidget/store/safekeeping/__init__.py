"""Backups, and finding and mending damage. Each function opens connections of its own."""
