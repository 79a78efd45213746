from dataclasses import replace

import pytest

from coffeewidget.core.carts import Cart, cart_of
from tests.engine.test_baskets import add, baskets
from tests.support.engine import check, follow
from tests.support.shops import WooShop

pytestmark = pytest.mark.anyio


def cart(engine):
    (basket,) = baskets(engine)
    return cart_of(basket)


async def test_one_bag_from_two_sources_is_named_once(engine, shop):
    shop.items[0].collections = ("rare",)
    whole = await follow(engine, shop)
    part = (await engine.sources.add(f"{shop.url}/collections/rare")).source
    add(engine, whole, shop.items[0], quantity=2)
    add(engine, part, shop.items[0])
    assert cart(engine).url.startswith(f"{shop.url}/cart/1002:3?")


async def test_the_cart_is_in_the_market_whose_prices_were_shown(engine, shop):
    add(engine, await follow(engine, shop), shop.items[0])
    basket = replace(baskets(engine)[0], market="CA")
    assert cart_of(basket).url == f"{shop.url}/cart/1002:1?storefront=true&country=CA"


async def test_a_subscription_opens_as_a_page_beside_the_cart(engine, shop):
    shop.rows = [shop.row(item) for item in shop.items]
    shop.rows[1]["requires_selling_plan"] = True
    source = await follow(engine, shop)
    add(engine, source, shop.items[0])
    add(engine, source, shop.items[1])
    page, link = cart(engine).links
    assert page == f"{shop.url}/products/item-1010?variant=1012"
    assert link.startswith(f"{shop.url}/cart/1002:1?")


async def test_a_headless_shops_link_goes_to_its_checkout(engine, shop):
    line = add(engine, await follow(engine, shop), shop.items[0])
    link = "https://hill.myshopify.com/cart/1002:1"
    variant = replace(line.known.variant, url=None, checkout_url=link)
    line = replace(line, known=replace(line.known, variant=variant), quantity=2)
    basket = replace(baskets(engine)[0], lines=(line,), market=None)
    assert cart_of(basket).links == ["https://hill.myshopify.com/cart/1002:2"]


async def test_a_reused_listing_is_in_neither_the_link_nor_the_pages(engine, shop):
    source = await follow(engine, shop)
    add(engine, source, shop.items[0])
    shop.items[0].title = "Panama Gesha"
    await check(engine, source)
    assert cart(engine) == Cart(None, ())


async def test_woocommerce_takes_one_bag_by_its_old_link_and_several_by_its_new(engine):
    with WooShop() as shop:
        del shop.items[1].bags[1:]
        source = await follow(engine, shop)
    page = f"{shop.url}/product/item-1000"
    add(engine, source, shop.items[0], quantity=2)
    assert cart(engine) == Cart(f"{page}?add-to-cart=1000&variation_id=1002&quantity=2", ())
    add(engine, source, shop.items[1], size=0)
    several = f"{page}?checkout-link=true&products=1002:2,1010:1"
    assert cart(engine) == Cart(several, (), may_stay_empty=True)


async def test_a_woocommerce_bag_whose_grind_is_still_to_choose_opens_as_a_page(engine):
    class AnyGrind(WooShop):
        def row(self, item):
            row = super().row(item)
            for variation in row["variations"]:
                variation["attributes"].append({"name": "Grind", "value": None})
            return row

    with AnyGrind() as shop:
        add(engine, await follow(engine, shop), shop.items[0])
    assert cart(engine) == Cart(None, (f"{shop.url}/product/item-1000",))
