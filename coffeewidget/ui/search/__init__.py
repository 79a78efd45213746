"""The filters that Browse and the rules share, and the ways to make a rule."""
