"""Coffees that the user has bought."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, CoffeeProfile
from coffeewidget.core.taste.producers import shared_producer
from coffeewidget.core.text import shorten

MAX_NOTE_CHARACTERS = 2_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Purchase:
    """It has its own copy of what the coffee was, since it outlives the listing and the roaster."""

    id: int = 0
    product_id: int | None
    at: datetime
    title: str
    roaster: str
    url: str
    profile: CoffeeProfile
    size: str = ""
    weight_g: int | None = None
    price: Money | None = None
    liked: bool | None = None
    note: str = ""

    @property
    def thumb(self) -> Literal["up", "down"] | None:
        if self.liked is None:
            return None
        return "up" if self.liked else "down"

    def is_of(self, item: CoffeeItem) -> bool:
        """Also where its roaster was removed and added again, or two sources list it."""
        return bool(self.url) and (self.url, self.title) == (item.url, item.title)


def same_producer(purchases: Sequence[Purchase], item: CoffeeItem) -> str | None:
    """Why this coffee is news to someone who bought these, or None if it is not."""
    if not purchases or not item.profile.producers:
        return None
    theirs = [
        (purchase, producer)
        for purchase in sorted(purchases, key=lambda one: (one.at, one.id), reverse=True)
        if (producer := shared_producer(purchase.profile, purchase.roaster, item.profile))
    ]
    if not theirs:
        return None
    # The latest thumb decides, and one on this very coffee before any other.
    purchase, producer = min(
        theirs, key=lambda pair: (pair[0].liked is None, not pair[0].is_of(item))
    )
    if purchase.liked is False:
        return None
    opinion = "liked" if purchase.liked else "bought"
    if purchase.is_of(item):
        return f"From {shorten(producer, 60)}, and you {opinion} it before"
    return f"From {shorten(producer, 60)}, like {shorten(purchase.title, 60)}, which you {opinion}"
