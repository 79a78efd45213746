"""The bags that the user means to order from one roaster, and what has become of them."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from coffeewidget.core.known import KnownProduct, KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.products import Pairs, StockStatus, Variant
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.text import words

MAX_QUANTITY = 99


class Offer(Struct, frozen=True, kw_only=True):
    """What a shop says of one bag. A basket remembers it, to tell when it changes."""

    listing: str  # the shop's id; empty once the listing has gone to another coffee
    title: str
    size: str
    weight_g: int | None
    price: Money | None

    @classmethod
    def of(cls, product: KnownProduct, variant: Variant, shopper: Shopper) -> "Offer":
        return cls(
            listing=product.item.id,
            title=product.item.title,
            size=variant.title,
            weight_g=variant.weight_g,
            price=shopper.price_of(variant),
        )

    @property
    def name(self) -> str:
        return f"{self.title}, {self.size}" if self.size else self.title


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    id: int  # rises in the order of adding
    source_id: int
    product: KnownProduct
    known: KnownVariant
    quantity: int
    offer: Offer
    chosen: Offer  # as it was when the user added it, or last accepted a change
    last_read: datetime | None

    @property
    def product_id(self) -> int:
        return self.product.id

    @property
    def variant_id(self) -> int:
        return self.known.id

    @property
    def url(self) -> str:
        return self.known.variant.url or self.product.item.url

    @property
    def obstacle(self) -> str | None:
        """Why it cannot be bought."""
        if not self.offer.listing:
            return "Gone: the shop sells another coffee in its place"
        if self.product.removed or self.product.doubted or self.product.misses:
            return "No longer listed"
        if self.known.removed or self.known.misses:
            return "This bag is no longer listed"
        return "Sold out" if self.known.availability is StockStatus.SOLD_OUT else None

    @property
    def buyable(self) -> bool:
        return self.obstacle is None

    @property
    def availability(self) -> StockStatus:
        return self.known.availability if self.buyable else StockStatus.SOLD_OUT

    @property
    def cost(self) -> Money | None:
        price = self.offer.price
        return price.times(Decimal(self.quantity)) if price else None

    @property
    def changes(self) -> list[str]:
        """How it differs from what the user chose."""
        before = self.chosen
        now = self.offer
        changes = [_price_change(before.price, now.price)]
        if _letters(before.name) != _letters(now.name):
            changes.append(f"It was “{before.name}” when you added it")
        elif before.weight_g and now.weight_g and before.weight_g != now.weight_g:
            changes.append(f"It was {before.weight_g} g when you added it, not {now.weight_g} g")
        elif before.listing != now.listing:
            changes.append("The shop has listed it anew, so it may be another lot")
        return [change for change in changes if change and self.buyable]

    @property
    def notes(self) -> list[str]:
        """All that is worth knowing before ordering it."""
        doubts = {
            StockStatus.PREORDER: "Pre-order",
            StockStatus.UNKNOWN: "The shop does not say whether it is in stock",
        }
        return list(filter(None, [self.obstacle, *self.changes, doubts.get(self.availability)]))


@dataclass(frozen=True, slots=True, kw_only=True)
class Basket:
    source_ids: tuple[int, ...]  # all through which the shop is followed, the oldest first
    roaster: str
    lines: tuple[Line, ...]
    market: str | None = None
    free_shipping: Money | None = None  # from this total on

    @property
    def source_id(self) -> int:
        return self.source_ids[0]

    @property
    def unpriced(self) -> int:
        """How many bags can be bought, but are missing from the total."""
        return sum(line.quantity for line in self.buyable if not line.offer.price)

    @property
    def buyable(self) -> list[Line]:
        return [line for line in self.lines if line.buyable]

    @property
    def totals(self) -> list[Money]:
        """Of what can be bought: one, unless the shop is followed in two currencies."""
        sums: dict[str | None, Decimal] = {}
        for line in self.buyable:
            if cost := line.cost:
                sums[cost.currency] = sums.get(cost.currency, Decimal(0)) + cost.amount
        return [Money(amount, currency) for currency, amount in sums.items()]

    @property
    def total(self) -> Money | None:
        totals = self.totals
        return totals[0] if len(totals) == 1 else None

    @property
    def to_free_shipping(self) -> Money | None:
        """Zero once it is reached. None if none was entered, or it is in another currency."""
        goal = self.free_shipping
        if goal is None or len(self.totals) > 1:
            return None
        spent = self.total or Money(Decimal(0), goal.currency)
        if goal.currency and spent.currency not in (None, goal.currency):
            return None
        return Money(max(goal.amount - spent.amount, Decimal(0)), spent.currency).rounded()

    @property
    def last_read(self) -> datetime | None:
        """Of the line that was read longest ago."""
        return min((line.last_read for line in self.lines if line.last_read), default=None)


def other_bags(line: Line, taken: Container[int]) -> dict[str, dict[str, KnownVariant]]:
    """For each option, such as "Size", the bag that each of its values would lead to.

    The other options stay as they are where the shop sells that. `taken` are in the basket already.
    """
    if line.product.removed:
        return {}
    bags = [k for k in line.product.variants if k == line.known or not (k.removed or k.misses)]
    has_options = all(known.variant.options for known in bags)

    def options(known: KnownVariant) -> Pairs:
        return known.variant.options if has_options else (("Bag", known.variant.title),)

    def distance(known: KnownVariant) -> tuple[int, bool, bool]:
        differences = len(set(options(known)) - set(options(line.known)))
        return differences, known != line.known, not known.payable

    offers: dict[str, dict[str, KnownVariant]] = {}
    for known in bags:
        for name, value in options(known):
            values = offers.setdefault(name, {})
            values[value] = min(values.get(value, known), known, key=distance)
    return {
        name: {value: k for value, k in values.items() if k == line.known or k.id not in taken}
        for name, values in offers.items()
        if len(values) > 1 and line.known in values.values()
    }


def _price_change(before: Money | None, now: Money | None) -> str | None:
    if not before or not now:
        return None
    # A shop's prices may be bare numbers at first, and get their currency later.
    if before.currency and before.currency != now.currency:
        return f"It was {before} when you added it"
    if before.amount == now.amount:
        return None
    direction = "up" if now.amount > before.amount else "down"
    return f"The price is {direction} from {before}"


def _letters(name: str) -> str:
    return "".join(words(name))
