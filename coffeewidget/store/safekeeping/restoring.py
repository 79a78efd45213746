"""Puts a backup in the place of the data, while the app runs or not.

It is first made ready as a data folder of its own. Once that is renamed to `restoring`, whoever
finds it there finishes the work, so a kill leaves all of the old data or all of the new.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from coffeewidget.core.backups import Contents
from coffeewidget.core.errors import BadInput, DatabaseFault, StorageError
from coffeewidget.core.system.files import move
from coffeewidget.store.database import Database
from coffeewidget.store.files import write_atomically
from coffeewidget.store.mishaps import Mishaps
from coffeewidget.store.paths import DataFolder, size_of
from coffeewidget.store.safekeeping import backup_file
from coffeewidget.store.safekeeping.backups import Occasion, add_generation, contents_of, workshop
from coffeewidget.store.safekeeping.examination import examine
from coffeewidget.store.safekeeping.layout import expected_layout, objects_of
from coffeewidget.store.safekeeping.mending import mend_values
from coffeewidget.store.schema import MIGRATIONS
from coffeewidget.store.settings import replace_settings
from coffeewidget.store.settings_text import parse_settings
from coffeewidget.store.store import Store
from coffeewidget.store.told import expect_repeats

PAGE_BYTES = 4096  # SQLite's default


def restore(folder: DataFolder, path: Path, now: datetime) -> tuple[Contents, Path]:
    """Returns what was restored, and where the data that it replaced is kept."""
    with workshop(folder) as scratch:
        ready = DataFolder.open(scratch / "ready")
        made_at = open_backup(path, ready, folder, now)
        _check_settings(path, ready)
        with closing(Store(ready)) as store:
            Mishaps(store.database).dismiss()
            hold_back_repeats(store, folder, made_at, now)
            contents = contents_of(store.database, made_at)
        replaced = add_generation(folder, scratch, now, Occasion.RESTORE)
        move(ready.root, folder.restoring)
        try:
            finish_restoring(folder, scratch)
        except StorageError:
            if DataFolder(folder.restoring).database.exists():  # Nothing has changed yet.
                move(folder.restoring, ready.root)
            raise
        with suppress(StorageError):  # The next check tries again, and says what is wrong.
            add_generation(folder, scratch, now, Occasion.RESTORED)
    return contents, replaced


def open_backup(path: Path, ready: DataFolder, folder: DataFolder, now: datetime) -> datetime:
    """Unpacks and examines it, and returns when it was made."""
    made_at = backup_file.unpack(path, ready)
    try:
        _drop_additions(path, ready.database)
    except (DatabaseFault, UnicodeDecodeError):
        raise backup_file.cut_or_damaged(path) from None
    found = examine(ready.database)
    if found.damage:
        raise backup_file.cut_or_damaged(path)
    if found.bad_values:  # An earlier version may have let these pass.
        mend_values(ready.database, found.bad_values, now, folder=folder)
    return made_at


def hold_back_repeats(store: Store, folder: DataFolder, made_at: datetime, now: datetime) -> None:
    """What waited to be told when the backup was made has been told since. It stays unread."""
    with store.transaction():
        store.database.run("UPDATE events SET delivery = 'delivered' WHERE delivery = 'pending'")
        store.database.run("UPDATE events SET to_forward = 0 WHERE to_forward")
        store.database.run("DELETE FROM outbox")
        expect_repeats(folder, store.state, made_at, now)


def finish_restoring(folder: DataFolder, scratch: Path) -> None:
    """It can be repeated. Settings and dictionaries are replaced only if settings were staged."""
    ready = DataFolder(folder.restoring)
    if ready.database.exists():
        _install_database(ready.database, folder)
        ready.database.unlink()
    if ready.settings.exists():
        _install_dictionaries(ready, folder)
        replace_settings(folder, ready.settings.read_bytes())
    move(folder.restoring, scratch / "restored")


@contextmanager
def raw_database(folder: DataFolder) -> Iterator[BinaryIO]:
    """The file's own bytes, for when SQLite cannot read it."""
    flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0)
    # On POSIX, closing it would drop the locks of all this process's connections to the file.
    with open(
        os.open(folder.database, flags, 0o644), "r+b", closefd=sys.platform == "win32"
    ) as file:
        yield file


def _drop_additions(path: Path, database_path: Path) -> None:
    """No trigger or view of a stranger's gets to run."""
    with closing(Database.as_it_is(database_path)) as database:
        if database.version > len(MIGRATIONS):
            raise backup_file.too_new(path)
        if database.version < 1 or database.value("PRAGMA page_size") != PAGE_BYTES:
            raise database.damaged()
        expected = expected_layout(database.version)
        for kind, name in sorted(objects_of(database) - expected.objects):
            quoted = name.replace('"', '""')
            if kind in ("index", "table", "trigger", "view"):
                database.rows(f'DROP {kind} IF EXISTS "{quoted}"')
        for name, sql in expected.triggers.items():
            database.rows(f"DROP TRIGGER IF EXISTS {name}")
            database.rows(sql)


def _check_settings(path: Path, ready: DataFolder) -> None:
    if not ready.settings.exists():
        ready.settings.write_bytes(b"{}\n")
    try:
        parse_settings(ready.settings.read_bytes())
    except BadInput as error:
        raise BadInput(f"The settings in {path} are broken. {error}") from None


def _install_database(path: Path, folder: DataFolder) -> None:
    """Through SQLite and into the same file, so that open connections simply see a write."""
    if not folder.database.exists():
        for name in (folder.database_log.name, f"{folder.database.name}-shm"):
            (folder.root / name).unlink(missing_ok=True)
    if size_of([folder.database]) >= PAGE_BYTES and _has_own_header(folder):
        with suppress(DatabaseFault):
            _copy_over(path, folder)
            return
    # SQLite overwrites no file whose first page it cannot read.
    with path.open("rb") as sound, raw_database(folder) as damaged:
        damaged.write(sound.read(PAGE_BYTES))
    _copy_over(path, folder)


def _has_own_header(folder: DataFolder) -> bool:
    with closing(Database.as_it_is(folder.database)) as database:
        try:
            return bool(database.value("PRAGMA journal_mode") == "wal")
        except (DatabaseFault, UnicodeDecodeError):
            return False


def _copy_over(path: Path, folder: DataFolder) -> None:
    with (
        closing(Database.as_it_is(path)) as ready,
        closing(Database.as_it_is(folder.database)) as live,
    ):
        live.rows("PRAGMA writable_schema = ON")  # or SQLite refuses a file that is cut
        ready.copy_into(live)
        live.rows("PRAGMA wal_checkpoint")


def _install_dictionaries(ready: DataFolder, folder: DataFolder) -> None:
    for path in backup_file.own_dictionaries(folder):
        path.unlink()
    for path in backup_file.own_dictionaries(ready):
        place = folder.root / path.relative_to(ready.root)
        place.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(place, path.read_bytes())
