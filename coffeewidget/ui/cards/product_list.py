"""The products that match a query, as cards."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from coffeewidget.core.cards import ProductCard
from coffeewidget.core.search import ProductQuery
from coffeewidget.ui.cards.card_list import CardList
from coffeewidget.ui.cards.content import CardContent, product_content
from coffeewidget.ui.context import Context


class ProductList(CardList):
    """Its keys are the products' ids."""

    def __init__(
        self, context: Context, parent: QWidget | None = None, query: ProductQuery | None = None
    ) -> None:
        super().__init__(context, parent)
        self._query = query
        self.setAccessibleName("Coffees")

    def show_query(self, query: ProductQuery) -> None:
        if query != self._query:
            self.verticalScrollBar().setValue(0)
        self._query = query
        self.refresh()

    def find_keys(self) -> list[int]:
        return self.context.queries.search(self._query, self.context.shopper) if self._query else []

    def load_contents(self, keys: Sequence[int]) -> Mapping[int, CardContent]:
        return product_contents(self.context, keys)


def product_contents(context: Context, ids: Sequence[int]) -> dict[int, CardContent]:
    return contents_of(context, context.queries.cards(ids, context.shopper))


def contents_of(context: Context, cards: Sequence[ProductCard]) -> dict[int, CardContent]:
    shopper = context.shopper
    now = context.clock()
    quantities = context.queries.basket_quantities()
    return {
        card.id: product_content(
            card, shopper, now, in_basket=quantities.get(card.variant_id or 0, 0)
        )
        for card in cards
    }
