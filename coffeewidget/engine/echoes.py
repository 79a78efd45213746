"""A change is told once, though several sources follow its product."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta

from coffeewidget.core.events import EventKind, StockChangeEvent, Verdict
from coffeewidget.core.known import KnownProduct
from coffeewidget.core.sources import Source
from coffeewidget.store.store import Store

# A shop's caches may show a change at one address a while before another.
CACHE_LAG = timedelta(minutes=10)


def quiet_echoes(
    store: Store, source: Source, events: list[StockChangeEvent], saved: Mapping[str, KnownProduct]
) -> list[StockChangeEvent]:
    """Quiets what another source has alerted on since this one was last read."""
    since = source.health.last_success
    if since is None or not any(event.verdict.alert for event in events):
        return events
    urls = [product.item.url for product in saved.values()]
    told = {
        _change(event, url): event
        for url, event in store.events.alerts_elsewhere(source.id, since - CACHE_LAG, urls)
    }

    def judged(event: StockChangeEvent) -> StockChangeEvent:
        product = saved.get(event.product_key or "")
        first = told.get(_change(event, product.item.url)) if product else None
        if first is None or not event.verdict.alert:
            return event
        if event.verdict.starred:
            store.events.mark_starred(first.id)  # It may be waiting out the quiet hours.
        return replace(event, verdict=Verdict(False, "Another source of this shop told it first"))

    return [*map(judged, events)]


def _change(event: StockChangeEvent, product_url: str) -> tuple[object, ...]:
    variant = None if event.kind is EventKind.NEW_ITEM else event.variant_key
    about_price = event.kind in (EventKind.PRICE_DROP, EventKind.PRICE_RISE)
    return event.kind, product_url, event.title, variant, event.new_price if about_price else None
