from dataclasses import replace

import pytest

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.changes.moving import Listing, recognise
from coffeewidget.core.errors import BadInput, ShopError
from coffeewidget.core.money import Money
from coffeewidget.core.sources import RunKind, Status
from tests.support.engine import alerts, check, follow, product_id
from tests.support.shops import FAULTS, HtmlShop, ShopifyShop, WooShop, coffee, page

pytestmark = pytest.mark.anyio


def renumber(shop, by=5000):
    for item in shop.items:
        item.id += by
        item.bags = [replace(bag, id=bag.id + by) for bag in item.bags]


def everything(engine):
    tables = ("sources", "source_notes", "products", "variants", "history", "runs", "replies")
    return [[*map(tuple, engine.store.database.rows(f"SELECT * FROM {name}"))] for name in tables]


async def test_a_chosen_name_outlasts_the_shops_own(engine, shop):
    source = await follow(engine, shop)
    engine.sources.rename(source.id, " My\nroaster ")
    shop.name = "Rebranded"
    assert (await check(engine, source, kind=RunKind.FULL)).source.name == "My roaster"
    with WooShop() as new:
        new.name = "Moved"
        assert (await engine.sources.move(source.id, new.url)).source.name == "My roaster"
    assert engine.sources.rename(source.id, "").name == "Moved"
    with pytest.raises(BadInput, match="100 characters"):
        engine.sources.rename(source.id, "x" * 101)


@pytest.mark.parametrize("platform", [ShopifyShop, WooShop, HtmlShop])
async def test_a_move_keeps_all_that_hangs_on_a_coffee(engine, shop, clock, platform):
    source = await follow(engine, shop)
    starred = product_id(engine, source, shop.items[1])
    size = engine.queries.detail(starred).variants[1].id
    engine.products.star(starred, size, Money.of("19", "USD"))
    engine.baskets.add(starred, size)
    engine.store.preferences.save_rule(Rule(roasters=(source.url,)))
    shop.items[1].bags[1].cents += 100
    clock.advance(days=1)
    await check(engine, source)
    database = engine.store.database
    past = [[*map(tuple, database.rows(f"SELECT * FROM {t}"))] for t in ("history", "lows")]

    with platform() as new:
        renumber(new)
        new.items[1].bags[1].cents += 100
        clock.advance(days=1)
        moved = await engine.sources.move(source.id, new.url)
        assert "5 of its 5 products" in moved.summary
        assert moved.losses == ()
        assert [
            [*map(tuple, database.rows(f"SELECT * FROM {t}"))] for t in ("history", "lows")
        ] == past
        assert engine.store.preferences.stars() == [Star(starred, size, Money.of("19", "USD"))]
        assert engine.store.preferences.rules()[0].roasters == (moved.source.url,)
        [line] = engine.queries.baskets(engine.shopper)[0].lines
        assert (line.changes, line.obstacle) == (["The price is up from $21.00"], None)
        assert {url.startswith(new.url) for url in database.column("SELECT url FROM events")} == {
            True
        }
        for _ in range(2):
            clock.advance(days=1)
            assert (await check(engine, source)).events == ()

        new.items[1].bags[1].cents = 1800
        [event] = (await check(engine, source)).events
        assert (event.verdict.alert, event.verdict.starred) == (True, True)
    assert (await engine.sources.add(shop.url)).new


async def test_an_id_that_means_another_coffee_now_takes_no_star_along(engine, shop):
    source = await follow(engine, shop)
    starred = product_id(engine, source, shop.items[0])
    size = engine.queries.detail(starred).variants[0].id
    with WooShop() as new:
        first, second = new.items[:2]
        first.id, second.id = second.id, first.id
        first.bags[0].id, first.bags[2].id = first.bags[2].id, first.bags[0].id
        await engine.sources.move(source.id, new.url)
    product = engine.store.catalogue.product(starred)
    assert (product.item.title, product.item.id) == (first.title, str(first.id))
    assert [known.variant.title for known in product.variants if known.id == size] == ["100g"]


async def test_what_is_not_there_is_named_and_taken_up_when_it_is(engine, shop, clock):
    source = await follow(engine, shop)
    absent, shrunk, abroad = (product_id(engine, source, item) for item in shop.items[:3])
    engine.products.star(absent)
    kilo = engine.queries.detail(shrunk).variants[2].id
    engine.products.star(shrunk, kilo)
    engine.baskets.add(shrunk, kilo)
    engine.products.star(abroad, target=Money.of("1", "USD"))
    titles = [item.title for item in shop.items]
    with WooShop() as new:
        renumber(new)
        new.currency = "EUR"
        new.items[0].listed = False
        del new.items[1].bags[2]
        new.items.append(coffee(7))
        moved = await engine.sources.move(source.id, new.url)
        named = [loss.partition(": ")[2].rstrip(".") for loss in moved.losses]
        assert named == [titles[0], titles[0], *[f"{titles[1]} (1kg)"] * 2, titles[2]]
        clock.advance(days=30)
        report = await check(engine, source)
        assert report.events == ()
        assert titles[0] in report.source.health.warning

        new.items[0].listed = True
        report = await check(engine, source)
    assert set(alerts(report)) == {("restock", titles[0])}
    assert (product_id(engine, source, new.items[0]), report.source.health.warning) == (
        absent,
        None,
    )


async def test_a_move_to_the_wrong_shop_is_undone_by_moving_back(engine, shop):
    source = await follow(engine, shop)
    before = [product_id(engine, source, item) for item in shop.items]
    with WooShop(coffees=0) as wrong:
        wrong.items.append(coffee(77))
        assert "0 of its 5" in (await engine.sources.move(source.id, wrong.url)).summary
    await engine.sources.move(source.id, shop.url)
    assert [product_id(engine, source, item) for item in shop.items] == before
    await check(engine, source)
    assert not engine.store.database.column("SELECT id FROM events")


@pytest.mark.parametrize("fault", [*FAULTS, "empty", "second page"])
async def test_a_failed_move_changes_nothing(engine, shop, fault):
    source = await follow(engine, shop)
    before = everything(engine)
    with ShopifyShop(coffees={"empty": 0, "second page": 251}.get(fault, 5)) as new:
        down = FAULTS["down"]
        new.fault = FAULTS.get(fault, lambda r, ok: down(r, ok) if r.number("page", 1) > 1 else ok)
        with pytest.raises(ShopError, match=r"Nothing was changed\.$"):
            await engine.sources.move(source.id, new.url)
    assert everything(engine) == before


async def test_an_address_that_is_followed_already_is_refused(engine, shop):
    source = await follow(engine, shop)
    with WooShop() as other:
        await follow(engine, other)
        with pytest.raises(BadInput, match="followed already"):
            await engine.sources.move(source.id, other.url)


async def test_detecting_afresh_swallows_no_news_where_nothing_has_changed(engine, shop):
    source = await follow(engine, shop)
    shop.items.append(coffee(7))
    assert "as before" in (await engine.sources.move(source.id)).summary
    assert engine.store.database.column("SELECT kind FROM events WHERE alert") == ["new_item"]


@pytest.mark.parametrize("asked", [True, False])
async def test_a_shop_rebuilt_on_another_platform_keeps_its_stars(engine, shop, clock, asked):
    source = await follow(engine, shop)
    starred = product_id(engine, source, shop.items[0])
    with WooShop() as rebuilt:
        renumber(rebuilt)
        shop.fault = lambda request, _: rebuilt.answer(request)
        assert (await check(engine, source)).source.has_lost_its_way
        if asked:
            await engine.sources.move(source.id)
        for _ in range(3):
            clock.advance(days=1)
            report = await check(engine, source)
    assert (report.source.scraper, report.source.health.status) == ("woocommerce", Status.COMPLETED)
    assert product_id(engine, source, rebuilt.items[0]) == starred
    assert not engine.store.database.column("SELECT kind FROM events WHERE product_id")


async def test_a_404_advises_moving(engine, shop):
    source = await follow(engine, shop)
    shop.fault = lambda *_: page("Not found", "", 404)
    assert "move the roaster" in (await check(engine, source)).source.health.error


def listing(key, title, path, *skus):
    return Listing(key, title, f"https://{key}.test{path}", frozenset(skus))


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        (("Kenya Kiri", "/a"), ("KENYA – kiri", "/b"), True),
        (("Kenya Kiri", "/a"), ("Kiri, Kenya", "/b"), True),
        (("Kiri", "/products/kiri"), ("Kiri AA", "/shop/kiri.html"), True),
        (("Kiri", "/products/kiri"), ("", "/product/kiri/"), True),
        (("Kiri", "/a", "K1"), ("Kiri AA", "/b", "K1"), True),
        (("Kiri", "/a", "K1"), ("Mug", "/b", "K1"), False),
        (("Kiri", "/p/12"), ("Kiri Mug", "/item/12"), False),
        (("Kiri", "/a"), ("Kiri AA", "/b"), False),
    ],
)
def test_what_tells_two_listings_to_be_one(old, new, same):
    assert bool(recognise([listing("1", *old)], [listing("2", *new)], lambda *_: False)) is same


def test_namesakes_are_told_apart_by_their_handles_or_not_at_all():
    known = [listing("1", "House", "/house"), listing("2", "House", "/house-trade")]
    found = [listing("3", "House", "/house-trade"), listing("4", "House", "/house")]
    assert recognise(known, found, lambda *_: False) == {found[0]: known[1], found[1]: known[0]}
    assert recognise(known, [listing("5", "House", "/5")], lambda *_: False) == {}
