"""Which copy of the app is running, and how the system can start it again."""

import sys
from pathlib import Path

# Also the AppUserModelID: desktop-notifier uses the one string for both.
APP_NAME = "coffeewidget"
# These start a frozen program as one of its children; packaging/entry.py answers to them.
PUSH_CHILD_OPTION = "--push-child"
KEYRING_CHILD_OPTION = "--keyring-child"


def is_frozen() -> bool:
    return bool(getattr(sys, "frozen", False))


def is_portable() -> bool:
    """The one-file build, which runs from a temporary folder."""
    unpacked = getattr(sys, "_MEIPASS", None)
    return unpacked is not None and Path(unpacked).name.startswith("_MEI")


def launch_command() -> list[str]:
    """Starts the widget with no console, even when asked from the console program."""
    program = Path(sys.executable)
    if is_portable():
        return [str(program)]
    windowed = program.with_name(f"{APP_NAME}.exe" if is_frozen() else "pythonw.exe")
    if windowed.is_file():
        program = windowed
    return [str(program)] if is_frozen() else [str(program), "-m", "coffeewidget"]
