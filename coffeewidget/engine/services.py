"""What every part of the engine works with."""

import random
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from coffeewidget.core.clock import Clock
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.errors import BadInput
from coffeewidget.core.settings import Settings
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.sources import Source
from coffeewidget.core.timing.shopify_pace import ShopifyPace, shopify_pace
from coffeewidget.desktop.secrets import Secrets
from coffeewidget.engine.healer import Healer
from coffeewidget.net.fetcher import Fetcher
from coffeewidget.scrapers.registry import Scrapers
from coffeewidget.store.clock_watch import ClockWatch
from coffeewidget.store.settings import SettingsFile
from coffeewidget.store.store import Store

if TYPE_CHECKING:
    from coffeewidget.coffee.reader import CoffeeReader


@dataclass(kw_only=True)
class Services:
    store: Store
    settings_file: SettingsFile
    fetcher: Fetcher
    dictionaries: Dictionaries
    secrets: Secrets
    clock: Clock
    rng: random.Random = field(default_factory=random.Random)
    system_offline: bool = False  # the system's own word, where the interface can get it
    scrapers: Scrapers = field(init=False)
    healer: Healer = field(init=False)
    clock_watch: ClockWatch = field(init=False)
    _loaded: str = field(init=False, default="")

    def __post_init__(self) -> None:
        self.healer = Healer(self.store.folder, self.clock)
        self.clock_watch = ClockWatch(self.store.database, self.clock)
        self._load_dictionaries()

    @property
    def settings(self) -> Settings:
        return self.settings_file.current

    @property
    def shopper(self) -> Shopper:
        return self.store.shopper(self.settings)

    @cached_property
    def reader(self) -> "CoffeeReader":
        """It is heavy, and a check that finds nothing changed never needs it."""
        from coffeewidget.coffee.reader import CoffeeReader

        return CoffeeReader(self.dictionaries)

    def source(self, source_id: int) -> Source:
        if source := self.store.sources.get(source_id):
            return source
        raise BadInput("That roaster is not followed any more.")

    def shopify_pace(self) -> ShopifyPace:
        now = self.clock()
        loads = self.store.sources.shopify_loads(now)
        return shopify_pace(loads, self.settings, now, self.fetcher.shopify.gap_s)

    def fingerprint(self) -> str:
        """Of the dictionaries. Edited ones take effect here."""
        fingerprint = self.dictionaries.fingerprint()
        if self._loaded and fingerprint != self._loaded:
            self._load_dictionaries()
        self._loaded = fingerprint
        return fingerprint

    def _load_dictionaries(self) -> None:
        self.dictionaries.problems.clear()
        self.scrapers = Scrapers(self.dictionaries)
        vars(self).pop("reader", None)
