"""Frozen values that the engine hands to the windows and the command line."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from msgspec import Struct

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.cards import ProductCard
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, StockStatus


class HistoryPoint(Struct, frozen=True):
    """How a variant stood from this moment until the next point."""

    at: datetime
    price: Money | None
    availability: StockStatus


class ProductDetail(Struct, frozen=True):
    card: ProductCard
    item: CoffeeItem  # corrected, with its description and reviews
    variants: tuple[KnownVariant, ...]
    stars: tuple[Star, ...]
    corrections: Mapping[str, Any]
    history: Mapping[int, tuple[HistoryPoint, ...]]  # by variant id
    gaps: tuple[tuple[datetime, datetime], ...]  # from and until when its shop went unread


class Overview(Struct, frozen=True):
    """What the status line and the tray icon tell."""

    sources: int = 0
    needing_attention: int = 0  # sources and channels
    last_success: datetime | None = None
    unread: int = 0  # products and sources with unread alerts
    offline: bool = False
    paused: bool = False
    snoozed_until: datetime | None = None


class Suggestion(Struct, frozen=True):
    """A roaster that the user might follow."""

    name: str
    url: str
    country: str = ""
