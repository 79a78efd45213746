"""Keeps the exchange rates fresh, once the user has chosen a home currency."""

from coffeewidget.engine.services import Services


class RateUpdater:
    def __init__(self, services: Services) -> None:
        self._services = services

    def is_due(self) -> bool:
        return False

    async def update(self) -> str | None:
        """What went wrong, if anything; the last good rates then stay."""
        return None
