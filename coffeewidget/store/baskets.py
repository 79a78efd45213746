"""A basket for each roaster."""

from coffeewidget.core.baskets import Basket
from coffeewidget.core.shopper import Shopper
from coffeewidget.store.browse import Browse
from coffeewidget.store.database import Database


class Baskets:
    def __init__(self, database: Database, browse: Browse) -> None:
        self._db = database
        self._browse = browse

    def all(self, shopper: Shopper) -> list[Basket]:
        """Those that hold something, by roaster."""
        return []

    def quantities(self) -> dict[int, int]:
        """By the variants' ids."""
        return {}
