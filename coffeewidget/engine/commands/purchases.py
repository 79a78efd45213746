"""What was bought, with a thumb and a note."""

from coffeewidget.engine.services import Services


class PurchaseCommands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def add(self, product_id: int, variant_id: int | None = None) -> None:
        """Without a variant, the bag that the product's card shows."""
        raise NotImplementedError
