"""A keyring in a folder, since the benchmarks' desktop has none."""

import os
from pathlib import Path

from keyring.backend import KeyringBackend

FOLDER_VARIABLE = "BENCHMARK_KEYRING"


class FileKeyring(KeyringBackend):
    priority = 1

    def get_password(self, service: str, username: str) -> str | None:
        path = _path(username)
        return path.read_text("utf-8") if path.exists() else None

    def set_password(self, service: str, username: str, password: str) -> None:
        _path(username).write_text(password, "utf-8")

    def delete_password(self, service: str, username: str) -> None:
        _path(username).unlink()


def _path(name: str) -> Path:
    return Path(os.environ[FOLDER_VARIABLE]) / name
