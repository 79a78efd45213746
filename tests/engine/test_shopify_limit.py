"""Many Shopify shops behind one allowance, through the real engine and scheduler."""

import asyncio
import sys
from datetime import timedelta
from itertools import pairwise

import pytest

from coffeewidget.core.sources import Status
from coffeewidget.engine.reading import Effort
from tests.support.engine import alerts, check
from tests.support.shopify_network import addresses, at_home, now_s

MINUTE = 60
HOUR = 3600
not_under_windows = pytest.mark.skipif(sys.platform == "win32", reason="long, and the same there")


def gaps(times):
    return [later - earlier for earlier, later in pairwise(times)]


def sources(home):
    return home.engine.store.sources.all()


@pytest.mark.parametrize(
    ("count", "usual_minutes"),
    [
        pytest.param(12, 10, marks=not_under_windows),
        pytest.param(40, 10, marks=[pytest.mark.slow, not_under_windows]),
        pytest.param(100, 18.5, marks=[pytest.mark.slow, not_under_windows]),
    ],
)
@at_home
async def test_a_day_has_no_refusal_and_no_starved_shop(home, count, usual_minutes):
    home.sold_out = {"shop7.example"}
    await home.follow(count)
    home.reads.clear()
    async with home.widget() as desk:
        await asyncio.sleep(12 * HOUR)
        home.sold_out.clear()
        await asyncio.sleep(12 * HOUR)
    between = [gap / MINUTE for times in home.reads.values() for gap in gaps(times)]
    usual = sum(between) / len(between)
    print(f"{count} shops: every {usual:.1f} minutes, and {max(between):.1f} at most")
    assert (home.refusals, len(home.reads)) == ([], count)
    assert usual == pytest.approx(usual_minutes, rel=0.06)
    assert max(between) < 2 * usual_minutes
    assert all(now_s() - times[-1] < 2 * usual_minutes * MINUTE for times in home.reads.values())
    assert [notice.title for notice in desk.notices] == ["Back in stock: Kenya at shop7.example"]
    note = home.engine.services.shopify_pace().note
    assert "every 19 minutes" in note if count == 100 else note is None


@at_home
async def test_twelve_roasters_ticked_at_once_are_read_within_minutes_and_silently(home):
    wanted = [*addresses(12), "https://woo.example"]
    ids = [home.engine.sources.add_waiting(url).source.id for url in wanted]
    async with home.widget() as desk:
        desk.scheduler.check_now(ids)
        await asyncio.sleep(6 * MINUTE)
    assert all(source.health.status is Status.COMPLETED for source in sources(home))
    assert {source.currency for source in sources(home)} == {"USD"}
    assert (home.refusals, desk.notices, len(home.sent)) == ([], [], 12 * 3)
    assert home.reads["woo.example"][0] < 10


@not_under_windows
@at_home
async def test_a_long_import_does_not_starve_the_shops_that_are_followed(home):
    await home.follow(1)
    ids = [home.engine.sources.add_waiting(url).source.id for url in addresses(100)[1:]]
    async with home.widget() as desk:
        desk.scheduler.check_now(ids)
        await asyncio.sleep(70 * MINUTE)
    assert not home.refusals
    assert not any(source.is_waiting for source in sources(home))
    assert max(gaps(home.reads["shop0.example"])) < 45 * MINUTE


@at_home
async def test_after_a_burst_of_five_requests_are_ten_seconds_apart_across_processes(home):
    followed = await home.follow(12)
    other = home.start_process()
    await asyncio.gather(
        home.engine.checks.check_all(followed[:6], Effort()),
        other.checks.check_all(followed[6:], Effort()),
    )
    times = [at for at, _, _ in home.sent]
    assert times[4] - times[0] < 1
    assert gaps(times[5:]) == pytest.approx([10] * 6, abs=0.1)


@pytest.mark.parametrize("process", ["widget", "command"])
@at_home
async def test_what_the_user_asks_for_goes_first_then_starred_then_the_longest_unread(
    home, process
):
    followed = await home.follow(15)
    home.engine.products.star(home.engine.store.catalogue.product_id(followed[13].id, "1"))
    await asyncio.sleep(HOUR)
    async with home.widget() as desk:
        await asyncio.sleep(15)
        before = len(home.sent)
        if process == "widget":
            desk.scheduler.check_now([followed[14].id])
        else:
            await check(home.start_process(), followed[14])
        await asyncio.sleep(3 * MINUTE)
    assert home.sent[before][1] == "shop14.example"
    order = [host for _, host, path in home.sent if path == "/products.json"]
    order.remove("shop14.example")
    assert order == [f"shop{number}.example" for number in (13, *range(13))]


@at_home
async def test_refusals_pause_all_ever_longer_and_one_probe_ends_the_pause(home):
    home.sold_out = {"shop5.example"}
    await home.follow(8)
    await home.engine.sources.add("https://woo.example")
    home.engine.sources.watch_closely(sources(home)[0].id)
    home.shut = True
    home.sold_out.clear()
    async with home.widget() as desk:
        await asyncio.sleep(90 * MINUTE)
        pauses = [round(gap / MINUTE) for gap in gaps(home.refusals) if gap > 2]
        assert pauses == [2, 5, 15, 30, 30]
        assert len(home.refusals) <= len(pauses) + 3
        for source in (source for source in sources(home) if source.shopify_cost):
            assert f"try is at {source.health.next_due.astimezone():%H:%M}." in source.health.error
            assert round((source.health.next_due - home.clock()) / timedelta(minutes=1)) == 22
        home.shut = False
        await asyncio.sleep(25 * MINUTE)
    assert all(source.health.status is Status.COMPLETED for source in sources(home))
    assert [notice.title for notice in desk.notices] == ["Back in stock: Kenya at shop5.example"]
    assert max(gaps(home.reads["woo.example"])) < 12 * MINUTE


@at_home
async def test_one_shop_that_is_always_refused_does_not_keep_the_others_paused(home):
    await home.follow(6)
    home.refused_paths = {("shop0.example", "/products.json")}
    async with home.widget():
        await asyncio.sleep(8 * HOUR)
    assert len(home.refusals) < 15
    assert all(len(home.reads[f"shop{number}.example"]) > 40 for number in range(1, 6))


@at_home
async def test_watching_many_shops_closely_is_never_refused_and_says_its_true_pace(home):
    followed = await home.follow(20)
    for source in followed[:9]:
        home.engine.sources.watch_closely(source.id)
    promised = home.engine.services.shopify_pace().watched_every.total_seconds()
    home.reads.clear()
    async with home.widget():
        await asyncio.sleep(HOUR)
    watched = gaps(home.reads["shop3.example"])
    assert sum(watched) / len(watched) == pytest.approx(promised, rel=0.15)
    assert (home.refusals, len(home.reads)) == ([], 20)


@at_home
async def test_a_client_that_was_never_served_is_told_once_within_minutes(home):
    home.shut = True
    for url in addresses(5):
        assert (await home.engine.sources.add(url)).source.is_waiting
    async with home.widget() as desk:
        await asyncio.sleep(3 * MINUTE)
        [notice] = desk.notices
        assert "No Shopify shop has ever answered" in notice.body
        await asyncio.sleep(8 * HOUR)
        home.shut = False
        await asyncio.sleep(35 * MINUTE)
    assert desk.notices == [notice]
    assert all(source.health.status is Status.COMPLETED for source in sources(home))


@at_home
async def test_a_probe_on_request_keeps_to_retry_after_but_not_to_our_own_pause(home):
    followed = await home.follow(3)
    home.shut = True
    await home.engine.checks.check_all(followed, Effort())
    home.shut = False
    assert (await home.engine.checks.probe_shopify(Effort())).run.requests == 0
    await asyncio.sleep(61)
    assert (await home.engine.checks.probe_shopify(Effort())).run.outcome == Status.COMPLETED
    assert len(home.engine.store.sources.due(home.clock())) == 2


@at_home
async def test_a_refused_meta_json_spoils_no_reading_and_is_then_left_alone(home):
    home.sold_out = {"shop0.example"}
    [source] = await home.follow(1)
    home.refused_paths = {("shop0.example", "/meta.json"), ("shop1.example", "/meta.json")}
    home.sold_out.clear()
    report = await check(home.engine, source)
    assert alerts(report) == [("restock", "Kenya at shop0.example")]
    assert (report.source.health.status, len(home.refusals)) == (Status.COMPLETED, 1)
    await asyncio.sleep(5 * MINUTE)
    added = (await home.engine.sources.add("https://shop1.example")).source
    async with home.widget():
        await asyncio.sleep(3 * HOUR)
    health = home.engine.services.source(added.id).health
    assert (health.status, len(home.refusals)) == (Status.COMPLETED, 2)
    assert "does not say which currency" in health.warning


@at_home
async def test_a_foreign_shop_is_added_for_two_requests_and_soon_has_its_currency(home):
    home.engine.services.settings_file.change(country="IN")
    source = (await home.engine.sources.add("https://shop0.example")).source
    assert [path for _, _, path in home.sent] == ["/robots.txt", "/meta.json", "/products.json"]
    assert "currency for IN at the next check" in source.health.warning
    async with home.widget() as desk:
        await asyncio.sleep(2 * MINUTE)
    [source] = sources(home)
    [card] = home.engine.store.cards.of([1])
    assert (card.price.currency, source.health.warning, desk.notices) == ("USD", None, [])


@at_home
async def test_a_pause_keeps_its_length_when_the_clock_is_set_back(home):
    [source] = await home.follow(1)
    home.shut = True
    await check(home.engine, source)
    home.shut = False
    home.clock.start -= timedelta(days=400)
    assert (await check(home.engine, source)).run.requests == 0
    await asyncio.sleep(2 * MINUTE + 1)
    assert (await check(home.engine, source)).source.health.status is Status.COMPLETED
