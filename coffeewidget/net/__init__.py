"""The one way out: fetching, pacing and robots.txt."""
