"""How one person buys: in which bag, at which price, and in which currency."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from coffeewidget.core.bag import ANY_BAG, Bag
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.products import Variant
from coffeewidget.core.rates import Rates
from coffeewidget.core.settings import Settings


@dataclass(frozen=True, slots=True)
class Shopper:
    bag: Bag = ANY_BAG
    schemes: tuple[str, ...] = ()  # of loyalty
    unit: str = "100g"
    home_currency: str | None = None
    rates: Rates | None = None  # None too while there is no home currency

    @classmethod
    def of(cls, settings: Settings, rates: Rates | None = None) -> "Shopper":
        return cls(
            Bag.of(settings.my_grind, settings.my_sizes),
            settings.loyalty_schemes,
            settings.unit,
            settings.home_currency,
            rates if settings.home_currency else None,
        )

    def price_of(self, variant: Variant) -> Money | None:
        return variant.payable(self.schemes)

    def choose(self, variants: Sequence[KnownVariant]) -> KnownVariant | None:
        """The one that a card shows: in my bag if any is, then buyable, then the cheapest."""

        def rank(known: KnownVariant) -> tuple[bool, bool, bool, bool, Decimal, bool]:
            variant = known.variant
            price = self.price_of(variant)
            return (
                known.removed,
                not self.bag.fits(variant),
                not known.availability.buyable,
                price is None,
                price.amount if price else Decimal(0),
                self.bag.grind is not None and variant.grind != self.bag.grind,
            )

        return min(variants, key=rank, default=None)

    def in_currency(self, price: Money | None, currency: str | None) -> Money | None:
        """The price itself if it is in that currency, else converted, else None."""
        if price is None or price.currency == currency:
            return price
        return self.rates.convert(price, currency) if self.rates else None

    def at_home(self, price: Money | None) -> Money | None:
        """What is compared and sorted by. None without a home currency, or without a rate."""
        return self.in_currency(price, self.home_currency) if self.home_currency else None

    def approximately(self, price: Money | None) -> Money | None:
        """What is shown beside a foreign price."""
        return self.at_home(price) if price and price.currency != self.home_currency else None


ANYONE = Shopper()
