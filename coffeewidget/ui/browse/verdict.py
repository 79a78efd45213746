"""Whether the user bought this coffee, and what they thought of it."""

from PySide6.QtGui import QMouseEvent

from coffeewidget.core.purchases import Purchase, same_producer
from coffeewidget.core.text import shorten
from coffeewidget.ui.browse.purchase_editor import PurchaseEditor, Removed, bag_bought
from coffeewidget.ui.browse.section import Section
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import SettingRow
from coffeewidget.ui.forms.inputs import Choice
from coffeewidget.ui.forms.layouts import Card, column, panel
from coffeewidget.ui.look.controls import Button, Label
from coffeewidget.ui.look.formats import date_text, dotted

MOST_EARLIER = 3
_THUMBS = {True: "liked it", False: "not for me", None: ""}


class _OnceButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click is one purchase."""


class VerdictSection(Section):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._button = _OnceButton("Bought it", self._add, icon="bag")
        self._size = Choice("Size bought", width=130)
        self._size_is_set = False
        self._row = SettingRow("", "", self._size, self._button)
        self.editor = PurchaseEditor(context, lines=3)
        self._earlier = Label(tone="muted", scale=0.92, wrap=True)
        self._bought = panel(column(self.editor, self._earlier, margins=(16, 0, 14, 12)))
        self._removed = Removed(context)
        self.editor.removed.connect(self._on_removed)
        self._removed.restored.connect(self._enter)
        card = Card(self._row)
        card.add(self._bought, line=False)
        card.add(self._removed, line=False)
        self.setLayout(column(card))

    def reset(self) -> None:
        self.editor.show_purchase(None)
        self._removed.clear()
        self._size_is_set = False

    def fill(self) -> bool:
        card = self.detail.card
        purchases = self.context.queries.purchases()
        own = [
            purchase
            for purchase in purchases
            if purchase.product_id == card.id or purchase.is_of(self.detail.item)
        ]
        self.editor.show_purchase(own[0] if own else None)
        self._offer_sizes()
        self._bought.setVisible(bool(own))
        self._earlier.setText("\n".join(map(_earlier, own[1 : 1 + MOST_EARLIER])))
        self._earlier.setVisible(len(own) > 1)
        self._button.relabel("Bought it again" if own else "Bought it", "bag")
        if own:
            self._row.title.setText(f"Bought on {date_text(own[0].at)}")
            self._row.explain(bag_bought(own[0], self.context.settings.unit))
        elif known := same_producer(purchases, self.detail.item):
            self._row.title.setText("Tried it?")
            self._row.explain(f"{known}.", "accent")
        else:
            self._row.title.setText("Tried it?")
            self._row.explain("Keep a thumb and a note.")
        return True

    def _offer_sizes(self) -> None:
        """In the grind that the pane shows. A size stays chosen when that changes."""
        shown = self.sizes.shown
        self._size.offer((size.name, size.name) for size in shown)
        self._size.setVisible(len(shown) > 1)
        if not self._size_is_set:
            usual = (size.name for size in shown if size.known.id == self.detail.card.variant_id)
            self._size.show_value(next(usual, None))
            self._size_is_set = True

    def _add(self) -> None:
        product_id = self.detail.card.id
        variant_id = self.sizes.shown[self._size.currentIndex()].known.id
        self.failure.say("")
        self.context.host.submit(
            lambda engine: engine.purchases.add(product_id, variant_id),
            lambda _: self._enter() if self.detail.card.id == product_id else None,
            self.failure.fail,
            owner=self,
        )

    def _enter(self) -> None:
        self.fill()
        self.editor.thumbs[True].setFocus()

    def _on_removed(self, purchase: Purchase) -> None:
        self._removed.offer(purchase)
        self.fill()


def _earlier(purchase: Purchase) -> str:
    when = f"Also on {date_text(purchase.at)}"
    return dotted(when, _THUMBS[purchase.liked], shorten(purchase.note, 120))
