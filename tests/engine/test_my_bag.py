"""Which variants alert once a person has said what they buy, and what the alert tells them."""

import pytest

from coffeewidget.core.alerts.rules import Rule
from tests.support.catalogues import usd
from tests.support.engine import Desk, check, follow, product_id
from tests.support.shops import Bag, Item, coffee

pytestmark = pytest.mark.anyio

GRINDS = ("Espresso Grind", "Filter Grind", "Whole Bean")
PRICES = {"100g": 1100, "250g": 2400, "1kg": 8000}


def halo(id_=7000, title="Halo Beriti", sizes=tuple(PRICES), available=True):
    names = [(size, grind) for size in sizes for grind in GRINDS]
    return Item(
        id_,
        title,
        [
            Bag(id_ + number, f"{size} / {grind}", PRICES[size], available)
            for number, (size, grind) in enumerate(names, 1)
        ],
        description="<p>Origin: Ethiopia<br>Process: Washed<br>Notes: jasmine, peach, lime</p>",
    )


def bag_of(item, name):
    return next(bag for bag in item.bags if bag.size == name)


def told(report):
    return [event.variant_title for event in report.events if event.verdict.alert]


@pytest.fixture
def my_bag(engine):
    engine.settings.change({"my_grind": "whole_bean", "my_sizes": "200g-500g"})


@pytest.fixture
async def sold_out(engine, shop):
    """A followed coffee of which no bag is in stock, its source, and its id."""
    shop.items.append(item := halo(available=False))
    source = await follow(engine, shop)
    return item, source, product_id(engine, source, item)


async def notice_of(engine, source):
    await check(engine, source)
    desk = Desk(engine)
    await desk.settle()
    [notice] = desk.notices
    return notice


async def test_a_starred_coffee_alerts_only_in_my_bag(engine, my_bag, sold_out):
    item, source, product = sold_out
    engine.products.star(product)
    for name in ("1kg / Whole Bean", "250g / Espresso Grind"):
        bag_of(item, name).available = True
    report = await check(engine, source)
    reasons = {event.verdict.reason for event in report.events}
    assert (told(report), reasons) == ([], {"It is not your size", "It is not your grind"})
    bag_of(item, "250g / Whole Bean").available = True
    assert told(await check(engine, source)) == ["250g / Whole Bean"]


async def test_a_star_on_one_size_alerts_outside_my_bag(engine, my_bag, sold_out):
    item, source, product = sold_out
    sizes = {known.variant.title: known.id for known in engine.queries.detail(product).variants}
    engine.products.star(product, sizes["1kg / Espresso Grind"])
    for name in ("1kg / Espresso Grind", "1kg / Filter Grind"):
        bag_of(item, name).available = True
    assert told(await check(engine, source)) == ["1kg / Espresso Grind"]


async def test_so_does_a_star_on_a_coffee_that_comes_in_one_bag_only(engine, shop, my_bag):
    shop.items.append(item := Item(7000, "Kenya Kiri", [Bag(7001, "1kg", 6000, False)]))
    source = await follow(engine, shop)
    engine.products.star(product_id(engine, source, item))
    item.bags[0].available = True
    assert told(await check(engine, source)) == ["1kg"]


async def test_a_bag_that_states_neither_size_nor_grind_fits(engine, shop, my_bag):
    source = await follow(engine, shop)
    shop.items.append(Item(7000, "Kenya Kiri Washed", [Bag(7001, "Tin", 2000)]))
    assert told(await check(engine, source)) == ["Tin"]


async def test_a_new_coffee_waits_until_it_comes_in_my_bag(engine, shop, my_bag):
    source = await follow(engine, shop)
    shop.items.append(item := halo(sizes=["1kg"]))
    assert told(await check(engine, source)) == []
    item.bags.append(Bag(7100, "250g / Whole Bean", 2400))
    notice = await notice_of(engine, source)
    assert (notice.title, notice.url[-4:]) == ("New: Halo Beriti", "7100")


async def test_a_new_coffee_says_what_it_is_and_opens_my_bag(engine, shop, my_bag):
    source = await follow(engine, shop)
    shop.items.append(item := halo())
    notice = await notice_of(engine, source)
    assert notice.body.splitlines() == [
        f"{source.name} · Ethiopia, washed · jasmine, peach, lime",
        "250g / Whole Bean · $24.00 · $9.60/100g",
    ]
    assert notice.url.endswith(f"variant={bag_of(item, '250g / Whole Bean').id}")


async def test_a_new_harvest_of_a_star_opens_my_bag_whatever_the_rules(
    engine, my_bag, sold_out, shop
):
    _, source, product = sold_out
    engine.products.star(product)
    engine.rules.save(Rule(countries=("Peru",)))
    shop.items.append(halo(8000))
    assert told(await check(engine, source)) == ["250g / Whole Bean"]


async def test_one_price_is_not_repeated_for_three_grinds(engine, sold_out):
    item, source, _ = sold_out
    for bag in item.bags:
        bag.available = not bag.size.startswith("100g")
    assert (await notice_of(engine, source)).body.splitlines()[1:] == [
        "250g, 3 grinds · $24.00 · $9.60/100g",
        "1kg, 3 grinds · $80.00 · $8.00/100g",
    ]


async def test_a_drop_names_the_target_that_it_meets_and_how_low_it_is(engine, shop, my_bag, clock):
    shop.items.append(item := halo())
    source = await follow(engine, shop)
    engine.products.star(product_id(engine, source, item), target=usd(20))
    month = f"{clock():%B}"
    clock.advance(days=45)
    bag_of(item, "250g / Whole Bean").cents = 1900
    notice = await notice_of(engine, source)
    assert notice.title == "At your target: Halo Beriti"
    assert notice.body.splitlines()[1:] == [
        "250g / Whole Bean · $19.00, was $24.00 · $7.60/100g",
        f"Your target is $20.00 · Lowest since {month}",
    ]


async def test_a_summary_names_the_best_matches_first_and_marks_what_is_sold_out(engine, shop):
    source = await follow(engine, shop)
    shop.items += [halo(available=False), coffee(7), coffee(8)]
    await check(engine, source)
    engine.rules.save(Rule(countries=("Kenya",)))
    engine.settings.change({"summary_above": 2})
    lines = (await notice_of(engine, source)).body.splitlines()
    assert [line.split()[1] for line in lines] == ["Kenya", "Colombia", "Halo"]
    assert [line.endswith("sold out") for line in lines] == [False, False, True]
