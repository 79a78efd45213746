"""Longer sequences at one shop, in which a false or a missed alert could hide."""

from dataclasses import replace

import pytest

from coffeewidget.core.sources import RunKind, Status
from tests.support.engine import Desk, alerts, check, follow, product_id
from tests.support.shops import FAULTS, ShopifyShop, WooShop, page

pytestmark = pytest.mark.anyio


@pytest.fixture(params=[ShopifyShop, WooShop])
def api_shop(request):
    with request.param() as shop:
        yield shop


@pytest.fixture
def later(engine, clock):
    async def check_later(source, **options):
        clock.advance(hours=2)
        return await check(engine, source, **options)

    return check_later


def convert(items, ratio):
    for item in items:
        for bag in item.bags:
            bag.cents = round(bag.cents * ratio)


def kinds(report):
    return [event.kind for event in report.events]


async def follow_product(engine, shop, item):
    return (await engine.sources.add(f"{shop.url}{shop.product_path}{item.handle}")).source


def without_page_two(request, good):
    return page("Error", "", 500) if request.query.get("page") == ["2"] else good


@pytest.mark.parametrize("currency", ["USD", "GBP"])
async def test_a_conversion_behind_a_failing_page_is_no_drop_later(engine, later, currency):
    with ShopifyShop(254) as shop:
        source = await follow(engine, shop)
        convert(shop.items, 0.76)
        shop.currency = currency
        shop.fault = without_page_two
        assert kinds(await later(source)) == ["repriced"]
        convert(shop.items[-1:], 0.8)
        shop.fault = None
        assert set(alerts(await later(source))) == {("price_drop", shop.items[-1].title)}


@pytest.mark.parametrize(("checks_before", "told"), [(0, set()), (2, {"restock"})])
async def test_a_product_that_was_away_during_a_conversion_is_no_drop(
    engine, later, checks_before, told
):
    with ShopifyShop(7) as shop:
        source = await follow(engine, shop)
        shop.items[0].listed = False
        for _ in range(checks_before):
            await later(source)
        convert(shop.items, 0.76)
        assert alerts(await later(source)) == []
        shop.items[0].listed = True
        assert set(kinds(await later(source))) == told


async def test_a_followed_product_that_goes_and_returns_is_a_restock(engine, api_shop, later):
    item = api_shop.items[0]
    source = await follow_product(engine, api_shop, item)
    item.listed = False
    assert [kinds(await later(source)) for _ in range(2)] == [[], ["removed"]]
    assert "this product" in engine.services.source(source.id).health.error
    item.listed = True
    assert set(alerts(await later(source))) == {("restock", item.title)}


async def test_saved_replies_do_not_bring_a_removed_product_back(engine, shop, later, clock):
    source = await follow_product(engine, shop, shop.items[0])
    shop.items[0].listed = False
    await later(source)
    clock.advance(days=1)
    assert kinds(await later(source)) == ["removed"]
    assert kinds(await later(source, kind=RunKind.CACHE)) == []


async def test_reading_saved_replies_does_not_hide_a_failing_shop(engine, shop, later):
    source = await follow(engine, shop)
    shop.fault = FAULTS["down"]
    for _ in range(3):
        await later(source)
    replayed = (await later(source, kind=RunKind.CACHE)).source.health
    assert replayed.last_success == source.health.last_success
    assert kinds(await later(source)) == ["source_failing"]


async def test_a_shop_that_refills_but_for_one_coffee_is_believed_again(engine, api_shop, later):
    source = await follow(engine, api_shop)
    items = api_shop.items
    api_shop.items = []
    for _ in range(2):
        await later(source)
    api_shop.items = items[1:]
    report = await later(source)
    assert (kinds(report), report.source.health.status) == ([], Status.COMPLETED)
    assert kinds(await later(source)) == ["removed"]


async def test_another_market_neither_invents_nor_loses_a_return(engine, shop, later):
    source = await follow(engine, shop)
    abroad, gone = shop.items[:2]
    abroad.listed = False
    for _ in range(2):
        await later(source)
    engine.sources.configure(source.id, market="GB")
    abroad.listed = True
    gone.listed = False
    assert kinds(await later(source)) == []
    gone.listed = True
    assert set(alerts(await later(source))) == {("restock", gone.title)}


async def test_a_product_made_again_at_its_address_is_the_same(engine, shop, later):
    shop.items[0].bags[0].available = False
    source = await follow(engine, shop)
    starred = product_id(engine, source, shop.items[0])
    engine.products.star(starred)
    shop.items[0].bags[0].available = True
    shop.rows = [shop.row(item) for item in shop.items]
    for row in shop.rows:
        for part in (row, *row["variants"]):
            part["id"] += 50_000
    [event] = (await later(source)).events
    assert (event.kind, event.product_id, event.verdict.starred) == ("restock", starred, True)
    assert kinds(await later(source)) == []


async def test_an_entry_without_its_id_is_not_taken_as_absent(engine, shop, later):
    source = await follow(engine, shop)
    shop.rows = [shop.row(item) for item in shop.items]
    shop.rows[0]["id"] = None
    assert [kinds(await later(source)) for _ in range(3)] == [[], [], []]
    shop.rows = None
    assert kinds(await later(source)) == []


@pytest.mark.parametrize("minutes_apart", [0, 7])
async def test_a_product_followed_twice_is_told_once(engine, api_shop, clock, minutes_apart):
    item = api_shop.items[0]
    desk = Desk(engine)
    item.bags[0].available = False
    sources = [await follow(engine, api_shop), await follow_product(engine, api_shop, item)]
    engine.sources.pause(paused=True)

    async def heard():
        titles = []
        clock.advance(hours=2)
        for source in sources:
            await check(engine, source)
            titles += await desk.settle() if minutes_apart else []
            clock.advance(minutes=minutes_apart)
        sources.reverse()
        return titles + await desk.settle()

    for bag, told in (
        ({"available": True}, ["Back in stock"]),
        ({"cents": 800}, ["Price drop"]),
        ({"cents": 700}, ["Price drop"]),
        ({"available": False}, []),
        ({"available": True}, ["Back in stock"]),
    ):
        item.bags[0] = replace(item.bags[0], **bag)
        assert await heard() == [f"{headline}: {item.title}" for headline in told]
    assert engine.queries.overview(clock()).unread <= 2


async def test_a_restock_that_nobody_heard_of_holds_back_no_other(engine, shop, clock):
    bag = shop.items[0].bags[0]
    desk = Desk(engine)
    bag.available = False
    source = await follow(engine, shop)
    for bag.available in (True, False):
        clock.advance(minutes=1)
        await check(engine, source)
    assert await desk.settle() == []
    bag.available = True
    assert len(alerts(await check(engine, source))) == 1


@pytest.mark.parametrize(("hours_away", "told"), [(1, set()), (30, {"restock"})])
async def test_a_shop_that_reopens_in_another_currency_has_no_drop(
    engine, shop, later, clock, hours_away, told
):
    source = await follow(engine, shop)
    items = shop.items
    shop.items = []
    await later(source)
    clock.advance(hours=hours_away)
    await later(source)
    convert(items, 0.76)
    shop.items = items[:2]
    shop.currency = "GBP"
    report = await later(source)
    assert ({kind for kind, _ in alerts(report)}, report.source.currency) == (told, "GBP")


async def test_a_mute_holds_at_every_source_of_the_product(engine, shop, later):
    item = shop.items[0]
    sources = [await follow(engine, shop), await follow_product(engine, shop, item)]
    engine.products.mute(product_id(engine, sources[0], item))
    convert(shop.items[:2], 0.5)
    told = [alert for source in sources for alert in alerts(await later(source))]
    assert set(told) == {("price_drop", shop.items[1].title)}


@pytest.mark.parametrize("returns", [True, False])
async def test_a_waiting_alert_outlasts_a_doubtful_absence(engine, shop, later, clock, returns):
    source = await follow(engine, shop)
    desk = Desk(engine)
    convert(shop.items[:1], 0.5)
    await later(source)
    items = shop.items
    shop.items = []
    await later(source)
    assert await desk.settle() == []
    shop.items = items if returns else []
    clock.advance(days=1)
    assert await desk.settle() == [f"Price drop: {items[0].title}"] * returns
    assert engine.store.events.pending() == []
