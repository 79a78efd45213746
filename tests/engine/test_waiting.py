"""Sources that are stored before their platform is known."""

import pytest

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.sources import Scope, Status
from tests.support.engine import Desk, alerts, check, follow
from tests.support.shops import FAULTS, HtmlShop, Response, ShopifyShop, WooShop, coffee, redirect

pytestmark = pytest.mark.anyio


@pytest.fixture(params=[ShopifyShop, WooShop, HtmlShop])
def any_shop(request):
    with request.param() as shop:
        yield shop


async def test_a_throttled_add_finishes_by_itself_with_a_silent_baseline(engine, any_shop, clock):
    any_shop.fault = FAULTS["throttled"]
    source = await follow(engine, any_shop)
    assert (source.is_waiting, source.health.status) == (True, Status.THROTTLED)
    any_shop.fault = None
    clock.now = source.health.next_due
    desk = Desk(engine)
    assert await desk.settle() == []
    assert engine.store.search.counts() == {source.id: 5}
    any_shop.items.append(coffee(9))
    assert alerts(await check(engine, source)) == [("new_item", any_shop.items[-1].title)]


async def test_an_add_while_offline_finishes_when_the_network_is_back(engine, shop):
    desk = Desk(engine)
    desk.scheduler.set_online(False)
    with ShopifyShop() as gone:
        pass
    source = await follow(engine, gone)
    assert source.is_waiting
    assert "offline" in source.health.error
    engine.store.database.update("sources", source.id, {"url": shop.url})
    desk.scheduler.set_online(True)
    assert await desk.settle() == []
    assert engine.store.search.counts() == {source.id: 5}


async def test_a_waiting_source_keeps_the_users_choices_and_gains_its_own(engine, shop, clock):
    shop.fault = FAULTS["throttled"]
    address = f"{shop.url}/products/item-1000"
    source = (await engine.sources.add(address, scraper="generic", concurrency=2)).source
    shop.fault = None
    clock.advance(hours=1)
    source = (await check(engine, source)).source
    assert (source.scraper, source.scope) == ("generic", Scope.PRODUCT)
    assert (source.options.concurrency, source.options.all_products) == (2, True)


async def test_a_shop_added_while_locked_alerts_under_its_rule_and_is_followed_once(
    engine, any_shop
):
    with ShopifyShop() as typed:
        typed.fault = FAULTS["locked"]
        source = await follow(engine, typed)
        engine.rules.save(Rule(roasters=(source.url,)))
        typed.fault = lambda request, _: redirect(any_shop.url + request.path)
        report = await check(engine, source)
    assert len(alerts(report)) == 5
    assert not (await engine.sources.add(report.source.url)).new


async def test_a_waiting_address_that_leads_to_a_followed_shop_is_dropped(engine, shop):
    followed = await follow(engine, shop)
    waiting = engine.sources.add_waiting(f"{shop.url}/pages/about").source
    assert await check(engine, waiting) is None
    assert engine.store.sources.all() == [followed]


async def test_adding_after_a_preview_asks_for_nothing_again(engine, shop):
    await engine.sources.preview(shop.url)
    source = await follow(engine, shop)
    assert shop.paths == ["/robots.txt", "/meta.json", "/products.json"]
    assert engine.store.search.counts() == {source.id: 5}


@pytest.mark.parametrize("path", ["/collections/filter", "/products/item-1000"])
async def test_a_part_of_a_shopify_shop_costs_two_requests_too(engine, shop, path):
    shop.items[0].collections = ("filter",)
    await engine.sources.add(shop.url + path)
    assert len(shop.requests) == 3


async def test_sources_on_a_strict_host_take_turns(engine, clock):
    """It serves one page, and then wants a rest."""
    with HtmlShop(coffees=4) as shop:
        for item in shop.items:
            await engine.sources.add(f"{shop.url}/product/{item.handle}")
        served = []

        def strict(request, good):
            if clock() in (at for at, _ in served):
                return Response(429, headers={"Retry-After": "300"})
            served.append((clock(), request.path))
            return good

        shop.fault = strict
        desk = Desk(engine)
        for _ in range(4):
            clock.advance(hours=2)
            await desk.settle()
    assert len({path for _, path in served}) == 4
