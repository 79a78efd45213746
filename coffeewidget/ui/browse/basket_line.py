"""One bag in a basket: its size and grind, how many, and what has become of it."""

from collections.abc import Container, Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QAbstractButton, QWidget

from coffeewidget.core.baskets import MAX_QUANTITY, Line, other_bags
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.text import shorten
from coffeewidget.ui.browse.basket_editor import BasketEditor
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import Choice, NumberField, Options
from coffeewidget.ui.forms.layouts import STRETCH, column, panel, row
from coffeewidget.ui.look.controls import (
    Button,
    ElidedLabel,
    GlyphLabel,
    IconButton,
    Label,
    set_variant,
)
from coffeewidget.ui.look.formats import dotted, money, unit_price_text

MOST_OPTIONS = 3  # as on Shopify
WIDEST_CHOICE = 132
ROOM_FOR_CHOICES = 310  # so that the title keeps some on a small screen
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class LineRow(QWidget):
    """It is kept while its line is, so that the keyboard keeps its place."""

    def __init__(self, context: Context, editor: BasketEditor, line: Line) -> None:
        super().__init__()
        self._context = context
        self._editor = editor
        self.line = line
        self._title = ElidedLabel(strong=True)
        self._detail = ElidedLabel(tone="muted", scale=0.92)
        self._choices = [Choice("") for _ in range(MOST_OPTIONS)]
        self._quantity = NumberField("Quantity", 1, MAX_QUANTITY, "")
        self._fewer = IconButton("minus", "One fewer", size=26)
        self._more = IconButton("plus", "One more", size=26)
        self._cost = Label()
        self._show = IconButton("eye", "Show this coffee")
        self._remove = IconButton("trash", "Remove")
        self._glyph = GlyphLabel("warning")
        self._notes = Label(wrap=True)
        self._accept = Button("OK", self._accept_change, kind="link")
        # The last bag may have gone to the user's own order.
        self._bought = Button("I bought it", lambda: editor.mark_bought([self.line]), kind="link")
        self._news = panel(row(self._glyph, (self._notes, 1), self._accept, self._bought, gap=6))
        self._lay_out()
        self._connect()

    def show_line(self, line: Line, taken: Container[int]) -> None:
        self.line = line
        offer = line.offer
        price = offer.price
        self._title.setText(offer.title)
        set_variant(self._title, "tone", "" if line.buyable else "muted")
        unit_price = unit_price_text(price, offer.weight_g, self._context.settings.unit)
        self._detail.setText(dotted(money(price) if price else "No price", unit_price, offer.size))
        self._cost.setText(money(line.cost) if line.cost and line.buyable else "–")
        self._show_choices(other_bags(line, taken))
        with QSignalBlocker(self._quantity):
            if self._quantity.value() != line.quantity:  # Else what is being typed would go.
                self._quantity.show_value(line.quantity)
        self._show_news()
        for control in (*self._choices, self._quantity, *self.findChildren(QAbstractButton)):
            control.setAccessibleDescription(shorten(dotted(offer.name, *line.notes), 300))

    def _lay_out(self) -> None:
        self._quantity.setFixedWidth(44)
        self._quantity.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._cost.setAlignment(_RIGHT)
        self._cost.setMinimumWidth(84)
        words = column(STRETCH, self._title, self._detail, STRETCH, gap=1)
        stepper = row(self._fewer, self._quantity, self._more, gap=2)
        buttons = row(self._show, self._remove, gap=0)
        top = row((words, 1), *self._choices, stepper, self._cost, buttons)
        self.setLayout(column(top, self._news, gap=2, margins=(16, 7, 10, 7)))

    def _connect(self) -> None:
        for choice in self._choices:
            choice.committed.connect(partial(self._swap, choice))
        self._quantity.setKeyboardTracking(False)
        self._quantity.valueChanged.connect(self._set_quantity)
        for button, step in ((self._fewer, -1), (self._more, 1)):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard has Up and Down.
            button.clicked.connect(partial(self._step, step))
        self._show.clicked.connect(lambda: self._context.wanted.product.emit(self.line.product_id))
        self._remove.clicked.connect(lambda: self._editor.remove([self.line]))

    def _show_choices(self, offers: Mapping[str, Mapping[str, KnownVariant]]) -> None:
        for choice, (name, bags) in zip(self._choices, offers.items(), strict=False):
            choice.setAccessibleName(name)
            choice.setFixedWidth(min(WIDEST_CHOICE, ROOM_FOR_CHOICES // len(offers)))
            choice.offer(self._options(bags))
            choice.show_value(self.line.variant_id)
        for place, choice in enumerate(self._choices):
            choice.setVisible(place < len(offers))

    def _options(self, bags: Mapping[str, KnownVariant]) -> Options:
        own = set(self.line.known.variant.options)
        for value, known in bags.items():
            variant = known.variant
            price = self._context.shopper.price_of(variant)
            changes_more = len(set(variant.options) - own) > 1
            is_own = known.id == self.line.variant_id
            name = dotted(
                shorten(variant.title if changes_more else value, 36),
                money(price) if price and price != self.line.offer.price else None,
                None if known.payable or is_own else "sold out",
            )
            yield known.id, name

    def _show_news(self) -> None:
        line = self.line
        notes = line.notes if line.buyable else [f"{line.obstacle}. It is left out of the total"]
        tone = "bad" if not line.buyable else "warning" if line.changes else "muted"
        self._notes.setText(" ".join(f"{shorten(note, 200)}." for note in notes))
        set_variant(self._notes, "tone", tone)
        self._glyph.show_glyph("info" if tone == "muted" else "warning", tone)
        self._accept.setVisible(bool(line.changes))
        self._bought.setVisible(not line.buyable)
        self._news.setVisible(bool(notes))

    def _swap(self, choice: Choice) -> None:
        line_id = self.line.id
        variant_id = choice.value()
        if variant_id != self.line.variant_id or self._editor.pending:
            self._editor.change(lambda engine: engine.baskets.swap(line_id, variant_id))

    def _step(self, step: int, _checked: bool = False) -> None:
        self._quantity.setValue(self._quantity.value() + step)

    def _set_quantity(self, quantity: int) -> None:
        variant_id = self.line.variant_id
        self._editor.change(lambda engine: engine.baskets.set_quantity(variant_id, quantity))

    def _accept_change(self) -> None:
        seen = self.line
        if self._accept.hasFocus():  # It is about to go.
            self.focusNextChild()
        self._editor.change(lambda engine: engine.baskets.accept(seen))
