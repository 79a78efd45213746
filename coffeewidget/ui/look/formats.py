"""Prices, sizes and times as the user's locale writes them. Safe to call from any thread."""

from datetime import date, datetime
from decimal import Decimal

from PySide6.QtCore import QDate, QLocale, QTime

from coffeewidget.core.money import Money
from coffeewidget.core.products import GRAMS_PER_POUND, Grind, StockStatus, unit_price
from coffeewidget.core.rates import Rates
from coffeewidget.core.text import counted
from coffeewidget.core.text import dotted as dotted  # The windows take all their formats from here.

UNIT_NAMES = {"100g": "100 g", "lb": "lb"}
_STOCK = {
    StockStatus.IN_STOCK: "In stock",
    StockStatus.PREORDER: "Pre-order",
    StockStatus.SOLD_OUT: "Sold out",
    StockStatus.UNKNOWN: "Stock unknown",
}
_SHORT = QLocale.FormatType.ShortFormat
_MINUTE = 60
_HOUR = 3_600
_DAY = 86_400


def user_locale() -> QLocale:
    locale = QLocale()
    return QLocale("en_US") if locale.language() is QLocale.Language.C else locale


def number(value: float | Decimal, places: int = 0) -> str:
    return user_locale().toString(float(value), "f", places)


def money(price: Money) -> str:
    locale = user_locale()
    amount = price.rounded().amount
    places = 0 if amount.as_tuple().exponent == 0 else 2
    own_symbol = locale.currencySymbol()
    if price.currency == locale.currencySymbol(QLocale.CurrencySymbolFormat.CurrencyIsoCode):
        return locale.toCurrencyString(float(amount), own_symbol, places)
    symbol = price.symbol
    if symbol == own_symbol:  # "$" means another dollar here
        symbol = "US$" if price.currency == "USD" else None
    if symbol:
        return locale.toCurrencyString(float(amount), symbol, places)
    return f"{number(amount, places)}\u00a0{price.currency or ''}".strip()


def unit_price_text(price: Money | None, weight_g: int | None, unit: str) -> str:
    """Empty where the price or the weight is unknown."""
    each = unit_price(price, weight_g, unit)
    return per_unit(each, unit) if each else ""


def approximate(price: Money | None) -> str:
    """For `Shopper.approximately`."""
    return f"≈\u00a0{money(price)}" if price else ""


def rates_note(rates: Rates) -> str:
    """Goes wherever a converted price does, if only as a tooltip."""
    return f"Approximate, at the European Central Bank's rate of {date_text(rates.day)}"


def per_unit(price: Money, unit: str) -> str:
    return f"{money(price)}/{UNIT_NAMES[unit]}"


def weight(grams: int, unit: str = "100g") -> str:
    if unit == "lb":
        pounds = grams / float(GRAMS_PER_POUND)
        return f"{_trimmed(pounds, 1)} lb" if pounds > 0.99 else f"{_trimmed(pounds * 16, 1)} oz"
    return f"{grams} g" if grams < 1_000 else f"{_trimmed(grams / 1_000, 2)} kg"


def size_text(size_bytes: int) -> str:
    if size_bytes < 1_000_000:
        return f"{number(-(-size_bytes // 1_000))} kB"
    return f"{number(size_bytes / 1_000_000, 1)} MB"


def span(seconds: float) -> str:
    """Roughly: "5 min", "3 h", "2 days"."""
    if seconds < _HOUR:
        return f"{max(1, int(seconds // _MINUTE))} min"
    if seconds < _DAY:
        return f"{int(seconds // _HOUR)} h"
    return counted(int(seconds // _DAY), "day")


def age(then: datetime, now: datetime) -> str:
    """Such as "2 min ago"; after a month, the date."""
    seconds = (now - then).total_seconds()
    if seconds < _MINUTE:
        return "just now"
    return f"{span(seconds)} ago" if seconds < 31 * _DAY else date_text(then)


def until(then: datetime, now: datetime) -> str:
    """Such as "in 9 min"."""
    seconds = (then - now).total_seconds()
    return "now" if seconds <= 0 else f"in {span(seconds + _MINUTE / 2)}"


def date_text(when: date) -> str:
    day = when.astimezone() if isinstance(when, datetime) else when
    return user_locale().toString(QDate(day.year, day.month, day.day), _SHORT)


def day_text(day: date, today: date) -> str:
    """Such as "Yesterday" or "Monday"; after a week, with the date."""
    days = (today - day).days
    if days in (0, 1):
        return "Yesterday" if days else "Today"
    name = QLocale("en_US").standaloneDayName(day.isoweekday())
    return name if 0 < days < 7 else f"{name}, {date_text(day)}"


def time_text(when: datetime) -> str:
    local = when.astimezone()
    return user_locale().toString(QTime(local.hour, local.minute), _SHORT)


def date_time_text(when: datetime) -> str:
    return f"{date_text(when)} {time_text(when)}"


def label_of(value: str) -> str:
    """A stored word for people: "medium_light" is "Medium light"."""
    spaced = "co-ferment" if value == "co_ferment" else value.replace("_", " ")
    return spaced[:1].upper() + spaced[1:]


def bag_text(weight_g: int | None, grind: Grind | None, unit: str) -> str:
    """Such as "250 g whole bean". Empty where neither is known."""
    size = weight(weight_g, unit) if weight_g else ""
    ground = label_of(grind) if grind else ""
    return f"{size} {ground.lower()}" if size and ground else size or ground


def stock_text(status: StockStatus) -> str:
    return _STOCK[status]


def _trimmed(value: float, places: int) -> str:
    while places and round(value, places) == round(value, places - 1):
        places -= 1
    return number(value, places)
