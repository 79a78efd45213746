"""How past events stand today, read from the store."""

from collections.abc import Sequence

from coffeewidget.core.events import StockChangeEvent
from coffeewidget.core.standing import Standing, product_standing, shop_standing
from coffeewidget.ui.context import Context


def standings(context: Context, events: Sequence[StockChangeEvent]) -> list[Standing]:
    """One for each event, in their order."""
    queries = context.queries
    shopper = context.shopper
    least_drop = context.settings.thresholds.min_drop_percent
    ids = list({event.product_id for event in events if event.product_id})
    products = {product.id: product for _, product in queries.products(ids)}
    starred = list({e.product_id for e in events if e.product_id and e.verdict.starred})
    stars = {card.id: card.stars for card in queries.cards(starred, shopper)} if starred else {}
    found = []
    for event in events:
        if product := products.get(event.product_id or 0):
            own_stars = stars.get(product.id, ())
            found.append(product_standing(event, product, own_stars, shopper, least_drop))
        else:
            found.append(shop_standing(event, queries.source(event.source_id)))
    return found
