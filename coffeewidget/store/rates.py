"""The last good exchange rates."""

from coffeewidget.core.rates import Rates
from coffeewidget.store.state import AppState


class StoredRates:
    def __init__(self, state: AppState) -> None:
        self._state = state

    def latest(self) -> Rates | None:
        return None
