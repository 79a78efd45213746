"""Values to and from what a column holds."""

import json
from collections.abc import Iterable
from dataclasses import fields
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any, TypeVar

import msgspec

from coffeewidget.core.money import Money

Value = TypeVar("Value")

_COMPACT = json.JSONEncoder(separators=(",", ":"))


def stamp(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def maybe_moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else moment(seconds)


def amount(price: Money | None) -> str | None:
    return str(price.amount) if price else None


def money(text: str | None, currency: str | None) -> Money | None:
    return Money(Decimal(text), currency) if text else None


def to_json(value: Any) -> str:
    return _COMPACT.encode(value)


def from_json(text: str, kind: type[Value]) -> Value:
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.DecodeError:  # This quicker parser refuses half surrogate pairs, as shops send.
        return msgspec.convert(json.loads(text), kind)


def id_list(ids: Iterable[object]) -> str:
    """For `IN (SELECT value FROM json_each(?))`, which has no limit on the number of values."""
    return to_json(list(ids))


def set_fields(value: Any, leave_out: Iterable[str] = ()) -> dict[str, Any]:
    """A dataclass's fields that differ from their defaults."""
    return {
        field.name: getattr(value, field.name)
        for field in fields(value)
        if field.name not in leave_out and getattr(value, field.name) != field.default
    }
