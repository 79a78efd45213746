"""Reading of HTML pages."""
