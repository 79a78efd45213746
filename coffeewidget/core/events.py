"""Changes, and the verdict on whether each earns a notification."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from enum import StrEnum

from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, Grind, StockStatus, Variant

NEW_HARVEST = "Back for a new harvest"  # the detail of such a new_item event


class EventKind(StrEnum):
    NEW_ITEM = "new_item"
    RESTOCK = "restock"
    PRICE_DROP = "price_drop"
    PRICE_RISE = "price_rise"
    SOLD_OUT = "sold_out"
    REMOVED = "removed"
    TARGET_REACHED = "target_reached"
    REPRICED = "repriced"
    SOURCE_FAILING = "source_failing"


class Delivery(StrEnum):
    PENDING = "pending"
    DELIVERED = "delivered"
    DROPPED = "dropped"  # no longer true when its turn came


class Excuse(StrEnum):
    """Why a fall in price is no news."""

    SEEN_LATELY = "It is back at a price that it had lately"
    SLIP = "The earlier price was a slip"
    NEVER_PAYABLE = "The earlier price could never be paid"
    CONVERSION = "A shop-wide conversion is no price change"


@dataclass(frozen=True, slots=True)
class Verdict:
    alert: bool
    reason: str
    starred: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Candidate:
    """A change to one variant, before the user's rules have judged it."""

    kind: EventKind
    item: CoffeeItem
    variant: Variant
    price: Money | None = None  # what this user would pay
    old_price: Money | None = None
    reference: Money | None = None
    alerted_price: Money | None = None
    excuse: Excuse | None = None
    product_id: int = 0  # the store's ids; 0 for what it has not seen
    variant_id: int = 0


Judge = Callable[[Candidate], Verdict]


@dataclass(frozen=True, slots=True)
class StockChangeEvent:
    kind: EventKind
    at: datetime
    title: str
    url: str
    verdict: Verdict
    product_key: str | None = None  # the shop's ids
    variant_key: str | None = None
    variant_title: str | None = None
    availability: StockStatus | None = None
    old_price: Money | None = None
    new_price: Money | None = None
    reference: Money | None = None  # what a drop is measured from
    detail: str | None = None
    # The rest is set by the store.
    id: int = 0
    source_id: int = 0
    roaster: str = ""
    product_id: int | None = None
    variant_id: int | None = None
    weight_g: int | None = None  # This and the grind are the variant's, as corrected.
    grind: Grind | None = None
    image: str | None = None
    delivery: Delivery | None = None
    unread: bool = False

    @property
    def was(self) -> Money | None:
        """The earlier price to show beside the new one, if there is one."""
        earlier = self.reference or self.old_price
        return earlier if self.new_price and earlier != self.new_price else None

    @property
    def drop_percent(self) -> Decimal:
        return drop_percent(self.was, self.new_price)


def drop_percent(old: Money | None, new: Money | None) -> Decimal:
    """Negative for a rise, and zero where the two cannot be compared."""
    if not old or not new or not old.amount or old.currency != new.currency:
        return Decimal(0)
    return (old.amount - new.amount) * 100 / old.amount
