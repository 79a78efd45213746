"""The automatic backups."""

import asyncio
import os
import sqlite3
import threading
from contextlib import closing

import pytest

from coffeewidget.core.errors import DatabaseFault, StorageError
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.safekeeping import backup_file, backups
from coffeewidget.store.safekeeping.backups import Occasion, generations
from coffeewidget.store.safekeeping.diagnosis import unusable_backups
from coffeewidget.store.safekeeping.opening import open_store
from coffeewidget.store.schema import MIGRATIONS
from tests.support import released
from tests.support.engine import Desk

pytestmark = pytest.mark.anyio


def days(home):
    return [generation.made_at.day for generation in generations(home.folder)]


async def test_the_widget_makes_one_a_day_and_keeps_a_few(home):
    async with home.engine() as engine:
        for _ in range(10):
            home.clock.advance(hours=12)
            await Desk(engine).settle()
    assert days(home) == [31, 30, 29, 28]
    assert unusable_backups(home.folder) == []


async def test_a_backup_under_a_wrong_clock_does_not_stop_the_next(home):
    async with home.engine() as engine:
        for step in (365, -364):
            home.clock.advance(days=step)
            await engine.backups.back_up_if_due()
        assert engine.backups.last_automatic() == home.clock()


async def test_past_their_size_the_two_latest_stay(home):
    async with home.engine() as engine:
        for _ in range(3):
            home.clock.advance(days=1)
            await engine.backups.back_up_if_due()
    backups.keep_within(home.folder, 1)
    assert days(home) == [29, 28]


@pytest.mark.parametrize("harm", ["page", "value"])
def test_a_damaged_database_is_never_backed_up(home, harm):
    if harm == "page":
        home.zero_table("history")
    else:
        home.run("UPDATE history SET price = 'x'")
    with backups.workshop(home.folder) as scratch, pytest.raises(DatabaseFault):
        backups.add_generation(home.folder, scratch, home.clock(), Occasion.DAILY)
    assert len([*home.folder.backups.iterdir()]) == 1


async def test_a_backup_that_fails_is_told_and_tried_again_later(home, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    async with home.engine() as engine:
        desk = Desk(engine)
        home.clock.advance(days=1)
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full_disk)
            await desk.settle()
        await desk.settle()
        assert "Today's backup could not be made" in desk.problems[0]
        assert len([*home.folder.backups.iterdir()]) == 1
        home.clock.advance(hours=1)
        await desk.settle()
        assert (desk.problems, days(home)) == ((), [27, 26])


async def test_a_star_does_not_wait_for_a_backup(home, monkeypatch):
    pack = backup_file.pack
    loop = asyncio.get_running_loop()
    begun = asyncio.Event()
    starred = threading.Event()

    def slow_pack(*arguments):
        loop.call_soon_threadsafe(begun.set)
        assert starred.wait(60)
        pack(*arguments)

    monkeypatch.setattr(backup_file, "pack", slow_pack)
    async with home.engine() as engine:
        home.clock.advance(days=1)
        backup = asyncio.create_task(engine.backups.back_up_if_due())
        await begun.wait()
        engine.products.star(3)
        starred.set()
        await backup
    assert (home.counts()["stars"], days(home)) == (2, [27, 26])


def test_a_released_database_is_backed_up_as_it_is_before_its_migration(tmp_path, clock):
    released.unpack(tmp_path / "data")
    folder = DataFolder(tmp_path / "data")
    for _ in range(2):
        with closing(open_store(folder, clock())) as store:
            assert store.database.version == len(MIGRATIONS)
    [generation] = generations(folder)
    unpacked = DataFolder.open(tmp_path / "unpacked")
    backup_file.unpack(generation.path, unpacked)
    with closing(sqlite3.connect(unpacked.database)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)
    assert not folder.set_aside.exists()


def test_a_bad_value_does_not_stop_a_migration(tmp_path, clock):
    released.unpack(tmp_path / "data")
    folder = DataFolder(tmp_path / "data")
    with closing(sqlite3.connect(folder.database)) as database, database:
        database.execute("UPDATE variants SET options = '[' WHERE id = 1")
    with closing(open_store(folder, clock())) as store:
        assert store.catalogue.product(1).item.raw_hash == ""


def test_no_migration_runs_without_its_backup(tmp_path, clock):
    released.unpack(tmp_path / "data")
    folder = DataFolder(tmp_path / "data")
    folder.backups.touch()
    with pytest.raises(StorageError, match="backups cannot be used"):
        open_store(folder, clock())
    with closing(sqlite3.connect(folder.database)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)
