import pytest

from coffeewidget.core.search import ProductQuery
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
