"""One at a time, across processes: a source's checker, or whoever changes settings or backups.

A lease is SQLite's exclusive lock on an empty file. The system drops it with its process, so a
killed check leaves nothing "in progress", and it behaves alike on every platform.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from coffeewidget.core.errors import StorageError

# Long enough to outlast someone who only looks, as `is_held` does.
_PATIENCE_S = 0.02


class Leases:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def take(self, source_id: int) -> closing[sqlite3.Connection] | None:
        """A context that holds the lease, or None if another has it."""
        return self._take(source_id, _PATIENCE_S)

    def wait_for(self, subject: str, patience_s: float) -> closing[sqlite3.Connection]:
        if lease := self._take(subject, patience_s):
            return lease
        raise StorageError(f"Another coffeewidget is busy with the {subject}; try again later.")

    @property
    def were_ever_taken(self) -> bool:
        """For a source, so the folder has had one."""
        return any(self._folder.glob("[0-9]*"))

    def _take(self, name: int | str, patience_s: float) -> closing[sqlite3.Connection] | None:
        connection = None
        try:
            self._folder.mkdir(exist_ok=True)
            connection = sqlite3.connect(self._path(name), patience_s, isolation_level=None)
            connection.execute("PRAGMA journal_mode = MEMORY")
            connection.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if connection:
                connection.close()
            if _is_busy(error):
                return None
            raise StorageError(
                f"The folder {self._folder} cannot be written ({error}); check the disk's free "
                "space and the folder's permissions."
            ) from error
        return closing(connection)

    def is_held(self, source_id: int) -> bool:
        if not self._path(source_id).exists():
            return False
        try:
            with closing(sqlite3.connect(self._path(source_id), 0)) as connection:
                connection.execute("PRAGMA schema_version").fetchall()
        except sqlite3.Error as error:
            return _is_busy(error)
        return False

    def forget(self, source_id: int) -> None:
        with suppress(OSError):  # Windows keeps a file that a running check holds.
            self._path(source_id).unlink()

    def _path(self, name: int | str) -> Path:
        return self._folder / str(name)


def _is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
