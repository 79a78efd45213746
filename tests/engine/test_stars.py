"""Stars and targets, and what their events say of the bag."""

import pytest

from coffeewidget.core.money import Money
from coffeewidget.core.products import Grind
from tests.support.engine import follow, product_id

pytestmark = pytest.mark.anyio

GENEROUS = Money.of(500, "USD")


@pytest.fixture
async def product(engine, shop):
    return product_id(engine, await follow(engine, shop), shop.items[0])


async def test_restored_stars_have_their_targets_and_alert_no_second_time(engine, product):
    engine.products.star(product, target=GENEROUS)
    engine.products.star(product, engine.queries.detail(product).variants[1].id)
    stars = engine.queries.detail(product).stars
    events = engine.queries.events(50)
    engine.products.unstar(product)

    engine.products.restore_stars(stars)
    assert set(engine.queries.detail(product).stars) == set(stars)
    assert engine.queries.events(50) == events


async def test_an_event_has_its_bag_as_corrected(engine, product):
    known = engine.queries.detail(product).variants[0]
    [event] = engine.products.star(product, known.id, GENEROUS)
    assert (event.weight_g, event.grind) == (known.variant.weight_g, known.variant.grind)

    engine.products.correct(product, "weight_g", "", known.id)
    engine.products.correct(product, "grind", "espresso", known.id)
    [event] = engine.queries.events(1)
    assert (event.weight_g, event.grind) == (None, Grind.ESPRESSO)


async def test_a_target_for_any_size_is_met_only_in_my_bag(engine, product):
    engine.settings.change({"my_sizes": "200g-500g"})
    events = engine.products.star(product, target=GENEROUS)
    assert [event.weight_g for event in events] == [250]

    large = engine.queries.detail(product).variants[2].id
    assert [event.weight_g for event in engine.products.star(product, large, GENEROUS)] == [1000]
