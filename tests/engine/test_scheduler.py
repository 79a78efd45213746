import asyncio
import threading
from contextlib import ExitStack
from datetime import timedelta

import pytest

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.sources import Action
from coffeewidget.engine import lanes, scheduler
from tests.support.catalogues import usd
from tests.support.engine import Desk, check, follow, product_id, quick_engine
from tests.support.shops import Bag, Item, ShopifyShop, WooShop, coffee

pytestmark = pytest.mark.anyio


@pytest.fixture
def desk(engine):
    return Desk(engine)


@pytest.fixture
async def source(engine, shop):
    shop.items[0].bags[0].available = False
    return await follow(engine, shop)


@pytest.fixture
def woo_shop():
    with WooShop() as shop:
        yield shop


def runs(engine, source):
    return len(engine.store.sources.runs(source.id, 999)) - 1


async def test_a_source_is_checked_when_due_and_its_alert_is_shown_once(
    engine, shop, source, desk, clock
):
    shop.items[0].bags[0].available = True
    clock.advance(minutes=8)
    assert await desk.settle() == []
    clock.advance(minutes=3)
    assert await desk.settle() == ["Back in stock: Rwanda Huye Washed No. 0"]
    assert desk.notices[0].body.splitlines() == [
        "Test Roasters · Rwanda, washed · apricot, black tea, honey",
        "100g · $10.00",
    ]
    assert desk.notices[0].url == f"{shop.url}/products/item-1000?variant=1001"
    assert await desk.settle() == []
    assert engine.queries.overview(clock()).unread == 1


async def test_pausing_stops_the_schedule_but_not_check_now(engine, source, desk, clock):
    engine.sources.pause(paused=True)
    clock.advance(hours=1)
    await desk.settle()
    assert runs(engine, source) == 0
    desk.scheduler.check_now()
    await desk.settle()
    assert runs(engine, source) == 1


@pytest.mark.parametrize("change", [{"action": Action.SKIP}, {"archived": True}])
async def test_an_inactive_source_is_never_checked(engine, source, desk, clock, change):
    engine.sources.configure(source.id, **change)
    clock.advance(days=9)
    desk.scheduler.check_now()
    await desk.settle()
    assert runs(engine, source) == 0


async def test_watching_closely_is_every_minute_for_an_hour(engine, source, desk, clock):
    engine.sources.watch_closely(source.id)
    for _ in range(68):
        await desk.settle()
        clock.advance(minutes=1)
    assert runs(engine, source) == 61


async def test_watching_closely_tells_a_restock_within_the_minute(
    engine, shop, source, desk, clock
):
    engine.sources.watch_closely(source.id)
    await desk.settle()
    shop.items[0].bags[0].available = True
    clock.advance(minutes=1)
    assert await desk.settle() == ["Back in stock: Rwanda Huye Washed No. 0"]


async def test_a_clock_set_back_does_not_stop_the_checks(engine, source, desk, clock):
    clock.advance(days=-30)
    await desk.settle()
    assert runs(engine, source) == 1


async def test_waking_checks_each_source_once_and_gives_one_summary(engine, desk, clock):
    with ExitStack() as stack:
        shops = [stack.enter_context(ShopifyShop()) for _ in range(3)]
        sources = [await follow(engine, shop) for shop in shops]
        for shop in shops:
            shop.items.append(coffee(9))
        clock.advance(hours=9)
        assert await desk.settle() == ["3 coffee alerts"]
    assert [runs(engine, source) for source in sources] == [1, 1, 1]


async def test_an_alert_that_waited_is_dropped_if_no_longer_true(engine, shop, source, desk, clock):
    shop.items[0].bags[0].available = True
    await check(engine, source)
    shop.items[0].bags[0].available = False
    clock.advance(hours=9)
    assert await desk.settle() == []
    assert engine.queries.overview(clock()).unread == 0


async def test_an_alert_found_by_another_process_is_shown(engine, shop, source, desk, clock):
    other = quick_engine(engine.store.folder, clock)
    shop.items.append(coffee(9))
    await check(other, source)
    other.services.settings_file.change(sound=True)
    await other.close()
    assert len(await desk.settle()) == 1
    assert (desk.product_changes, desk.settings_changes) == (1, 1)


async def test_a_toast_that_fails_is_shown_as_trouble_and_tried_again(engine, shop, source, desk):
    shop.items.append(coffee(9))
    await check(engine, source)
    desk.notices = ()
    await desk.settle()
    assert "AttributeError" in desk.problems[0]
    desk.notices = []
    assert len(await desk.settle()) == 1
    assert desk.problems == ()


async def test_a_full_disk_is_shown_and_does_not_hammer_the_shop(engine, shop, source, desk, clock):
    shop.items += [coffee(number) for number in range(10, 60)]
    await desk.settle()
    engine.store.database.rows("PRAGMA max_page_count = 1")
    clock.advance(minutes=11)
    shop.requests.clear()
    await desk.settle()
    await desk.settle()
    assert "full" in desk.problems[0]
    assert shop.paths.count("/products.json") == 1
    engine.store.database.rows("PRAGMA max_page_count = 1000000")
    clock.advance(minutes=3)
    assert await desk.settle() == ["50 coffee alerts"]
    assert desk.problems == ()


async def test_a_star_may_break_through_a_snooze(engine, shop, source, desk, clock):
    engine.services.settings_file.change(stars_break_through=True)
    engine.products.star(product_id(engine, source, shop.items[0]))
    engine.alerts.snooze(clock() + timedelta(hours=1))
    shop.items[0].bags[0].available = True
    shop.items.append(coffee(9))
    clock.advance(minutes=11)
    assert await desk.settle() == ["Back in stock: Rwanda Huye Washed No. 0"]
    clock.advance(minutes=50)
    assert await desk.settle() == ["New: Guatemala Antigua Washed No. 9"]


async def test_a_price_already_under_a_new_target_is_said_at_once(engine, shop, source, desk):
    product = product_id(engine, source, shop.items[1])
    engine.products.star(product, target=usd(11, None))
    assert await desk.settle() == ["At your target: Ethiopia Sidama Natural No. 1"]
    assert engine.products.star(product, target=usd(11)) == []


async def test_the_loop_wakes_for_a_command_and_ends_when_cancelled(engine, shop, source, desk):
    shown = asyncio.Event()
    desk.changed = lambda products: desk.notices and shown.set()
    loop = asyncio.create_task(desk.scheduler.run())
    shop.items.append(coffee(9))
    desk.scheduler.check_now()
    await asyncio.wait_for(shown.wait(), 15)
    loop.cancel()
    await asyncio.wait([loop])
    assert not desk.scheduler.checking


def lot(number, title, origin, process, variety, *bags):
    facts = f"<p>Origin: {origin}<br>Process: {process}<br>Variety: {variety}</p>"
    sizes = [Bag(number * 10 + n, size, cents) for n, (size, cents) in enumerate(bags)]
    return Item(number, title, sizes, description=facts)


async def test_washed_ethiopians_or_gesha_small_and_cheap_and_never_at_night(
    engine, shop, desk, clock
):
    """Any washed Ethiopian or any Gesha, in 250 g or less, under $12 per 100 g, never at night."""
    limits = {"max_weight_g": 250, "max_unit_price": usd(12)}
    engine.rules.save(Rule(countries=("ethiopian",), processes=("washed",), **limits))
    engine.rules.save(Rule(varieties=("geisha",), **limits))
    engine.services.settings_file.change(quiet_hours=True)
    banko = lot(1, "Banko", "Ethiopia", "Washed", "74110", ("250g", 2400), ("1kg", 7000))
    jurutungo = lot(2, "Jurutungo", "Panama", "Natural", "Gesha", ("100g", 1500))
    chelbesa = lot(3, "Chelbesa", "Ethiopia", "Washed", "Kurume", ("200g", 2000))
    fleeting = lot(4, "Wuri", "Ethiopia", "Washed", "Dega", ("250g", 2200))
    for bag in (*banko.bags, *fleeting.bags):
        bag.available = False
    shop.items = [banko, jurutungo, fleeting]
    source = await follow(engine, shop)
    day = {
        13: lambda: setattr(banko.bags[1], "available", True),  # too big
        14: lambda: setattr(banko.bags[0], "available", True),
        15: lambda: shop.items.append(
            lot(5, "Uraga", "Ethiopia", "Natural", "74112", ("250g", 2000))
        ),
        16: lambda: setattr(jurutungo.bags[0], "cents", 1300),  # still too dear
        17: lambda: setattr(jurutungo.bags[0], "cents", 1150),
        18: lambda: shop.items.append(lot(6, "Kiru", "Kenya", "Washed", "SL28", ("250g", 2000))),
        23: lambda: shop.items.append(chelbesa),
        1: lambda: setattr(fleeting.bags[0], "available", True),
        2: lambda: setattr(banko.bags[0], "cents", 2000),
        3: lambda: setattr(fleeting.bags[0], "available", False),
    }
    heard = []
    for _ in range(24 * 4):
        clock.advance(minutes=15)
        if clock().minute == 0:
            day.get(clock().hour, lambda: None)()
        heard += [(f"{clock():%H:%M}", title) for title in await desk.settle()]
    assert heard == [
        ("14:00", "Back in stock: Banko"),
        ("17:00", "Price drop: Jurutungo"),
        ("07:00", "2 coffee alerts"),
    ]
    assert [event.title for event in desk.notices[-1].events] == ["Chelbesa", "Banko"]
    assert runs(engine, source) == 24 * 4


async def test_a_toast_that_cannot_be_marked_as_shown_is_not_shown_again(
    engine, shop, source, desk
):
    shop.items.append(coffee(9))
    await check(engine, source)
    desk.busy = True
    await desk.settle()
    engine.store.database.rows("PRAGMA query_only = ON")
    desk.busy = False
    assert [len(await desk.settle()) for _ in range(3)] == [1, 0, 0]
    assert "cannot be written" in desk.problems[0]
    engine.store.database.rows("PRAGMA query_only = OFF")
    assert (await desk.settle(), desk.problems, engine.store.events.pending()) == ([], (), [])


async def test_a_shop_is_asked_ever_less_often_while_nothing_can_be_stored(
    engine, woo_shop, desk, clock
):
    shop = woo_shop
    source = await follow(engine, shop)
    engine.store.database.rows("PRAGMA query_only = ON")
    shop.requests.clear()
    for _ in range(120):
        clock.advance(minutes=1)
        await desk.settle()
    assert 4 <= sum("type" in request.query for request in shop.requests) <= 7
    engine.store.database.rows("PRAGMA query_only = OFF")
    clock.advance(hours=1)
    await desk.settle()
    assert (runs(engine, source), desk.problems) == (1, ())


async def test_a_clock_that_was_once_far_ahead_does_not_stop_full_runs(engine, source, desk, clock):
    for days in (400, -400):
        clock.advance(days=days)
        await desk.settle()
    assert engine.services.source(source.id).health.last_full_run == clock()


async def test_a_waiting_check_starts_when_the_last_place_is_freed(engine, desk, monkeypatch):
    monkeypatch.setitem(lanes.PLACES, lanes.Lane.SHOPIFY_ASKED, 1)
    monkeypatch.setattr(scheduler, "TICK_S", 3_600.0)
    both = asyncio.Event()
    with ShopifyShop(coffees=1) as first, ShopifyShop(coffees=1) as second:
        sources = [await follow(engine, shop) for shop in (first, second)]
        desk.changed = lambda products: all(runs(engine, s) for s in sources) and both.set()
        desk.scheduler.check_now()
        async with desk.running():
            await asyncio.wait_for(both.wait(), 30)


@pytest.mark.parametrize("change", ["watch", "schedule"])
async def test_making_a_source_due_is_no_waking_from_sleep(
    engine, shop, source, desk, clock, change
):
    await desk.settle()
    shop.items += [coffee(8), coffee(9)]
    if change == "watch":
        engine.sources.watch_closely(source.id)
    else:
        engine.sources.configure(source.id, schedule="5m")
    assert len(await desk.settle()) == 2


async def test_a_check_that_is_asked_for_while_reviews_are_read_is_made(engine, shop, source, desk):
    engine.products.star(product_id(engine, source, shop.items[1]))
    loop = asyncio.get_running_loop()
    asked = threading.Event()

    def ask_again():
        desk.scheduler.check_now()
        asked.set()

    def during_reviews(request, good):
        if request.path.startswith("/products/"):
            loop.call_soon_threadsafe(ask_again)
            asked.wait(30)
        return good

    shop.fault = during_reviews
    desk.scheduler.check_now()
    await desk.settle()
    assert runs(engine, source) == 2
