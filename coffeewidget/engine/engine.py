"""The one door for the windows and the command line: commands go in, frozen values come out."""

from datetime import datetime
from typing import Any

from coffeewidget.core.alerts.notices import MoneyFormat
from coffeewidget.core.shopper import Shopper
from coffeewidget.engine.channels import ChannelSender
from coffeewidget.engine.checker import Checker
from coffeewidget.engine.commands.alerts import AlertCommands
from coffeewidget.engine.commands.backups import BackupCommands
from coffeewidget.engine.commands.baskets import BasketCommands
from coffeewidget.engine.commands.exports import ExportCommands
from coffeewidget.engine.commands.products import ProductCommands
from coffeewidget.engine.commands.purchases import PurchaseCommands
from coffeewidget.engine.commands.rules import RuleCommands
from coffeewidget.engine.commands.settings import SettingsCommands
from coffeewidget.engine.commands.sources import SourceCommands
from coffeewidget.engine.delivery import AlertDelivery, AlertDisplay, BusyTest
from coffeewidget.engine.rates import RateUpdater
from coffeewidget.engine.reading import SourceReader
from coffeewidget.engine.recording import Recorder
from coffeewidget.engine.scheduler import Listener, Scheduler
from coffeewidget.engine.services import Services
from coffeewidget.engine.writes import Writes
from coffeewidget.store.queries import Queries


class Engine:
    """Lives on one thread and one asyncio loop. A command writes in one transaction."""

    def __init__(self, services: Services) -> None:
        self._services = services
        reader = SourceReader(services)
        recorder = Recorder(services)
        self.queries = Queries(services.store)
        self.sources = SourceCommands(services, reader, recorder)
        self.checks = Checker(services, reader, recorder)
        self.products = ProductCommands(services)
        self.rules = RuleCommands(services)
        self.alerts = AlertCommands(services.store)
        self.baskets = BasketCommands(services)
        self.purchases = PurchaseCommands(services)
        self.rates = RateUpdater(services)
        self.backups = BackupCommands(services)
        self.channels = ChannelSender(services)
        self.settings = SettingsCommands(services)
        self.exports = ExportCommands(services)
        self.writes = Writes(services)
        self.writes.catch_up()

    def scheduler(
        self, display: AlertDisplay, listener: Listener, user_is_busy: BusyTest, money: MoneyFormat
    ) -> Scheduler:
        """For a front end that stays running, and shows the alerts."""
        delivery = AlertDelivery(self._services, display, user_is_busy, money)
        return Scheduler(self._services, self.checks, delivery, self.channels, listener)

    @property
    def shopper(self) -> Shopper:
        return self._services.shopper

    def now(self) -> datetime:
        return self._services.clock()

    def mark_welcomed(self) -> None:
        self._services.store.state.mark_welcomed()

    def remember_widget_place(self, place: dict[str, Any]) -> None:
        self._services.store.state.remember_widget_place(place)

    @property
    def has_written(self) -> bool:
        return self._services.store.database.has_written

    async def close(self) -> None:
        try:
            await self._services.fetcher.aclose()
        finally:
            self._services.store.close()
