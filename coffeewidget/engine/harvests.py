"""Tells a new listing of an earlier coffee from a new coffee."""

from collections.abc import Mapping
from dataclasses import replace

from coffeewidget.core.events import NEW_HARVEST, EventKind, StockChangeEvent, Verdict
from coffeewidget.core.known import KnownProduct
from coffeewidget.core.matching import is_new_harvest
from coffeewidget.store.store import Store


def mark_new_harvests(
    store: Store, source_id: int, events: list[StockChangeEvent], saved: Mapping[str, KnownProduct]
) -> list[StockChangeEvent]:
    """`saved` holds the events' products as just stored."""
    arrivals = {
        e.product_key: saved[e.product_key]
        for e in events
        if e.product_key and e.kind is EventKind.NEW_ITEM
    }
    new_ids = {product.id for product in arrivals.values()}

    def marked(event: StockChangeEvent) -> StockChangeEvent:
        product = arrivals.get(event.product_key or "")
        signature = product and product.item.retail_coffee and store.matches.signature(product.id)
        if not signature:
            return event
        earlier = [
            key
            for key, old, still_sold in store.matches.namesakes(source_id, signature)
            if key not in new_ids and is_new_harvest(old, signature, still_sold=still_sold)
        ]
        if any(store.wishes.stars(key) for key in earlier):
            event = replace(event, verdict=Verdict(True, "You starred its earlier harvest", True))
        return replace(event, detail=NEW_HARVEST) if earlier else event

    return [*map(marked, events)]
