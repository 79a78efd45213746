"""Pruning deletes only what it is sure of, and no wait outlasts a wrong clock."""

from dataclasses import replace
from datetime import timedelta

import pytest

from coffeewidget.core.hosts import HostWait
from coffeewidget.engine.housekeeping import tidy_if_due
from tests.support.damage import OWNED, Home, told
from tests.support.engine import Desk

pytestmark = pytest.mark.anyio


@pytest.fixture
async def home(tmp_path):
    return await Home(tmp_path / "data").live_in(backed_up=False)


@pytest.fixture
async def engine(home):
    home.run("UPDATE events SET delivery = 'delivered'")
    async with home.engine() as engine:
        yield engine


def use(home, engine, days, apart=1):
    """The warning of each day."""
    warnings = []
    for _ in range(days):
        home.clock.advance(days=apart)
        warnings.append(tidy_if_due(engine.services))
    return warnings


def pad_history(home, days_ago, megabytes):
    at = (home.clock() - timedelta(days=days_ago)).timestamp()
    home.run(
        """INSERT INTO runs (source_id, started_at, kind, outcome, seconds, requests, bytes,
           products, detail) VALUES (1, ?, 'light', 'completed', 0, 0, 0, 0, ?)""",
        at,
        "x" * int(megabytes * 1e6),
    )


async def test_old_history_goes_after_a_week_of_use_and_all_else_stays(home, engine):
    lasting = (*OWNED, "products", "variants", "lows")
    before = home.counts(lasting)
    assert home.counts(["gaps"])["gaps"] == 3
    home.clock.advance(days=170)
    assert use(home, engine, 7) == [None] * 7
    assert home.counts()["events"] == 6
    use(home, engine, 1)
    assert home.counts(["events", "gaps"]) == {"events": 4, "gaps": 2}
    use(home, engine, 30)
    assert home.counts(["events", "gaps", "runs"]) == {"events": 0, "gaps": 0, "runs": 0}
    assert home.counts()["history"] == before["variants"]  # how each stands
    assert home.counts(lasting) == before


async def test_days_under_a_wrong_clock_cost_nothing(home, engine):
    use(home, engine, 10)
    before = home.counts()
    for _ in range(3):
        home.clock.advance(days=400)
        use(home, engine, 6)
        home.clock.advance(days=-400)
        use(home, engine, 1)
    assert home.counts() == before


async def test_what_was_recorded_while_the_clock_was_behind_stays(home, engine):
    home.shop.items[2].bags[1].cents += 150
    await home.check(engine, days=-4000)
    home.clock.advance(days=4000)
    use(home, engine, 10)
    assert home.counts()["events"] == 7


async def test_only_our_own_files_count(home, engine):
    engine.settings.change({"storage_mb": 5})
    home.folder.logs.mkdir()
    for folder in (home.folder.root, home.folder.logs):
        (folder / "holiday.zip").write_bytes(bytes(6_000_000))
    before = home.counts()
    assert use(home, engine, 10) == [None] * 10
    assert home.counts() == before


async def test_a_limit_that_falls_back_to_its_default_is_not_trusted_at_once(home, engine):
    engine.settings.change({"history_days": 900})
    use(home, engine, 10, apart=30)
    for path in (home.folder.settings, home.folder.spare_settings):
        path.unlink()
    async with home.engine() as restarted:
        assert all("kept for 900 days" in warning for warning in use(home, restarted, 7))
        assert home.counts()["events"] == 6


async def test_saved_replies_give_way_without_a_word(home, engine):
    replies = engine.store.replies(1)
    replies.save([replace(replies.latest(), zlib_body=bytes(7_000_000))], None)
    engine.settings.change({"storage_mb": 6})
    assert use(home, engine, 1) == [None]
    assert home.folder.size() < 6_000_000
    assert (await home.check(engine)).source.health.status == "completed"


async def test_the_size_limit_warns_for_a_week_before_it_costs_history(home, engine):
    engine.settings.change({"storage_mb": 5})
    use(home, engine, 10)
    pad_history(home, 100, 5)
    runs = home.counts(["runs"])["runs"]
    warnings = use(home, engine, 7)
    assert "After 7 more days of use" in warnings[0] and "After 1 more day of" in warnings[-1]
    assert home.counts(["runs"])["runs"] == runs

    assert use(home, engine, 1) == [None]
    assert home.counts(["runs", "events"]) == {"runs": runs - 1, "events": 6}
    assert "was deleted, to keep within the storage limit of 5 MB" in told(engine)
    assert home.folder.size() < 5_000_000


async def test_history_stays_when_deleting_it_would_not_help(home, engine):
    engine.settings.change({"storage_mb": 5})
    home.run("UPDATE purchases SET note = ?", "x" * 6_000_000)
    before = home.counts()
    assert "would not help" in use(home, engine, 12)[-1]
    assert home.counts() == before
    desk = Desk(engine)
    await desk.settle()
    assert "storage limit is 5 MB" in desk.problems[0]


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("ahead", [timedelta(minutes=10), timedelta(hours=5), timedelta(days=365)])
async def test_no_wait_set_under_a_wrong_clock_outlasts_its_length(home, engine, ahead, restarts):
    hour = timedelta(hours=1)
    store = engine.store
    home.clock.now += ahead
    engine.alerts.snooze(home.clock() + hour)
    engine.sources.watch_closely(1, on=True)
    engine.services.fetcher.shopify.refused(hour.total_seconds())
    store.hosts.save_wait(HostWait("other.test", home.clock() + hour, 1))
    home.run("UPDATE sources SET next_due = ?", (home.clock() + hour).timestamp())
    engine.backups.clock_watch.look()

    home.clock.now -= ahead
    async with home.engine() as restarted:
        for _ in range(2):
            (restarted if restarts else engine).backups.clock_watch.look()
    health = store.sources.get(1).health
    ends = [
        store.state.snoozed_until(home.clock()),
        store.hosts.wait("other.test").until,
        health.next_due,
        health.watch_until,
    ]
    assert ends == [home.clock() + hour] * 4
    assert store.hosts.shopify().paused_until == (home.clock() + hour).timestamp()


async def test_the_widget_ends_a_snooze_on_time_when_the_clock_is_corrected_midway(home, engine):
    desk = Desk(engine)
    engine.sources.pause(paused=True)
    engine.alerts.snooze(home.clock() + timedelta(hours=1))
    for minutes in (0, 40, -10):
        home.clock.advance(minutes=minutes)
        await desk.settle()
    assert engine.store.state.snoozed_until(home.clock()) == home.clock() + timedelta(minutes=20)
