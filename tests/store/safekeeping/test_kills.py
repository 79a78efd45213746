"""A kill at any line leaves all of the old data, or all of the new."""

import os
import random
import shutil

import pytest

from coffeewidget.store.safekeeping.backups import automatic
from coffeewidget.store.safekeeping.diagnosis import diagnosis, unusable_backups
from tests.support import released
from tests.support.damage import Home, read_everything, told, work_and_die
from tests.support.other_process import FORKS, PRELOADED, processes

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

# Without fork, each death costs the start of a whole interpreter.
DEATHS = 16 if FORKS else 3


def deaths(prepare, work, file=None):
    """Folders, each of whose work was killed at another point."""

    context = processes()
    if FORKS:
        context.set_forkserver_preload([*PRELOADED, "tests.support.damage"])

    def run(home, fatal, counts=None):
        arguments = home.folder.root, work, file, fatal, counts
        process = context.Process(target=work_and_die, args=arguments)
        process.start()
        process.join(120)
        return process.exitcode

    counts = context.SimpleQueue()
    assert run(prepare("whole"), None, counts) == 0
    lines = counts.get()
    counts.close()
    rng = random.Random(work)
    for number in range(DEATHS):
        home = prepare(number)
        fatal = 1 + int((number + rng.random()) * lines / DEATHS)
        assert run(home, fatal) != 0
        yield home
        assert diagnosis(home.folder) is None
        assert unusable_backups(home.folder) == []
        shutil.rmtree(home.folder.root)


async def test_a_backup(homes, lived_in):
    for home in deaths(homes, "backup"):
        async with home.engine() as engine:
            home.clock.advance(days=1)
            await engine.backups.back_up_if_due()
        assert home.counts() == lived_in.counts()
        assert not [*home.folder.root.glob(".*"), *home.folder.backups.glob(".*")]


async def test_a_restore(homes, tmp_path):
    async with homes("other").engine() as engine:
        engine.products.star(3)
        engine.settings.change({"unit": "lb"})
        file = (await engine.backups.back_up(tmp_path / "file")).path
    outcomes = set()
    for home in deaths(homes, "restore", file):
        async with home.engine() as engine:
            outcomes.add((home.counts()["stars"], engine.settings.current.unit))
    assert outcomes == {(1, "100g"), (2, "lb")}


@pytest.mark.parametrize("backed_up", [True, False])
async def test_a_recovery(homes, lived_in, backed_up):
    def damaged(name):
        home = homes(name)
        if backed_up:
            os.truncate(home.folder.database, 0)
        else:
            shutil.rmtree(home.folder.backups)
            home.zero_table("traits")
        return home

    for home in deaths(damaged, "recovery"):
        async with home.engine() as engine:
            await engine.backups.healer.heal()
            assert "The database was" in told(engine)
        assert home.counts() == lived_in.counts()


async def test_a_migration(tmp_path):
    def old(name):
        released.unpack(tmp_path / str(name))
        return Home(tmp_path / str(name))

    tables = "sources", "rules", "stars", "corrections", "events", "history"
    before = old("before").counts(tables)
    for home in deaths(old, "migration"):
        async with home.engine() as engine:
            assert read_everything(engine) and not told(engine)
        assert home.counts(tables) == before
        assert len(automatic(home.folder)) == 1
