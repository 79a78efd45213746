"""The widget, the tray and the windows."""
