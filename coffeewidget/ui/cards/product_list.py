"""The products that match a query, as cards."""

from collections.abc import Mapping, Sequence

from coffeewidget.core.cards import ProductCard
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.shopper import Shopper
from coffeewidget.store.queries import Queries
from coffeewidget.ui.bridge.finder import Finder
from coffeewidget.ui.cards.card_list import CardList
from coffeewidget.ui.cards.content import CardContent, product_content
from coffeewidget.ui.context import Context


class ProductList(CardList):
    """Its keys are the products' ids."""

    def __init__(
        self, context: Context, query: ProductQuery | None = None, *, remark_lines: int = 1
    ) -> None:
        super().__init__(context, None, remark_lines=remark_lines)
        self._query = query
        self._finder = Finder(context.queries, context.host, self)
        self.setAccessibleName("Coffees")

    def show_query(self, query: ProductQuery, found: list[int] | None = None) -> None:
        """With `found`, it has been searched for already."""
        if query != self._query:
            self.verticalScrollBar().setValue(0)
        self._query = query
        self.show_keys(self.find_keys() if found is None else found)

    def search(self, queries: Queries, shopper: Shopper) -> list[int]:
        """On any thread."""
        return queries.search(self._query, shopper) if self._query else []

    def find_keys(self) -> list[int]:
        return self.search(self.context.queries, self.context.shopper)

    def refresh_soon(self) -> None:
        self._finder.find(self.search, self.show_keys)

    def show_keys(self, keys: list[int]) -> None:
        self._finder.cancel()
        super().show_keys(keys)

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
