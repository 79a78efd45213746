"""The table, or in its place the coffees that were picked in it."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent

from coffeewidget.core.search import ProductQuery
from coffeewidget.core.shopper import Shopper
from coffeewidget.store.queries import Queries
from coffeewidget.ui.bridge.finder import Finder
from coffeewidget.ui.browse.comparing.picks import Picks
from coffeewidget.ui.browse.comparing.side_by_side import SideBySide
from coffeewidget.ui.browse.comparing.table import CoffeeTable
from coffeewidget.ui.browse.results import Results
from coffeewidget.ui.cards.actions import CardActions
from coffeewidget.ui.cards.banner import Confirmation
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import column, divider, panel, row
from coffeewidget.ui.look.controls import Button, ElidedLabel, Label, tooltip
from coffeewidget.ui.look.formats import rates_note

_HINT = "Tick rows, or press Space, to see them side by side"


class TableView(Results):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._query: ProductQuery | None = None
        self._is_stale = False
        self._comparing = False
        self._finder = Finder(context.queries, context.host, self)
        self.picks = Picks(self)
        self.card_actions = CardActions(context, self)
        self.table = CoffeeTable(context, self.picks, self.card_actions)
        self.side_by_side = SideBySide(context, self.picks, self.card_actions)
        self._compare = Button("Side by side", self._show_picks, kind="primary")
        self._back = Button("Back to the table", self.show_all, icon="back")
        self._clear = Button("Clear picks", lambda: self.picks.keep(()), kind="link")
        self._picked = Label(tone="muted", scale=0.92)
        self._rates = ElidedLabel(tone="muted", scale=0.92)
        self._rates.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._compare.setToolTip(tooltip("Side by side (C)"))
        self._back.setToolTip(tooltip("Back to the table (Esc)"))
        parts = (self._compare, self._back, self._picked, self._clear, (self._rates, 1))
        foot = panel(row(*parts, margins=(20, 0, 20, 0)))
        foot.setFixedHeight(self._compare.sizeHint().height() + 10)
        self.setLayout(column((self.table, 1), (self.side_by_side, 1), divider(), foot, gap=0))
        for keys, action in (("C", self._switch), ("Esc", self.show_all)):
            shortcut = QShortcut(QKeySequence(keys), self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(action)
        self.picks.changed.connect(self._on_picks)
        self.picks.refused.connect(self._refuse)
        context.host.changed.connect(self._on_changed)
        context.host.settings_changed.connect(self._refresh_if_shown)
        self._arrange()

    def show_query(
        self, query: ProductQuery, found: list[int] | None = None, *, typing: bool = False
    ) -> None:
        if query != self._query:
            self._query = query
            self._is_stale = False
            self._finder.cancel()
            self.table.show_query(query, self._search_now() if found is None else found)
            self._drop_gone_picks()
            self._arrange()

    def show_all(self) -> None:
        had_keyboard = self.isAncestorOf(self.window().focusWidget() or self.window())
        self._comparing = False
        self.table.show()
        if had_keyboard:
            self.enter()
        self._arrange()

    def refresh(self) -> None:
        self._show_found(self._search_now())

    def count(self) -> int:
        return len(self.table.coffees.keys)

    def is_empty(self) -> bool:
        return not self.count() and not self.picks.ids

    def is_filtered(self) -> bool:
        return not self._comparing

    def current_key(self) -> int | None:
        return self.table.current_key()

    def select(self, product_id: int) -> bool:
        return self.table.select(product_id)

    def enter(self) -> None:
        if self._comparing:
            self.side_by_side.enter()
        else:
            self.table.setFocus(Qt.FocusReason.TabFocusReason)

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def _switch(self) -> None:
        if self._comparing:
            self.show_all()
        elif self.picks.ids:
            self._show_picks()

    def _show_picks(self) -> None:
        self._comparing = True
        self._arrange()
        self.enter()

    def _on_picks(self) -> None:
        if not self.picks.ids:
            self.show_all()
            return
        focused = self.focusWidget()
        self._arrange()
        self._picked.announce()
        if self._comparing and focused and not focused.isVisible():
            self.enter()

    def _refuse(self, why: str) -> None:
        self.card_actions.confirm(Confirmation(why, "info"))

    def _on_changed(self, products: bool) -> None:
        if products:
            self._refresh_if_shown()
        elif self.isVisible():  # A check that found nothing still ends "last read 5 days ago".
            self.table.read_again()
            self._arrange()
        else:
            self._is_stale = True

    def _refresh_if_shown(self) -> None:
        self._is_stale = True
        # In a turn of its own, so that a click need not wait for the widget's list and this both.
        QTimer.singleShot(0, self, self._catch_up)

    def _catch_up(self) -> None:
        if self._is_stale and self.isVisible():
            self._finder.find(self._search, self._show_found)

    def _search(self, queries: Queries, shopper: Shopper) -> list[int]:
        """On any thread."""
        return queries.search(self._query, shopper) if self._query else []

    def _search_now(self) -> list[int]:
        return self._search(self._context.queries, self._context.shopper)

    def _show_found(self, keys: list[int]) -> None:
        self._is_stale = False
        self._finder.cancel()
        self.table.show_keys(keys)
        self._drop_gone_picks()
        self._arrange()

    def _drop_gone_picks(self) -> None:
        if self.picks.ids:
            self.picks.keep([card.id for card in self._context.queries.cards(self.picks.ids)])

    def _arrange(self) -> None:
        count = len(self.picks.ids)
        rates = self._context.shopper.rates
        if self._comparing:
            self.side_by_side.refresh()
        self.table.setVisible(not self._comparing)
        self.side_by_side.setVisible(self._comparing)
        self._back.setVisible(self._comparing)
        self._compare.setVisible(bool(count) and not self._comparing)
        self._clear.setVisible(bool(count))
        self._picked.setText(f"{count} picked" if count else _HINT)
        self._rates.setText(f"≈ {rates_note(rates)}" if rates else "")
        self.refreshed.emit()
