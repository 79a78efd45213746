import asyncio

import pytest

from coffeewidget.core.sources import RunKind
from coffeewidget.engine import large_readings
from tests.support.engine import alerts, check, follow, product_id
from tests.support.shops import ShopifyShop, WooShop

pytestmark = pytest.mark.anyio


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(large_readings, "SLICE_ROWS", 8)
    monkeypatch.setattr(large_readings, "LARGE_ROWS", 40)
    with ShopifyShop(coffees=20) as shop:
        yield shop


def stored(engine):
    return engine.store.database.value("SELECT count(*) FROM products")


async def half_added(engine, shop):
    adding = asyncio.create_task(engine.sources.add(shop.url))
    while not stored(engine) and not adding.done():
        await asyncio.sleep(0)
    assert 0 < stored(engine) < 20
    return adding


async def test_a_star_is_written_in_the_middle_of_a_large_add(engine, large):
    adding = await half_added(engine, large)
    engine.products.star(1)
    source = (await adding).source
    assert (stored(engine), source.has_baseline) == (20, True)
    assert engine.queries.runs(source.id)[0].products == 20
    assert (await check(engine, source)).events == ()
    assert engine.store.preferences.stars(1)


async def test_an_add_that_is_cut_short_is_finished_without_an_alert(engine, large):
    adding = await half_added(engine, large)
    adding.cancel()
    await asyncio.wait([adding])
    [source] = engine.store.sources.all()
    report = await check(engine, source)
    assert (report.events, stored(engine), report.source.has_baseline) == ((), 20, True)


async def test_a_large_shop_that_waited_gets_its_baseline(engine, large):
    report = await check(engine, engine.sources.add_waiting(large.url).source)
    assert (report.events, stored(engine), report.source.has_baseline) == ((), 20, True)


async def test_a_full_run_in_slices_misses_nothing(engine, large):
    source = await follow(engine, large)
    large.items[0].bags[0].cents -= 200
    del large.items[5]
    report = await check(engine, source, kind=RunKind.FULL)
    assert alerts(report) == [("price_drop", large.items[0].title)]
    assert engine.store.database.value("SELECT count(*) FROM products WHERE misses") == 1


async def test_a_large_shop_moves_in_slices(engine, large):
    source = await follow(engine, large)
    first = product_id(engine, source, large.items[0])
    with WooShop(coffees=20) as new:
        new.items[0].id = 7
        assert "20 of its 20" in (await engine.sources.move(source.id, new.url)).summary
        assert (await check(engine, source)).events == ()
    assert (product_id(engine, source, new.items[0]), stored(engine)) == (first, 20)
