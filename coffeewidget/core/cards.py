"""A product as one person sees it in a list."""

from dataclasses import dataclass
from datetime import datetime

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.events import StockChangeEvent
from coffeewidget.core.lows import Low
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeProfile, Grind, StockStatus


@dataclass(frozen=True, slots=True, kw_only=True)
class ProductCard:
    id: int
    source_id: int
    roaster: str
    title: str
    url: str
    image: str | None
    profile: CoffeeProfile
    availability: StockStatus  # of the bags that fit, or of all if none does
    # These are of the bag that `Shopper.choose` picks.
    variant_id: int | None
    price: Money | None
    weight_g: int | None
    grind: Grind | None
    variant_title: str
    fits_bag: bool
    low: Low | None
    first_seen: datetime
    last_read: datetime | None  # when the shop last showed that all this holds
    stars: tuple[Star, ...]
    muted: bool
    removed: bool
    rating: float | None
    review_count: int | None
    latest: StockChangeEvent | None  # for its badge

    @property
    def starred(self) -> bool:
        return bool(self.stars)
