"""Values to and from what a column holds."""

import json
from collections.abc import Iterable
from dataclasses import fields
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from coffeewidget.core.money import Money
from coffeewidget.core.products import Brew, CoffeeProfile, Grind, Process, Roast

_ENUMS = {"process": Process, "roast": Roast, "brew": Brew, "grind": Grind}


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
    return json.dumps(value, separators=(",", ":"))


def id_list(ids: Iterable[object]) -> str:
    """For `IN (SELECT value FROM json_each(?))`, which has no limit on the number of values."""
    return to_json(list(ids))


def frozen(name: str, value: Any) -> Any:
    """A field's value from JSON, with its tuples and enums back."""
    if isinstance(value, list):
        return tuple(frozen("", member) for member in value)
    return _ENUMS[name](value) if name in _ENUMS and value is not None else value


def set_fields(value: Any, leave_out: Iterable[str] = ()) -> dict[str, Any]:
    """A dataclass's fields that differ from their defaults."""
    return {
        field.name: getattr(value, field.name)
        for field in fields(value)
        if field.name not in leave_out and getattr(value, field.name) != field.default
    }


def profile_from(values: dict[str, Any]) -> CoffeeProfile:
    return CoffeeProfile(**{name: frozen(name, value) for name, value in values.items()})
