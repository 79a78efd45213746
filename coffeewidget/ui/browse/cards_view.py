"""The coffees as cards, with the chosen one beside them."""

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QShowEvent

from coffeewidget.core.search import ProductQuery
from coffeewidget.ui.browse.pane import DetailPane
from coffeewidget.ui.browse.results import Results
from coffeewidget.ui.cards.product_list import ProductList
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import column, panel, row

PANE_PAUSE_MS = 200  # Filling the pane costs more than a search, so it waits for the last letter.


class CardsView(Results):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._query: ProductQuery | None = None
        self._pane_is_stale = False
        self.list = ProductList(context)
        self.pane = DetailPane(context)
        self._pane_pause = QTimer(self, singleShot=True, interval=PANE_PAUSE_MS)
        self._pane_pause.timeout.connect(self._show_current)
        self.list.current_changed.connect(self._on_current)
        self.list.refreshed.connect(self.refreshed)
        context.host.changed.connect(self._on_changed)
        side = panel(column(self.list, margins=(12, 8, 0, 0)))
        side.setMinimumWidth(320)
        side.setMaximumWidth(460)
        self.setLayout(row((side, 2), (self.pane, 3), gap=0))

    def show_query(
        self, query: ProductQuery, found: list[int] | None = None, *, typing: bool = False
    ) -> None:
        if query != self._query:
            self._query = query
            with QSignalBlocker(self.list):
                self.list.show_query(query, found)
                self._select_first()
            self._pane_pause.start()
        can_wait = typing and self.count() and self.pane.product_id
        if self._pane_pause.isActive() and not can_wait:
            self._show_current()

    def show_product(self, product_id: int) -> None:
        """Also one that is not in the list."""
        if not self.list.select(product_id):
            self.list.setCurrentIndex(QModelIndex())
        self._pane_pause.stop()
        self.pane.show_product(product_id)
        self.refreshed.emit()

    def refresh(self) -> None:
        self.list.refresh()
        self._refresh_pane()

    def count(self) -> int:
        return self.list.count()

    def is_empty(self) -> bool:
        return not self.count() and self.pane.product_id is None

    def current_key(self) -> int | None:
        return self.list.current_key()

    def select(self, product_id: int) -> bool:
        return self.list.select(product_id)

    def enter(self) -> None:
        self.list.setFocus(Qt.FocusReason.TabFocusReason)

    def showEvent(self, event: QShowEvent) -> None:
        if self._pane_is_stale:
            QTimer.singleShot(0, self, self._refresh_pane)

    def _select_first(self) -> None:
        if self.count():
            self.list.select(self.list.cards.keys[0])

    def _show_current(self) -> None:
        self._pane_pause.stop()
        self.pane.show_product(self.list.current_key())
        self.refreshed.emit()

    def _on_current(self, product_id: int) -> None:
        # One that has just left the list stays in the pane, where a slip can be undone.
        if product_id:
            self.pane.show_product(product_id)

    def _on_changed(self, products: bool) -> None:
        self._pane_is_stale |= products or self.pane.has_aged()
        if self._pane_is_stale and self.isVisible():
            # In a turn of its own, so that a click need not wait for the lists and the pane both.
            QTimer.singleShot(0, self, self._refresh_pane)

    def _refresh_pane(self) -> None:
        self._pane_is_stale = False
        self.pane.refresh()
        if self.pane.product_id is None:
            self._select_first()
        self.refreshed.emit()
