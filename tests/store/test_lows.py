"""Lows come from prices that could be paid, and outlive the history."""

import pytest

from coffeewidget.core.lows import lowest_price
from tests.support.catalogues import usd
from tests.support.engine import check, follow, product_id
from tests.support.shops import Bag, Item

pytestmark = pytest.mark.anyio


@pytest.fixture
async def trade(engine, shop, clock):
    """Takes a coffee of $20 through prices, 40 days apart. A negative one is sold out."""
    shop.items.append(item := Item(7000, "Kenya Kiri", [Bag(7001, "250g", 2000)]))
    source = await follow(engine, shop)

    async def through(*prices):
        for price in prices:
            clock.advance(days=40)
            item.bags[0].cents = abs(price) * 100
            item.bags[0].available = price > 0
            await check(engine, source)
        return engine.queries.detail(product_id(engine, source, item))

    return through


def lowest(engine, detail):
    [known] = detail.variants
    return lowest_price(known, engine.queries.past_prices([detail.card.id])[known.id])


@pytest.mark.parametrize(
    ("prices", "least"), [((), 20), ((17, 22), 17), ((-12, 21), 20), ((18, -18, -10), 18)]
)
async def test_the_lowest_price_is_one_that_could_be_paid(engine, trade, prices, least):
    assert lowest(engine, await trade(*prices)) == usd(least)


@pytest.mark.parametrize("prices", [(), (22,), (-15,), (15, 18)])
async def test_a_price_that_has_not_fallen_is_no_low(trade, prices):
    assert (await trade(*prices)).card.low is None


async def test_a_low_reaches_back_to_the_last_lower_price(engine, trade, clock):
    await trade(15, 22)
    ended = clock()
    engine.store.database.run("DELETE FROM history")
    detail = await trade(21, 18)
    assert detail.card.low.text(clock()) == f"Lowest since {ended:%B}"
    assert lowest(engine, detail) == usd(15)


async def test_a_time_without_a_reading_is_kept_as_a_gap(trade, clock):
    before = clock()
    assert (await trade(20)).gaps == ((before, clock()),)
