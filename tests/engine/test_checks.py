import asyncio
from dataclasses import replace

import pytest

from coffeewidget.core.errors import BadInput, CoffeeWidgetError, StorageError
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.sources import Action, RunKind, Status
from coffeewidget.engine.reading import Effort
from tests.support.engine import alerts, check, follow, product_id
from tests.support.shops import FAULTS, HtmlShop, ShopifyShop, WooShop, coffee, page

pytestmark = pytest.mark.anyio


@pytest.fixture(params=[ShopifyShop, WooShop, HtmlShop])
def any_shop(request):
    with request.param() as shop:
        yield shop


async def test_one_changed_variant_is_one_alert(engine, any_shop):
    bag = any_shop.items[2].bags[1]
    bag.available = False
    source = await follow(engine, any_shop)
    assert engine.store.events.recent() == []
    bag.available = True
    report = await check(engine, source)
    assert alerts(report) == [("restock", any_shop.items[2].title)]
    assert report.events[0].variant_title == "250g"
    assert (await check(engine, source)).events == ()


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_fault_invents_nothing_and_loses_nothing(engine, any_shop, clock, fault):
    bag = any_shop.items[0].bags[0]
    bag.available = False
    source = await follow(engine, any_shop)
    any_shop.fault = FAULTS[fault]
    bag.available = True
    for _ in range(3):
        clock.advance(hours=2)
        report = await check(engine, source)
        assert report.events == ()
        assert report.source.health.status is not Status.COMPLETED
        assert report.source.health.error
    any_shop.fault = None
    clock.advance(hours=2)
    assert alerts(await check(engine, source)) == [("restock", any_shop.items[0].title)]


async def test_an_unchanged_shop_costs_one_empty_reply_and_is_still_a_snapshot(engine, shop, clock):
    source = await follow(engine, shop)
    shop.items.pop()
    await check(engine, source)
    shop.requests.clear()
    clock.advance(hours=1)
    report = await check(engine, source)
    assert [request.status for request in shop.requests] == [304]
    assert [event.kind for event in report.events] == ["removed"]
    assert (report.run.kind, report.run.requests, report.run.products) == ("light", 1, 4)


async def test_unchanged_prices_count_against_a_repricing(engine):
    with ShopifyShop(10) as shop:
        source = await follow(engine, shop)
        for item in shop.items[:6]:
            item.bags = [replace(bag, cents=bag.cents * 8 // 10) for bag in item.bags]
        assert {kind for kind, _ in alerts(await check(engine, source))} == {"price_drop"}


async def test_failing_is_told_once_and_recovery_clears_it(engine, shop, clock):
    source = await follow(engine, shop)
    shop.fault = FAULTS["down"]
    told = []
    for _ in range(6):
        clock.advance(hours=2)
        told.append(len(alerts(await check(engine, source))))
    assert told == [0, 0, 0, 1, 0, 0]
    assert engine.queries.overview(clock()).needing_attention == 1
    shop.fault = None
    assert (await check(engine, source)).source.health.failures == 0
    overview = engine.queries.overview(clock())
    assert (overview.needing_attention, overview.unread) == (0, 0)


async def test_a_closed_shop_is_not_failing(engine, shop, clock):
    source = await follow(engine, shop)
    shop.fault = FAULTS["locked"]
    for _ in range(5):
        clock.advance(days=1)
        report = await check(engine, source)
    health = report.source.health
    assert (health.status, health.failures, report.events) == (Status.CLOSED, 0, ())
    assert (health.next_due - clock()).total_seconds() <= 660


async def test_a_shop_added_while_locked_alerts_when_it_opens(engine, any_shop):
    any_shop.fault = FAULTS["locked"]
    source = await follow(engine, any_shop)
    any_shop.fault = None
    report = await check(engine, source)
    assert len(alerts(report)) == 5
    assert (report.source.scraper == "generic") == (type(any_shop) is HtmlShop)


async def test_a_wait_that_the_shop_asked_for_is_kept_and_is_no_further_failure(
    engine, shop, clock
):
    source = await follow(engine, shop)
    shop.fault = FAULTS["throttled"]
    await check(engine, source)
    shop.requests.clear()
    health = (await check(engine, source)).source.health
    assert (shop.requests, health.status, health.failures) == ([], Status.THROTTLED, 1)
    assert (health.next_due - clock()).total_seconds() >= 3600


async def test_being_offline_is_not_the_shops_failure(engine, shop, clock):
    source = await follow(engine, shop)
    await engine.services.fetcher.aclose()
    shop.close()
    engine.services.system_offline = True
    for _ in range(4):
        clock.advance(hours=3)
        report = await check(engine, source)
    assert (report.source.health.failures, report.run.outcome, report.events) == (0, "offline", ())
    assert engine.queries.overview(clock()).offline


@pytest.mark.parametrize(
    ("text", "code", "requests"),
    [
        ("<p>To discuss automated access to our data, please contact us.</p>", "refused", 1),
        ("<p>We are doing some maintenance, and will be back soon.</p>", "shop_down", 3),
    ],
)
async def test_a_block_page_sent_as_503_is_a_refusal(engine, shop, text, code, requests):
    source = await follow(engine, shop)
    shop.fault = lambda *_: page("Sorry", text, 503)
    report = await engine.checks.check(source.id, Effort(retries=2))
    assert (report.source.health.error_code, report.run.requests) == (code, requests)


async def test_a_bug_in_a_scraper_is_a_visible_failure(engine, shop, monkeypatch):
    source = await follow(engine, shop)
    monkeypatch.setattr(engine.services.scrapers, "scrape", lambda job: 1 / 0)
    health = (await check(engine, source)).source.health
    assert health.status is Status.FAILED
    assert "ZeroDivisionError" in health.error


async def test_a_malformed_product_is_kept_for_review_and_is_not_absent(engine, shop):
    source = await follow(engine, shop)
    shop.rows = [shop.row(item) for item in shop.items]
    shop.rows[0]["variants"] = "none"
    for _ in range(3):
        report = await check(engine, source)
        assert (report.events, report.source.health.status) == ((), Status.COMPLETED)
        assert "1 product could not be read" in report.source.health.warning
    assert [bad.id for bad in engine.store.catalogue.malformed(source.id)] == ["1000"]
    shop.rows = None
    assert (await check(engine, source)).source.health.warning is None


async def test_a_full_disk_loses_no_change(engine, shop):
    source = await follow(engine, shop)
    shop.items += [coffee(number) for number in range(10, 60)]
    engine.store.database.rows("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="full"):
        await check(engine, source)
    engine.store.database.rows("PRAGMA max_page_count = 1000000")
    assert len(alerts(await check(engine, source))) == 50


async def test_verifying_reports_and_changes_nothing(engine, shop):
    source = await follow(engine, shop)
    shop.items.append(coffee(9))
    engine.sources.configure(source.id, action=Action.VERIFY)
    report = await check(engine, source)
    assert ([e.kind for e in report.differences], report.events) == (["new_item"], ())
    assert "1 difference" in report.run.detail
    engine.sources.configure(source.id, action=Action.DOWNLOAD)
    assert len(alerts(await check(engine, source))) == 1


async def test_cache_only_makes_no_request(engine, any_shop):
    source = await follow(engine, any_shop)
    any_shop.requests.clear()
    engine.sources.configure(source.id, action=Action.CACHE_ONLY)
    report = await check(engine, source)
    assert (any_shop.requests, report.run.products, report.events) == ([], 5, ())
    assert report.source.health.status is Status.COMPLETED


async def test_a_full_run_comes_when_forced_weekly_and_with_new_dictionaries(engine, shop, clock):
    source = await follow(engine, shop)

    async def kinds():
        return [(await check(engine, source)).run.kind for _ in range(2)]

    assert await kinds() == [RunKind.LIGHT, RunKind.LIGHT]
    engine.sources.configure(source.id, action=Action.FORCE_REFRESH)
    assert engine.queries.shown_sources()[0].health.status is Status.NEEDS_REFRESH
    assert await kinds() == [RunKind.FULL, RunKind.LIGHT]
    clock.advance(days=7)
    assert await kinds() == [RunKind.FULL, RunKind.LIGHT]
    folder = engine.store.folder.dictionaries / "coffee"
    folder.mkdir(parents=True)
    (folder / "mine.toml").touch()
    assert await kinds() == [RunKind.FULL, RunKind.LIGHT]


async def test_another_market_is_a_silent_baseline(engine, shop):
    source = await follow(engine, shop)
    engine.sources.configure(source.id, market="uk")
    shop.items[0].bags[0].cents = 100
    shop.items[1] = coffee(9)
    report = await check(engine, source)
    assert (report.source.options.market, report.events) == ("GB", ())
    shop.items[0].bags[0].cents = 50
    assert len(alerts(await check(engine, source))) == 1


async def test_a_way_that_stops_for_good_is_replaced_quietly_and_stars_stay(engine, shop, clock):
    source = await follow(engine, shop)
    starred = product_id(engine, source, shop.items[0])
    engine.products.star(starred)
    shop.robots = "User-agent: *\nDisallow: /*.json\nDisallow: /*.js$\n"
    clock.advance(days=2)
    report = await check(engine, source)
    assert (report.source.scraper, report.events) == ("generic", ())
    assert len(engine.store.search.ids(ProductQuery())) == 5
    shop.items[0].bags[0].cents = 800
    [event] = (await check(engine, source)).events
    assert (event.product_id, event.verdict.starred) == (starred, True)


async def test_a_reused_listing_leaves_its_star_with_the_old_coffee(engine, shop):
    source = await follow(engine, shop)
    old = product_id(engine, source, shop.items[0])
    engine.products.star(old)
    shop.items[0].title = coffee(1).title
    shop.items[0].description = coffee(1).description
    [event] = (await check(engine, source)).events
    assert event.kind == "new_item"
    assert event.product_id != old
    assert engine.store.cards.detail(old).card.removed


async def test_a_source_is_in_progress_only_while_it_is_checked(engine, shop):
    source = await follow(engine, shop)
    task = asyncio.create_task(check(engine, source))
    await asyncio.sleep(0)
    assert engine.queries.shown_sources()[0].health.status is Status.IN_PROGRESS
    task.cancel()
    await asyncio.wait([task])
    assert engine.queries.shown_sources()[0].health.status is Status.COMPLETED


async def test_removing_a_source_during_its_check_leaves_nothing(engine, shop):
    source = await follow(engine, shop)
    task = asyncio.create_task(check(engine, source))
    await asyncio.sleep(0)
    engine.sources.remove(source.id)
    assert await task is None
    tables = ("products", "variants", "history", "replies", "runs", "traits", "product_index")
    assert not any(engine.store.database.row(f"SELECT 1 FROM {table}") for table in tables)


async def test_the_same_shop_twice_is_one_source(engine, shop):
    await follow(engine, shop)
    again = await engine.sources.add(f"  {shop.url.upper().removeprefix('HTTP://')}/?utm_source=x ")
    assert not again.new
    assert len(engine.store.sources.all()) == 1


async def test_a_site_that_is_no_shop_stores_nothing(engine, shop):
    shop.fault = lambda *_: page("My diary", "<h1>Hello</h1><p>I went for a long walk today.</p>")
    with pytest.raises(CoffeeWidgetError):
        await follow(engine, shop)
    assert engine.store.sources.all() == []


async def test_one_product_is_linked_to_its_source_and_its_reviews_come_weekly(engine, clock):
    with WooShop() as shop:
        review = {
            "id": 7,
            "product_id": 1000,
            "rating": 4,
            "review": "<p>Juicy</p>",
            "reviewer": "A",
        }
        shop.reviews.append(review)
        source = (await engine.sources.add(f"{shop.url}/product/item-1000")).source
        assert source.product_id == product_id(engine, source, shop.items[0])
        refreshed = [await engine.checks.refresh_reviews(source) for _ in range(2)]
        clock.advance(days=7)
        assert [*refreshed, await engine.checks.refresh_reviews(source)] == [True, False, True]
    assert [review.text for review in engine.store.reviews.of(source.product_id)] == ["Juicy"]


@pytest.mark.parametrize("change", [{"schedule": "5s"}, {"concurrency": 4}, {"market": "Britain"}])
async def test_a_bad_option_is_refused(engine, shop, change):
    source = await follow(engine, shop)
    with pytest.raises(BadInput):
        engine.sources.configure(source.id, **change)
    assert engine.services.source(source.id) == source
