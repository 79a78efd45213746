"""Each roaster's basket."""

from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from coffeewidget.ui.browse.basket_card import BasketCard, discard
from coffeewidget.ui.browse.basket_editor import BasketEditor
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Scroller, column, panel, row
from coffeewidget.ui.look.controls import EmptyState

WIDEST = 1_100


class BasketsView(QWidget):
    """A view of Browse. It follows the store by itself."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.cards: dict[int, BasketCard] = {}
        self.editor = BasketEditor(context)
        self._column = column(STRETCH, gap=12)
        body = panel(self._column)
        body.setMaximumWidth(WIDEST)
        self._scroller = Scroller(row(body, margins=(20, 12, 20, 16)))
        self._empty = EmptyState()
        self._empty.explain(
            "cart",
            "Your baskets are empty",
            "Add a bag from a card, the table or an alert. Each roaster gets a basket, and one "
            "click fills its shop's cart. Nothing is ordered or paid here.",
            "Browse coffees",
            lambda: context.wanted.view.emit("cards"),
        )
        self.setLayout(column((self._scroller, 1), (self._empty, 1), self.editor, gap=0))
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self.editor.undo)
        self.editor.answered.connect(self.refresh)
        context.host.changed.connect(self.refresh)
        context.host.settings_changed.connect(self.refresh)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._keep_in_view)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        # While a change is on its way, the store would put the controls back to what they were.
        if self.editor.pending or not self.isVisible():
            return
        baskets = self._context.queries.baskets(self._context.shopper)
        old = self.cards
        self.cards = {
            basket.source_id: old.get(basket.source_id)
            or BasketCard(self._context, self.editor, basket)
            for basket in baskets
        }
        for gone in [key for key in old if key not in self.cards]:
            discard(old[gone], self._column)
        for place, basket in enumerate(baskets):
            self._column.insertWidget(place, self.cards[basket.source_id])
            self.cards[basket.source_id].show_basket(basket)
        self._scroller.setVisible(bool(baskets))
        self._empty.setVisible(not baskets)

    def _keep_in_view(self, before: QWidget | None, focused: QWidget | None) -> None:
        """A scroll area does so itself only while the focus moves within it."""
        # Not on a return from another window: the page would move from under the click.
        has_moved = before and self.window().isAncestorOf(before)
        if has_moved and focused and self._scroller.isAncestorOf(focused):
            self._scroller.ensureWidgetVisible(focused, 0, 24)
