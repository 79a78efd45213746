"""Coffees that the user has bought."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, CoffeeProfile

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
    return None
