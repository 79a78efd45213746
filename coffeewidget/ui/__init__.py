"""The widget, the tray and the windows. Each line imports only from those below it.

link_launch, main   starting and ending the program
shell, demo         wiring the widget and the tray together
widget/, tray/      what is always there
controller/         their shared commands and status, and opening the larger windows
settings/, browse/  the larger windows
adding/             the first run, and the dialogs that add roasters
cards/, forms/      what windows are built of
context, system/    what every window is given; the app as a process
bridge/             the way to the engine's thread
look/               colours, icons, basic controls and formats
"""

import builtins
import importlib


def _load_pyside() -> None:
    """PySide replaces Python's import for its `__feature__` switch, which we do not use. Its
    own reads the source of every later module, and keeps it: 17 MB in all."""
    pythons_own = builtins.__import__
    importlib.import_module("PySide6")
    builtins.__import__ = pythons_own


_load_pyside()
