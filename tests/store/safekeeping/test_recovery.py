"""A database that is damaged as a file."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.errors import StorageError
from coffeewidget.store.queries import Queries
from coffeewidget.store.safekeeping.backups import automatic
from coffeewidget.store.safekeeping.diagnosis import diagnosis
from coffeewidget.store.safekeeping.opening import heal
from coffeewidget.store.store import Store
from tests.support.damage import OWNED, PAGE, QUICKLY, read_everything, told
from tests.support.engine import Desk, alerts, product_id
from tests.support.shops import coffee

pytestmark = pytest.mark.anyio

ACCIDENTS = {
    "cut": lambda home: os.truncate(home.folder.database, home.folder.database.stat().st_size // 2),
    "emptied": lambda home: os.truncate(home.folder.database, 0),
    "header": lambda home: home.overwrite(0, bytes(PAGE)),
    "page size": lambda home: home.overwrite(16, b"\x20\x00"),
    "version": lambda home: home.overwrite(60, bytes(4)),
    "table": lambda home: home.zero_table("sources"),
}


@pytest.mark.parametrize("accident", [*ACCIDENTS, "deleted"])
async def test_the_last_backup_is_restored_and_the_user_told(home, accident):
    before = home.counts()
    ACCIDENTS.get(accident, lambda home: home.folder.database.unlink())(home)
    damaged = home.folder.database.read_bytes() if accident not in ("emptied", "deleted") else None
    assert "restores the backup of 2026-03-26" in diagnosis(home.folder)

    async with home.engine() as engine:
        assert alerts(await engine.checks.check(1, QUICKLY)) == []
        assert "the backup of 2026-03-26" in told(engine)
        home.shop.items[1].bags[1].cents -= 150
        assert alerts(await home.check(engine)) == [("price_drop", home.shop.items[1].title)]
    assert home.counts(OWNED).items() <= before.items()
    assert home.counts()["events"] == before["events"] + 1
    kept = [path.read_bytes() for path in home.folder.set_aside.glob("*/coffeewidget.db")]
    assert kept == [damaged] * bool(damaged)


async def test_what_was_told_since_the_backup_is_not_told_again_and_the_rest_is(home):
    items = home.shop.items
    async with home.engine() as engine:
        items[1].bags[1].cents -= 150
        items.append(coffee(7))
        assert len(alerts(await home.check(engine))) == 2
    ACCIDENTS["emptied"](home)
    items[3].bags[1].cents -= 500

    async with home.engine() as engine:
        report = await home.check(engine)
        assert (len(report.events), alerts(report)) == (3, [("price_drop", items[3].title)])
        assert len(await Desk(engine).settle()) == 1  # and none that waited in the backup


async def test_rules_and_stars_newer_than_the_backup_are_rescued_too(home):
    async with home.engine() as engine:
        home.shop.items.append(coffee(7))
        source = (await home.check(engine)).source
        engine.products.star(product_id(engine, source, home.shop.items[-1]))
        engine.rules.save(Rule("Kenya", countries=("Kenya",)))
    home.zero_table("events")
    assert heal(home.folder, home.clock())
    async with home.engine() as engine:
        assert "1 roaster, 2 rules and 2 stars" in told(engine)
        assert alerts(await home.check(engine)) == []
        assert len(read_everything(engine)) == 6


async def test_a_damaged_backup_is_passed_over(home):
    async with home.engine() as engine:
        home.clock.advance(days=1)
        await engine.backups.back_up_if_due()
    latest = automatic(home.folder)[0].path
    os.truncate(latest, latest.stat().st_size // 2)
    ACCIDENTS["emptied"](home)
    async with home.engine() as engine:
        assert "the backup of 2026-03-26" in told(engine)


@pytest.mark.parametrize("table", ["events", "history", "variants", "product_readings", "traits"])
async def test_without_a_backup_what_can_be_read_is_rescued(home, table):
    shutil.rmtree(home.folder.backups)
    home.zero_table(table)
    assert heal(home.folder, home.clock())
    async with home.engine() as engine:
        assert "Rescued: 1 roaster, 1 rule and 1 star" in told(engine)
        assert (await home.check(engine)).events == ()
        assert [len(card.stars) for card in read_everything(engine)].count(1) == 1
        assert engine.queries.purchases()[0].note == "Best on day ten"
    assert diagnosis(home.folder) is None


async def test_a_star_that_is_lost_with_its_coffee_is_counted(home):
    shutil.rmtree(home.folder.backups)
    home.zero_table("products")
    assert heal(home.folder, home.clock())
    async with home.engine() as engine:
        assert "Lost, since their coffees could not be read: 1 star" in told(engine)


async def test_the_rows_beyond_a_lost_page_are_rescued(home):
    shutil.rmtree(home.folder.backups)
    for number in range(300):
        home.run("INSERT INTO rules (criteria) VALUES (?)", f'{{"name": "{number:0100}"}}')
    middle = home.folder.database.read_bytes().rindex(b"%0100d" % 150)
    home.overwrite(middle // PAGE * PAGE, bytes(PAGE))
    heal(home.folder, home.clock())
    assert 301 - PAGE // 100 <= home.counts()["rules"] < 301


async def test_bad_values_do_not_stop_a_rescue(home):
    shutil.rmtree(home.folder.backups)
    home.run("UPDATE corrections SET field = 'regioo'")
    home.run("UPDATE variants SET options = '[', price = 'x'")
    home.zero_table("events")
    assert heal(home.folder, home.clock())
    assert diagnosis(home.folder) is None
    assert home.counts()["stars"] == 1


async def test_a_recovery_that_fails_leaves_no_copy_behind(home, monkeypatch):
    def full_disk(*_, **__):
        raise OSError(28, "No space left on device")

    ACCIDENTS["cut"](home)
    damaged = home.folder.database.read_bytes()
    monkeypatch.setattr(shutil, "copytree", full_disk)
    with pytest.raises(StorageError, match="No space"):
        heal(home.folder, home.clock())
    assert (home.folder.database.read_bytes(), [*home.folder.set_aside.iterdir()]) == (damaged, [])


async def test_an_emptied_database_without_a_backup_is_not_passed_off_as_new(home):
    shutil.rmtree(home.folder.backups)
    ACCIDENTS["emptied"](home)
    async with home.engine() as engine:
        assert "no good backup" in told(engine)


@pytest.mark.slow
@pytest.mark.parametrize("accident", ["cut", "emptied", "header"])
async def test_damage_is_mended_under_a_running_widget(home, accident):
    """By another process's hand: closing the file in this one would drop SQLite's locks."""
    harm = {
        "cut": "f.truncate(9 * 4096)",
        "emptied": "f.truncate(0)",
        "header": "f.write(bytes(99))",
    }
    code = f"import sys; f = open(sys.argv[1], 'r+b'); {harm[accident]}; f.close()"
    command = [sys.executable, "-m", "coffeewidget", "--data-dir", home.folder.root, "rule", "list"]
    async with home.engine() as engine:
        with closing(Queries.open(home.folder)) as window:
            desk = Desk(engine)
            await desk.settle()
            engine.store.database.give_back_space()
            subprocess.run([sys.executable, "-c", code, home.folder.database], check=True)
            engine.store.database.release_memory()
            home.clock.advance(days=1)
            assert await desk.settle() == []
            assert "the backup of 2026-03-26" in " ".join(desk.problems)
            assert [rule.name for rule in window.rules()] == ["Light"]

            # A process that comes and goes must not take itself for the last user of the log.
            for name in ("Second", "Third"):
                engine.rules.save(Rule(name, countries=("Kenya",)))
                assert name.encode() in subprocess.run(command, capture_output=True).stdout
            engine.backups.mishaps.dismiss()
            await desk.settle()
            assert desk.problems == ()
    assert diagnosis(home.folder) is None


@pytest.mark.slow
async def test_two_commands_that_meet_the_damage_at_once_restore_it_once(home):
    ACCIDENTS["cut"](home)
    command = [sys.executable, "-m", "coffeewidget", "--data-dir", home.folder.root, "rule", "list"]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
    assert all(b"Light" in process.communicate()[0] for process in both)
    assert len([*home.folder.set_aside.iterdir()]) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no open file")
async def test_a_database_that_is_deleted_under_the_widget_is_no_secret(home):
    async with home.engine() as engine:
        home.folder.database.unlink()
        desk = Desk(engine)
        await desk.settle()
        assert "deleted or replaced while in use" in desk.problems[0]


def test_a_store_that_cannot_be_opened_leaves_no_connection(home):
    home.zero_table("app_state")
    with pytest.raises(StorageError) as failure:
        Store(home.folder)
    assert not home.folder.database_log.exists()  # The last connection to close removes it.
    assert "damaged" in str(failure.value)  # Held until now, so that nothing was collected.


async def test_a_lock_is_not_taken_for_damage(home):
    async with home.engine() as engine:
        engine.store.database.patience = lambda: 0
        with closing(sqlite3.connect(home.folder.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StorageError, match="locked"):
                await engine.backups.healer.retrying(lambda: _pause(engine))
            assert not heal(home.folder, home.clock())
    assert not home.folder.set_aside.exists()


async def _pause(engine):
    engine.store.state.pause(True)


@pytest.mark.slow
async def test_flipped_bits_and_zeroed_pages_cost_nothing_that_the_backup_has(homes, lived_in):
    rng = random.Random(18)
    sound = lived_in.folder.database.read_bytes()
    in_use = [offset for offset, byte in enumerate(sound) if byte and offset >= 100]
    before = lived_in.counts()
    outcomes = Counter()
    for trial in range(200):
        home = homes(trial)
        if trial % 4:
            offset = rng.choice(in_use)
            home.overwrite(offset, bytes([sound[offset] ^ 1 << rng.randrange(8)]))
        else:
            home.overwrite(rng.randrange(len(sound) // PAGE) * PAGE, bytes(PAGE))

        is_damaged = diagnosis(home.folder) is not None
        async with home.engine() as engine:
            if is_damaged:  # Today's backup finds it, if nothing does before.
                home.clock.advance(days=1)
                await engine.backups.back_up_if_due()
            assert bool(told(engine)) == is_damaged, trial
            read_everything(engine)
            assert alerts(await home.check(engine)) == [], trial
            assert bool(told(engine)) == is_damaged, trial
            outcomes[told(engine)[:12]] += 1
        assert all(count >= before[table] for table, count in home.counts().items()), trial
        shutil.rmtree(home.folder.root)
    assert min(outcomes[start] for start in ("", "The database", "Some stored ")) >= 10
