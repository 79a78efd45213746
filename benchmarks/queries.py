"""What the windows ask of the store, timed on a filled data folder. Run these with `in_child`."""

import random
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from pathlib import Path

from benchmarks.processes import median_cpu_s
from coffeewidget.coffee.glossary import Glossary
from coffeewidget.coffee.reader import CoffeeReader
from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.bag import Bag
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.money import Money
from coffeewidget.core.products import Grind
from coffeewidget.core.rates import Rates
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.taste.likeness import MOST_EXAMPLES
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.queries import Queries
from coffeewidget.store.store import Store

SCREENFUL = 16
ROUNDS = 5

PER_EURO = {"EUR": "1", "USD": "1.08", "GBP": "0.85", "INR": "90.4", "JPY": "163.1"}
RATES = Rates(date(2026, 1, 2), {code: Decimal(rate) for code, rate in PER_EURO.items()})
# The costliest to search for: a bag that most variants miss, and prices to convert.
SHOPPER = Shopper(Bag(Grind.FILTER, 400, 600), home_currency="EUR", rates=RATES)

_SMALL_AND_CHEAP = Rule(max_weight_g=500, max_unit_price=Money(Decimal(9), "EUR"))
# The words, and the rest of the rule. Few coffees match an early one, so most are tried on all.
RULES = (
    ("washed kenyan", Rule()),
    ("geisha", Rule(max_unit_price=Money(Decimal(7), "EUR"))),
    ("", Rule(countries=("Ethiopia", "Rwanda"), processes=("natural",), notes=("berry", "floral"))),
    ("pink bourbon", Rule(min_altitude_m=1800, exclude=("decaf", "blend"))),
    ("", Rule(processes=("anaerobic",), max_price=Money(Decimal(35), "EUR"))),
)
# The words, and the rest of the query.
SEARCHES = {
    "everything": ("", ProductQuery()),
    "one letter": ("e", ProductQuery()),
    "one word": ("ethiopia", ProductQuery()),
    "three words": ("washed geisha peach", ProductQuery()),
    "no result": ("zzzz", ProductQuery()),
    "in stock": ("", ProductQuery(in_stock=True)),
    "filters": (
        "",
        ProductQuery(
            rule=replace(_SMALL_AND_CHEAP, countries=("Colombia", "Kenya"), processes=("washed",)),
            in_stock=True,
        ),
    ),
    "price and size, by unit price": (
        "e",
        ProductQuery(rule=_SMALL_AND_CHEAP, order=Order.UNIT_PRICE),
    ),
    "a rule on notes and words": (
        "",
        ProductQuery(rule=Rule(notes=("berry", "floral"), exclude=("decaf",)), alerting=True),
    ),
    "left out as unread": ("washed", ProductQuery(rule=_SMALL_AND_CHEAP, unread=True)),
    **{
        f"in stock, by {order.replace('_', ' ')}": ("", ProductQuery(in_stock=True, order=order))
        for order in Order
        if order is not Order.NEWEST
    },
}


def give_taste(folder: Path) -> None:
    """Rules, and as many starred and muted coffees as "For you" learns from."""
    glossary = Glossary(CoffeeReader(Dictionaries()))
    with closing(Store(DataFolder(folder))) as store, store.transaction():
        for typed, rest in RULES:
            store.preferences.save_rule(replace(rest, words=glossary.words(typed)))
        known = random.Random(0).sample(store.search.ids(ProductQuery()), 2 * MOST_EXAMPLES)
        for product_id in known[:MOST_EXAMPLES]:
            store.preferences.star(Star(product_id))
        for product_id in known[MOST_EXAMPLES:]:
            store.preferences.mute(product_id, muted=True)


def search_times(folder: Path) -> dict[str, float]:
    """Each with its first screenful of cards, and the slower of anyone's and a choosy shopper's."""
    glossary = Glossary(CoffeeReader(Dictionaries()))
    times = {}
    with closing(Store(DataFolder(folder))) as store:
        for name, (typed, rest) in SEARCHES.items():
            query = replace(rest, rule=replace(rest.rule, words=glossary.words(typed)))
            times[name] = _slower_s(store, partial(_search, store, query))
    return times


def for_you_time(folder: Path) -> float:
    """With its first screenful of cards and their reasons."""
    with closing(Store(DataFolder(folder))) as store:
        queries = Queries(store)

        def for_you(shopper: Shopper) -> None:
            first = queries.for_you(shopper)[:SCREENFUL]
            queries.cards(first, shopper)
            queries.reasons(first, shopper)

        return _slower_s(store, for_you)


def _slower_s(store: Store, ask: Callable[[Shopper], None]) -> float:
    def afresh(shopper: Shopper) -> None:
        store.state.mark_welcomed()  # After any write, no earlier ranking can be used again.
        ask(shopper)

    return max(median_cpu_s(partial(afresh, shopper), ROUNDS) for shopper in (ANYONE, SHOPPER))


def everyday_times(folder: Path, now: datetime) -> dict[str, float]:
    with closing(Store(DataFolder(folder))) as store:
        oldest = store.search.ids(ProductQuery())[-1]
        source = store.sources.all()[0]

        def activity() -> None:
            for group in store.events.groups(200, alerts_only=True)[:SCREENFUL]:
                store.events.with_ids(group)

        queries: dict[str, Callable[[], object]] = {
            "status line": partial(Queries(store).overview, now),
            "what is due": partial(store.sources.due, now),
            "waiting alerts": store.events.pending,
            "activity": activity,
            "in stock": partial(_search, store, ProductQuery(in_stock=True)),
            "search": partial(_search, store, ProductQuery("ethiopia")),
            "a coffee with its history": partial(store.cards.detail, oldest),
            "run log": partial(store.sources.runs, source.id),
        }
        return {name: median_cpu_s(query) for name, query in queries.items()}


def _search(store: Store, query: ProductQuery, shopper: Shopper = ANYONE) -> None:
    queries = Queries(store)
    queries.cards(queries.search(query, shopper)[:SCREENFUL], shopper)
