"""Whether a change is news, where other sources follow the same shop."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from msgspec import Struct

from coffeewidget.core.events import Delivery, EventKind, StockChangeEvent
from coffeewidget.core.known import KnownProduct
from coffeewidget.core.text import words

# A shop's caches may show a change at one address a while before another.
CACHE_LAG = timedelta(minutes=10)


class Twin(Struct, frozen=True, kw_only=True):
    """A product as another source of its shop has it."""

    product: KnownProduct
    events: Sequence[StockChangeEvent]
    first_seen: datetime
    checked_at: datetime | None  # None if that source is not being checked


def told_first(
    event: StockChangeEvent, twins: Iterable[Twin], since: datetime
) -> StockChangeEvent | None:
    """Another source's alert of this change. `since` is when this source last saw the product."""
    for twin in twins:
        for other in _same_changes(event, twin, since):
            if other.verdict.alert and other.delivery is not Delivery.DROPPED:
                return other
    return None


def was_there_before(
    event: StockChangeEvent, twins: Iterable[Twin], since: datetime, *, returned: bool
) -> bool:
    """The shop only filed the product here: another source had it all along, and saw no change."""
    unchanged = [
        twin
        for twin in twins
        if not (twin.product.item.hidden or _same_changes(event, twin, since))
    ]
    if event.kind is EventKind.NEW_ITEM:
        return any(twin.first_seen <= since and twin.checked_at for twin in unchanged)
    if event.kind is not EventKind.RESTOCK or not returned:
        return False
    return any(
        known.availability.buyable and _same_size(event, known.variant.id, known.variant.title)
        for twin in unchanged
        if twin.checked_at and twin.checked_at > since + CACHE_LAG and not twin.product.misses
        for known in twin.product.variants
    )


def _same_changes(event: StockChangeEvent, twin: Twin, since: datetime) -> list[StockChangeEvent]:
    alike = [other for other in twin.events if other.kind is event.kind]
    if event.kind is EventKind.NEW_ITEM:
        return alike  # A coffee is new once.
    about_price = event.kind in (EventKind.PRICE_DROP, EventKind.PRICE_RISE)
    return [
        other
        for other in alike
        if other.at >= since - CACHE_LAG
        and _same_size(event, other.variant_key, other.variant_title)
        and (not about_price or other.new_price == event.new_price)
    ]


def _same_size(event: StockChangeEvent, key: str | None, title: str | None) -> bool:
    """Two scrapers may give one variant different ids."""
    return event.variant_key == key or words(event.variant_title or "") == words(title or "")
