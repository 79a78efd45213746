"""Stored products, with the user's corrections applied, and their history."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from coffeewidget.core.corrections import correct_product
from coffeewidget.core.known import KnownProduct
from coffeewidget.core.products import StockStatus
from coffeewidget.core.views import HistoryPoint
from coffeewidget.store.cells import id_list, moment, money, stamp
from coffeewidget.store.database import Database
from coffeewidget.store.preferences import PreferenceStore
from coffeewidget.store.product_rows import load_products

_BATCH = 200


class Browse:
    def __init__(self, database: Database, preferences: PreferenceStore) -> None:
        self._db = database
        self._preferences = preferences

    def ever_listed(self, source_id: int) -> list[int]:
        """Removed products too."""
        return self._db.column(
            "SELECT product_id FROM product_index WHERE source_id = ? ORDER BY 1", source_id
        )

    def read_times(self, source_id: int) -> dict[int, datetime]:
        sql = "SELECT id, ifnull(read_at, first_seen) FROM products WHERE source_id = ?"
        return {key: moment(at) for key, at in self._db.rows(sql, source_id)}

    def at_address(self, url: str) -> list[int]:
        sql = "SELECT id FROM products WHERE rtrim(url, '/') = ? AND key IS NOT NULL"
        return self._db.column(sql, url.rstrip("/"))

    def currencies(self) -> list[str]:
        """The sources' currencies, the commonest first."""
        return self._db.column(
            """SELECT currency FROM sources WHERE currency IS NOT NULL
               GROUP BY currency ORDER BY count(*) DESC"""
        )

    def products(
        self, ids: Sequence[int], *, descriptions: bool = False
    ) -> Iterator[tuple[int, KnownProduct]]:
        """Each with its source's id and its corrections applied, a batch in memory at a time."""
        corrections = self._preferences.corrections()
        for start in range(0, len(ids), _BATCH):
            batch = ids[start : start + _BATCH]
            sql = "SELECT id, source_id FROM products WHERE id IN (SELECT value FROM json_each(?))"
            sources = self._db.mapping(sql, id_list(batch))
            loaded = load_products(self._db, batch, descriptions=descriptions)
            for key in batch:
                if key in loaded and key in sources:
                    yield sources[key], correct_product(loaded[key], corrections.get(key, {}))

    def gaps(self, source_id: int) -> tuple[tuple[datetime, datetime], ...]:
        sql = "SELECT since, until FROM gaps WHERE source_id = ? ORDER BY since"
        return tuple((moment(row[0]), moment(row[1])) for row in self._db.rows(sql, source_id))

    def note_gap(self, source_id: int, since: datetime, until: datetime) -> None:
        row = {"source_id": source_id, "since": stamp(since), "until": stamp(until)}
        self._db.insert("gaps", row, replace=True)

    def history(self, variant_id: int) -> tuple[HistoryPoint, ...]:
        sql = (
            "SELECT at, price, currency, availability FROM history WHERE variant_id = ? ORDER BY at"
        )
        return tuple(
            HistoryPoint(moment(at), money(price, currency), StockStatus(availability))
            for at, price, currency, availability in self._db.rows(sql, variant_id)
        )
