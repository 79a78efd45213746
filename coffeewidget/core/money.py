"""Exact amounts with their currency."""

import re
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation

from msgspec import Struct

from coffeewidget.core.errors import BadInput

_WITHOUT_CENTS = frozenset({"JPY", "KRW", "VND", "CLP", "ISK", "UGX", "RWF"})
_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹", "KRW": "₩"}
_SYMBOLS |= {"CAD": "CA$", "AUD": "A$", "NZD": "NZ$"}
_LARGEST = Decimal(10) ** 12
_TYPED = re.compile(
    r"([^\d\s]{0,3})\s?(\d{1,3}(?:[.,\s]\d{3}){1,3}|\d{1,12})(?:[.,](\d{1,2}))?\s?([^\d\s]{0,3})"
)


class Money(Struct, frozen=True):
    amount: Decimal
    currency: str | None = None  # ISO 4217; None where the shop does not say

    @classmethod
    def of(cls, amount: object, currency: str | None = None) -> "Money | None":
        """A price from a machine-written number. Zero, less or nonsense is no price."""
        try:
            exact = Decimal(str(amount))
        except InvalidOperation:
            return None
        if not exact.is_finite() or not 0 < exact < _LARGEST:
            return None
        price = cls(exact, currency).rounded()
        return price if price.amount else None

    def rounded(self) -> "Money":
        step = Decimal(1) if self.currency in _WITHOUT_CENTS else Decimal("0.01")
        return Money(self.amount.quantize(step, ROUND_HALF_UP), self.currency)

    def times(self, factor: Decimal) -> "Money":
        return Money(self.amount * factor, self.currency).rounded()

    def at_most(self, limit: "Money") -> bool:
        """False across currencies, which are never compared."""
        return self.currency == limit.currency and self.amount <= limit.amount

    @property
    def symbol(self) -> str | None:
        return _SYMBOLS.get(self.currency or "")

    def __str__(self) -> str:
        number = f"{self.rounded().amount:,}"
        return (
            f"{self.symbol}{number}" if self.symbol else f"{number} {self.currency or ''}".strip()
        )


def typed_percent(typed: str) -> Decimal:
    if not (match := re.fullmatch(r"(\d{1,3}(?:[.,]\d{1,3})?|[.,]\d{1,3}) ?%?", typed.strip())):
        raise BadInput(f"“{typed}” is no percentage; write it as 10.")
    return Decimal(match[1].replace(",", "."))


def typed_money(typed: str, usual_currency: str | None = None) -> Money:
    """A price as a person types it: "12", "$12", "12,50 €" or "1200 jpy"."""
    match = _TYPED.fullmatch(typed.strip().upper())
    if match:
        before, whole, fraction, after = match.groups()
        mark = before or after
        price = Money.of(f"{re.sub(r'[^0-9]', '', whole)}.{fraction or 0}")
        currency = _currency_of(mark, usual_currency) if mark else usual_currency
        if price and (currency or not mark):
            return Money(price.amount, currency)
    raise BadInput(f"“{typed}” is not a price; write it as 12.50 USD.")


def _currency_of(mark: str, usual: str | None) -> str | None:
    if mark == "$" and usual in ("CAD", "AUD", "NZD", "SGD", "HKD", "MXN"):
        return usual
    codes = {symbol: code for code, symbol in _SYMBOLS.items()} | {"US$": "USD"}
    return codes.get(mark) or (mark if re.fullmatch("[A-Z]{3}", mark) else None)
