"""Measures coffeewidget beside its alternatives: `python -m benchmarks --help`."""
