"""Writing while another program may hold the database."""

import logging
from collections.abc import Callable

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.errors import BadInput, StorageError
from coffeewidget.engine.services import Services
from coffeewidget.store.waiting_stars import StarChange

log = logging.getLogger(__name__)


class Writes:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def limit_waiting(self, seconds: Callable[[], float]) -> None:
        """A write that waits for the lock asks again and again how long it may."""
        usual = self._store.database.patience
        self._store.database.patience = lambda: min(usual(), seconds())

    def are_blocked(self) -> bool:
        return self._store.database.is_locked()

    def are_waiting(self) -> bool:
        return self._store.waiting_stars.any()

    def catch_up(self) -> None:
        """Writes the stars that met a lock, if it is gone."""
        waiting = self._store.waiting_stars
        if not waiting.any() or self.are_blocked():
            return
        try:
            with self._store.transaction():
                for change, star in waiting.all():
                    self._make(change, star)
        except StorageError as error:  # This must not stand in the way of mending the database.
            log.warning("The stars that waited go on waiting: %s", error)
        else:
            waiting.forget()

    def _make(self, change: StarChange, star: Star) -> None:
        from coffeewidget.engine.commands.products import ProductCommands  # Few stars wait.

        products = ProductCommands(self._services)
        try:
            match change:
                case StarChange.STAR:
                    products.star(star.product_id, star.variant_id, star.target)
                case StarChange.UNSTAR:
                    products.unstar(star.product_id, star.variant_id)
                case StarChange.REMOVE:
                    products.remove_star(star)
        except BadInput as error:
            log.warning("A star that waited cannot be set: %s", error)
