"""Finds and reads the data files that ship with the app, and the user's additions to them."""

import hashlib
import logging
import os
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from coffeewidget import __version__
from coffeewidget.core.system.user_text import decode_user_text

MAX_FILE_BYTES = 2_000_000

log = logging.getLogger(__name__)


def bundled_folder(name: str = "dictionaries") -> Path:
    """Inside the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / name
    return installed if installed.is_dir() else package.parent / name


def files_in(root: Path | None, topic: str) -> list[Path]:
    if root is None or not (folder := root / topic).is_dir():
        return []
    return [
        folder / name
        for name in sorted(os.listdir(folder))  # noqa: PTH208 (Paths are slow to sort.)
        if name.lower().endswith(".toml") and not name.startswith(".")
    ]


class Dictionaries:
    def __init__(self, user: Path | None = None, bundled: Path | None = None) -> None:
        self.bundled = bundled or bundled_folder()
        self.user = user
        self.problems: dict[Path, str] = {}

    def files(self, topic: str) -> list[Path]:
        """Ours first and the user's last, so that theirs win."""
        return [*files_in(self.bundled, topic), *files_in(self.user, topic)]

    def tables(self, topic: str) -> Iterator[tuple[Path, dict[str, Any]]]:
        """Each readable file of a topic. A broken one is reported and skipped."""
        for path in self.files(topic):
            if (table := self.read(path)) is not None:
                yield path, table

    def read(self, path: Path) -> dict[str, Any] | None:
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise ValueError(f"it is larger than {MAX_FILE_BYTES // 1_000_000} MB")
            if path.parent.parent == self.bundled:  # Guessing at an encoding would load 2 MB.
                return tomllib.loads(path.read_text("utf-8"))
            return tomllib.loads(decode_user_text(path.read_bytes()))
        except (OSError, ValueError, RecursionError) as error:
            self.report(path, str(error))
            return None

    def report(self, path: Path, cause: str, near: str | None = None) -> None:
        """Note that a file is skipped. `near` is a key or value, by which its line is found."""
        if near:
            lines = decode_user_text(path.read_bytes()).splitlines()
            for number, line in enumerate(lines, 1):
                if near in line and not line.lstrip().startswith("#"):
                    cause += f" (at line {number})"
                    break
        self.problems[path] = f"{path} is skipped: {cause}"
        log.warning("%s", self.problems[path])

    def fingerprint(self) -> str:
        """Changes with a release, or with a file of the user's."""
        digest = hashlib.sha256(__version__.encode())
        if self.user:
            for path in sorted(self.user.glob("*/*")):
                if path.is_file():
                    status = path.stat()
                    digest.update(f"{path.name!a} {status.st_size} {status.st_mtime_ns}".encode())
        return digest.hexdigest()[:16]
