import gzip
from datetime import date
from decimal import Decimal

import pytest

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.errors import StorageError
from coffeewidget.core.money import Money
from coffeewidget.core.sources import RunKind
from coffeewidget.demo.bank import daily_rates
from coffeewidget.engine.rates import RateUpdater
from tests.support.bank import Bank
from tests.support.engine import Desk, alerts, check, follow, product_id
from tests.support.shops import Response, coffee, page

pytestmark = pytest.mark.anyio

TODAY = date(2026, 3, 2)
GOOD = daily_rates(TODAY).body
SWELLING = b"".join(b'<!ENTITY e%d "%s">' % (n + 1, b"&e%d;" % n * 10) for n in range(12))
BAD_REPLIES = {
    "down": page("Down", "", 503),
    "moved": page("Not found", "", 404),
    "portal": page("Sign in", "<h1>Hotel Wi-Fi</h1>"),
    "empty": Response(200),
    "cut": Response(200, GOOD[:-40]),
    "no rows": daily_rates(TODAY, {}),
    "another namespace": Response(200, GOOD.replace(b"ecb.int", b"example.org")),
    "no date": Response(200, GOOD.replace(b"2026-03-02", b"2026-13-45")),
    "unknown encoding": Response(200, GOOD.replace(b"UTF-8", b"klingon")),
    "future": daily_rates(date(9999, 12, 31)),
    "huge": Response(200, GOOD + b" " * 300_000),
    "inflating": Response(
        200, gzip.compress(bytes(5_000_000)), headers={"Content-Encoding": "gzip"}
    ),
    "entities": Response(200, b'<!DOCTYPE a [<!ENTITY e0 "x">%s]><a>&e12;</a>' % SWELLING),
} | {
    f"rate {rate}": daily_rates(TODAY, {"GBP": "0.5", "USD": rate})
    for rate in ("0", "-1", "NaN", "1e999", "1,2", "", "9" * 30, "0.0000000001")
}


def at_home(engine):
    """What $25 comes to."""
    price = engine.shopper.at_home(Money(Decimal(25), "USD"))
    return price and str(price)


async def tick(updater, clock, times, **step):
    for _ in range(times):
        if updater.is_due():
            await updater.update()
        clock.advance(**step)


@pytest.fixture
def bank(clock):
    with Bank(clock) as opened:
        yield opened


@pytest.fixture
async def converting(engine, bank):
    engine.settings.change(bank.settings("GBP"))
    assert await engine.rates.update() is None
    assert at_home(engine) == "£16.00"


async def test_nothing_is_fetched_until_it_is_turned_on_and_then_at_once(engine, shop, bank, clock):
    engine.settings.change(bank.settings(None))
    await follow(engine, shop)
    desk = Desk(engine)
    clock.advance(days=3)
    await desk.settle()
    await engine.rates.update()
    assert bank.requests == 0
    engine.settings.change({"home_currency": "GBP"})
    await desk.settle()
    assert (bank.requests, at_home(engine)) == (1, "£16.00")
    engine.settings.change({"home_currency": None})
    clock.advance(days=3)
    await desk.settle()
    assert (bank.requests, at_home(engine)) == (1, None)


async def test_rates_that_stand_still_over_easter_are_asked_for_once_a_day(engine, bank, clock):
    bank.day = TODAY
    engine.settings.change(bank.settings("GBP"))
    await tick(engine.rates, clock, 5 * 24, hours=1)
    assert bank.requests == 5
    assert engine.rates.trouble() is None


async def test_another_process_knows_that_they_are_fresh(engine, converting):
    assert not RateUpdater(engine.services).is_due()


@pytest.mark.parametrize("days", [365, -365])
async def test_a_wrong_clock_costs_one_request_each_way(engine, bank, clock, converting, days):
    bank.day = TODAY
    clock.advance(days=days)
    await tick(engine.rates, clock, 10, minutes=10)
    assert (bank.requests, engine.rates.trouble()) == (2, None)
    clock.advance(days=-days + 2)
    bank.day = None
    bank.per_euro["GBP"] = "1"
    await tick(engine.rates, clock, 10, minutes=10)
    assert (bank.requests, at_home(engine)) == (3, "£20.00")


async def test_failures_are_tried_less_and_less_often_but_never_given_up(engine, bank, clock):
    engine.settings.change(bank.settings("GBP"))
    bank.reply = BAD_REPLIES["portal"]
    await tick(engine.rates, clock, 24 * 60, minutes=1)
    assert 8 <= bank.requests <= 15
    assert "No price is converted yet" in engine.rates.trouble()
    bank.reply = None
    await tick(engine.rates, clock, 3 * 60, minutes=1)
    assert (at_home(engine), engine.rates.trouble()) == ("£16.00", None)


async def test_turning_it_on_again_does_not_wait_out_a_failure(engine, bank):
    engine.settings.change(bank.settings("GBP"))
    bank.reply = BAD_REPLIES["portal"]
    await engine.rates.update()
    assert not engine.rates.is_due()
    engine.settings.change({"home_currency": None})
    assert not engine.rates.is_due()
    engine.settings.change({"home_currency": "GBP"})
    assert engine.rates.is_due()


async def test_rates_that_cannot_be_stored_are_not_fetched_without_a_pause(engine, bank):
    engine.settings.change(bank.settings("GBP"))
    engine.store.database.forbid_writes()
    with pytest.raises(StorageError):
        await engine.rates.update()
    assert not engine.rates.is_due()


async def test_a_bad_reply_keeps_the_last_good_rates_and_says_so(engine, bank, clock, converting):
    for name, reply in BAD_REPLIES.items():
        clock.advance(days=1)
        bank.reply = reply
        trouble = await engine.rates.update()
        assert "Those of 2026-03-02 stay in use" in trouble, name
        assert "shop" not in trouble, name
        assert at_home(engine) == "£16.00", name
    assert bank.requests == 1 + len(BAD_REPLIES)


async def test_a_bank_out_of_reach_keeps_them_too(engine, bank, converting):
    bank.close()
    assert "stay in use" in await engine.rates.update()
    assert at_home(engine) == "£16.00"


async def test_an_older_copy_does_not_replace_them(engine, bank, converting):
    bank.reply = daily_rates(date(2026, 2, 27), {"USD": "1", "GBP": "1"})
    assert await engine.rates.update() is None
    assert at_home(engine) == "£16.00"


async def test_another_address_is_asked_at_once(engine, bank, converting):
    engine.settings.change({"rates_url": f"{bank.url}/other.xml"})
    assert engine.rates.is_due()


async def test_damaged_rates_are_fetched_again(engine, converting):
    engine.store.state.set("rates", ["2026-03-02", {"USD": "1.25", "GBP": "NaN"}])
    assert (at_home(engine), engine.rates.is_due()) == (None, True)


async def test_a_home_currency_that_the_bank_lacks_says_so(engine, bank):
    engine.settings.change(bank.settings("AED"))
    assert "has no rate for AED" in await engine.rates.update()
    assert (at_home(engine), engine.rates.is_due()) == (None, False)


async def dollar_halves(engine, bank, clock):
    clock.advance(days=1)
    bank.per_euro["USD"] = "2.5"
    await engine.rates.update()
    assert at_home(engine) == "£8.00"


async def every_way_of_reading(engine, source):
    reports = [await check(engine, source), await check(engine, source, kind=RunKind.FULL)]
    return [alert for report in reports for alert in alerts(report)]


@pytest.fixture
async def ceiling(engine, shop, converting):
    """The cheapest bag is $10.00, which is £6.40."""
    return engine.rules.save(Rule(max_price=Money(Decimal(6), "GBP")))


async def test_a_rate_that_brings_coffees_under_a_ceiling_tells_nothing(
    engine, shop, bank, clock, ceiling
):
    source = await follow(engine, shop)
    assert await engine.rules.matches(ceiling) == []
    await dollar_halves(engine, bank, clock)
    assert len(await engine.rules.matches(ceiling)) == 5
    assert await every_way_of_reading(engine, source) == []
    assert engine.queries.events(10) == []
    shop.items[0].bags[0].cents -= 100
    assert alerts(await check(engine, source)) == [("price_drop", shop.items[0].title)]


@pytest.mark.parametrize("edit", ["", "<p>Now with a longer story.</p>"])
async def test_nor_for_a_new_coffee_that_was_over_it(engine, shop, bank, clock, ceiling, edit):
    source = await follow(engine, shop)
    shop.items.append(coffee(5))
    assert alerts(await check(engine, source)) == []
    await dollar_halves(engine, bank, clock)
    shop.items[-1].description += edit
    assert await every_way_of_reading(engine, source) == []


async def test_nor_for_a_drop_that_was_over_it(engine, shop, bank, clock, ceiling):
    source = await follow(engine, shop)
    shop.items[1].bags[1].cents -= 400
    assert alerts(await check(engine, source)) == []
    await dollar_halves(engine, bank, clock)
    assert await every_way_of_reading(engine, source) == []


async def test_a_target_stays_in_the_shops_currency(engine, shop, bank, clock, converting):
    source = await follow(engine, shop)
    product = product_id(engine, source, shop.items[0])
    engine.products.star(product, target=Money(Decimal(6)))
    await dollar_halves(engine, bank, clock)
    assert await every_way_of_reading(engine, source) == []
    assert await Desk(engine).settle() == []
    assert [str(star.target) for star in engine.queries.detail(product).stars] == ["$6.00"]
