"""Looks for damage, and mends what it finds: single values in place, or the whole file."""

import logging
import shutil
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

from coffeewidget.core.backups import Contents, minute_text
from coffeewidget.core.errors import BadInput
from coffeewidget.core.system.files import move
from coffeewidget.store.database import Database
from coffeewidget.store.mishaps import Mishaps
from coffeewidget.store.paths import DataFolder, size_of
from coffeewidget.store.safekeeping.backups import automatic, contents_of, workshop
from coffeewidget.store.safekeeping.diagnosis import examine_folder
from coffeewidget.store.safekeeping.examination import Examination
from coffeewidget.store.safekeeping.mending import mend_values
from coffeewidget.store.safekeeping.rescue import rescue
from coffeewidget.store.safekeeping.restoring import (
    finish_restoring,
    hold_back_repeats,
    open_backup,
    raw_database,
)
from coffeewidget.store.schema import MIGRATIONS
from coffeewidget.store.store import Store

DAMAGED_KEPT = 3

log = logging.getLogger(__name__)


def heal(folder: DataFolder, now: datetime) -> bool:
    """Whether there was anything to mend. What was done is added to the mishaps."""
    with workshop(folder) as scratch:
        if folder.restoring.exists():
            finish_restoring(folder, scratch)
            with closing(Database(folder.database)) as database:
                Mishaps(database).add(
                    "A restore from a backup was cut off, and is now finished.", now
                )
            return True
        found = examine_folder(folder)
        if found.damage:
            log.error("The database is damaged: %s", found.damage)
            _replace_database(folder, scratch, now)
        elif found.bad_values:
            _mend_in_place(folder, scratch, found, now)
        return not found.is_sound


def _mend_in_place(folder: DataFolder, scratch: Path, found: Examination, now: datetime) -> None:
    ready, made_at = _last_good_backup(folder, scratch, now)
    with ExitStack() as stack:
        backup = (
            stack.enter_context(closing(Database.as_it_is(ready.database))) if made_at else None
        )
        mend_values(folder.database, found.bad_values, now, folder=folder, backup=backup)
    with closing(Database.as_it_is(folder.database)) as database:
        is_upgraded = database.version == len(MIGRATIONS)
    if is_upgraded:  # or else that comes next, after its backup
        Store(folder).close()


def _last_good_backup(
    folder: DataFolder, scratch: Path, now: datetime
) -> tuple[DataFolder, datetime | None]:
    """Unpacked, and when it was made; or else an empty folder."""
    for generation in automatic(folder):
        ready = DataFolder.open(scratch / str(generation.number))
        try:
            return ready, open_backup(generation.path, ready, folder, now)
        except BadInput as error:
            log.warning("%s", error)
            shutil.rmtree(ready.root)
    return DataFolder.open(scratch / "new"), None


def _replace_database(folder: DataFolder, scratch: Path, now: datetime) -> None:
    kept = _set_aside(folder, now)
    try:
        move(_replacement(folder, scratch, kept, now).root, folder.restoring)
    except BaseException:
        if kept:  # The original is untouched, and each further try would leave another copy.
            shutil.rmtree(kept)
        raise
    finish_restoring(folder, scratch)
    for old in _set_aside_before(folder)[:-DAMAGED_KEPT]:
        shutil.rmtree(old)


def _replacement(folder: DataFolder, scratch: Path, kept: Path | None, now: datetime) -> DataFolder:
    """The last good backup, with what only the damaged database has."""
    ready, made_at = _last_good_backup(folder, scratch, now)
    ready.settings.unlink(missing_ok=True)  # Today's settings and dictionaries stay.
    with closing(Store(ready)) as store:
        backed_up = contents_of(store.database, made_at) if made_at else None
        lost = []
        if kept:
            damaged = DataFolder(shutil.copytree(kept, scratch / "damaged"))
            lost = rescue(damaged.database, store.database, with_history=not made_at)
        hold_back_repeats(store, folder, made_at or now, now)
        mishaps = Mishaps(store.database)
        mishaps.dismiss()
        mishaps.add(_account(kept, backed_up, contents_of(store.database, now), lost), now)
    Store(ready).close()  # It derives what searches read of the rescued products.
    return ready


def _set_aside(folder: DataFolder, now: datetime) -> Path | None:
    """A copy, since Windows moves no file that is open. None if there is nothing to keep."""
    if not size_of([folder.database, folder.database_log]):
        return None
    earlier = _set_aside_before(folder)
    number = int(earlier[-1].name.split("-")[1]) + 1 if earlier else 1
    kept = DataFolder.open(folder.set_aside / f"database-{number:03}-{now.astimezone():%Y%m%d}")
    try:
        if folder.database.exists():
            with raw_database(folder) as damaged, kept.database.open("wb") as copy:
                shutil.copyfileobj(damaged, copy)
        if folder.database_log.exists():
            shutil.copyfile(folder.database_log, kept.database_log)
    except OSError:
        shutil.rmtree(kept.root)  # On a full disk, each try would leave another.
        raise
    return kept.root


def _set_aside_before(folder: DataFolder) -> list[Path]:
    return sorted(folder.set_aside.glob("database-[0-9][0-9][0-9]-*"))


def _account(
    kept: Path | None, backed_up: Contents | None, present: Contents, lost: list[str]
) -> str:
    cause = "The database was damaged" if kept else "The database was empty or gone"
    if backed_up:
        story = (
            f"{cause}, so the backup of {minute_text(backed_up.made_at)} was restored. History "
            f"and changes of yours from then until {minute_text(present.made_at)} may be lost. "
            f"You have {present}."
        )
    elif present.roasters or present.rules:
        story = (
            f"{cause}, and there was no good backup. Rescued: {present}, and the history that "
            "could be read. Check that none is missing."
        )
    else:
        story = (
            f"{cause}. There was no good backup and nothing could be rescued, so it starts afresh; "
            "restore a backup of your own if you have one."
        )
    if lost:
        story += f" Lost, since their coffees could not be read: {', '.join(lost)}."
    return (
        f"{story} The damaged file is in the data folder, in {kept.parent.name}." if kept else story
    )
