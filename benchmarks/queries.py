"""What the windows ask of the store, timed on a filled data folder. Run these with `in_child`."""

from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path

from benchmarks.processes import median_cpu_s
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.queries import Queries
from coffeewidget.store.store import Store

SCREENFUL = 16

SEARCHES = {
    "everything": ProductQuery(),
    "one letter": ProductQuery("e"),
    "one word": ProductQuery("ethiopia"),
    "three words": ProductQuery("washed gesha peach"),
    "no result": ProductQuery("zzzz"),
    "by name": ProductQuery("a", order=Order.NAME),
    "by unit price": ProductQuery(in_stock=True, order=Order.UNIT_PRICE),
    "filters": ProductQuery(
        rule=Rule(countries=("Colombia",), processes=("washed",), max_weight_g=250), in_stock=True
    ),
    "size by unit price": ProductQuery(
        "e", rule=Rule(min_weight_g=151, max_weight_g=400), order=Order.UNIT_PRICE
    ),
}


def search_times(folder: Path) -> dict[str, float]:
    """Each with its first screenful of cards."""
    with closing(Store(DataFolder(folder))) as store:
        return {
            name: median_cpu_s(partial(_search, store, query)) for name, query in SEARCHES.items()
        }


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
            "search": partial(_search, store, SEARCHES["one word"]),
            "a coffee with its history": partial(store.browse.detail, oldest),
            "run log": partial(store.sources.runs, source.id),
        }
        return {name: median_cpu_s(query) for name, query in queries.items()}


def _search(store: Store, query: ProductQuery) -> None:
    store.cards.of(store.search.ids(query)[:SCREENFUL])
