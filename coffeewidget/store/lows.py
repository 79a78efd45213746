"""The past prices that say whether today's is a low. They outlive the pruning of history.

A price is forgotten once a later one is as low, so a variant keeps only a few.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal

from coffeewidget.core.changes.identity import resized
from coffeewidget.core.known import KnownVariant, PastPrice
from coffeewidget.core.money import Money
from coffeewidget.store.cells import amount, id_list, moment, stamp
from coffeewidget.store.database import Database


class Lows:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of_products(self, ids: Iterable[int]) -> defaultdict[int, list[PastPrice]]:
        """By the ids of their variants."""
        found = defaultdict(list)
        for variant_id, price, currency, until in self._db.rows(
            """SELECT variant_id, lows.price, lows.currency, until
               FROM variants JOIN lows ON variant_id = id
               WHERE product_id IN (SELECT value FROM json_each(?))""",
            id_list(ids),
        ):
            paid = Money(Decimal(price), currency or None)
            found[variant_id].append(PastPrice(paid, moment(until)))
        return found

    def note(self, before: KnownVariant, after: KnownVariant, now: datetime) -> None:
        price = before.variant.price
        if resized(before.variant, after.variant):
            self._db.run("DELETE FROM lows WHERE variant_id = ?", after.id)
            return
        has_moved = price != after.variant.price
        if not price or not before.payable or (after.payable and not has_moved):
            return
        key = {"variant_id": after.id, "currency": price.currency or "", "price": amount(price)}
        if has_moved:
            self._db.run(
                """DELETE FROM lows
                   WHERE variant_id = ? AND currency = ? AND price + 0 >= ? + 0""",
                *key.values(),
            )
        self._db.insert("lows", key | {"until": stamp(now)}, replace=True)
