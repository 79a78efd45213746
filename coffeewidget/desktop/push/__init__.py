"""The child process that sends pushes. Only it loads Apprise, which would hold 50 MiB for good."""
