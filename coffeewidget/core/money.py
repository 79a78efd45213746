"""Exact amounts with their currency."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation

_WITHOUT_CENTS = frozenset({"JPY", "KRW", "VND", "CLP", "ISK", "UGX", "RWF"})
_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹", "KRW": "₩"}
_SYMBOLS |= {"CAD": "CA$", "AUD": "A$", "NZD": "NZ$"}
_LARGEST = Decimal(10) ** 12


@dataclass(frozen=True, slots=True)
class Money:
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
