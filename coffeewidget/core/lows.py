"""Is it a good price? Only prices that could be paid count."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec import Struct

from coffeewidget.core.known import KnownVariant, PastPrice
from coffeewidget.core.money import Money

# A low of a few days is no news, unless nothing lower was ever seen.
WORTH_TELLING = timedelta(days=30)
_MONTHS = "January February March April May June July August September October November December"


class Low(Struct, frozen=True):
    """Today's price has fallen, and no lower one could be paid since then."""

    since: datetime
    ever: bool  # `since` is when we began to watch

    def text(self, now: datetime) -> str:
        """Empty where it would be faint praise."""
        if now - self.since < WORTH_TELLING:
            return "Lowest price yet" if self.ever else ""
        month = _MONTHS.split()[self.since.month - 1]
        is_ambiguous = now - self.since > timedelta(days=330)
        return f"Lowest since {month}" + (f" {self.since.year}" if is_ambiguous else "")


def lowest_price(known: KnownVariant, past: Sequence[PastPrice]) -> Money | None:
    """Since we have watched, in the currency of today's price."""
    today = known.variant.price
    prices = [paid.price for paid in past if today and paid.price.currency == today.currency]
    prices += [today] if today and known.payable else []
    return min(prices, key=lambda price: price.amount, default=None)


def low_of(price: Money, past: Sequence[PastPrice], first_seen: datetime) -> Low | None:
    """A price in another currency may have been lower, so the claim stops there too."""
    lower = max((paid.until for paid in past if not price.at_most(paid.price)), default=None)
    has_fallen = any(paid.price != price and (not lower or paid.until > lower) for paid in past)
    return Low(lower or first_seen, ever=lower is None) if has_fallen else None
