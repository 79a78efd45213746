"""The three tabs' lists, and what stands in for an empty one."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from coffeewidget.core.search import ProductQuery
from coffeewidget.core.sources import Status
from coffeewidget.core.text import shorten
from coffeewidget.ui.cards.card_list import CardList
from coffeewidget.ui.cards.product_list import ProductList
from coffeewidget.ui.controller.commands import Commands
from coffeewidget.ui.look.controls import EmptyState
from coffeewidget.ui.widget.activity import ActivityList

NAMES = ["Activity", "In stock", "Starred"]
ACTIVITY, IN_STOCK, STARRED = range(3)

# What `EmptyState.explain` takes: icon, title, advice, button and action.
Explanation = tuple[str, str, str, str, Callable[[], object] | None]


class Lists(QStackedWidget):
    """A list is built when its tab is first shown."""

    tab_wanted = Signal(int)
    undoable = Signal(str, object)

    def __init__(self, commands: Commands, *, tab: int, with_quiet: bool) -> None:
        super().__init__()
        self._commands = commands
        self._context = commands.context
        self._tab = tab
        self._with_quiet = with_quiet
        self._lists: dict[int, CardList] = {}
        self.empty = EmptyState()
        self.addWidget(self.empty)
        self._context.host.changed.connect(self._refresh_if_empty)
        self.show_tab(tab)

    @property
    def list(self) -> CardList:
        return self._lists[self._tab]

    def show_tab(self, tab: int) -> None:
        self._tab = tab
        if tab not in self._lists:
            self._lists[tab] = self._build(tab)
        self.list.refresh()

    def take_focus(self, *, by_keyboard: bool = False) -> None:
        cards = self.list
        (cards if cards.count() else self.empty.button).setFocus()
        cards.by_keyboard = by_keyboard
        if by_keyboard and cards.count() and cards.current_key() is None:
            cards.select(cards.cards.keys[0])
        cards.viewport().update()

    def show_quiet(self, on: bool) -> None:
        self._with_quiet = on
        if isinstance(activity := self._lists.get(ACTIVITY), ActivityList):
            activity.show_quiet(on)
        self._refresh_if_empty()

    def _build(self, tab: int) -> CardList:
        cards: CardList
        if tab == ACTIVITY:
            cards = ActivityList(self._context, with_quiet=self._with_quiet)
        else:
            query = ProductQuery(in_stock=tab == IN_STOCK, starred=tab == STARRED)
            cards = ProductList(self._context, query=query)
        cards.setAccessibleName(NAMES[tab])
        cards.opens_on_click = True
        cards.card_actions.show_details = self._commands.windows.browse
        cards.card_actions.show_roaster = self._commands.windows.roaster
        cards.card_actions.offer_undo = lambda title, undo: self.undoable.emit(
            f"Marked as not coffee: {shorten(title, 40)}", undo
        )
        cards.refreshed.connect(self._show_list_or_why_not)
        self.addWidget(cards)
        return cards

    def _refresh_if_empty(self) -> None:
        """A list that is not on show does not follow the store by itself."""
        if not self.list.count():
            self.list.refresh()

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
            title = "No changes yet" if self._with_quiet else "No alerts yet"
            advice = "When a coffee is new, back in stock or cheaper, it shows up here."
            return (
                "bell",
                title,
                advice,
                "See what is in stock",
                lambda: self.tab_wanted.emit(IN_STOCK),
            )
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
        advice = "You will get an alert when a coffee comes back."
        return "cup", "Nothing is in stock", advice, "Browse all coffees", windows.browse
