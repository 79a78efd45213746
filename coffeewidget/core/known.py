"""What is remembered of a source's products between checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, StockStatus, Variant


class PastPrice(NamedTuple):
    price: Money
    until: datetime  # when it could no longer be paid


@dataclass(frozen=True, slots=True, kw_only=True)
class KnownVariant:
    variant: Variant  # with the last known price and stock, where a reading had none
    reference: Money | None = None
    alerted_price: Money | None = None  # at the last drop alert
    last_payable: Money | None = None  # while it is sold out: its price before that, or its first
    past_prices: tuple[PastPrice, ...] = ()
    restock_alerted_at: datetime | None = None
    restock_held: bool = False
    misses: int = 0
    missing_since: datetime | None = None
    removed: bool = False
    id: int = 0
    missed_ratio: Decimal = Decimal(1)  # of the shop's conversions since this price was read

    @property
    def availability(self) -> StockStatus:
        return StockStatus.SOLD_OUT if self.removed else self.variant.availability

    @property
    def as_it_stands(self) -> Variant:
        return replace(self.variant, availability=self.availability)

    @property
    def payable(self) -> bool:
        """A page that says nothing of stock is taken at its price."""
        return self.availability is not StockStatus.SOLD_OUT


@dataclass(frozen=True, slots=True, kw_only=True)
class KnownProduct:
    item: CoffeeItem  # as last read, without the user's corrections; hidden if never yet shown
    variants: tuple[KnownVariant, ...] = ()  # none for a product whose page was never read
    misses: int = 0
    missing_since: datetime | None = None
    doubted: bool = False  # it went missing together with most of the catalogue
    removed: bool = False
    silent: bool = False  # its next reading is a baseline
    untold_since: datetime | None = None  # when it arrived, if the user has not heard of it
    id: int = 0

    @property
    def settled(self) -> bool:
        """Whether a snapshot in which it is unchanged has nothing to do for it."""
        waiting = any(
            v.restock_held or (not v.removed if v.misses else v.missed_ratio != 1)
            for v in self.variants
        )
        return not (waiting or self.misses or self.removed or self.silent)


@dataclass(frozen=True, slots=True, kw_only=True)
class KnownCatalogue:
    """Settled products that a snapshot leaves alone may be counted instead of loaded."""

    products: Mapping[str, KnownProduct] = field(default_factory=dict)
    retired: Sequence[KnownProduct] = ()  # their listings went to other coffees, and may go back
    other_products: int = 0
    other_unchanged_prices: int = 0
    has_baseline: bool = True
