"""Reads the European Central Bank's file of daily rates."""

import re
from datetime import date
from decimal import Decimal
from xml.parsers import expat

from coffeewidget.core.errors import LayoutChanged
from coffeewidget.core.rates import Rates
from coffeewidget.core.text import shorten

_CUBE = "http://www.ecb.int/vocabulary/2002-08-01/eurofxref Cube"
_CURRENCY = re.compile("[A-Z]{3}")
# The rupiah has five digits. Many more, and a converted price would overflow.
_RATE = re.compile(r"[0-9]{1,7}(?:\.[0-9]{1,12})?")
_LEAST_RATE = Decimal("0.001")


def read_rates(body: bytes) -> Rates:
    """Those of its latest day. One wrong figure casts doubt on all, so none is then taken."""
    days: list[Rates] = []
    per_euro: dict[str, Decimal] = {}

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal per_euro
        if name == _CUBE and "time" in attributes:
            per_euro = {}
            days.append(Rates(date.fromisoformat(attributes["time"]), per_euro))
        elif name == _CUBE and (currency := attributes.get("currency")):
            per_euro[currency] = _rate(currency, attributes.get("rate", "").strip())

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = start
    parser.StartDoctypeDeclHandler = _refuse_doctype
    try:
        parser.Parse(body, True)
    except (expat.ExpatError, ValueError, LookupError):
        raise LayoutChanged("The reply is not a file of rates.") from None
    latest = max(days, key=lambda rates: rates.day, default=None)
    if not (latest and latest.per_euro):
        raise LayoutChanged("The reply holds no rates.")
    return Rates(latest.day, {**latest.per_euro, "EUR": Decimal(1)})


def _rate(currency: str, text: str) -> Decimal:
    if _CURRENCY.fullmatch(currency) and _RATE.fullmatch(text) and Decimal(text) >= _LEAST_RATE:
        return Decimal(text)
    raise LayoutChanged(f"The reply's rate for {shorten(currency, 10)} cannot be right.")


def _refuse_doctype(*_: object) -> None:
    """The bank's file has none, and its entities could swell a small reply."""
    raise ValueError
