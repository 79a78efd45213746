"""Settings in their fields' types and limits. By msgspec, since pydantic stays in memory."""

import operator
import re
from contextlib import suppress
from dataclasses import Field, fields
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec

from coffeewidget.core.errors import InvalidSetting
from coffeewidget.core.settings import Settings, Thresholds

Group = TypeVar("Group", Settings, Thresholds)

_TRUTHS = {
    **dict.fromkeys(("true", "t", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "f", "no", "n", "off", "0"), False),
}
_WANTED: dict[object, str] = {
    bool: "write true or false",
    int: "it should be a whole number",
    float: "it should be a number",
    tuple[str, ...]: "it should be a list of names",
    Thresholds: "its numbers should stand between { and }",
}
_LIMITS = {
    "ge": (operator.ge, "it should be greater than or equal to {}"),
    "gt": (operator.gt, "it should be greater than {}"),
    "le": (operator.le, "it should be less than or equal to {}"),
    "max_length": (lambda text, most: len(text) <= most, "it should have at most {} characters"),
    "pattern": (lambda text, pattern: re.fullmatch(pattern, text), "it should match {}"),
}


def checked(kind: type[Group], values: dict[str, Any]) -> Group:
    """What is missing gets its default, and what is unknown is left out."""
    given = (field for field in fields(kind) if field.name in values)
    return kind(**{field.name: _value(field, values[field.name]) for field in given})


def _value(field: Field[Any], written: Any) -> Any:
    if field.type is Thresholds and isinstance(written, dict):
        return checked(Thresholds, written)
    try:
        value = msgspec.convert(_meant(field.type, written), field.type, strict=False)
        msgspec.json.encode(value)  # It refuses half a character, which no request could carry.
    except (msgspec.ValidationError, UnicodeError):
        raise InvalidSetting(field.name, field.metadata.get("hint") or _wanted(field)) from None
    for name, (holds, otherwise) in _LIMITS.items():
        limit = field.metadata.get(name)
        if limit is not None and value is not None and not holds(value, limit):
            raise InvalidSetting(field.name, field.metadata.get("hint") or otherwise.format(limit))
    return value


def _meant(kind: object, written: Any) -> Any:
    """A person also writes "yes", "+5" and ".5"."""
    if kind is bool and isinstance(written, str):
        return _TRUTHS.get(written.lower(), written)
    if kind in (bool, int, float) and isinstance(written, str | bool | float):
        with suppress(ValueError):
            number = float(written)
            return int(number) if number.is_integer() else number
    return written


def _wanted(field: Field[Any]) -> str:
    if get_origin(field.type) is Literal:
        return f"choose from {', '.join(get_args(field.type))}"
    return _WANTED.get(field.type, "it should be text")
