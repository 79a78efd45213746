"""Where the user's data is kept."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs
from msgspec import Struct

from coffeewidget.core.errors import StorageError

DICTIONARY_TOPICS = ("coffee", "phrases", "sites")


class DataFolder(Struct, frozen=True):
    root: Path

    @classmethod
    def usual(cls) -> "DataFolder":
        """The platform's, which may not be there yet."""
        return cls(platformdirs.user_data_path("CoffeeStockWidget", appauthor=False, roaming=True))

    @classmethod
    def open(cls, root: Path | None = None) -> "DataFolder":
        """The given folder or the platform's usual one, made if it is not there."""
        if root is None:
            root = cls.usual().root
        try:
            root = root.expanduser().absolute()
            root.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(
                f"The data folder {root} cannot be used ({error.strerror}); "
                "choose another with --data-dir."
            ) from error
        return cls(root)

    @property
    def key(self) -> str:
        """A short name for it, the same by whichever path it was reached."""
        return f"{zlib.crc32(bytes(self.root.resolve())):08x}"

    @property
    def database(self) -> Path:
        return self.root / "coffeewidget.db"

    @property
    def database_log(self) -> Path:
        """SQLite's write-ahead log, with the latest changes."""
        return self.root / "coffeewidget.db-wal"

    @property
    def settings(self) -> Path:
        return self.root / "settings.json"

    @property
    def spare_settings(self) -> Path:
        return self.root / "settings.last-good.json"

    @property
    def backups(self) -> Path:
        return self.root / "backups"

    @property
    def told(self) -> Path:
        return self.root / "told.jsonl"

    @property
    def set_aside(self) -> Path:
        """What was found damaged."""
        return self.root / "set-aside"

    @property
    def restoring(self) -> Path:
        """A data folder that is ready to take this one's place. It outlasts a kill."""
        return self.root / "restoring"

    @property
    def dictionaries(self) -> Path:
        return self.root / "dictionaries"

    @property
    def logs(self) -> Path:
        return self.root / "logs"

    @property
    def thumbnails(self) -> Path:
        return self.root / "thumbnails"

    @property
    def leases(self) -> Path:
        return self.root / "leases"

    @property
    def nudge(self) -> Path:
        """The command line writes to this file, and a running widget watches it."""
        return self.root / "nudge"

    def size(self) -> int:
        """Of our own files that count towards the storage limit."""
        return size_of([self.database, self.database_log]) + self.size_beside_database()

    def size_beside_database(self) -> int:
        return size_of([*self.logs.glob("*.log*"), *self.thumbnails.glob("*.jpg")])


def size_of(files: Iterable[Path]) -> int:
    total = 0
    for path in files:
        with suppress(OSError):  # It went while we were counting.
            total += path.stat().st_size
    return total
