"""Finding products, through the search index."""

import json
from typing import Any

from coffeewidget.core.products import Roast, unit_price
from coffeewidget.core.search import ANY_COFFEE, Order, ProductQuery
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.text import words
from coffeewidget.store.browse import Browse
from coffeewidget.store.database import Database
from coffeewidget.store.preferences import PreferenceStore

MAX_SEARCH_WORDS = 12

_STARRED = "product_id IN (SELECT product_id FROM stars)"
_FOLLOWED = f"""(retail_coffee OR source_id IN (SELECT id FROM sources WHERE all_products)
                 OR {_STARRED})"""
_CURRENT = "listed AND source_id NOT IN (SELECT id FROM sources WHERE archived)"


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
        if wanted := words(query.text)[:MAX_SEARCH_WORDS]:
            rows = self._db.rows("SELECT id, name FROM sources")
            roasters = {source_id: " ".join(words(name)) for source_id, name in rows}
            for word in wanted:
                named = ", ".join(str(key) for key, name in roasters.items() if word in name)
                clauses.append(f"(instr(text, ?) OR source_id IN ({named}))")
                values.append(word)
        where = " AND ".join(clauses)
        order = "product_id DESC"
        # As one value: for each row, sqlite3 gives up the GIL and must wait for a busy engine.
        sql = f"SELECT product_id FROM product_index WHERE {where} ORDER BY {order} LIMIT -1"
        ids: list[int] = json.loads(
            self._db.value(f"SELECT json_group_array(product_id) FROM ({sql})", *values)
        )
        if query.rule == ANY_COFFEE and query.order is Order.NEWEST and shopper.bag.is_any:
            return ids[::-1] if query.descending else ids
        return self._sifted(ids, query, shopper)

    def _sifted(self, ids: list[int], query: ProductQuery, shopper: Shopper) -> list[int]:
        sources = {row["id"]: row for row in self._db.rows("SELECT id, url, name FROM sources")}
        keys: dict[int, Any] = {}
        for source_id, product in Browse(self._db, PreferenceStore(self._db)).products(ids):
            source = sources[source_id]
            item = product.item
            shown = shopper.choose(product.variants)
            if not shown or all(
                query.rule.miss(item, v, shopper.price_of(v), source["url"], shopper)
                or (query.in_stock and not (v.availability.buyable and shopper.bag.fits(v)))
                for v in (known.variant for known in product.variants)
            ):
                continue
            price = shopper.price_of(shown.variant)
            price = shopper.at_home(price) if shopper.home_currency else price
            per_unit = unit_price(price, shown.variant.weight_g, shopper.unit)
            keys[product.id] = {
                Order.NAME: words(item.title),
                Order.ROASTER: words(source["name"]),
                Order.ORIGIN: item.profile.countries,
                Order.PROCESS: item.profile.process,
                Order.VARIETY: item.profile.varieties,
                Order.ROAST: item.profile.roast and [*Roast].index(item.profile.roast) + 1,
                Order.ALTITUDE: item.profile.altitude_m,
                Order.SIZE: shown.variant.weight_g,
                Order.PRICE: price and (price.currency or "", price.amount),
                Order.UNIT_PRICE: per_unit and (per_unit.currency or "", per_unit.amount),
            }.get(query.order, -product.id)
        known = sorted(filter(keys.get, keys), key=keys.__getitem__, reverse=query.descending)
        return known + [key for key in keys if not keys[key]]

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
