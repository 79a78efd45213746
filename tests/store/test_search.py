from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from coffeewidget.core.alerts.rules import MAX_VALUES, Rule
from coffeewidget.core.bag import Bag
from coffeewidget.core.errors import BadInput
from coffeewidget.core.products import Grind
from coffeewidget.core.rates import Rates
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.core.shopper import ANYONE, Shopper
from tests.support.catalogues import OUT, bag, item, usd
from tests.support.engine import check, follow
from tests.support.shops import mug
from tests.support.stocked import stock

pytestmark = pytest.mark.anyio

RATES = Rates(date(2026, 3, 2), {"EUR": Decimal(1), "USD": Decimal(1), "INR": Decimal(100)})


def titles(engine, shopper=ANYONE, **query):
    ids = engine.store.search.ids(ProductQuery(**query), shopper)
    return " ".join(card.title.split()[-1] for card in engine.store.cards.of(ids))


async def test_searching_a_shop_and_its_changes(engine, shop):
    shop.items.append(mug())
    source = await follow(engine, shop)
    for one in [*shop.items[0].bags, shop.items[1].bags[2]]:
        one.available = False
    await check(engine, source)
    for query, found in [
        ({}, "0 1 2 3 4"),
        ({"everything": True}, "0 1 2 3 4 Mug"),
        ({"text": "NARINO"}, "2"),
        ({"text": "test roast kenya"}, "3"),
        ({"text": "100% '; -- \""}, ""),
        ({"rule": Rule(countries=("Ethiopia",))}, "1"),
        ({"in_stock": True}, "1 2 3 4"),
        ({"rule": Rule(min_weight_g=500)}, "0 1 2 3 4"),
        ({"rule": Rule(min_weight_g=500), "in_stock": True}, "2 3 4"),
    ]:
        assert sorted(titles(engine, **query).split()) == found.split(), query


async def test_in_stock_is_in_my_bag(engine):
    beans = bag(stock=OUT, id="beans", weight_g=250, grind=Grind.WHOLE_BEAN)
    ground = bag(id="ground", weight_g=250, grind=Grind.ESPRESSO)
    stock(
        engine.store,
        item(beans, ground, id="ground"),
        item(bag(weight_g=1000), id="big"),
        item(bag(), id="unstated"),
    )
    assert titles(engine, in_stock=True) == "unstated big ground"
    assert titles(engine, Shopper(Bag(Grind.WHOLE_BEAN, 200, 500)), in_stock=True) == "unstated"


async def test_prices_compare_at_home_or_not_at_all(engine):
    prices = {"$9": usd(9), "$700": usd(700), "₹500": usd(500, "INR"), "KES1": usd(1, "KES")}
    coffees = [item(bag(p.amount, currency=p.currency), id=name) for name, p in prices.items()]
    stock(engine.store, item(bag(None), id="none"), *coffees)
    at_home = Shopper(home_currency="USD", rates=RATES)
    assert titles(engine, at_home, order=Order.PRICE) == "₹500 $9 $700 KES1 none"
    assert titles(engine, at_home, order=Order.PRICE, descending=True) == "$700 $9 ₹500 KES1 none"
    assert titles(engine, order=Order.PRICE, first_currency="USD") == "$9 $700 ₹500 KES1 none"
    assert titles(engine, at_home, rule=Rule(max_price=usd(9))) == "₹500 $9"
    assert titles(engine, rule=Rule(max_price=usd(9))) == "$9"


async def test_a_blend_is_not_first_among_an_origin(engine):
    blend = {"countries": ("Ethiopia", "Brazil"), "blend": True}
    stock(
        engine.store,
        item(id="single", profile={"countries": ("Ethiopia",)}),
        item(id="blend", profile=blend),
    )
    assert titles(engine) == "blend single"
    assert titles(engine, rule=Rule(countries=("Ethiopia",))) == "single blend"
    assert titles(engine, rule=Rule(words=engine.rules.glossary().words("ethi"))) == "single blend"


async def test_left_out_is_only_what_misses_for_an_unknown(engine):
    kenyan = {"countries": ("Kenya",), "process": "washed"}
    stock(
        engine.store,
        item(bag(weight_g=250), id="fits", profile=kenyan),
        item(bag(weight_g=250), id="process", profile={"countries": ("Kenya",)}),
        item(bag(), id="size", profile=kenyan),
        item(bag(weight_g=1000), id="big"),
        item(bag(weight_g=250), id="Peruvian", profile={"countries": ("Peru",)}),
    )
    rule = Rule(words=engine.rules.glossary().words("washed kenyan"), max_weight_g=250)
    assert titles(engine, rule=rule, unread=True) == "size process"
    assert (await engine.rules.appraise(ProductQuery(rule=rule))).left_out == (
        "2 coffees are left out only because their origin, process or size could not be read."
    )


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ("sandalwood", ""),
        ("honey", ""),
        ("espresso", ""),
        ("guji", ""),
        ("sandalwood kenyan", ""),
        ("kenyan", "origin"),
        ("sandalwood notes", "tasting note"),
        ("honey process", "process"),
        ("light roast", "roast"),
    ],
)
async def test_left_out_is_counted_only_for_a_field_plainly_asked_for(engine, typed, field):
    stock(engine.store, item(title="Mystery"))
    rule = Rule(words=engine.rules.glossary().words(typed))
    said = (await engine.rules.appraise(ProductQuery(rule=rule))).left_out
    assert said == (field and f"1 coffee is left out only because its {field} could not be read.")


async def test_two_rules_are_offered_only_if_nothing_is_both_and_each_finds_some(engine):
    stock(
        engine.store,
        item(bag(stock=OUT), id="a", profile={"countries": ("Ethiopia",), "process": "washed"}),
        item(id="b", profile={"varieties": ("Gesha",), "process": "washed"}),
        item(id="c", profile={"countries": ("Ethiopia",), "process": "natural"}),
    )

    async def halves(rule, **query):
        found = await engine.rules.appraise(ProductQuery(rule=rule, **query))
        return [half for half, _ in found.halves]

    washed = Rule(countries=("Ethiopia",), processes=("washed",), max_price=usd(30))
    both = replace(washed, varieties=("Gesha",))
    assert await halves(both) == [washed, Rule(varieties=("Gesha",), max_price=usd(30))]
    assert await halves(washed, in_stock=True) == []
    assert await halves(replace(washed, varieties=("SL28",))) == []
    assert await halves(replace(both, max_price=usd(1))) == []


async def test_the_longest_rule_is_searched_and_a_longer_one_refused(engine):
    stock(engine.store, item(id="w7"))
    many = tuple(f"w{number}" for number in range(MAX_VALUES))
    rule = engine.rules.save(Rule(include=many, exclude=many[8:]))
    assert titles(engine, rule=rule) == "w7"
    assert titles(engine, rule=replace(rule, producers=many, notes=many), unread=True) == "w7"
    with pytest.raises(BadInput, match="up to 500 values"):
        engine.rules.save_all([Rule(), Rule(include=(*many, "more"))])
    assert engine.queries.rules() == [rule]
