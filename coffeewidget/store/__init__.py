"""Everything that is kept: SQLite and settings."""
