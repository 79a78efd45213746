import pytest

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.errors import BadInput
from coffeewidget.core.purchases import MAX_NOTE_CHARACTERS
from tests.support.engine import alerts, check, follow, product_id
from tests.support.shops import ShopifyShop

pytestmark = pytest.mark.anyio


@pytest.fixture
async def source(engine, shop):
    shop.items[0].description += "<p>Producer: Alo Coffee</p>"
    return await follow(engine, shop)


@pytest.fixture
def product(engine, shop, source):
    return product_id(engine, source, shop.items[0])


async def test_a_purchase_is_of_the_bag_that_the_card_shows(engine, product, clock):
    engine.purchases.add(product)
    [card] = engine.queries.cards([product])
    [bought] = engine.queries.purchases()
    assert (bought.title, bought.size, bought.price) == (card.title, card.variant_title, card.price)
    assert (bought.at, bought.liked, bought.profile) == (clock(), None, card.profile)


async def test_a_purchase_outlives_its_roaster(engine, product, source):
    engine.purchases.add(product, liked=True, note="Peach.\r\nGrind finer.")
    engine.store.sources.remove(source.id)
    [bought] = engine.queries.purchases()
    assert (bought.product_id, bought.roaster) == (None, source.name)
    assert bought.profile.producers == ("Alo Coffee",)
    assert (bought.liked, bought.note) == (True, "Peach.\nGrind finer.")


async def test_a_removed_purchase_can_be_put_back_after_its_roaster_went(engine, product, source):
    removed = engine.purchases.remove(engine.purchases.add(product, note="Keep").id)
    assert engine.queries.purchases() == []
    engine.store.sources.remove(source.id)
    engine.purchases.put_back(removed)
    assert [(p.id, p.note) for p in engine.queries.purchases()] == [(removed.id, "Keep")]


async def test_a_note_past_the_limit_is_refused_and_the_old_one_stays(engine, product):
    bought = engine.purchases.add(product, note="x" * MAX_NOTE_CHARACTERS)
    with pytest.raises(BadInput, match="2,000 characters, and this one has 2,001"):
        engine.purchases.write_note(bought.id, bought.note + "x")
    assert engine.queries.purchases() == [bought]


@pytest.mark.parametrize("liked", [True, False])
async def test_the_producers_next_coffee_alerts_at_another_roaster(engine, product, shop, liked):
    engine.rules.save(Rule(countries=("Yemen",)))
    engine.purchases.add(product, liked=liked)
    engine.products.correct(product, "producers", "Jairo Arcila")
    with ShopifyShop(coffees=2) as other:
        held = other.items.pop(0)
        source = await follow(engine, other)
        held.description += "<p>Producer: JAIRO ARCILLA</p>"
        other.items.append(held)
        report = await check(engine, source)
    assert alerts(report) == [("new_item", held.title)] * liked
    assert ("which you liked" in report.events[0].verdict.reason) is liked


async def test_what_is_not_there_is_named(engine, product):
    with pytest.raises(BadInput, match="no such size"):
        engine.purchases.add(product, 999)
    with pytest.raises(BadInput, match="not known any more"):
        engine.purchases.add(999)
    with pytest.raises(BadInput, match="no purchase 7"):
        engine.purchases.rate(7, liked=True)
