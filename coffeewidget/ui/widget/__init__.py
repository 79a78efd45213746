"""The small window that stays on the screen."""
