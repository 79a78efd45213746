"""The log of changes, which is also the queue of notifications."""

import json
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import Any

from coffeewidget.core.alerts.interests import NOT_YOUR_BAG
from coffeewidget.core.alerts.notices import Present
from coffeewidget.core.events import Delivery, EventKind, StockChangeEvent, Verdict
from coffeewidget.core.known import KnownProduct
from coffeewidget.core.products import Grind, StockStatus
from coffeewidget.core.sources import Source
from coffeewidget.store.cells import amount, id_list, moment, money, stamp
from coffeewidget.store.database import Database, Row
from coffeewidget.store.product_rows import past_prices_cell, past_prices_from, variant_from


def _corrected(field: str) -> str:
    return f"""ifnull(
        (SELECT value FROM corrections
         WHERE product_id = e.product_id AND field = '{field}:' || e.variant_id),
        json_quote(v.{field})) AS {field}"""


_SELECT = f"""
    SELECT e.*, s.name AS roaster, p.image, p.url AS product_url, p.key AS product_key,
        v.key AS variant_key, {_corrected("weight_g")}, {_corrected("grind")}
    FROM events e JOIN sources s ON s.id = e.source_id
    LEFT JOIN products p ON p.id = e.product_id LEFT JOIN variants v ON v.id = e.variant_id
"""
# While a product is missing, but not yet taken as gone, its alerts are neither shown nor dropped.
_DECIDED = "ifnull(p.removed OR NOT p.misses, 1)"
_MOST_SEARCHED = 1_200  # of the latest events, where no index helps
_AMONG = "id IN (SELECT value FROM json_each(?))"


class Events:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(
        self,
        source: Source,
        events: Iterable[StockChangeEvent],
        products: Mapping[str, KnownProduct],
    ) -> list[StockChangeEvent]:
        """`products` holds, as stored, each product that the events name."""
        ids = []
        for event in events:
            product = products[event.product_key] if event.product_key is not None else None
            variants = product.variants if product else ()
            prices = (event.new_price, event.old_price)
            alert = event.verdict.alert
            row = {
                "source_id": source.id,
                "product_id": product.id if product else None,
                "variant_id": next(
                    (v.id for v in variants if v.variant.id == event.variant_key), None
                ),
                "kind": event.kind,
                "at": stamp(event.at),
                "title": event.title if product else source.name,
                "variant_title": event.variant_title,
                "url": event.url or source.url,
                "availability": event.availability,
                "currency": next((price.currency for price in prices if price), None),
                "old_price": amount(event.old_price),
                "new_price": amount(event.new_price),
                "reference": amount(event.reference),
                "detail": event.detail,
                "alert": alert,
                "reason": event.verdict.reason,
                "starred": event.verdict.starred,
                "delivery": Delivery.PENDING if alert else None,
                "to_forward": alert,
                "unread": alert,
            }
            ids.append(self._db.insert("events", row))
        return self.with_ids(ids) if ids else []

    def recent(
        self,
        limit: int = 50,
        *,
        before: int | None = None,
        alerts_only: bool = False,
        unread_only: bool = False,
        source_id: int | None = None,
        product_id: int | None = None,
    ) -> list[StockChangeEvent]:
        """The latest first. `before` is the last id of the previous page."""
        filters = {"e.id < ?": before, "e.source_id = ?": source_id, "e.product_id = ?": product_id}
        given = {clause: value for clause, value in filters.items() if value is not None}
        clauses = [*given, "e.alert" if alerts_only else "1", "e.unread" if unread_only else "1"]
        where = " AND ".join(clauses)
        return self._select(f"WHERE {where} ORDER BY e.id DESC LIMIT ?", *given.values(), limit)

    def groups(self, limit: int, *, alerts_only: bool) -> list[list[int]]:
        """The ids of the latest events, together for each product and check; the latest first."""
        found = self._db.value(
            f"""SELECT json_group_array(json(ids)) FROM (
                    SELECT json_group_array(id) AS ids FROM (
                        SELECT id, source_id, product_id, at FROM events
                        WHERE {"alert" if alerts_only else "1"} ORDER BY id DESC LIMIT ?)
                    GROUP BY source_id, product_id, at)""",
            limit,
        )
        return sorted(json.loads(found), key=max, reverse=True)

    def quiet_for_bag(self, since: datetime) -> list[int]:
        """Of each coffee that only my bag kept from alerting, the last event; the latest first."""
        found = self._db.value(
            """SELECT json_group_array(id) FROM (
                   SELECT max(id) AS id, max(at) AS at, product_id FROM events NOT INDEXED
                   WHERE id > (SELECT max(id) FROM events) - ? AND at >= ? AND reason GLOB ?
                   GROUP BY product_id) quiet
               WHERE NOT EXISTS (SELECT 1 FROM events INDEXED BY events_by_product
                                 WHERE product_id = quiet.product_id AND alert AND at >= quiet.at)
            """,
            _MOST_SEARCHED,
            stamp(since),
            f"{NOT_YOUR_BAG}*",
        )
        return sorted(json.loads(found), reverse=True)

    def with_ids(self, ids: Iterable[int]) -> list[StockChangeEvent]:
        return self._select(f"WHERE e.{_AMONG} ORDER BY e.id", id_list(ids))

    def unread_among(self, ids: Iterable[int]) -> set[int]:
        sql = f"SELECT json_group_array(id) FROM events WHERE unread AND {_AMONG}"
        return set(json.loads(self._db.value(sql, id_list(ids))))

    def latest_of(self, variant_ids: Iterable[int]) -> dict[int, StockChangeEvent]:
        """For each bag, the latest about it or its whole product; by the products' ids."""
        events = self._select(
            """WHERE e.id IN (
                   SELECT (SELECT max(id) FROM events WHERE product_id = bag.product_id
                           AND (ifnull(variant_id, bag.id) = bag.id OR kind = 'new_item'))
                   FROM variants bag WHERE bag.id IN (SELECT value FROM json_each(?)))""",
            id_list(variant_ids),
        )
        return {event.product_id: event for event in events if event.product_id}

    def pending(self) -> list[StockChangeEvent]:
        return self._select(f"WHERE e.delivery = 'pending' AND {_DECIDED} ORDER BY e.id")

    def to_forward(self) -> list[StockChangeEvent]:
        return self._select(f"WHERE e.to_forward AND {_DECIDED} ORDER BY e.id")

    def unread_count(self) -> int:
        sql = (
            "SELECT count(*) FROM (SELECT DISTINCT source_id, product_id FROM events WHERE unread)"
        )
        return int(self._db.value(sql))

    def present(self, event: StockChangeEvent, schemes: Collection[str]) -> Present:
        if event.product_id is None:
            told = self._db.value("SELECT failure_told FROM sources WHERE id = ?", event.source_id)
            return Present(listed=bool(told))
        product = self._db.row(
            """SELECT p.removed, p.muted, s.muted AS source_muted
               FROM products p JOIN sources s ON s.id = p.source_id WHERE p.id = ?""",
            event.product_id,
        )
        if product is None:
            return Present(listed=False, wanted=False)
        wanted = not product["muted"] and (event.verdict.starred or not product["source_muted"])
        row = self._db.row("SELECT * FROM variants WHERE id = ?", event.variant_id)
        listed = not product["removed"]
        if row is None:
            return Present(listed, wanted=wanted)
        known = variant_from(row, "")
        # A new coffee is still new when the size that its event happens to name has gone.
        listed = listed and (not known.removed or event.kind is EventKind.NEW_ITEM)
        return Present(listed, known.availability, known.variant.payable(schemes), wanted)

    def mark_delivered(self, ids: Iterable[int]) -> None:
        self._db.run(f"UPDATE events SET delivery = 'delivered' WHERE {_AMONG}", id_list(ids))

    def mark_forwarded(self, ids: Iterable[int]) -> None:
        self._db.run(f"UPDATE events SET to_forward = 0 WHERE {_AMONG}", id_list(ids))

    def mark_starred(self, event_id: int) -> None:
        self._db.update("events", event_id, {"starred": True})

    def drop(self, ids: Iterable[int]) -> None:
        among = id_list(ids)
        with self._db.transaction():
            # A restock that nobody heard of must not hold back the next.
            self._db.run(
                f"""UPDATE variants SET restock_alerted_at = NULL WHERE (id, restock_alerted_at) IN
                    (SELECT variant_id, at FROM events WHERE kind = 'restock' AND {_AMONG})""",
                among,
            )
            # Nor may a new coffee, or a low price, pass for one that was told.
            self._db.run(
                f"""UPDATE products SET untold_since = e.at FROM (
                        SELECT product_id, at FROM events
                        WHERE kind = 'new_item' AND delivery = 'pending' AND {_AMONG}) e
                    WHERE id = e.product_id""",
                among,
            )
            for event in self._select(
                f"WHERE e.kind = 'price_drop' AND e.delivery = 'pending' AND e.{_AMONG}", among
            ):
                self._forget_drop(event)
            self._db.run(
                f"""UPDATE events SET delivery = 'dropped', to_forward = 0, unread = 0
                    WHERE {_AMONG}""",
                among,
            )

    def mark_read(self, ids: Iterable[int] | None = None) -> None:
        if ids is None:
            self._db.run("UPDATE events SET unread = 0 WHERE unread")
        else:
            self._db.run(f"UPDATE events SET unread = 0 WHERE {_AMONG}", id_list(ids))

    def mark_product_read(self, product_id: int) -> None:
        self._db.run("UPDATE events SET unread = 0 WHERE product_id = ? AND unread", product_id)

    def clear_failing(self, source_id: int) -> None:
        self._db.run(
            """UPDATE events SET unread = 0, to_forward = 0,
                   delivery = replace(delivery, 'pending', 'dropped')
               WHERE source_id = ? AND kind = 'source_failing'""",
            source_id,
        )

    def _forget_drop(self, event: StockChangeEvent) -> None:
        cell = self._db.value("SELECT past_prices FROM variants WHERE id = ?", event.variant_id)
        kept = (past for past in past_prices_from(cell) if past.price != event.new_price)
        self._db.run(
            "UPDATE variants SET past_prices = ?, alerted_price = NULL WHERE id = ?",
            past_prices_cell(kept),
            event.variant_id,
        )

    def _select(self, tail: str, *values: object) -> list[StockChangeEvent]:
        return [*map(_event, self._db.rows(_SELECT + tail, *values))]


def _event(row: Row) -> StockChangeEvent:
    copied = "id source_id roaster product_id variant_id product_key variant_key variant_title"
    prices = {n: money(row[n], row["currency"]) for n in ("old_price", "new_price", "reference")}
    plain: dict[str, Any] = {name: row[name] for name in copied.split()} | prices
    grind = json.loads(row["grind"])
    return StockChangeEvent(
        EventKind(row["kind"]),
        moment(row["at"]),
        row["title"],
        row["url"],
        Verdict(bool(row["alert"]), row["reason"], bool(row["starred"])),
        availability=StockStatus(row["availability"]) if row["availability"] else None,
        detail=row["detail"],
        weight_g=json.loads(row["weight_g"]),
        grind=Grind(grind) if grind else None,
        image=row["image"],
        delivery=Delivery(row["delivery"]) if row["delivery"] else None,
        unread=bool(row["unread"]),
        **plain,
    )
