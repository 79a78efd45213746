"""Making backups, and keeping a few generations of them in the data folder."""

import re
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from coffeewidget.core.backups import SUFFIX, Contents
from coffeewidget.core.errors import DatabaseFault, StorageError
from coffeewidget.store.database import Database
from coffeewidget.store.leases import Leases
from coffeewidget.store.paths import DataFolder, size_of

# Under a day, so that a check which is run at the same time each day makes one each day.
INTERVAL = timedelta(hours=23)
# Longer than a backup or a restore of the largest database takes.
PATIENCE_S = 300.0
_TIME = "%Y%m%dT%H%M%SZ"


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"
    RESTORED = "after-restore"


KEPT = {Occasion.DAILY: 4, Occasion.UPGRADE: 1, Occasion.RESTORE: 3, Occasion.RESTORED: 1}
_NAME = re.compile(rf"(\d+)-({'|'.join(Occasion)})-(\d{{8}}T\d{{6}}Z){re.escape(SUFFIX)}")


class Generation(Struct, frozen=True, order=True):
    number: int  # They go by this, since the clock may be wrong.
    occasion: Occasion
    made_at: datetime
    path: Path


def generations(folder: DataFolder, *occasions: Occasion) -> list[Generation]:
    """The latest first."""
    found = [
        Generation(int(name[1]), Occasion(name[2]), datetime.fromisoformat(name[3]), path)
        for path in folder.backups.glob(f"*{SUFFIX}")
        if (name := _NAME.fullmatch(path.name)) and (name[2] in occasions or not occasions)
    ]
    return sorted(found, reverse=True)


def automatic(folder: DataFolder) -> list[Generation]:
    """Those of the data that is in use, and not of what a restore has replaced."""
    return generations(folder, Occasion.DAILY, Occasion.UPGRADE, Occasion.RESTORED)


def is_due(folder: DataFolder, now: datetime) -> bool:
    daily = generations(folder, Occasion.DAILY, Occasion.RESTORED)
    return not daily or not timedelta() <= now - daily[0].made_at < INTERVAL


@contextmanager
def workshop(folder: DataFolder) -> Iterator[Path]:
    """An empty folder to work in, and the sole right to back up, mend or restore."""
    scratch = folder.root / ".scratch"
    with Leases(folder.leases).wait_for("backups", PATIENCE_S):
        try:
            shutil.rmtree(scratch, ignore_errors=True)  # what a kill has left
            for draft in folder.backups.glob(f".*{SUFFIX}.*.tmp"):
                draft.unlink()
            scratch.mkdir(exist_ok=True)
            yield scratch
        except OSError as error:
            raise StorageError(
                f"{error.filename or folder.root} cannot be used ({error.strerror}); check the "
                "disk's free space and the folder's permissions."
            ) from error
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def back_up(folder: DataFolder, scratch: Path, now: datetime, path: Path) -> Contents:
    """Raises DatabaseFault, and writes nothing, unless all of the database is sound."""
    # These load the readers of every value, which few starts need.
    from coffeewidget.store.safekeeping.backup_file import pack
    from coffeewidget.store.safekeeping.examination import examine

    if is_emptied(folder):  # Opening it would delete its log.
        raise DatabaseFault(f"The database {folder.database} is empty.")
    copied = scratch / "copy.db"
    with closing(Database.as_it_is(folder.database)) as live:
        with closing(Database.as_it_is(copied)) as copy:
            copy.rows("PRAGMA synchronous = OFF")
            live.copy_into(copy)
        if not examine(copied).is_sound:
            raise live.damaged()
    with closing(Database.as_it_is(copied)) as copy:
        copy.rows("PRAGMA journal_mode = OFF")
        copy.rows("PRAGMA synchronous = OFF")
        copy.run(
            """DELETE FROM replies
               WHERE source_id NOT IN (SELECT id FROM sources WHERE action = 'cache_only')"""
        )
        copy.rows("VACUUM")
        contents = contents_of(copy, now)
    pack(copied, folder, now, path)
    copied.unlink()
    return contents


def add_generation(folder: DataFolder, scratch: Path, now: datetime, occasion: Occasion) -> Path:
    number = 1 + max((earlier.number for earlier in generations(folder)), default=0)
    path = folder.backups / f"{number:05}-{occasion}-{now.astimezone(UTC):{_TIME}}{SUFFIX}"
    folder.backups.mkdir(exist_ok=True)
    back_up(folder, scratch, now, path)
    for old in _by_worth(generations(folder, occasion), now)[KEPT[occasion] :]:
        old.path.unlink()
    return path


def _by_worth(latest_first: list[Generation], now: datetime) -> list[Generation]:
    """When backups are tried one after another, the first restore replaced the user's own data."""
    today = [
        each
        for each in latest_first
        if each.occasion is Occasion.RESTORE and abs(now - each.made_at) < INTERVAL
    ]
    return sorted(latest_first, key=lambda each: each not in today[-1:])


def keep_within(folder: DataFolder, max_bytes: int) -> None:
    """The oldest go first. The two latest always stay, as does what a restore has replaced."""
    spare = automatic(folder)[2:]
    while spare and size_of(kept.path for kept in generations(folder)) > max_bytes:
        spare.pop().path.unlink()


def contents_of(database: Database, made_at: datetime) -> Contents:
    return Contents(
        made_at=made_at,
        roasters=database.value("SELECT count(*) FROM sources"),
        rules=database.value("SELECT count(*) FROM rules"),
        stars=database.value("SELECT count(*) FROM stars"),
    )


def is_emptied(folder: DataFolder) -> bool:
    """SQLite would take it for a new database, and say nothing."""
    if size_of([folder.database]) > 1:  # It reads a file of one byte as empty.
        return False
    return bool(automatic(folder)) or Leases(folder.leases).were_ever_taken
