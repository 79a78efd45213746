"""What each column must hold for the app to read it, and what can stand in for a bad value."""

import json
import math
import re
import zlib
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Any

import msgspec

from coffeewidget.core.events import Delivery, EventKind
from coffeewidget.core.products import CoffeeItem, CoffeeProfile, Grind, StockStatus
from coffeewidget.core.signatures import Signature
from coffeewidget.core.sources import Action, RunKind, Scope, Status
from coffeewidget.core.timing.schedules import validate_schedule
from coffeewidget.store.cells import from_json, to_json
from coffeewidget.store.database import Row
from coffeewidget.store.preferences import correction_from, rule_from
from coffeewidget.store.product_rows import past_prices_from
from coffeewidget.store.safekeeping.layout import Column, Table

NO_STAND_IN = object()
LARGEST_AMOUNT = 10**15
LATEST_TIME = 3e10  # Windows converts no later one to local time.
MAX_UNPACKED_BYTES = 64_000_000

_TIME = re.compile(r"(.*_)?(at|since|until)|first_seen|last_.*|next_.*")
_AMOUNT = re.compile(r"(.*_)?price|reference|last_payable|missed_ratio|target|amount")
_TYPES = {"TEXT": str, "BLOB": bytes, "INTEGER": int | float, "REAL": int | float}


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError


def _amount(text: str) -> None:
    _require(not text or 0 <= Decimal(text) < LARGEST_AMOUNT)


def _time(seconds: float) -> None:
    _require(0 <= seconds < LATEST_TIME)


def _unpacked(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # zlib or gzip
    data = unpacker.decompress(packed, MAX_UNPACKED_BYTES)
    _require(unpacker.eof or not packed)
    return data


def _reading(text: str) -> None:
    named = {"id": "", "title": "", "url": "", "variants": ()}
    msgspec.convert(json.loads(text) | named, CoffeeItem)


def _state(row: Row) -> None:
    if row["key"] == "snoozed_until":
        _time(json.loads(row["value"]) or 0)


# Each raises on a bad value. By a table and its column, or by a column of any table.
_READERS: dict[str, Callable[[Any], object]] = {
    "availability": StockStatus,
    "app_state.value": json.loads,
    "corrections.value": json.loads,
    "events.delivery": Delivery,
    "events.kind": EventKind,
    "product_readings.description": lambda packed: _unpacked(packed).decode(),
    "product_readings.reading": _reading,
    "purchases.profile": partial(from_json, kind=CoffeeProfile),
    "replies.body": _unpacked,
    "replies.fetched_at": _time,
    "replies.headers": partial(from_json, kind=dict[str, str]),
    "reviews.written_on": date.fromisoformat,
    "robots.fetched_at": _time,
    "rules.criteria": lambda text: rule_from(0, json.loads(text)),
    "runs.kind": RunKind,
    "signatures.signature": partial(from_json, kind=Signature),
    "sources.action": Action,
    "sources.full_schedule": validate_schedule,
    "sources.schedule": validate_schedule,
    "sources.scope": Scope,
    "sources.status": Status,
    "tastes.traits": partial(from_json, kind=list[str]),
    "variants.grind": Grind,
    "variants.options": partial(from_json, kind=list[tuple[str, str]]),
    "variants.past_prices": past_prices_from,
    "waits.until": _time,
}
# Where a row's key says what its value must be.
ROW_READERS: dict[str, Callable[[Row], object]] = {
    "app_state": _state,
    "corrections": lambda row: correction_from(row["field"], row["value"]),
}
_STAND_INS: dict[str, object] = {
    "history.availability": StockStatus.UNKNOWN,
    "product_readings.description": b"",
    "product_readings.reading": "{}",
    "products.first_seen": 0,
    "purchases.at": 0,
    "purchases.profile": "{}",
    "rules.criteria": to_json({"name": "Damaged rule", "enabled": False}),
    "sources.action": Action.DOWNLOAD,
    "sources.scope": Scope.SHOP,
    "sources.status": Status.NEEDS_REFRESH,
    "variants.availability": StockStatus.UNKNOWN,
    "variants.options": "[]",
}


class ValueCheck:
    """For one column."""

    def __init__(self, table: Table, column: Column) -> None:
        self._column = column
        self._name = f"{table.name}.{column.name}"
        self._type = _TYPES.get(column.kind, object)
        self._read = _READERS.get(self._name) or _READERS.get(column.name)
        if column.kind == "TEXT" and _AMOUNT.fullmatch(column.name):
            self._read = _amount
        elif column.kind == "REAL" and _TIME.fullmatch(column.name) and not table.is_replaceable:
            self._read = _time

    @property
    def has_a_format(self) -> bool:
        return self._read is not None

    def is_sound(self, value: Any) -> bool:
        if value is None:
            return not self._column.required
        if not isinstance(value, self._type) or (isinstance(value, float) and math.isinf(value)):
            return False
        if isinstance(value, str) and not can_read(str.encode, value):
            return False  # Its surrogates stand for bytes that were no UTF-8.
        return self._read is None or can_read(self._read, value)

    def stand_in(self, value: Any) -> Any:
        """NO_STAND_IN if its row means nothing without it."""
        if self._column.in_key:
            return NO_STAND_IN
        if not self._read and self._type is str and isinstance(value, str):
            return legible(value)
        if not self._column.required:
            return None
        if self._read:
            return _STAND_INS.get(self._name, NO_STAND_IN)
        return {"TEXT": "", "BLOB": b""}.get(self._column.kind, 0)


def can_read(read: Callable[[Any], object], value: object) -> bool:
    try:
        read(value)
    except Exception:  # Whatever it is, the app's own reading would meet it too.
        return False
    return True


def legible(value: object) -> str:
    return str(value).encode(errors="surrogateescape").decode(errors="replace")
