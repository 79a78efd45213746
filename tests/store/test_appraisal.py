import pytest

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.search import ProductQuery
from tests.support.catalogues import OUT, bag, item, usd
from tests.support.stocked import stock

pytestmark = pytest.mark.anyio

ETHIOPIAN = {"countries": ("Ethiopia",), "process": "washed"}
GESHA = {"varieties": ("Gesha",)}


@pytest.fixture
def ask(engine):
    stock(
        engine.store,
        item(id="a", profile=ETHIOPIAN),
        item(id="b", profile=GESHA | {"countries": ("Panama",), "process": "washed"}),
        item(id="c", profile={"countries": ("Kenya",), "process": "natural"}),
        item(id="d", profile=GESHA | {"countries": ("Peru",), "process": "honey"}),
    )
    engine.settings.change({"my_sizes": "200g-500g"})
    read = engine.rules.glossary().words

    def ask(typed, max_price=None, **scope):
        query = ProductQuery(rule=Rule(words=read(typed), max_price=max_price), **scope)
        return engine.rules.appraise(query)

    return ask


@pytest.mark.parametrize(
    ("typed", "halves"),
    [
        ("washed ethiopians, geshas", "washed ethiopians|geshas"),
        ("washed ethiopians and geshas", "washed ethiopians|geshas"),
        ("washed ethiopians or geshas", "washed ethiopians|geshas"),
        ("Geshas, and washed Ethiopians", "Geshas|washed Ethiopians"),
        ("washed ethiopians geshas", "washed ethiopians|geshas"),
        ("washed ethiopians or natural kenyans", "washed ethiopians|natural kenyans"),
        ("washed ethiopians natural kenyans", "washed ethiopians|natural kenyans"),
        ("ethiopians, washed geshas", "ethiopians|washed geshas"),
        ("natural ethiopian", ""),
        ("honey ethiopian", ""),
        ("ethiopian, natural", ""),
        ("washed and natural kenyans", ""),
        ("washed ethiopia or panama", ""),
        ("kenya or gesha", ""),
    ],
)
async def test_two_rules_part_where_the_wishes_do(ask, typed, halves):
    assert "|".join(str(half.words) for half, _ in (await ask(typed)).halves) == halves


async def test_a_list_is_offered_as_two_though_a_coffee_is_both(engine, ask):
    stock(engine.store, item(profile=ETHIOPIAN | GESHA))
    assert (await ask("washed ethiopians, geshas")).as_two.startswith("Taken apart, there are 2")
    assert not (await ask("washed ethiopian gesha")).halves


async def test_what_holds_a_coffee_back_is_named_and_is_no_cause_to_split(engine, ask):
    async def said(**scope):
        found = await ask("ethiopian gesha", **scope)
        assert not found.halves
        return found.why_none

    both = ETHIOPIAN | GESHA
    stock(engine.store, item(bag(weight_g=1000), profile=both))
    assert await said() == ""
    assert await said(alerting=True) == "1 coffee fits, but it is not to be had in your bag."
    stock(engine.store, item(profile=both), muted=True)
    assert (await said(alerting=True)).startswith("2 coffees fit, but 1 is muted and 1 is not")
    stock(engine.store, item(bag(stock=OUT), profile=both))
    assert "1 is muted and 1 is sold out and 1 is not" in await said(alerting=True, in_stock=True)
    assert "but they are not at this size, grind or price" in await said(max_price=usd(1))
