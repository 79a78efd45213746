from dataclasses import replace

import pytest

from coffeewidget.core.products import StockStatus
from coffeewidget.core.search import ProductQuery
from coffeewidget.engine.housekeeping import tidy_if_due
from tests.support.catalogues import usd
from tests.support.engine import check, follow, product_id

pytestmark = pytest.mark.anyio


def numbers(engine, **query):
    cards = engine.store.cards.of(engine.store.search.ids(ProductQuery(**query)))
    return [card.title.split()[-1] for card in cards]


async def test_a_card_shows_the_cheapest_size_in_stock_and_the_history_has_each_change(
    engine, shop, clock
):
    source = await follow(engine, shop)
    clock.advance(hours=1)
    shop.items[0].bags[0].available = False
    await check(engine, source)
    detail = engine.store.cards.detail(product_id(engine, source, shop.items[0]))
    assert (detail.card.variant_title, detail.card.price) == ("250g", usd(20))
    stock = [[point.availability for point in detail.history[v.id]] for v in detail.variants]
    assert stock == [["in_stock", "sold_out"], ["in_stock"], ["in_stock"]]


async def test_a_product_comes_back_from_the_store_as_it_was_read(engine, shop):
    [read, *_] = (await engine.sources.preview(shop.url)).items
    source = await follow(engine, shop)
    stored = engine.store.catalogue.product(engine.store.catalogue.product_id(source.id, read.id))
    assert stored.item == read


async def test_old_history_goes_and_current_state_stays(engine, shop, clock):
    source = await follow(engine, shop)
    starred = product_id(engine, source, shop.items[0])
    engine.products.star(starred)
    for days, cents in ((1, 3000), (100, 4000), (100, 5000)):
        clock.advance(days=days)
        shop.items[0].bags[0].cents = cents
        await check(engine, source)
    assert tidy_if_due(engine.services) is None
    detail = engine.store.cards.detail(starred)
    assert [point.price for point in detail.history[detail.variants[0].id]] == [
        *map(usd, (30, 40, 50))
    ]
    assert [event.new_price for event in engine.store.events.recent()] == [usd(50), usd(40)]
    assert len(engine.store.sources.runs(source.id)) == 2
    assert detail.stars
    assert detail.card.availability is StockStatus.IN_STOCK


async def test_over_the_cap_saved_replies_go_first_and_then_the_user_is_told(engine, shop):
    source = await follow(engine, shop)
    replies = engine.store.replies(source.id)
    replies.save([replace(replies.latest(), zlib_body=bytes(7_000_000))], None)
    engine.services.settings_file.change(storage_mb=6)
    assert tidy_if_due(engine.services) is None
    assert engine.store.folder.size() < 6_000_000
    assert (await check(engine, source)).source.health.status == "completed"

    (engine.store.folder.root / "filler").write_bytes(bytes(5_000_000))
    engine.services.settings_file.change(storage_mb=5)
    assert "storage limit" in tidy_if_due(engine.services)
    assert len(numbers(engine)) == 5
