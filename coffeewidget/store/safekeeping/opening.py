"""Opens the store, with a backup before a migration, and with any damage mended."""

from contextlib import closing
from datetime import datetime

from coffeewidget.core.errors import DatabaseFault, may_be_damage
from coffeewidget.store.database import Database
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.safekeeping import backups
from coffeewidget.store.schema import MIGRATIONS
from coffeewidget.store.store import Store


def open_store(folder: DataFolder, now: datetime) -> Store:
    try:
        return _open(folder, now)
    except Exception as error:
        if not may_be_damage(error):
            raise
    heal(folder, now)
    return _open(folder, now)


def heal(folder: DataFolder, now: datetime) -> bool:
    from coffeewidget.store.safekeeping import recovery  # Few runs need it.

    return recovery.heal(folder, now)


def needs_healing(folder: DataFolder) -> bool:
    """As far as a glance at the folder shows."""
    return folder.restoring.exists() or backups.is_emptied(folder)


def _open(folder: DataFolder, now: datetime) -> Store:
    if needs_healing(folder):
        raise DatabaseFault(f"The database {folder.database} is empty, or is being restored.")
    if _is_old(folder):
        with backups.workshop(folder) as scratch:
            if _is_old(folder):  # Another process may have upgraded it meanwhile.
                backups.add_generation(folder, scratch, now, backups.Occasion.UPGRADE)
                return Store(folder)
    return Store(folder)


def _is_old(folder: DataFolder) -> bool:
    with closing(Database.as_it_is(folder.database)) as database:
        version = database.version
        if version < 0 or (not version and backups.automatic(folder)):
            raise database.damaged()
    return 0 < version < len(MIGRATIONS)
