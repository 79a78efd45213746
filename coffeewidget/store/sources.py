"""Sources, their scrapers' notes and their run log."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from datetime import datetime
from functools import lru_cache
from typing import Any

from coffeewidget.core.sources import (
    Action,
    Health,
    Run,
    RunKind,
    Scope,
    Source,
    SourceOptions,
    Status,
)
from coffeewidget.core.timing.shopify_pace import ShopifyLoad
from coffeewidget.store.cells import id_list, maybe_moment, moment, stamp
from coffeewidget.store.database import Database, Row

_OWN = [field.name for field in fields(Source) if field.name not in ("id", "options", "health")]
_OPTIONS = [field.name for field in fields(SourceOptions)]
_HEALTH = [field.name for field in fields(Health)]
_FLAGS = "all_products alert_on_new muted archived obey_robots firecrawl failure_told has_baseline"
_TIMES = "failing_since last_check last_success last_full_run next_due watch_until"
_READERS: dict[str, Any] = {
    "scope": Scope,
    "action": Action,
    "status": Status,
    **dict.fromkeys(_FLAGS.split(), bool),
    **dict.fromkeys(_TIMES.split(), maybe_moment),
}
_ACTIVE = "NOT archived AND action != 'skip'"
# A last check in the future means that the clock was set back.
_DUE = f"{_ACTIVE} AND (ifnull(next_due, 0) <= ?1 OR last_check > ?1 + 60)"


class Sources:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Source]:
        return [*map(_source, self._db.rows("SELECT * FROM sources ORDER BY name COLLATE NOCASE"))]

    def get(self, source_id: int) -> Source | None:
        row = self._db.row("SELECT * FROM sources WHERE id = ?", source_id)
        return _source(row) if row else None

    def with_ids(self, ids: Iterable[int]) -> dict[int, Source]:
        sql = "SELECT * FROM sources WHERE id IN (SELECT value FROM json_each(?))"
        return {row["id"]: _source(row) for row in self._db.rows(sql, id_list(ids))}

    def by_key(self, address_key: str) -> Source | None:
        row = self._db.row("SELECT * FROM sources WHERE address_key = ?", address_key)
        return _source(row) if row else None

    def due(self, now: datetime) -> list[Source]:
        return [*map(_source, self._db.rows(f"SELECT * FROM sources WHERE {_DUE}", stamp(now)))]

    def is_due(self, source_id: int, now: datetime) -> bool:
        sql = f"SELECT id FROM sources WHERE id = ?2 AND {_DUE}"
        return self._db.value(sql, stamp(now), source_id) is not None

    def shopify_loads(self, now: datetime) -> list[ShopifyLoad]:
        rows = self._db.rows(
            f"""SELECT ifnull(schedule, usual_interval_s || 's') AS schedule,
                    ifnull(watch_until, 0) > ? AS watched,
                    count(*) AS sources, sum(shopify_cost) AS turns
                FROM sources WHERE shopify_cost AND {_ACTIVE} AND action != 'cache_only'
                GROUP BY 1, 2""",
            stamp(now),
        )
        return [ShopifyLoad(**row) for row in rows]

    def with_stars(self) -> set[int]:
        sql = "SELECT source_id FROM stars CROSS JOIN products ON products.id = stars.product_id"
        return set(self._db.column(sql))

    def next_due(self, now: datetime) -> datetime | None:
        sql = f"SELECT min(next_due) FROM sources WHERE {_ACTIVE} AND next_due > ?"
        return maybe_moment(self._db.value(sql, stamp(now)))

    def add(self, source: Source, address_key: str) -> Source:
        values = _columns(source) | {"address_key": address_key}
        return replace(source, id=self._db.insert("sources", values))

    def save(self, before: Source, after: Source) -> None:
        old = _columns(before)
        new = _columns(after)
        self._db.update("sources", after.id, {k: v for k, v in new.items() if v != old[k]})

    def set_key(self, source_id: int, address_key: str) -> None:
        self._db.update("sources", source_id, {"address_key": address_key})

    def remove(self, source_id: int) -> None:
        self._db.run("DELETE FROM sources WHERE id = ?", source_id)

    def notes(self, source_id: int) -> dict[str, str]:
        return self._db.mapping(
            "SELECT key, value FROM source_notes WHERE source_id = ?", source_id
        )

    def save_notes(self, source_id: int, notes: Mapping[str, str]) -> None:
        old = self.notes(source_id)
        for key in old.keys() - notes.keys():
            self._db.run("DELETE FROM source_notes WHERE source_id = ? AND key = ?", source_id, key)
        for key, value in notes.items() - old.items():
            values = {"source_id": source_id, "key": key, "value": value}
            self._db.insert("source_notes", values, replace=True)

    def log_run(self, source_id: int, run: Run) -> None:
        values = {field.name: getattr(run, field.name) for field in fields(run)}
        self._db.insert(
            "runs", values | {"source_id": source_id, "started_at": stamp(run.started_at)}
        )

    def runs(self, source_id: int, limit: int = 50) -> list[Run]:
        """The latest first."""
        rows = self._db.rows(
            """SELECT started_at, kind, outcome, seconds, requests, bytes, products, detail
               FROM runs WHERE source_id = ? ORDER BY id DESC LIMIT ?""",
            source_id,
            limit,
        )
        return [Run(moment(row[0]), RunKind(row[1]), *row[2:]) for row in rows]


def _columns(source: Source) -> dict[str, Any]:
    parts = ((source, _OWN), (source.options, _OPTIONS), (source.health, _HEALTH))
    values = {name: getattr(part, name) for part, names in parts for name in names}
    return {k: stamp(v) if isinstance(v, datetime) else v for k, v in values.items()}


@lru_cache(maxsize=128)  # A row is read many times between two changes.
def _source(row: Row) -> Source:
    values = dict(zip(row.keys(), row, strict=True))
    for name, read in _READERS.items():
        values[name] = read(values[name])
    options = SourceOptions(*map(values.pop, _OPTIONS))
    health = Health(*map(values.pop, _HEALTH))
    return Source(id=values["id"], options=options, health=health, **{n: values[n] for n in _OWN})
