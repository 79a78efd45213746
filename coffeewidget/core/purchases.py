"""Coffees that the user has bought."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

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

    def is_it(purchase: Purchase) -> bool:
        return (purchase.url, purchase.title) == (item.url, item.title)

    # The latest thumb decides, and one on this very coffee before any other.
    purchase, producer = min(theirs, key=lambda pair: (pair[0].liked is None, not is_it(pair[0])))
    if purchase.liked is False:
        return None
    opinion = "liked" if purchase.liked else "bought"
    if is_it(purchase):
        return f"From {shorten(producer, 60)}, and you {opinion} it before"
    return f"From {shorten(producer, 60)}, like {shorten(purchase.title, 60)}, which you {opinion}"
