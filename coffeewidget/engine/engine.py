"""The one door for the windows and the command line: commands go in, frozen values come out."""

from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from coffeewidget.core.alerts.notices import MoneyFormat
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.timing.shopify_pace import ShopifyPace
from coffeewidget.engine.checker import Checker
from coffeewidget.engine.commands.alerts import AlertCommands
from coffeewidget.engine.commands.backups import BackupCommands
from coffeewidget.engine.commands.settings import SettingsCommands
from coffeewidget.engine.rates import RateUpdater
from coffeewidget.engine.reading import SourceReader
from coffeewidget.engine.recording import Recorder
from coffeewidget.engine.services import Services
from coffeewidget.engine.writes import Writes
from coffeewidget.store.queries import Queries

if TYPE_CHECKING:
    from coffeewidget.engine.channels import ChannelSender
    from coffeewidget.engine.commands.baskets import BasketCommands
    from coffeewidget.engine.commands.exports import ExportCommands
    from coffeewidget.engine.commands.products import ProductCommands
    from coffeewidget.engine.commands.purchases import PurchaseCommands
    from coffeewidget.engine.commands.rules import RuleCommands
    from coffeewidget.engine.commands.sources import SourceCommands
    from coffeewidget.engine.delivery import AlertDisplay, BusyTest
    from coffeewidget.engine.scheduler import Listener, Scheduler


class Engine:
    """Lives on one thread and one asyncio loop. A command writes in one transaction.

    A group of commands that a check does not need is loaded when it is first used.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._reader = SourceReader(services)
        self._recorder = Recorder(services)
        self.queries = Queries(services.store)
        self.checks = Checker(services, self._reader, self._recorder)
        self.alerts = AlertCommands(services.store)
        self.rates = RateUpdater(services)
        self.backups = BackupCommands(services)
        self.settings = SettingsCommands(services)
        self.writes = Writes(services)
        self.writes.catch_up()

    @cached_property
    def sources(self) -> "SourceCommands":
        from coffeewidget.engine.commands.sources import SourceCommands

        return SourceCommands(self._services, self._reader, self._recorder)

    @cached_property
    def products(self) -> "ProductCommands":
        from coffeewidget.engine.commands.products import ProductCommands

        return ProductCommands(self._services)

    @cached_property
    def rules(self) -> "RuleCommands":
        from coffeewidget.engine.commands.rules import RuleCommands

        return RuleCommands(self._services)

    @cached_property
    def baskets(self) -> "BasketCommands":
        from coffeewidget.engine.commands.baskets import BasketCommands

        return BasketCommands(self._services)

    @cached_property
    def purchases(self) -> "PurchaseCommands":
        from coffeewidget.engine.commands.purchases import PurchaseCommands

        return PurchaseCommands(self._services)

    @cached_property
    def channels(self) -> "ChannelSender":
        from coffeewidget.engine.channels import ChannelSender

        return ChannelSender(self._services)

    @cached_property
    def exports(self) -> "ExportCommands":
        from coffeewidget.engine.commands.exports import ExportCommands

        return ExportCommands(self._services)

    def scheduler(
        self,
        display: "AlertDisplay",
        listener: "Listener",
        user_is_busy: "BusyTest",
        money: MoneyFormat,
    ) -> "Scheduler":
        """For a front end that stays running, and shows the alerts."""
        from coffeewidget.engine.delivery import AlertDelivery
        from coffeewidget.engine.scheduler import Scheduler

        delivery = AlertDelivery(self._services, display, user_is_busy, money)
        return Scheduler(self._services, self.checks, delivery, self.channels, listener)

    @property
    def shopper(self) -> Shopper:
        return self._services.shopper

    def shopify_pace(self) -> ShopifyPace:
        return self._services.shopify_pace()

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
