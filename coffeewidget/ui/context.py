"""What every window works with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices

from coffeewidget.core.clock import Clock
from coffeewidget.core.settings import Settings
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.timing.shopify_pace import ShopifyPace
from coffeewidget.desktop.autostart import Autostart
from coffeewidget.net.addresses import is_web_link
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.queries import Queries
from coffeewidget.ui.bridge.host import EngineHost
from coffeewidget.ui.bridge.thumbnails import Thumbnails


def open_in_browser(url: str) -> bool:
    return QDesktopServices.openUrl(QUrl(url))


class Wanted(QObject):
    """How one window asks for another. `controller.windows` answers."""

    product = Signal(int)  # in Browse
    matches = Signal(object)  # of a Rule, in Browse
    view = Signal(str)  # of Browse: "cards", "table", "baskets" or "bought"
    settings = Signal(str)  # a page


@dataclass(kw_only=True)
class Context:
    queries: Queries  # on the interface's own connection
    host: EngineHost
    clock: Clock
    autostart: Autostart
    demo: bool = False
    browser: Callable[[str], bool] = open_in_browser
    wanted: Wanted = field(default_factory=Wanted)
    thumbnails: Thumbnails = field(init=False)

    def __post_init__(self) -> None:
        self.thumbnails = Thumbnails(self.host, self.clock)

    @property
    def settings(self) -> Settings:
        return self.host.settings

    @property
    def shopper(self) -> Shopper:
        return self.queries.shopper(self.settings)

    @property
    def folder(self) -> DataFolder:
        return self.queries.folder

    def shopify_pace(self) -> ShopifyPace:
        return self.queries.shopify_pace(self.settings, self.clock())

    def change_settings(self, failed: Callable[[str], None] | None = None, **changes: Any) -> None:
        self.host.submit(lambda engine: engine.settings.change(changes), failed=failed)

    def open_link(self, url: str) -> None:
        if not is_web_link(url):
            self.host.failed.emit("That link is not a web address, so it was not opened.")
        elif not self.browser(url):
            self.host.failed.emit("No browser could be opened; choose a default browser.")
