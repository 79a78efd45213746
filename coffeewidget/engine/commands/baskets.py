"""Filling and emptying baskets. Nothing is ever ordered or paid."""

from coffeewidget.engine.services import Services


class BasketCommands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def add(self, product_id: int, variant_id: int | None = None, quantity: int = 1) -> None:
        """Without a variant, the bag that the product's card shows."""
        raise NotImplementedError

    def remove(self, variant_id: int) -> None:
        raise NotImplementedError
