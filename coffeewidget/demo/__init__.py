"""A loopback roaster that changes by itself."""
