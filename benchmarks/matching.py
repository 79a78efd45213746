"""Matching a filled data folder from scratch. Run it with `in_child`."""

import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from coffeewidget.core.matching import Likeness
from coffeewidget.core.search import ProductQuery
from coffeewidget.store.matches import index_signature
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.store import Store

NEWCOMERS = 200


@dataclass(frozen=True)
class Matching:
    all_s: float
    slowest_new_s: float
    with_twin: int


def match_all(folder: Path) -> Matching:
    """Loading the products is not timed: a check has them in hand."""
    with closing(Store(DataFolder(folder))) as store:
        database = store.database
        ids = store.search.ids(ProductQuery(everything=True))
        for product_id in ids[:NEWCOMERS]:
            store.matches.of(product_id)  # This imports rapidfuzz.
        for table in ("match_keys", "signatures"):
            database.run(f"DELETE FROM {table}")
        newcomers = ids[:: max(len(ids) // NEWCOMERS, 2)]

        spent = 0.0
        with store.transaction():
            for source_id, product in store.browse.products(sorted({*ids} - {*newcomers})):
                started = time.process_time()
                index_signature(database, source_id, product)
                spent += time.process_time() - started

        singles = []
        for source_id, product in store.browse.products(newcomers):
            started = time.process_time()
            with store.transaction():
                index_signature(database, source_id, product)
            store.matches.of(product.id)
            singles.append(time.process_time() - started)

        started = time.process_time()
        found = Counter[Likeness]()
        for product_id in ids:
            found.update({match.likeness for match in store.matches.of(product_id).values()})
        spent += time.process_time() - started
    return Matching(spent + sum(singles), max(singles), found[Likeness.SAME])
