"""Stars that met a locked database. They wait in a file beside it, which outlasts the process."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path

import msgspec

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.errors import StorageError
from coffeewidget.store.database import Database, DatabaseLocked

PATIENCE_S = 2.0

log = logging.getLogger(__name__)


class StarChange(StrEnum):
    STAR = "star"
    UNSTAR = "unstar"
    REMOVE = "remove"


class WaitingStars:
    def __init__(self, database: Database) -> None:
        self._db = database

    @property
    def _path(self) -> Path:
        return self._db.path.with_name("waiting-stars.jsonl")

    @contextmanager
    def if_locked(self, change: StarChange, *stars: Star) -> Iterator[None]:
        """Around the write of these stars. It waits only a moment, and then they wait here."""
        usual = self._db.patience
        self._db.patience = lambda: min(usual(), PATIENCE_S)
        try:
            yield
        except DatabaseLocked as error:
            self._keep(change, stars, error)
            raise DatabaseLocked(
                f"The database {self._db.path} is locked by another program. The change to your "
                "stars is kept, and is made by itself once that program lets go."
            ) from error
        finally:
            self._db.patience = usual

    def any(self) -> bool:
        return self._path.exists()

    def all(self) -> list[tuple[StarChange, Star]]:
        """In the order in which they were made."""
        try:
            lines = self._path.read_bytes().split()
        except FileNotFoundError:
            return []  # Another process has just written them.
        changes = []
        for line in lines:
            try:
                changes.append(msgspec.json.decode(line, type=tuple[StarChange, Star]))
            except msgspec.DecodeError as error:
                log.warning("A star in %s cannot be read: %s", self._path, error)
        return changes

    def forget(self) -> None:
        with suppress(OSError):  # Another process has it open, and removes it.
            self._path.unlink()

    def _keep(self, change: StarChange, stars: tuple[Star, ...], cause: DatabaseLocked) -> None:
        try:
            with self._path.open("ab") as file:
                file.writelines(msgspec.json.encode((change, star)) + b"\n" for star in stars)
        except OSError as error:
            raise StorageError(str(cause)) from error
