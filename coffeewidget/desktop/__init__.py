"""One small interface for each service of the operating system."""
