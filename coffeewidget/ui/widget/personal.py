"""The lists that are this person's own: what suits them, and what they starred."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QShowEvent

from coffeewidget.core.cards import ProductCard
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.text import shorten
from coffeewidget.store.queries import Queries
from coffeewidget.ui.cards.content import LONGEST_LINE, CardContent
from coffeewidget.ui.cards.product_list import ProductList, contents_of, product_contents
from coffeewidget.ui.cards.remarks import Remark
from coffeewidget.ui.context import Context

_EVENTS_TO_SEARCH = 50  # for the badge of a starred size


def has_said_what_they_like(context: Context) -> bool:
    return not context.shopper.bag.is_any or any(rule.enabled for rule in context.queries.rules())


def has_a_taste(context: Context) -> bool:
    starred = ProductQuery(starred=True)
    return has_said_what_they_like(context) or bool(context.queries.search(starred))


class ForYouList(ProductList):
    def __init__(self, context: Context) -> None:
        super().__init__(context, remark_lines=2)  # A reason ends with what matters most.
        self._is_reordered = False
        self._is_awaited = False  # It was shown before its search had ended.

    def show_keys(self, keys: list[int]) -> None:
        self._is_reordered |= bool(self.cards.keys) and keys != self.cards.keys
        super().show_keys(keys)
        if self._is_awaited:
            self._is_awaited = False
            self._start_over_if_reordered()

    def showEvent(self, event: QShowEvent) -> None:
        """It stays put while it is read, but whoever comes back to a new order sees its best."""
        super().showEvent(event)
        self._is_awaited = self._stale
        self._start_over_if_reordered()

    def _start_over_if_reordered(self) -> None:
        if self._is_reordered:
            self._is_reordered = False
            self.setCurrentIndex(QModelIndex())
            self.scrollToTop()

    def search(self, queries: Queries, shopper: Shopper) -> list[int]:
        return queries.for_you(shopper)

    def load_contents(self, keys: Sequence[int]) -> Mapping[int, CardContent]:
        reasons = self.context.queries.reasons(keys, self.context.shopper, as_listed=True)
        contents = product_contents(self.context, keys)
        for key, content in contents.items():
            if reason := shorten(reasons.get(key, ""), LONGEST_LINE):
                contents[key] = replace(content, why=Remark(reason, "spark"))
        return contents


class StarredList(ProductList):
    """Where only some sizes are starred, the card is about one of those."""

    def load_contents(self, keys: Sequence[int]) -> Mapping[int, CardContent]:
        cards = self.context.queries.cards(keys, self.context.shopper)
        return contents_of(self.context, [self._of_starred_bag(card) for card in cards])

    def _of_starred_bag(self, card: ProductCard) -> ProductCard:
        queries = self.context.queries
        shopper = self.context.shopper
        starred = {star.variant_id for star in card.stars}
        if None in starred or card.variant_id in starred:
            return card
        for _, product in queries.products([card.id]):
            if bag := shopper.choose([bag for bag in product.variants if bag.id in starred]):
                past = queries.past_prices([card.id])[bag.id]
                history = queries.events(_EVENTS_TO_SEARCH, product_id=card.id)
                latest = next((event for event in history if event.variant_id == bag.id), None)
                return replace(card, latest=latest).showing(bag, product, past, shopper)
        return card
