"""What the user has bought, and what they thought of it."""

from coffeewidget.core.purchases import Purchase
from coffeewidget.store.database import Database


class Purchases:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Purchase]:
        """The latest first."""
        return []
