"""The browse window: every roaster's coffees as cards or a table, the baskets and the bought."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QWidget

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.search import ANY_COFFEE, Order, ProductQuery
from coffeewidget.core.text import counted
from coffeewidget.ui.bridge.finder import Finder
from coffeewidget.ui.browse.cards_view import CardsView
from coffeewidget.ui.browse.filters import Filters
from coffeewidget.ui.browse.results import Results
from coffeewidget.ui.cards.banner import ConfirmationBanner, WarningBanner
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, column, divider, row
from coffeewidget.ui.forms.windows import Window
from coffeewidget.ui.look.controls import EmptyState, Label, tooltip
from coffeewidget.ui.look.tabs import Tabs

TYPING_PAUSE_MS = 40
VIEWS = {"cards": "Cards", "table": "Table", "baskets": "Baskets", "bought": "Bought"}
_NAMES = list(VIEWS)


class BrowseWindow(Window):
    def __init__(self, context: Context) -> None:
        super().__init__(
            f"Browse – coffeewidget{' (demo)' if context.demo else ''}", width=1180, height=680
        )
        self._context = context
        self.tabs = Tabs("Views", list(VIEWS.values()), padding=10)
        self.filters = Filters(context)
        self.empty = EmptyState()
        self.count = Label(tone="muted", scale=0.92)
        self.confirmation = ConfirmationBanner()
        self.warning = WarningBanner()
        self._cards = CardsView(context)
        self.list = self._cards.list
        self.pane = self._cards.pane
        self.view: QWidget = self._cards
        self._views: dict[str, QWidget] = {"cards": self.view}  # others are built when shown
        self._results: Results = self._cards  # the last that was shown
        self._query = self.filters.query()
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._finder = Finder(context.queries, context.host, self)
        self._lookout = Finder(context.queries, context.host, self)
        self._lay_out()
        self._connect()
        self._count_bags()
        self._search()
        self.filters.search.setFocus()

    def show_view(self, name: str) -> None:
        """One of VIEWS. The current coffee stays so between the cards and the table."""
        current = self._results.current_key()
        if name not in self._views:
            self._views[name] = self._build(name)
            self._body.addWidget(self._views[name], 1)
        view = self._views[name]
        if view is not self.view:
            # Else Qt hands the focus to the next button, which may be "Remove all".
            if not isinstance(view, Results) or self.view.isAncestorOf(self.focusWidget() or self):
                self.tabs.setFocus()
            self.view.hide()
            self.view = view
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(_NAMES.index(name))
        if isinstance(view, Results):
            self._results = view
            self._search()
            if view.is_empty():
                view.refresh()
            if current:
                view.select(current)
        self._arrange()

    def show_product(self, product_id: int) -> None:
        """Lifts the filters if they hide it."""
        self.show_view("cards")
        if not self.list.select(product_id):
            self.filters.clear()
            self._search()
            if not self.list.select(product_id):
                self.filters.clear("everything")
                self._search()
        self._cards.show_product(product_id)

    def show_rule(self, rule: Rule) -> None:
        self._show_results()
        self.filters.show_rule(rule)

    def _lay_out(self) -> None:
        self.filters.setContentsMargins(20, 4, 20, 10)
        self._body = column((self._cards, 1), (self.empty, 1), gap=0)
        top = row(self.tabs, STRETCH, self.count, margins=(12, 4, 22, 2))
        banners = (self.warning, self.confirmation)
        self.setLayout(column(top, self.filters, divider(), (self._body, 1), *banners, gap=0))

    def _connect(self) -> None:
        self._pause.timeout.connect(lambda: self._search_soon(typing=True))
        self.tabs.currentChanged.connect(lambda index: self.show_view(_NAMES[index]))
        self.filters.typed.connect(self._pause.start)
        self.filters.chosen.connect(self._search_soon)
        self.filters.search.went_down.connect(self._enter_results)
        self.filters.search.returnPressed.connect(self._enter_results)
        self._cards.refreshed.connect(self._arrange)
        self._context.host.changed.connect(self._on_changed)
        self._context.host.settings_changed.connect(self.filters.refresh)
        self._context.host.failed.connect(self._on_failed)
        for actions in (self.list.card_actions, self.pane.card_actions):
            actions.confirm = self.confirmation.confirm
        self.shortcut("Ctrl+F", self._enter_search)
        for index, (name, title) in enumerate(VIEWS.items()):
            keys = f"Ctrl+{index + 1}"
            self.shortcut(keys, partial(self._enter_view, name))
            self.tabs.setTabToolTip(index, tooltip(f"{title} ({keys})"))

    def _build(self, name: str) -> QWidget:
        # Not at the top, so that the window opens sooner.
        from coffeewidget.ui.browse.baskets import BasketsView
        from coffeewidget.ui.browse.bought import BoughtView
        from coffeewidget.ui.browse.comparing.view import TableView

        if name != "table":
            return {"baskets": BasketsView, "bought": BoughtView}[name](self._context)
        view = TableView(self._context)
        view.refreshed.connect(self._arrange)
        view.table.sort_wanted.connect(self._sort)
        view.card_actions.show_details = self.show_product
        view.card_actions.confirm = self.confirmation.confirm
        return view

    def _sort(self, order: Order, descending: bool) -> None:
        self.filters.show_order(order, descending=descending)

    def _show_results(self) -> None:
        if self.view is not self._results:
            self.show_view("cards" if self._results is self._cards else "table")
        self._results.show_all()

    def _search(self) -> None:
        self._pause.stop()
        self._finder.cancel()
        self._show_query(self.filters.query())

    def _search_soon(self, *, typing: bool = False) -> None:
        """What is listed stays until the answer has come."""
        self._pause.stop()
        self._finder.cancel()
        query = self.filters.query()
        show = partial(self._show_query, query, typing=typing)
        if query == self._query:
            show()
        else:
            self._finder.find(lambda queries, shopper: queries.search(query, shopper), show)

    def _show_query(
        self, query: ProductQuery, found: list[int] | None = None, *, typing: bool = False
    ) -> None:
        before = self.count.text()
        self._query = query
        self._results.show_query(query, found, typing=typing)
        self._arrange()
        if self.count.text() != before:
            self.count.announce()

    def _on_changed(self, products: bool) -> None:
        if products:
            if self.empty.isVisible():  # Behind the empty state, it would wait for ever.
                query = self._query
                self._lookout.find(
                    lambda queries, shopper: queries.search(query, shopper), self._end_emptiness
                )
            self._count_bags()
            QTimer.singleShot(0, self, self.filters.refresh)

    def _end_emptiness(self, found: list[int]) -> None:
        if found:
            self._results.refresh()
        else:
            self._arrange()

    def _on_failed(self, text: str) -> None:
        if self.isActiveWindow():  # The widget tells it too, but may be hidden.
            self.warning.warn(text)

    def _count_bags(self) -> None:
        bags = sum(self._context.queries.basket_quantities().values())
        self.tabs.show_count(_NAMES.index("baskets"), bags, counted(bags, "bag"))

    def _arrange(self) -> None:
        query = self._query
        noun = "product" if query.everything or query.not_coffee else "coffee"
        searching = self.view is self._results
        nothing = searching and self._results.is_empty()
        self.count.setText(counted(self._results.count(), noun))
        for part in (self.count, self.filters):
            part.setVisible(searching and self._results.is_filtered())
        self.empty.setVisible(nothing)
        self.view.setVisible(not nothing)
        if nothing:
            self._explain_empty(query)

    def _explain_empty(self, query: ProductQuery) -> None:
        filters = self.filters
        explain = self.empty.explain
        if not self._context.queries.sources():
            advice = "Add one, and its coffees appear here."
            explain("cup", "You follow no roaster yet", advice, "Add a roaster", self._add_roaster)
        elif query.starred and query.rule == ANY_COFFEE and not query.in_stock:
            advice = "Star a coffee to hear of it whatever your rules say."
            explain("star", "Nothing is starred yet", advice, "Show all coffee", filters.clear)
        elif filters.narrowed:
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
        from coffeewidget.ui.adding.add_dialog import AddDialog

        AddDialog(self._context, self).open()

    def _enter_search(self) -> None:
        self._show_results()
        self.filters.search.setFocus()
        self.filters.search.selectAll()

    def _enter_results(self) -> None:
        self._search()
        self._results.enter()

    def _enter_view(self, name: str) -> None:
        self.show_view(name)
        if self.view is self._results and self.view.isVisible():
            self._results.enter()
        else:
            self.tabs.clearFocus()  # It draws its ring only if the keyboard has brought the focus.
            self.tabs.setFocus(Qt.FocusReason.TabFocusReason)
