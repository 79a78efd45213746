import pytest

from coffeewidget.core.errors import Closed, NotFound, Refused
from coffeewidget.core.sources import Scope
from tests.support.crawling import grid, key
from tests.support.shops import FAULTS, page

pytestmark = pytest.mark.anyio


async def test_a_home_page_is_the_whole_shop_and_is_checked_hourly(shop, follower):
    source = await follower.detect()
    assert (source.url, source.scope, source.name) == (shop.url, Scope.SHOP, "Test Roasters")
    assert source.usual_interval_s == 3600


async def test_a_pasted_listing_is_followed_alone(shop, follower):
    shop.routes["/filter"] = page("Filter", grid(*map(key, shop.items[:2])))
    snapshot = await follower.follow("/filter")
    assert follower.source.scope is Scope.COLLECTION
    assert snapshot.present == set(map(key, shop.items[:2]))


async def test_a_pasted_search_raises_no_new_item_alerts(shop, follower):
    source = await follower.detect("/shop?q=kenya")
    assert (source.scope, source.options.alert_on_new) == (Scope.SEARCH, False)


async def test_one_product_is_followed_whatever_it_is(shop, follower):
    snapshot = await follower.follow(key(shop.items[1]) + "?colour=red")
    assert follower.source.url == shop.url + key(shop.items[1])
    assert (follower.source.scope, follower.source.options.all_products) == (Scope.PRODUCT, True)
    assert [len(item.variants) for item in snapshot.items] == [3]
    shop.items[1].listed = False
    with pytest.raises(NotFound):
        await follower.check()


async def test_a_variant_address_follows_just_that_variant(shop, follower):
    item = shop.items[1]
    snapshot = await follower.follow(f"{key(item)}?variant={item.bags[2].id}")
    assert [variant.title for variant in snapshot.items[0].variants] == ["1kg"]
    withdrawn = item.bags.pop()
    snapshot = await follower.check()
    assert (snapshot.complete, snapshot.present, snapshot.problem) == (True, set(), None)
    item.bags.append(withdrawn)
    assert (await follower.check()).present == {key(item)}


async def test_an_unknown_variant_is_refused(shop, follower):
    with pytest.raises(NotFound, match="no such variant"):
        await follower.detect(key(shop.items[0]) + "?variant=7")


async def test_a_locked_shop_can_be_added_and_is_read_when_it_opens(shop, follower):
    shop.fault = FAULTS["locked"]
    assert (await follower.detect()).scope is Scope.SHOP
    with pytest.raises(Closed):
        await follower.check()
    shop.fault = None
    assert len((await follower.check()).items) == 5


async def test_a_challenge_is_no_shop_to_add(shop, follower):
    shop.fault = FAULTS["challenge"]
    with pytest.raises(Refused):
        await follower.detect()


async def test_a_forbidden_folder_at_a_guessed_address_is_no_refusal(shop, follower):
    shop.routes["/shop"] = shop.routes["/sitemap.xml"] = page("403", "<h1>Forbidden</h1>", 403)
    assert len((await follower.follow()).items) == 5


async def test_a_blog_is_no_shop(shop, follower):
    shop.items.clear()
    shop.routes["/"] = page("Notes", grid("/p/one", "/p/two", price=""))
    shop.routes["/p/one"] = shop.routes["/p/two"] = page("A post", "<h1>A post</h1><p>Words.</p>")
    assert await follower.detect() is None


async def test_a_shop_that_says_it_is_empty_can_be_added(shop, follower):
    shop.routes["/"] = page("Home", '<nav><a href="/store">Buy</a></nav><h1>Hello</h1>')
    shop.routes["/store"] = page("Store", "<h1>Store</h1><p>No products were found.</p>")
    shop.items.clear()
    snapshot = await follower.follow()
    assert (snapshot.complete, snapshot.present) == (True, set())


@pytest.mark.parametrize("tile_price", ["", "from £9.00"])
async def test_a_shop_front_of_categories_leads_to_each_of_them(shop, follower, tile_price):
    shop.routes["/"] = page("Home", '<nav><a href="/shop">Shop</a></nav><h1>Hello</h1>')
    shop.routes["/shop"] = page("Shop", grid("/shop/light", "/shop/dark", price=tile_price))
    shop.routes["/shop/light"] = page("Light", grid(*map(key, shop.items[:3])))
    shop.routes["/shop/dark"] = page("Dark", grid(*map(key, shop.items[2:])))
    assert (await follower.follow()).present == set(map(key, shop.items))


async def test_a_shop_drawn_by_script_is_added_with_a_caution(shop, follower):
    shop.routes["/"] = page("Shop", '<div id="root"></div><script src="/app.js"></script>')
    assert "Firecrawl" in (await follower.detect()).caution
