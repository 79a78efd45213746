"""What an event once said, against how its coffee or shop stands today."""

from dataclasses import replace
from datetime import timedelta

import pytest

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.bag import Bag
from coffeewidget.core.events import EventKind, StockChangeEvent, Verdict
from coffeewidget.core.known import KnownProduct, KnownVariant
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.sources import Health, SourceOptions
from coffeewidget.core.standing import Lapse, product_standing, shop_standing
from tests.support.catalogues import IN, NOON, OUT, PRE, SOURCE, UNKNOWN, bag, item, usd

NEW, BACK, DROP, RISE, SOLD_OUT, REMOVED, TARGET, REPRICED, FAILING = EventKind
AT_TARGET = "It is at or under your target of $21.00"


def told(kind, was=None, stock=IN, reason="Rule: Kenyans", variant_id=1):
    """Of the first bag, at $20."""
    return StockChangeEvent(
        kind,
        NOON,
        "Kiri",
        "https://roaster.test/p",
        Verdict(True, reason),
        availability=stock,
        old_price=usd(was),
        new_price=usd(20),
        product_id=1,
        variant_id=variant_id,
    )


def product(*bags, bag_removed=False, **state):
    known = [KnownVariant(variant=one, id=n, removed=bag_removed) for n, one in enumerate(bags, 1)]
    return KnownProduct(item=item(*bags), variants=tuple(known), id=1, **state)


def standing(event, today, target=None, shopper=ANYONE):
    return product_standing(event, today, [Star(1, None, usd(target))], shopper, 3)


@pytest.mark.parametrize(
    ("event", "today", "lapse", "buyable"),
    [
        (told(NEW), product(bag(20)), None, True),
        (told(NEW), product(bag(25, PRE)), None, True),
        (told(NEW, stock=UNKNOWN), product(bag(20, UNKNOWN)), None, True),
        (told(NEW), product(bag(20, OUT)), Lapse.SOLD_OUT, False),
        (told(NEW, stock=OUT), product(bag(20, OUT)), Lapse.NEVER_IN_STOCK, False),
        (told(NEW, stock=OUT), product(bag(20)), None, True),
        (told(NEW), product(bag(20), removed=True), Lapse.REMOVED, False),
        (told(NEW), product(bag(20), doubted=True), Lapse.SOLD_OUT, False),
        (told(BACK), product(bag(22)), None, True),
        (told(BACK), product(bag(20, OUT), bag(60)), Lapse.SOLD_OUT, False),
        (told(BACK), product(bag(20), bag_removed=True), Lapse.BAG_REMOVED, False),
        (told(BACK, variant_id=9), product(bag(20)), Lapse.BAG_REMOVED, False),
        (told(DROP, 25), product(bag(20)), None, True),
        (told(DROP, 25), product(bag(18)), None, True),
        (told(DROP, 25), product(bag(22)), None, True),
        (told(DROP, 25), product(bag(24.90)), Lapse.DEAL_ENDED, False),
        (told(DROP, 25), product(bag(30)), Lapse.DEAL_ENDED, False),
        (told(DROP, 25), product(bag(15, currency="GBP")), Lapse.DEAL_ENDED, False),
        (told(DROP, 25), product(bag(20, OUT)), Lapse.SOLD_OUT, False),
        (told(RISE, 18), product(bag(20)), None, False),
        (told(RISE, 18), product(bag(18)), Lapse.CHEAPER_AGAIN, False),
        (told(SOLD_OUT, stock=OUT), product(bag(20, OUT)), None, False),
        (told(SOLD_OUT, stock=OUT), product(bag(20)), Lapse.IN_STOCK_AGAIN, False),
        (told(REMOVED, variant_id=None), product(bag(20), removed=True), None, False),
        (told(REMOVED, variant_id=None), product(bag(20)), Lapse.LISTED_AGAIN, False),
        (told(REMOVED), product(bag(20), bag_removed=True), None, False),
    ],
)
def test_what_has_become_of_the_news(event, today, lapse, buyable):
    found = standing(event, today)
    assert (found.lapse, found.buyable) == (lapse, buyable)


@pytest.mark.parametrize(
    ("kind", "price", "target", "lapse", "tense"),
    [
        (TARGET, 20, 21, None, "is"),
        (TARGET, 21, 21, None, "is"),
        (TARGET, 22, 21, Lapse.DEAL_ENDED, "was"),
        (TARGET, 20, 15, Lapse.TARGET_CHANGED, "was"),
        (TARGET, 20, None, Lapse.TARGET_CHANGED, "was"),
        (DROP, 20, 21, None, "is"),
        (DROP, 22, 21, None, "was"),
        (DROP, 25, 21, Lapse.DEAL_ENDED, "was"),
    ],
)
def test_a_target_is_said_to_be_met_only_while_it_is(kind, price, target, lapse, tense):
    event = told(kind, 25 if kind is DROP else None, reason=AT_TARGET)
    found = standing(event, product(bag(price)), target)
    assert (found.lapse, found.reason.split()[1]) == (lapse, tense)


def test_a_smaller_deal_is_measured_at_todays_price_and_an_ended_one_not_at_all():
    assert standing(told(DROP, 25), product(bag(22))).today.drop_percent == 12
    assert standing(told(DROP, 25), product(bag(30))).today.was is None


def test_a_new_coffee_is_still_new_in_another_of_my_bags_but_in_no_other():
    today = product(bag(20, OUT, weight_g=250), bag(60, id="big", weight_g=1000))
    assert standing(told(NEW), today).today.new_price == usd(60)
    assert standing(told(NEW), today, shopper=Shopper(Bag(most_g=500))).lapse is Lapse.SOLD_OUT


@pytest.mark.parametrize(
    ("health", "archived", "lapse"),
    [
        (Health(failure_told=True, last_success=NOON - timedelta(days=1)), False, None),
        (Health(failure_told=True), False, None),
        (Health(last_success=NOON + timedelta(days=1)), False, Lapse.RECOVERED),
        (Health(failure_told=True, last_success=NOON + timedelta(days=1)), False, Lapse.RECOVERED),
        (Health(failure_told=True), True, Lapse.NOT_CHECKED),
    ],
)
def test_what_has_become_of_a_failing_shop(health, archived, lapse):
    source = replace(SOURCE, health=health, options=SourceOptions(archived=archived))
    assert shop_standing(told(FAILING), source).lapse is lapse
