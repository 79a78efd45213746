"""The browse window: every roaster's coffees in one list, with the chosen one beside it."""

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, QTimer

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.text import counted
from coffeewidget.ui.adding.add_dialog import AddDialog
from coffeewidget.ui.browse.filters import Filters
from coffeewidget.ui.browse.pane import DetailPane
from coffeewidget.ui.cards.product_list import ProductList
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import column, divider, panel, row
from coffeewidget.ui.forms.windows import Window
from coffeewidget.ui.look.controls import EmptyState, Label

TYPING_PAUSE_MS = 40
PANE_PAUSE_MS = 200  # Filling the pane costs more than a search, so it waits for the last letter.


class BrowseWindow(Window):
    def __init__(self, context: Context) -> None:
        super().__init__(
            f"Browse – coffeewidget{' (demo)' if context.demo else ''}", width=1080, height=680
        )
        self._context = context
        self._query: ProductQuery | None = None
        self.filters = Filters(context)
        self.list = ProductList(context)
        self.pane = DetailPane(context)
        self.empty = EmptyState()
        self.count = Label(tone="muted", scale=0.92)
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._search_while_typing)
        self._pane_pause = QTimer(self, singleShot=True, interval=PANE_PAUSE_MS)
        self._pane_pause.timeout.connect(self._show_current)
        self.filters.typed.connect(self._pause.start)
        self.filters.chosen.connect(self._search)
        self.filters.search.went_down.connect(self._enter_list)
        self.filters.search.returnPressed.connect(self._enter_list)
        self.list.current_changed.connect(self._on_current)
        self.list.refreshed.connect(self._show_count)
        context.host.changed.connect(self._on_changed)
        context.host.settings_changed.connect(self.filters.refresh)

        self.count.setContentsMargins(8, 0, 0, 0)
        self._side = panel(column(self.count, (self.list, 1), gap=4, margins=(12, 12, 0, 0)))
        self._side.setMinimumWidth(320)
        self._side.setMaximumWidth(460)
        body = row((self._side, 2), (self.pane, 3), (self.empty, 5), gap=0)
        top = column(self.filters, margins=(20, 16, 20, 12))
        self.setLayout(column(top, divider(), (body, 1), gap=0))
        self.shortcut("Ctrl+F", self._enter_search)
        self._search()
        self.filters.search.setFocus()

    def show_product(self, product_id: int) -> None:
        """Lifts the filters if they hide it."""
        if not self.list.select(product_id):
            self.filters.clear()
            if not self.list.select(product_id):
                self.filters.clear("everything")
        if not self.list.select(product_id):  # no longer in its shop
            self.list.setCurrentIndex(QModelIndex())
        self._pane_pause.stop()
        self.pane.show_product(product_id)
        self._show_count()

    def show_rule(self, rule: Rule) -> None:
        self.filters.show_rule(rule)

    def show_view(self, name: str) -> None:
        raise NotImplementedError

    def _search(self) -> None:
        self._search_while_typing()
        if self._pane_pause.isActive():
            self._show_current()

    def _search_while_typing(self) -> None:
        self._pause.stop()
        if (query := self.filters.query()) != self._query:
            self._query = query
            with QSignalBlocker(self.list):
                self.list.show_query(query)
                if self.list.count():
                    self.list.select(self.list.cards.keys[0])
            if self.list.count() and self.pane.product_id:
                self._pane_pause.start()
                self._show_count()
            else:
                self._show_current()
            self.count.announce()

    def _show_current(self) -> None:
        self._pane_pause.stop()
        self.pane.show_product(self.list.current_key())
        self._show_count()

    def _on_current(self, product_id: int) -> None:
        # One that has just left the list stays in the pane, where a slip can be undone.
        if product_id:
            self.pane.show_product(product_id)

    def _on_changed(self, products: bool) -> None:
        if products:
            if not self.list.isVisible():  # Behind the empty state, it would wait for ever.
                self.list.refresh()
            # In a turn of its own, so that a click need not wait for the lists and the pane both.
            QTimer.singleShot(0, self, self._refresh_beside_list)

    def _refresh_beside_list(self) -> None:
        self.filters.refresh()
        self.pane.refresh()
        if self.pane.product_id is None and self.list.count():
            self.list.select(self.list.cards.keys[0])
        self._show_count()

    def _show_count(self) -> None:
        count = self.list.count()
        query = self.filters.query()
        self.count.setText(
            counted(count, "product" if query.everything or query.not_coffee else "coffee")
        )
        nothing = not count and self.pane.product_id is None
        self._side.setVisible(not nothing)
        self.pane.setVisible(not nothing)
        self.empty.setVisible(nothing)
        if nothing:
            self._explain_empty(query)

    def _explain_empty(self, query: ProductQuery) -> None:
        filters = self.filters
        explain = self.empty.explain
        if not self._context.queries.sources():
            advice = "Add one, and its coffees appear here."
            explain("cup", "You follow no roaster yet", advice, "Add a roaster", self._add_roaster)
        elif query == ProductQuery(starred=True, order=query.order):
            advice = "Star a coffee to hear of it whatever your rules say."
            explain("star", "Nothing is starred yet", advice, "Show all coffee", filters.clear)
        elif filters.narrowed or query.text:
            advice = "Try fewer words or filters."
            explain("search", "Nothing matches", advice, "Clear search and filters", filters.clear)
        else:
            advice = "Your roasters list none at the moment. Settings shows how each one is doing."
            explain(
                "cup",
                "No coffee yet",
                advice,
                "Show everything",
                lambda: filters.clear("everything"),
            )

    def _add_roaster(self) -> None:
        AddDialog(self._context, self).open()

    def _enter_search(self) -> None:
        self.filters.search.setFocus()
        self.filters.search.selectAll()

    def _enter_list(self) -> None:
        self._search()
        self.list.setFocus(Qt.FocusReason.TabFocusReason)
