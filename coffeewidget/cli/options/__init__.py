"""Each command's options. Nothing heavy is imported, since the widget starts here too."""
