"""One day's exchange rates."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from msgspec import Struct

from coffeewidget.core.money import Money

BANK = "European Central Bank"


class Rates(Struct, frozen=True):
    day: date
    per_euro: Mapping[str, Decimal]  # the euro itself among them

    def factor(self, source: str | None, target: str | None) -> Decimal | None:
        """None for a currency that is unknown, or has no rate."""
        old = self.per_euro.get(source or "")
        new = self.per_euro.get(target or "")
        return new / old if old and new else None

    def convert(self, price: Money, currency: str | None) -> Money | None:
        factor = self.factor(price.currency, currency)
        return Money(price.amount * factor, currency).rounded() if factor else None

    def lack(self, home_currency: str) -> str | None:
        """A sentence for the user, if nothing can be converted to it."""
        if home_currency in self.per_euro:
            return None
        return f"The {BANK} has no rate for {home_currency}, so prices are not converted."
