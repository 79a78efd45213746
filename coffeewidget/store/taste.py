"""Which coffees suit this person."""

from collections.abc import Sequence

from coffeewidget.core.known import KnownProduct
from coffeewidget.core.shopper import Shopper
from coffeewidget.store.database import Database
from coffeewidget.store.preferences import PreferenceStore
from coffeewidget.store.purchases import Purchases
from coffeewidget.store.search import Search


def index_taste(database: Database, product: KnownProduct) -> None:
    """`product` is stored already, and has the user's corrections applied."""


class ForYou:
    def __init__(
        self, database: Database, search: Search, preferences: PreferenceStore, purchases: Purchases
    ) -> None:
        self._db = database

    def ids(self, shopper: Shopper) -> list[int]:
        """What is in stock in my bag and is not muted, the best first."""
        return []

    def ordered(self, ids: Sequence[int], shopper: Shopper) -> list[int]:
        """All of these, the best first. Equals keep their order."""
        return list(ids)

    def reasons(self, ids: Sequence[int], shopper: Shopper) -> dict[int, str]:
        """Why each is where it is, in a few words."""
        return {}
