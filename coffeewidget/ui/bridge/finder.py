"""Searches a large catalogue on a thread of its own, so that the window never waits for it."""

import logging
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from PySide6.QtCore import QObject

from coffeewidget.core.shopper import Shopper
from coffeewidget.store.queries import Ask, Found, Queries
from coffeewidget.ui.bridge.host import LONGEST_PRECEDENCE_MS, EngineHost

# Fewer products are searched within a frame or two, and need no thread.
LARGE_FROM = 3_000

Show = Callable[[list[int]], None]

log = logging.getLogger(__name__)


class Finder(QObject):
    """For one list. Only the answer to its last question is shown."""

    def __init__(self, queries: Queries, host: EngineHost, parent: QObject) -> None:
        super().__init__(parent)
        self._queries = queries
        self._host = host
        self._wanted: tuple[Ask, Show] | None = None
        self._is_searching = False
        self._is_outdated = False
        host.changed.connect(self._on_changed)
        host.settings_changed.connect(self._on_changed)

    def find(self, ask: Ask, show: Show) -> None:
        """`ask` may run on another thread, and `show` then later on this one."""
        self.cancel()
        if self._queries.product_count() < LARGE_FROM:
            show(ask(self._queries, self._shopper()))
            return
        self._wanted = ask, show
        self._is_outdated = True
        if not self._is_searching:
            self._start(ask)

    def cancel(self) -> None:
        self._wanted = None

    def _shopper(self) -> Shopper:
        return self._queries.shopper(self._host.settings)

    def _start(self, ask: Ask) -> None:
        shopper = self._shopper()
        hand_over = self._host.relay(self._on_found, self)

        def search() -> None:
            found = None
            try:
                found = self._queries.aside(ask, shopper)
            except Exception as error:
                log.info("A search is repeated on the interface's thread: %r", error)
            with suppress(RuntimeError):  # The app has ended meanwhile.
                hand_over(found)

        self._host.take_precedence(LONGEST_PRECEDENCE_MS)
        Thread(target=search, name="search").start()
        self._is_searching = True
        self._is_outdated = False

    def _on_changed(self, products: bool = True) -> None:
        self._is_outdated |= products

    def _on_found(self, found: Found | None) -> None:
        self._is_searching = False
        self._host.take_precedence()
        if self._wanted is None:
            return
        ask, show = self._wanted
        if self._is_outdated:
            self._start(ask)
            return
        self._wanted = None
        # What fails here too is told, and mended, like any other failure to read.
        show(self._queries.take(found) if found else ask(self._queries, self._shopper()))
