"""Setting a target price without leaving the card."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coffeewidget.core.errors import BadInput
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.lows import lowest_price
from coffeewidget.core.money import Money, typed_money
from coffeewidget.core.text import shorten
from coffeewidget.core.views import ProductDetail
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import Choice, TextField
from coffeewidget.ui.forms.layouts import STRETCH, Note, column, labelled
from coffeewidget.ui.forms.windows import SmallDialog
from coffeewidget.ui.look import formats
from coffeewidget.ui.look.controls import Button, ElidedLabel, Label


class TargetDialog(SmallDialog):
    saved = Signal(str)  # what was done, in words

    def __init__(
        self, context: Context, parent: QWidget, detail: ProductDetail, shown_id: int | None
    ) -> None:
        """`shown_id` is that of the bag on the card."""
        super().__init__(parent, "Target price", width=400)
        self._context = context
        self._detail = detail
        self._shopper = context.shopper
        self._bags = {bag.id: bag for bag in detail.variants}
        self._targets = {star.variant_id: star.target for star in detail.stars}
        self.bag = Choice("For", self._choices(shown_id))
        self.price = TextField("Alert me at or under")
        self.hint = Label(tone="muted", scale=0.92, wrap=True)
        self.note = Note()
        save = Button("Set", self._save, kind="primary")
        form = labelled([[self.price, self.bag]])
        body = column(ElidedLabel(detail.card.title), form, self.hint, self.note, STRETCH, gap=10)
        self.arrange(body, STRETCH, save, Button("Cancel", self.reject))
        self.price.returnPressed.connect(self._save)
        self.bag.committed.connect(self._show_bag)
        self.bag.show_value(self._likeliest(shown_id))
        self._show_bag()
        self.price.setFocus()

    def _choices(self, shown_id: int | None) -> list[tuple[int | None, str]]:
        """Browse offers every size; here are those that the card knows of."""
        every = "Any size" if self._shopper.bag.is_any else "Any of my bags"
        named = [shown_id] if len(self._bags) > 1 else []
        ids = dict.fromkeys([*named, *self._targets])
        bags = [self._bags[key] for key in ids if key in self._bags]
        return [(None, every), *((bag.id, self._name(bag)) for bag in bags)]

    def _likeliest(self, shown_id: int | None) -> int | None:
        """A target for any size would be met at once by a smaller bag than the one in view."""
        card = self._detail.card
        if shown_id != card.variant_id or shown_id in self._targets:
            return shown_id
        return card.target.star.variant_id if card.target else None

    def _name(self, bag: KnownVariant) -> str:
        variant = bag.variant
        read = formats.bag_text(variant.weight_g, variant.grind, self._shopper.unit)
        return (read if variant.weight_g else shorten(variant.title, 40)) or "One size"

    def _chosen_bag(self) -> KnownVariant | None:
        return self._bags.get(self.bag.value() or self._detail.card.variant_id or 0)

    def _price_today(self) -> Money | None:
        bag = self._chosen_bag()
        return self._shopper.price_of(bag.variant) if bag else None

    def _show_bag(self) -> None:
        target = self._targets.get(self.bag.value())
        if not self.price.isModified():
            self.price.show_value(f"{target.amount:f}" if target else "")
            self.price.selectAll()
        sentences = ["Leave it empty for no target." if target else "A target also stars it."]
        bag = self._chosen_bag()
        if bag and (today := self._price_today()):
            past = self._context.queries.past_prices([self._detail.card.id])[bag.id]
            lowest = lowest_price(bag, past)
            seen = ""
            if lowest and not today.at_most(lowest):
                seen = f", and has been as low as {formats.money(lowest)}"
            sentences.insert(0, f"{self._name(bag)} is {formats.money(today)}{seen}.")
        self.hint.setText(" ".join(sentences))

    def _save(self) -> None:
        card = self._detail.card
        variant_id = self.bag.value()
        today = self._price_today()
        typed = self.price.value()
        try:
            target = typed_money(typed, today.currency if today else None) if typed else None
        except BadInput as error:
            self._fail(str(error))
            return

        def done(_: object) -> None:
            what = f"Target of {formats.money(target)}" if target else "Starred, with no target"
            self.saved.emit(f"{what}: {shorten(card.title, 36)}")
            self.accept()

        self._context.host.submit(
            lambda engine: engine.products.star(card.id, variant_id, target),
            done=done,
            failed=self._fail,
            owner=self,
        )

    def _fail(self, message: str) -> None:
        self.note.fail(message)
        self.price.setFocus()
        self.price.selectAll()
