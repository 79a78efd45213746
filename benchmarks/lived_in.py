"""Makes the app one that somebody has used: nobody runs a fresh one."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.engines import follow
from benchmarks.file_keyring import FOLDER_VARIABLE
from benchmarks.processes import ROOT, in_child, require, scratch_folder, without_proxies
from benchmarks.shops import Roaster
from benchmarks.widget import Widget, plain_program
from coffeewidget.store.paths import DataFolder
from tests.support.desktop import Desktop
from tests.support.push import serving

ROASTERS = 30
OPENINGS = 10
ALERTS = 10
# The key that opens each window, and those that search in it and go through its pages.
WINDOWS = {
    "Browse": ["ctrl+f", "w a s h e d", "Return", "ctrl+2", "ctrl+3", "ctrl+4", "ctrl+1"],
    "Settings": ["ctrl+comma", "ctrl+2", "ctrl+3", "ctrl+4", "ctrl+5"],
    "Help": ["F1", "Down", "Down"],
}


class Household:
    """A data folder with a phone, on a desktop."""

    def __init__(self, desktop: Desktop, folder: Path, phone: Any) -> None:
        self._desktop = desktop
        self._phone = phone
        self.folder = folder

    def command(self, *arguments: str, typed: str = "") -> None:
        subprocess.run(
            [*plain_program(), "--data-dir", self.folder, *arguments],
            input=typed.encode(),
            env=without_proxies(self._desktop.env),
            cwd=ROOT,
            capture_output=True,
            check=True,
        )

    def connect_phone(self) -> None:
        self.command("channel", "add", typed=f"http://{self._phone.host}/coffee")

    def disconnect_phone(self) -> None:
        self.command("channel", "remove", "1")

    def change_setting(self) -> None:
        """In the file, so that the app validates it itself, as it does a change in Settings."""
        path = DataFolder(self.folder).settings
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"unit": "lb"}), "utf-8")

    @property
    def pushes(self) -> int:
        return len(self._phone.received)

    def live(self, widget: Widget, shops: Sequence[Roaster], openings: int = OPENINGS) -> None:
        """Alerts with pictures and pushes, a changed setting, and every window."""
        desktop = self._desktop
        toasts = len(desktop.toasts())
        pushes = self.pushes
        for shop in shops[:ALERTS]:
            shop.restock()
        widget.check_all(shops)
        widget.process.wait_until(lambda: self.pushes > pushes, "a push")
        for shop in shops[:ALERTS:3]:  # One at a time, so that each has a toast of its own.
            shop.restock()
            widget.check_all(shops)
        pictures = [toast.image for toast in desktop.toasts()[toasts:]]
        require(any("thumbnails" in path for path in pictures), "No toast had a picture.")
        desktop.dismiss_toasts()
        self.change_setting()
        for _ in range(openings):
            for title, keys in WINDOWS.items():
                widget.visit(title, keys)


@contextmanager
def household(desktop: Desktop, shops: Sequence[Roaster], retries: int = 5) -> Iterator[Household]:
    with scratch_folder() as folder, scratch_folder() as keys, serving() as phone:
        desktop.env["PYTHON_KEYRING_BACKEND"] = "benchmarks.file_keyring.FileKeyring"
        desktop.env[FOLDER_VARIABLE] = str(keys)
        in_child(follow, folder, [shop.followed_url for shop in shops], retries)
        home = Household(desktop, folder, phone)
        home.connect_phone()
        yield home
