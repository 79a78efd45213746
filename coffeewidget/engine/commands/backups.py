"""Backing up and restoring."""

from coffeewidget.engine.services import Services


class BackupCommands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store
