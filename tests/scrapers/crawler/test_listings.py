from dataclasses import replace

import pytest

from coffeewidget.core.errors import LayoutChanged, NotFound, ShopDown, TooLarge
from coffeewidget.scrapers.crawler import limits
from tests.support.crawling import grid, key
from tests.support.shops import FAULTS, coffee, page, redirect

pytestmark = pytest.mark.anyio


def in_pages(shop, size=2, broken=None):
    def answer(request, response):
        if request.path != "/shop":
            return response
        number = request.number("page", 1)
        items = shop.listed[(number - 1) * size :]
        more = f'<a href="/shop?page={number + 1}">Next</a>' if len(items) > size else ""
        response = page("Shop", grid(*map(key, items[:size])) + more)
        return broken(request, response) if broken and number == 2 else response

    shop.fault = answer


async def test_every_page_of_a_listing_is_read(shop, follower):
    in_pages(shop)
    snapshot = await follower.follow()
    assert (snapshot.complete, snapshot.problem) == (True, None)
    assert [item.id for item in snapshot.items] == list(map(key, shop.items))


@pytest.mark.parametrize(
    "broken",
    [
        FAULTS["down"],
        FAULTS["cut_off"],
        lambda *_: page("Gone", "<h1>Page not found</h1>", 404),
        lambda *_: page("Shop", "<h1>Shop</h1><p>Please wait.</p>"),
    ],
)
async def test_a_failing_second_page_is_no_shorter_catalogue(shop, follower, broken):
    in_pages(shop)
    await follower.follow()
    in_pages(shop, broken=broken)
    for _ in range(2):
        snapshot = await follower.check()
        assert not snapshot.complete
        assert snapshot.problem


@pytest.mark.parametrize("known", [True, False])
async def test_a_listing_cut_after_any_card_is_a_failure(shop, follower, known):
    await (follower.follow("/shop") if known else follower.detect("/shop"))
    for cards in (1, 3):
        shop.fault = lambda _, good, n=cards: replace(
            good, body=b"</li>".join(good.body.split(b"</li>")[:n]) + b"</li>"
        )
        with pytest.raises(ShopDown, match="broke off"):
            await follower.check()


async def test_a_shop_that_never_closes_its_pages_is_read(shop, follower):
    shop.fault = lambda _, good: replace(good, body=good.body.replace(b"</body></html>", b""))
    assert len((await follower.follow()).items) == 5


async def test_what_follows_the_end_of_a_page_does_not_make_it_cut(shop, follower):
    await follower.follow()
    injected = b"<div>Chat</div><script>" + b"0;" * 20_000 + b"</script>"
    shop.fault = lambda _, good: replace(good, body=good.body + injected)
    assert len((await follower.check()).unchanged) == 5


async def test_a_page_pasted_into_a_cut_one_does_not_close_it(shop, follower):
    await follower.follow()
    body = "<div><html><body>Hello</body></html></div>" + grid(*map(key, shop.items[:2]))
    shop.routes["/shop"] = replace(page("Shop", ""), body=body.encode())
    with pytest.raises(ShopDown, match="broke off"):
        await follower.check()


async def test_an_emptied_shop_is_complete_and_is_not_probed_again(shop, follower):
    await follower.follow()
    shop.items.clear()
    for probes in (5, 0):
        snapshot = await follower.check()
        assert (snapshot.complete, snapshot.present, snapshot.problem) == (True, set(), None)
        assert len(follower.products_asked) == probes


@pytest.mark.parametrize(
    "body",
    [
        '<main><h1>Coffee</h1><div class="products"></div></main>',
        "<main><h1>Coffee</h1>" + "<div onclick='go()'>Kenya £9.50</div>" * 5 + "</main>",
    ],
)
async def test_a_listing_that_stopped_being_readable_is_a_layout_change(shop, follower, body):
    await follower.follow()
    shop.routes["/shop"] = page("Shop", body)
    with pytest.raises(LayoutChanged):
        await follower.check()


async def test_an_empty_cart_does_not_say_that_the_shop_is_empty(shop, follower):
    await follower.follow()
    shop.routes["/shop"] = page("Shop", "<h1>Coffee</h1><p>No products in the cart.</p>")
    with pytest.raises(LayoutChanged):
        await follower.check()


async def test_a_listing_that_leads_to_the_home_page_is_not_found(shop, follower):
    shop.routes["/filter"] = page("Filter", grid(key(shop.items[0])))
    await follower.follow("/filter")
    shop.routes["/filter"] = redirect("/")
    with pytest.raises(NotFound):
        await follower.check()


async def test_a_rotating_home_page_changes_nothing(shop, follower):
    shop.routes["/"] = page(
        "Home", '<nav><a href="/shop">Shop</a></nav>' + grid(key(shop.items[0]))
    )
    first = await follower.follow()
    shop.routes["/"] = page("Home", grid(key(shop.items[3])))
    for full in (False, True):
        assert (await follower.check(full=full)).present == first.present


async def test_where_only_the_home_page_lists_a_product_stays_until_its_page_is_gone(
    shop, follower
):
    shop.routes["/shop"] = page("Gone", "<h1>Page not found</h1>", 404)
    first = await follower.follow()
    shop.routes["/"] = page("Home", grid(key(shop.items[3])))
    assert (await follower.check()).present == first.present
    shop.items[0].listed = False
    for _ in range(2):
        snapshot = await follower.check()
        assert (snapshot.present, snapshot.problem) == (first.present - {key(shop.items[0])}, None)


async def test_a_result_that_leaves_a_search_is_not_removed(shop, follower):
    first = await follower.follow("/shop?q=kenya")
    shop.routes["/shop"] = page("Results", grid(key(shop.items[3])))
    assert (await follower.check()).present == first.present


async def test_a_search_is_followed_for_its_first_pages(shop, follower):
    in_pages(shop, size=1)
    snapshot = await follower.follow("/shop?q=kenya")
    assert (snapshot.complete, len(snapshot.items)) == (True, limits.MAX_SEARCH_PAGES)


async def test_a_listing_that_moves_is_found_again_and_what_it_adds_is_quiet(shop, follower):
    await follower.follow()
    shop.items.append(coffee(9))
    shop.routes["/shop"] = page("Gone", "<h1>Page not found</h1>", 404)
    shop.routes["/"] = page("Home", '<nav><a href="/store">Buy</a></nav><h1>Hello</h1>')
    shop.routes["/store"] = page("Store", grid(*map(key, shop.items)))
    snapshot = await follower.check()
    assert (snapshot.complete, len(snapshot.present)) == (True, 6)
    assert snapshot.quiet == {key(shop.items[5])}
    await follower.check()
    assert "/shop" not in shop.paths


@pytest.mark.parametrize("limit", ["MAX_LISTING_PAGES", "MAX_PRODUCTS"])
async def test_past_a_limit_the_listing_is_incomplete(shop, follower, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    in_pages(shop)
    snapshot = await follower.follow("/shop")
    assert not snapshot.complete
    assert isinstance(snapshot.problem, TooLarge)


async def test_a_preview_keeps_to_its_budget(shop, follower):
    in_pages(shop)
    await follower.detect()
    snapshot = await follower.check(page_budget=2, full=True)
    assert (len(snapshot.items), snapshot.complete, snapshot.problem) == (2, False, None)


async def test_damaged_notes_are_as_good_as_none(shop, follower):
    await follower.follow()
    follower.notes = {"crawl": '{"plan": 3}'}
    assert len((await follower.check()).present) == 5
