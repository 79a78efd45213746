"""Checks the shape of a platform's JSON on arrival. Each error names the field."""

import hashlib
import json
import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from coffeewidget.core.text import one_line
from coffeewidget.net.addresses import resolve_link
from coffeewidget.scrapers.limits import MAX_PICTURES, MAX_VARIANTS, refuse_crowded_json

_MAX_ID_LENGTH = 100
_MARKUP_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*<")


class ShapeError(ValueError):
    """A field is missing, holds the wrong kind of value, or holds too much."""


def parse_json(body: bytes) -> Any:
    """None for what is not JSON. Raises TooLarge for what would fill the memory."""
    if _MARKUP_START.match(body):
        return None
    refuse_crowded_json(body)
    try:
        try:
            return json.loads(body)
        except UnicodeDecodeError:  # one stray byte in a description must not sink the shop
            return json.loads(body.decode("utf-8-sig", "replace"))
    except (ValueError, RecursionError):
        return None


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:24]


class Row:
    """A JSON object. A field that is absent or null reads as empty, unless it is required."""

    __slots__ = ("_path", "fields")

    def __init__(self, value: object, path: str = "") -> None:
        if not isinstance(value, dict):
            raise ShapeError(f"{path.rstrip('.') or 'the entry'} is not an object")
        self.fields: dict[str, Any] = value
        self._path = path

    def wrong(self, name: str, expected: str) -> ShapeError:
        state = "missing" if self.fields.get(name) in (None, "", []) else f"not {expected}"
        return ShapeError(f"{self._path}{name} is {state}")

    def id(self, name: str = "id") -> str:
        value = self.fields.get(name)
        if type(value) is int and 0 <= value < 2**64:
            return str(value)
        if type(value) in (int, str) and 0 < len(text := one_line(str(value))) <= _MAX_ID_LENGTH:
            return text
        raise self.wrong(name, "an id")

    def markup(self, name: str) -> str:
        """Text with its line breaks, and without what cannot be stored."""
        value = self.fields.get(name)
        if value is None or value is False:  # PHP writes false for nothing
            return ""
        if type(value) not in (str, int, float):
            raise self.wrong(name, "text")
        return str(value).encode(errors="replace").decode().replace("\0", "")

    def text(self, name: str, *, required: bool = False) -> str:
        text = one_line(self.markup(name))
        if required and not text:
            raise self.wrong(name, "text")
        return text

    def flag(self, name: str) -> bool | None:
        value = self.fields.get(name)
        if value is None or isinstance(value, bool):
            return value
        raise self.wrong(name, "true or false")

    def number(self, name: str) -> float | None:
        """For ratings and counts, which are never worth refusing a product for."""
        try:
            number = float(self.fields.get(name, ""))
        except (TypeError, ValueError, OverflowError):
            return None
        return number if 0 <= number < 1e12 else None

    def values(self, name: str) -> list[Any]:
        value = self.fields.get(name) or []
        if isinstance(value, dict):  # PHP writes a list with gaps as an object
            value = list(value.values())
        if not isinstance(value, list):
            raise self.wrong(name, "a list")
        if len(value) > MAX_VARIANTS:
            raise ShapeError(f"it has over {MAX_VARIANTS:,} {self._path}{name}")
        return value

    def rows(self, name: str) -> list["Row"]:
        values = enumerate(self.values(name))
        return [Row(value, f"{self._path}{name}[{index}].") for index, value in values]

    def row(self, name: str) -> "Row":
        if name not in self.fields:
            raise self.wrong(name, "an object")
        return Row(self.fields[name], f"{self._path}{name}.")

    def pick(self, *names: str) -> list[Any]:
        """Unchecked values, for a hash."""
        return [*map(self.fields.get, names)]


def pictures(base: str, images: Iterable[object]) -> tuple[str, ...]:
    """From addresses, or from objects with a `src`. One too many stays, so that it is told."""
    first = islice(images, MAX_PICTURES + 1)
    links = (image.get("src") if isinstance(image, dict) else image for image in first)
    return tuple(url for link in links if (url := resolve_link(base, link)))


def currency_code(text: object) -> str | None:
    valid = isinstance(text, str) and len(text) == 3 and text.isascii() and text.isalpha()
    return str(text).upper() if valid else None
