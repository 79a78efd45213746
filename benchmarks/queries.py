"""What the windows ask of the store, timed on a filled data folder. Run these with `in_child`."""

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
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.bag import Bag
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.money import Money
from coffeewidget.core.products import Grind
from coffeewidget.core.rates import Rates
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.queries import Queries
from coffeewidget.store.store import Store

SCREENFUL = 16

PER_EURO = {"EUR": "1", "USD": "1.08", "GBP": "0.85", "INR": "90.4", "JPY": "163.1"}
RATES = Rates(date(2026, 1, 2), {code: Decimal(rate) for code, rate in PER_EURO.items()})
# The costliest to search for: a bag that most variants miss, and prices to convert.
SHOPPER = Shopper(Bag(Grind.FILTER, 400, 600), home_currency="EUR", rates=RATES)

_SMALL_AND_CHEAP = Rule(max_weight_g=500, max_unit_price=Money(Decimal(9), "EUR"))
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
        if order not in (Order.NEWEST, Order.FOR_YOU)
    },
}


def search_times(folder: Path) -> dict[str, float]:
    """Each with its first screenful of cards, and the slower of anyone's and a choosy shopper's."""
    glossary = Glossary(CoffeeReader(Dictionaries()))
    times = {}
    with closing(Store(DataFolder(folder))) as store:
        for name, (typed, rest) in SEARCHES.items():
            query = replace(rest, rule=replace(rest.rule, words=glossary.words(typed)))
            searches = (partial(_search, store, query, shopper) for shopper in (ANYONE, SHOPPER))
            times[name] = max(map(median_cpu_s, searches))
    return times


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
    store.cards.of(store.search.ids(query, shopper)[:SCREENFUL], shopper)
