"""Copies of the app that live for a moment, so that a heavy library does not stay in memory."""

import subprocess
import sys
from pathlib import Path

import coffeewidget
from coffeewidget.desktop.program import is_frozen

_NO_BUSY_POINTER = 0x80  # STARTF_FORCEOFFFEEDBACK, which Python names only from 3.13


def command_for(module: str, frozen_option: str) -> list[str]:
    """A copy of the portable program uses the files that its parent has unpacked."""
    return [sys.executable, frozen_option] if is_frozen() else [sys.executable, "-m", module]


def start_child(command: list[str]) -> subprocess.Popen[bytes]:
    """Unseen, and with a pipe each way."""
    startup = None
    flags = 0
    if sys.platform == "win32":
        startup = subprocess.STARTUPINFO(dwFlags=_NO_BUSY_POINTER)
        flags = subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # A traceback may quote a secret.
        # So that Python finds this copy of the app, and no file of the user's folder.
        cwd=Path(coffeewidget.__file__).parents[1],
        startupinfo=startup,
        creationflags=flags,
    )
