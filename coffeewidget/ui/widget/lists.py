"""The four tabs' lists, and what stands in for an empty one."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from coffeewidget.core.search import ProductQuery
from coffeewidget.core.sources import Status
from coffeewidget.core.text import shorten
from coffeewidget.ui.cards.card_list import CardList
from coffeewidget.ui.cards.product_list import ProductList
from coffeewidget.ui.controller.commands import Commands
from coffeewidget.ui.look.controls import EmptyState
from coffeewidget.ui.widget.personal import ForYouList, StarredList, has_a_taste

NAMES = ["Activity", "For you", "In stock", "Starred"]
ACTIVITY, FOR_YOU, IN_STOCK, STARRED = range(len(NAMES))

# What `EmptyState.explain` takes: icon, title, advice, button and action.
Explanation = tuple[str, str, str, str, Callable[[], object] | None]


class Lists(QStackedWidget):
    """A list is built when its tab is first shown."""

    tab_wanted = Signal(int)
    all_activity_wanted = Signal()
    narrowed = Signal(bool, bool)
    tallied = Signal(int, int)
    kept_quiet = Signal(list)
    event_wanted = Signal(int)
    confirmed = Signal(object)  # a Confirmation

    def __init__(self, commands: Commands, *, tab: int, with_quiet: bool) -> None:
        super().__init__()
        self._commands = commands
        self._context = commands.context
        self._tab = tab
        self._with_quiet = with_quiet
        self._only_buyable = False
        self.empty = EmptyState()
        self.addWidget(self.empty)
        self._lists: dict[int, CardList] = {}
        self._context.host.changed.connect(self._refresh_if_empty)
        self._context.host.settings_changed.connect(self._refresh_if_empty)
        # Ranking coffees, or judging a week of alerts, must not hold up the first paint.
        if tab in (ACTIVITY, FOR_YOU):
            self.setCurrentIndex(self.addWidget(QWidget()))
        else:
            self.fill()

    @property
    def list(self) -> CardList:
        self.fill()
        return self._lists[self._tab]

    def show_tab(self, tab: int) -> None:
        self._tab = tab
        if tab in self._lists:
            self.list.refresh_soon()
            self._show_list_or_why_not()
        self.fill()

    def fill(self) -> None:
        """Builds the tab's list, unless that has been done."""
        if self._tab not in self._lists:
            self._lists[self._tab] = self._build(self._tab)
            self.setCurrentWidget(self.list)  # blank, until a large catalogue has been searched
            self.list.refresh_soon()

    def take_focus(self, *, by_keyboard: bool = False) -> None:
        cards = self.list
        (self.empty.button if self.currentWidget() is self.empty else cards).setFocus()
        cards.by_keyboard = by_keyboard
        if by_keyboard and cards.count() and cards.current_key() is None:
            cards.select(cards.cards.keys[0])
        cards.viewport().update()

    def narrow_activity(self, *, with_quiet: bool, only_buyable: bool) -> None:
        self._with_quiet = with_quiet
        self._only_buyable = only_buyable
        self.narrowed.emit(with_quiet, only_buyable)
        self._refresh_if_empty()

    def _build(self, tab: int) -> CardList:
        cards: CardList
        if tab == ACTIVITY:
            from coffeewidget.ui.widget.activity import ActivityList  # after the first paint

            cards = ActivityList(self._context)
            cards.narrow(self._with_quiet, self._only_buyable)
            self.narrowed.connect(cards.narrow)
            cards.tallied.connect(self.tallied)
            cards.kept_quiet.connect(self.kept_quiet)
            self.event_wanted.connect(cards.show_event)
        elif tab == FOR_YOU:
            cards = ForYouList(self._context)
        elif tab == STARRED:
            cards = StarredList(self._context, query=ProductQuery(starred=True))
        else:
            cards = ProductList(self._context, query=ProductQuery(in_stock=True))
        cards.setAccessibleName(NAMES[tab])
        cards.opens_on_click = True
        cards.card_actions.show_details = self._commands.windows.browse
        cards.card_actions.show_roaster = self._commands.windows.roaster
        cards.card_actions.confirm = self.confirmed.emit
        cards.refreshed.connect(self._show_list_or_why_not)
        self.addWidget(cards)
        return cards

    def _refresh_if_empty(self) -> None:
        """A list that is not on show does not follow the store by itself."""
        if not self.list.count():
            self.list.refresh_soon()

    def _show_list_or_why_not(self) -> None:
        if self.list.count():
            self.setCurrentWidget(self.list)
        else:
            self.empty.explain(*self._why_empty())
            self.setCurrentWidget(self.empty)

    def _why_empty(self) -> Explanation:
        windows = self._commands.windows
        sources = self._context.queries.sources()
        if not sources and self._context.demo:
            return "clock", "Opening the demo roaster", "Its coffees arrive in a moment.", "", None
        if not sources:
            advice = "Follow one, and hear when a coffee is new, back in stock or cheaper."
            return "cup", "No roasters yet", advice, "Add a roaster", self._commands.add_roaster
        if self._tab == STARRED:
            advice = "Star a coffee to keep it here, and to hear of it whatever your rules say."
            return "star", "Nothing starred", advice, "Browse coffees", windows.browse
        if self._tab == ACTIVITY:
            return self._why_no_activity()
        if troubled := next((source for source in sources if source.needs_attention), None):
            advice = shorten(troubled.health.error or "", 160)
            title = f"{shorten(troubled.name, 30)} cannot be read"
            return "warning", title, advice, "Show roaster", lambda: windows.roaster(troubled.id)
        if any(source.active and not source.has_baseline for source in sources):
            return (
                "clock",
                "Reading your roasters",
                "Their coffees appear here one by one.",
                "",
                None,
            )
        if all(source.health.status is Status.CLOSED for source in sources):
            advice = "You will get an alert when there is coffee again."
            return "lock", "Closed between drops", advice, "Add a roaster", windows.roaster
        if not self._context.shopper.bag.is_any:
            advice = "You will get an alert when there is a coffee in your size and grind."
            return "bag", "Nothing is in stock in your bag", advice, "Browse", windows.browse
        advice = "You will get an alert when a coffee comes back."
        return "cup", "Nothing is in stock", advice, "Browse all coffees", windows.browse

    def _why_no_activity(self) -> Explanation:
        if self._only_buyable:
            advice = "What you were told of has sold out, or its deal has ended."
            show_all = self.all_activity_wanted.emit
            return "bell", "Nothing is still buyable", advice, "Show all activity", show_all
        title = "No changes yet" if self._with_quiet else "No alerts yet"
        advice = "When a coffee is new, back in stock or cheaper, it shows up here."
        tab = FOR_YOU if has_a_taste(self._context) else IN_STOCK
        button = "See what suits you" if tab == FOR_YOU else "See what is in stock"
        return "bell", title, advice, button, lambda: self.tab_wanted.emit(tab)
