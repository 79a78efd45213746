"""Gathers what an alert says besides its event."""

from collections.abc import Sequence

from coffeewidget.core.alerts.composing import Backdrop
from coffeewidget.core.events import StockChangeEvent
from coffeewidget.core.known import KnownProduct
from coffeewidget.core.lows import low_of
from coffeewidget.core.purchases import same_producer
from coffeewidget.engine.services import Services


def backdrop_of(services: Services, events: Sequence[StockChangeEvent]) -> Backdrop:
    store = services.store
    shopper = services.shopper
    ids = sorted({event.product_id for event in events if event.product_id})
    products = [product for _, product in store.browse.products(ids)]
    purchases = store.purchases.all()
    return Backdrop(
        shopper=shopper,
        stars=store.preferences.stars(),
        profiles={product.id: product.item.profile for product in products},
        producers={
            product.id: same_producer(purchases, product.item) or "" for product in products
        },
        lows=_lows(services, events, products),
        best_first=lambda some: store.for_you.ordered(some, shopper),
    )


def _lows(
    services: Services, events: Sequence[StockChangeEvent], products: Sequence[KnownProduct]
) -> dict[int, str]:
    store = services.store
    # A member's price has no history of its own.
    public = {known.id: known.variant.price for product in products for known in product.variants}
    drops = [
        e for e in events if e.drop_percent > 0 and e.new_price == public.get(e.variant_id or 0)
    ]
    ids = sorted({event.product_id for event in drops if event.product_id})
    past = store.lows.of_products(ids)
    first_seen = {card.id: card.first_seen for card in store.cards.of(ids)}
    lows = {}
    for event in drops:
        since = first_seen.get(event.product_id or 0)
        if event.new_price and since:
            low = low_of(event.new_price, past[event.variant_id or 0], since)
            lows[event.id] = low.text(services.clock()) if low else ""
    return lows
