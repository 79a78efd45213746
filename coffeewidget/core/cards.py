"""A product as one person sees it in a list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.events import StockChangeEvent
from coffeewidget.core.known import KnownProduct, KnownVariant, PastPrice
from coffeewidget.core.lows import Low, low_of
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeProfile, Grind, StockStatus
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.targets import Target, target_to_show


@dataclass(frozen=True, slots=True, kw_only=True)
class ProductCard:
    id: int
    source_id: int
    roaster: str
    title: str
    image: str | None
    profile: CoffeeProfile
    first_seen: datetime
    last_read: datetime | None  # when the shop last showed that all this holds
    stars: tuple[Star, ...]
    muted: bool
    removed: bool
    rating: float | None
    review_count: int | None
    latest: StockChangeEvent | None  # of the whole product or the chosen bag, for its badge
    # These are of one bag, as a rule the one that `Shopper.choose` picks. `showing` sets them.
    url: str = ""
    availability: StockStatus = StockStatus.UNKNOWN
    variant_id: int | None = None
    price: Money | None = None
    weight_g: int | None = None
    grind: Grind | None = None
    variant_title: str = ""
    fits_bag: bool = True
    others_in_stock: bool = False
    low: Low | None = None
    target: Target | None = None  # which may be for another bag

    @property
    def starred(self) -> bool:
        return bool(self.stars)

    def showing(
        self, bag: KnownVariant, product: KnownProduct, past: Sequence[PastPrice], shopper: Shopper
    ) -> "ProductCard":
        """The card about this bag of the product. `past` holds the bag's earlier prices."""
        variant = bag.variant
        price = shopper.price_of(variant)
        is_listed = not (product.doubted or product.removed)
        others = (other for other in product.variants if other.id != bag.id)
        # A member's price has no history of its own.
        has_history = is_listed and bag.payable and price == variant.price
        return replace(
            self,
            url=variant.url or product.item.url,
            availability=StockStatus.SOLD_OUT if product.doubted else bag.availability,
            variant_id=bag.id,
            price=price,
            weight_g=variant.weight_g,
            grind=variant.grind,
            variant_title=variant.title,
            fits_bag=shopper.bag.fits(variant),
            others_in_stock=is_listed and any(other.availability.buyable for other in others),
            low=low_of(price, past, self.first_seen) if price and has_history else None,
            target=target_to_show(bag, product.variants, self.stars, shopper),
        )
