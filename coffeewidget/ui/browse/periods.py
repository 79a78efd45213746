"""A size's history as periods of one price and stock, and in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from coffeewidget.core.money import Money
from coffeewidget.core.products import StockStatus
from coffeewidget.core.views import HistoryPoint
from coffeewidget.ui.look.formats import date_text, money, span, stock_text


@dataclass(frozen=True, slots=True)
class Period:
    start: datetime
    end: datetime
    price: Money | None
    availability: StockStatus
    unread: bool = False  # Nothing is known of it, since the shop went unread.

    @property
    def seconds(self) -> float:
        return (self.end - self.start).total_seconds()

    @property
    def state(self) -> str:
        if self.unread:
            return f"Not read for {span(self.seconds)}"
        return (
            f"{money(self.price) if self.price else 'No price'} · {stock_text(self.availability)}"
        )


def periods_of(
    points: Sequence[HistoryPoint], now: datetime, gaps: Sequence[tuple[datetime, datetime]] = ()
) -> list[Period]:
    """`gaps` are the spells in which the shop went unread, the earliest first."""
    ends = [*(point.at for point in points[1:]), now]
    periods = []
    for point, end in zip(points, ends, strict=False):
        periods += _around(
            Period(point.at, max(point.at, end), point.price, point.availability), gaps
        )
    return periods


def _around(period: Period, gaps: Sequence[tuple[datetime, datetime]]) -> list[Period]:
    """Its first part stays even if it has no length, since that much was seen."""
    parts: list[Period] = []
    start = period.start
    for since, until in gaps:
        left = max(since, start)
        right = min(until, period.end)
        if left < right:
            if left > start or not parts:
                parts.append(replace(period, start=start, end=left))
            parts.append(Period(left, right, None, StockStatus.UNKNOWN, unread=True))
            start = right
    if start < period.end or not parts:
        parts.append(replace(period, start=start))
    return parts


def comparable_prices(periods: Sequence[Period]) -> list[Money]:
    """Those in the latest currency, since currencies are never compared."""
    prices = [period.price for period in periods if period.price]
    return [price for price in prices if price.currency == prices[-1].currency]


def summary_of(periods: Sequence[Period]) -> str:
    prices = sorted(set(comparable_prices(periods)), key=lambda price: price.amount)
    if len(prices) > 1:
        price = f"from {money(prices[0])} to {money(prices[-1])}"
    else:
        price = f"always {money(prices[0])}" if prices else "no price"
    known = [period for period in periods if period.availability is not StockStatus.UNKNOWN]
    buyable = [period for period in known if period.availability.buyable]
    if not known:
        stock = "stock unknown"
    elif len(buyable) in (0, len(known)):
        stock = "always in stock" if buyable else "never in stock"
    else:
        share = sum(p.seconds for p in buyable) / (sum(p.seconds for p in known) or 1)
        stock = f"in stock {min(max(round(100 * share), 1), 99)}% of the time"
    unread = sum(period.seconds for period in periods if period.unread)
    gaps = f" Not read for {span(unread)} of that time." if unread else ""
    return f"Since {date_text(periods[0].start)}: {price}, {stock}.{gaps}"
