"""Finding products, through the search index."""

import json
from collections.abc import Iterator

from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.text import words
from coffeewidget.store.database import Database
from coffeewidget.store.search_index import size_trait

MAX_SEARCH_WORDS = 12

_STARRED = "product_id IN (SELECT product_id FROM stars)"
_FOLLOWED = f"""(retail_coffee OR source_id IN (SELECT id FROM sources WHERE all_products)
                 OR {_STARRED})"""
_CURRENT = "listed AND source_id NOT IN (SELECT id FROM sources WHERE archived)"
_HAS_TRAIT = """+product_id IN (
    SELECT product_id FROM traits WHERE field = ? AND value BETWEEN ? AND ?)"""
_ORDERS = {
    Order.NEWEST: "product_id DESC",
    Order.UNIT_PRICE: "price_per_gram IS NULL, currency, price_per_gram",
    Order.NAME: "text",
}


class Search:
    def __init__(self, database: Database) -> None:
        self._db = database

    def ids(self, query: ProductQuery, shopper: Shopper = ANYONE) -> list[int]:
        """The ids of all that match, in order. `cards` turns a page of them into values."""
        clauses = ["1" if query.everything or query.muted else _FOLLOWED]
        if query.not_coffee:
            clauses = ["NOT retail_coffee"]
        values: list[object] = []
        if query.source_id is not None:
            clauses.append("source_id = ?")
            values.append(query.source_id)
        if query.starred:
            clauses.append(_STARRED)
        elif query.muted:
            clauses.append("product_id IN (SELECT id FROM products WHERE muted)")
        else:
            clauses.append(_CURRENT if query.source_id is None else "listed")
        if query.in_stock:
            clauses.append("buyable")
        for trait in _traits(query):
            clauses.append(_HAS_TRAIT)
            values += trait
        if wanted := words(query.text)[:MAX_SEARCH_WORDS]:
            rows = self._db.rows("SELECT id, name FROM sources")
            roasters = {source_id: " ".join(words(name)) for source_id, name in rows}
            for word in wanted:
                named = ", ".join(str(key) for key, name in roasters.items() if word in name)
                clauses.append(f"(instr(text, ?) OR source_id IN ({named}))")
                values.append(word)
        where = " AND ".join(clauses)
        order = _ORDERS[query.order]
        # As one value: for each row, sqlite3 gives up the GIL and must wait for a busy engine.
        sql = f"SELECT product_id FROM product_index WHERE {where} ORDER BY {order} LIMIT -1"
        ids: list[int] = json.loads(
            self._db.value(f"SELECT json_group_array(product_id) FROM ({sql})", *values)
        )
        return ids

    def choices(self, field: str) -> list[str]:
        """The values of country, process, variety or roast that some product has."""
        # From one value to the next through the index, where DISTINCT would read every row.
        found: list[str] = json.loads(
            self._db.value(
                """WITH RECURSIVE found (name) AS (
                       SELECT min(value) FROM traits WHERE field = ?1
                       UNION ALL SELECT (
                           SELECT min(value) FROM traits WHERE field = ?1 AND value > name
                       ) FROM found WHERE name IS NOT NULL)
                   SELECT json_group_array(name) FROM found WHERE name IS NOT NULL""",
                field,
            )
        )
        return found

    def counts(self) -> dict[int, int]:
        """How many followed products each source lists."""
        sql = (
            f"SELECT source_id, count(*) FROM product_index WHERE listed AND {_FOLLOWED} GROUP BY 1"
        )
        return self._db.mapping(sql)


def _traits(query: ProductQuery) -> Iterator[tuple[str, str, str]]:
    for field in ("country", "process", "variety", "roast"):
        if value := getattr(query, field):
            yield field, value, value
    if query.min_weight_g or query.max_weight_g:
        low = query.min_weight_g or 0
        high = query.max_weight_g or 10**7
        yield "size_in_stock" if query.in_stock else "size", size_trait(low), size_trait(high)
