"""The kinds of file in which people keep the addresses of their roasters."""
