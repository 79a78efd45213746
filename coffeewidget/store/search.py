"""Finding products, through the search index."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.words import Term, words_to_seek
from coffeewidget.store.database import Database
from coffeewidget.store.search_sql import Roaster, Statement

_STARRED = "product_id IN (SELECT product_id FROM stars)"
_MUTED = "product_id IN (SELECT id FROM products WHERE muted)"
_FOLLOWED = f"""(retail_coffee OR source_id IN (SELECT id FROM sources WHERE all_products)
                 OR {_STARRED})"""
_CURRENT = "listed AND source_id NOT IN (SELECT id FROM sources WHERE archived)"
_HEARD_OF = f"""NOT {_MUTED} AND source_id NOT IN (SELECT id FROM sources WHERE muted)
                AND (NOT hidden OR {_STARRED})"""


class Search:
    def __init__(self, database: Database) -> None:
        self._db = database

    def ids(self, query: ProductQuery, shopper: Shopper = ANYONE) -> list[int]:
        """The ids of all that match, in order. `cards` turns a page of them into values."""
        statement = Statement(shopper, self._roasters, partial(self.choices, "currency"))
        clauses = list(_scope(query))
        if query.source_id is not None:
            clauses.append(f"source_id = {statement.bind(query.source_id)}")
        clauses += [statement.term(Term.plain(word)) for word in words_to_seek(query.text)]
        if query.unread:
            clauses.append(statement.matching(query, or_unknown=True))
        clauses.append(f"{'NOT' * query.unread} {statement.matching(query)}")
        # SQLite leaves out an outer join that nothing reads.
        sql = f"""SELECT product_id
                  FROM product_index i LEFT JOIN product_texts t USING (product_id)
                  WHERE {" AND ".join(clauses)} ORDER BY {statement.order(query)} LIMIT -1"""
        # As one value: for each row, sqlite3 gives up the GIL and must wait for a busy engine.
        ids: list[int] = json.loads(
            self._db.value(f"SELECT json_group_array(product_id) FROM ({sql})", *statement.values)
        )
        return ids

    def first_matches(self, rules: Sequence[Rule], shopper: Shopper) -> dict[int, int]:
        """For each product in stock that a rule matches, the place of the first that does.

        In one pass, since reading the index costs more than trying a rule.
        """
        if not rules:
            return {}
        statement = Statement(shopper, self._roasters, partial(self.choices, "currency"))
        query = ProductQuery(in_stock=True)
        cases = [
            f"WHEN {statement.matching(replace(query, rule=rule))} THEN {place}"
            for place, rule in enumerate(rules)
        ]
        sql = f"""SELECT product_id, CASE {" ".join(cases)} END AS place
                  FROM product_index i LEFT JOIN product_texts t USING (product_id)
                  WHERE place IS NOT NULL AND {" AND ".join(_scope(query))}"""
        found = f"SELECT json_group_array(json_array(product_id, place)) FROM ({sql})"
        return dict(json.loads(self._db.value(found, *statement.values)))

    def choices(self, field: str) -> list[str]:
        """The values of country, process, variety, roast or currency that some product has."""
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

    def size(self) -> int:
        return int(self._db.value("SELECT count(*) FROM product_index"))

    def counts(self) -> dict[int, int]:
        """How many followed products each source lists."""
        sql = (
            f"SELECT source_id, count(*) FROM product_index WHERE listed AND {_FOLLOWED} GROUP BY 1"
        )
        return self._db.mapping(sql)

    def _roasters(self) -> list[Roaster]:
        rows = self._db.value("SELECT json_group_array(json_array(id, url, name)) FROM sources")
        return [Roaster(*row) for row in json.loads(rows)]


def _scope(query: ProductQuery) -> Iterator[str]:
    if query.not_coffee:
        yield "NOT retail_coffee"
    elif not (query.everything or query.muted):
        yield _FOLLOWED
    if query.starred:
        yield _STARRED
    elif query.muted:
        yield _MUTED
    else:
        yield "listed" if query.archived or query.source_id is not None else _CURRENT
    if query.in_stock:
        yield "buyable"
    if query.alerting:
        yield _HEARD_OF
