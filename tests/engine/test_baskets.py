from decimal import Decimal

import pytest

from coffeewidget.core.carts import cart_of
from coffeewidget.core.errors import BadInput
from coffeewidget.core.money import Money
from tests.support.engine import check, follow, product_id
from tests.support.shops import ShopifyShop, WooShop, redirect

pytestmark = pytest.mark.anyio


def usd(amount):
    return Money(Decimal(amount), "USD")


def baskets(engine):
    return engine.queries.baskets(engine.shopper)


def lines(engine):
    return [line for basket in baskets(engine) for line in basket.lines]


def held(engine):
    return [(line.offer.size, line.quantity) for line in lines(engine)]


def add(engine, source, item, size=1, quantity=1):
    product = product_id(engine, source, item)
    return engine.baskets.add(product, engine.queries.detail(product).variants[size].id, quantity)


@pytest.fixture
async def source(engine, shop):
    return await follow(engine, shop)


async def test_a_card_adds_my_bag_and_then_more_of_it(engine, shop, source):
    engine.settings.change({"my_sizes": "200g-500g"})
    product = product_id(engine, source, shop.items[0])
    engine.baskets.add(product)
    line = engine.baskets.add(product, quantity=2)
    assert held(engine) == [("250g", 3)]
    assert engine.queries.basket_quantities() == {line.variant_id: 3}
    assert baskets(engine)[0].total == usd("60.00")


@pytest.mark.parametrize("quantity", [0, -1, 99])
async def test_a_quantity_out_of_range_changes_nothing(engine, shop, source, quantity):
    add(engine, source, shop.items[0])
    with pytest.raises(BadInput, match="1 to 99"):
        add(engine, source, shop.items[0], quantity=quantity)
    assert held(engine) == [("250g", 1)]


async def test_a_bag_of_another_coffee_is_refused(engine, shop, source):
    line = add(engine, source, shop.items[0])
    with pytest.raises(BadInput, match="not sold in that bag"):
        engine.baskets.add(product_id(engine, source, shop.items[1]), line.variant_id)


async def test_each_shop_has_one_basket_however_it_is_followed(engine, shop, source):
    shop.items[1].collections = ("rare",)
    part = (await engine.sources.add(f"{shop.url}/collections/rare")).source
    with ShopifyShop() as other:
        other.name = "Another"
        add(engine, await follow(engine, other), other.items[0])
    add(engine, source, shop.items[0])
    add(engine, part, shop.items[1])
    assert [len(basket.lines) for basket in baskets(engine)] == [1, 2]


async def test_an_address_that_forwards_to_a_shop_shares_its_basket(engine, shop, source):
    with ShopifyShop() as old:
        former = await follow(engine, old)
        add(engine, former, old.items[1])
        old.fault = lambda request, _: redirect(shop.url + request.path)
        await check(engine, former)
    add(engine, source, shop.items[0])
    assert len(baskets(engine)) == 1


async def test_what_sells_out_says_so_and_counts_again_once_it_is_back(engine, shop, source):
    add(engine, source, shop.items[0])
    add(engine, source, shop.items[1])
    shop.items[0].bags[1].available = False
    await check(engine, source)
    assert [line.obstacle for line in lines(engine)] == ["Sold out", None]
    assert baskets(engine)[0].total == usd("21.00")
    shop.items[0].bags[1].available = True
    await check(engine, source)
    assert baskets(engine)[0].total == usd("41.00")


async def test_what_is_missing_from_the_shop_is_left_out_at_once(engine, shop, source):
    add(engine, source, shop.items[0])
    add(engine, source, shop.items[1])
    shop.items[0].listed = False
    del shop.items[1].bags[1]
    await check(engine, source)
    assert [line.obstacle for line in lines(engine)] == [
        "No longer listed",
        "This bag is no longer listed",
    ]
    assert baskets(engine)[0].totals == []


async def test_a_new_price_is_told_until_it_is_accepted(engine, shop, source):
    add(engine, source, shop.items[0])
    shop.items[0].bags[1].cents = 2300
    await check(engine, source)
    line = add(engine, source, shop.items[0])
    assert line.changes == ["The price is up from $20.00"]
    assert line.cost == usd("46.00")
    engine.baskets.accept(line)
    assert lines(engine)[0].changes == []


async def test_accepting_one_price_does_not_accept_a_later_one(engine, shop, source):
    seen = add(engine, source, shop.items[0])
    shop.items[0].bags[1].cents = 1500
    await check(engine, source)
    engine.baskets.accept(seen)
    assert lines(engine)[0].changes == ["The price is down from $20.00"]


async def test_a_bag_that_is_respelt_under_a_new_id_stays_without_a_word(engine, shop, source):
    add(engine, source, shop.items[0])
    shop.items[0].bags[1].size = "250 G"
    shop.items[0].bags[1].id = 77
    await check(engine, source)
    (line,) = lines(engine)
    assert (line.known.variant.id, line.buyable, line.changes) == ("77", True, [])


async def test_a_bag_that_shrinks_says_so(engine, shop, source):
    add(engine, source, shop.items[0])
    shop.items[0].bags[1].size = "200g"
    await check(engine, source)
    assert "250g” when you added it" in lines(engine)[0].changes[0]


async def test_a_new_harvest_on_the_old_listing_is_not_bought_in_its_place(engine, shop):
    shop.items[0].title = "Kenya Kiri 2025"
    source = await follow(engine, shop)
    add(engine, source, shop.items[0])
    shop.items[0].title = "Kenya Kiri 2026"
    await check(engine, source)
    (line,) = lines(engine)
    assert line.offer.title == "Kenya Kiri 2025"
    assert "another coffee in its place" in line.obstacle


async def test_a_harvest_that_is_only_added_to_the_title_is_told(engine, shop, source):
    before = add(engine, source, shop.items[0]).offer.name
    shop.items[0].title += " (new harvest)"
    await check(engine, source)
    assert lines(engine)[0].changes == [f"It was “{before}” when you added it"]


async def test_a_new_listing_of_the_same_title_is_told(engine, shop, source):
    add(engine, source, shop.items[0])
    shop.items[0].id = 5000
    await check(engine, source)
    assert "listed it anew" in lines(engine)[0].changes[0]


async def test_another_size_keeps_the_place_and_joins_a_line_of_that_size(engine, shop, source):
    first = add(engine, source, shop.items[0], quantity=2)
    add(engine, source, shop.items[1])
    small, _, large = (known.id for known in first.product.variants)
    engine.baskets.swap(first.id, small)
    assert held(engine) == [("100g", 2), ("250g", 1)]
    add(engine, source, shop.items[0], size=2)
    engine.baskets.swap(first.id, large)
    assert held(engine) == [("1kg", 3), ("250g", 1)]
    assert lines(engine)[0].changes == []


async def test_a_removal_is_undone_with_its_place_and_its_old_price(engine, shop, source):
    add(engine, source, shop.items[0], quantity=2)
    add(engine, source, shop.items[1])
    shop.items[0].bags[1].cents = 2300
    await check(engine, source)
    before = lines(engine)
    engine.baskets.remove_lines(before)
    assert baskets(engine) == []
    add(engine, source, shop.items[2])
    engine.baskets.put_back(before)
    assert lines(engine)[:2] == before
    assert len(lines(engine)) == 3


async def test_the_way_to_free_shipping_outlasts_an_emptied_basket(engine, shop, source):
    engine.baskets.set_free_shipping(source.id, Money(Decimal(50)))
    engine.baskets.remove(add(engine, source, shop.items[1]).variant_id)
    add(engine, source, shop.items[0], quantity=2)
    assert baskets(engine)[0].to_free_shipping == usd("10.00")
    add(engine, source, shop.items[0])
    assert baskets(engine)[0].to_free_shipping == usd("0.00")
    with pytest.raises(BadInput, match="charges in USD"):
        engine.baskets.set_free_shipping(source.id, Money(Decimal(50), "EUR"))
    engine.baskets.set_free_shipping(source.id, None)
    assert baskets(engine)[0].to_free_shipping is None


@pytest.mark.parametrize(("platform", "offset"), [(ShopifyShop, 0), (WooShop, 7000)])
async def test_a_basket_follows_its_shop_to_a_new_name_and_address(
    engine, shop, source, platform, offset
):
    add(engine, source, shop.items[0], quantity=2)
    engine.baskets.set_free_shipping(source.id, usd("50"))
    engine.sources.rename(source.id, "Hill")
    with platform() as new:
        for item in new.items:
            item.id += offset
            for bag in item.bags:
                bag.id += offset
        await engine.sources.move(source.id, new.url)
    (basket,) = baskets(engine)
    assert (basket.roaster, basket.total, basket.to_free_shipping) == ("Hill", usd("40"), usd("10"))
    link = cart_of(basket).url
    assert link.startswith(new.url)
    assert str(1002 + offset) in link
