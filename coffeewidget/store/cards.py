"""Products as one person sees them: as cards, and in detail."""

from collections.abc import Sequence
from dataclasses import replace

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.cards import ProductCard
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.views import ProductDetail
from coffeewidget.store.browse import Browse
from coffeewidget.store.cells import id_list, maybe_moment, moment
from coffeewidget.store.database import Database
from coffeewidget.store.events import Events
from coffeewidget.store.lows import Lows
from coffeewidget.store.preferences import PreferenceStore
from coffeewidget.store.reviews import Reviews

# A shop that is read page by page takes its products in turn.
_EXTRAS = """
    SELECT p.id, s.name, p.first_seen, p.muted,
        iif(s.usual_interval_s, ifnull(p.read_at, s.last_success), s.last_success) AS last_read
    FROM products p JOIN sources s ON s.id = p.source_id
    WHERE p.id IN (SELECT value FROM json_each(?))"""


class Cards:
    def __init__(self, database: Database, browse: Browse) -> None:
        self._db = database
        self._browse = browse
        self._preferences = PreferenceStore(database)
        self._events = Events(database)
        self._reviews = Reviews(database)
        self._lows = Lows(database)

    def of(self, ids: Sequence[int], shopper: Shopper = ANYONE) -> list[ProductCard]:
        """In the order given, without those that are gone."""
        extras = {row["id"]: row for row in self._db.rows(_EXTRAS, id_list(ids))}
        chosen = [
            (source_id, product, bag)
            for source_id, product in self._browse.products([key for key in ids if key in extras])
            if (bag := shopper.choose(product.variants))
        ]
        latest = self._events.latest_of(bag.id for _, _, bag in chosen)
        past = self._lows.of_products(ids)
        stars: dict[int, list[Star]] = {}
        for star in self._preferences.stars():
            stars.setdefault(star.product_id, []).append(star)
        cards = []
        for source_id, product, bag in chosen:
            extra = extras[product.id]
            item = product.item
            card = ProductCard(
                id=product.id,
                source_id=source_id,
                roaster=extra["name"],
                title=item.title,
                image=item.images[0] if item.images else None,
                profile=item.profile,
                first_seen=moment(extra["first_seen"]),
                last_read=maybe_moment(extra["last_read"]),
                stars=tuple(stars.get(product.id, ())),
                muted=bool(extra["muted"]),
                removed=product.removed,
                rating=item.rating,
                review_count=item.review_count,
                latest=latest.get(product.id),
            )
            cards.append(card.showing(bag, product, past[bag.id], shopper))
        return cards

    def detail(self, product_id: int, shopper: Shopper = ANYONE) -> ProductDetail | None:
        cards = self.of([product_id], shopper)
        found = next(self._browse.products([product_id], descriptions=True), None)
        if not cards or not found:
            return None
        source_id, product = found
        listed = tuple(known for known in product.variants if not known.removed)
        return ProductDetail(
            cards[0],
            replace(product.item, reviews=self._reviews.of(product_id)),
            listed or product.variants,
            cards[0].stars,
            self._preferences.corrections(source_id).get(product_id, {}),
            {known.id: self._browse.history(known.id) for known in product.variants},
            self._browse.gaps(source_id),
        )
