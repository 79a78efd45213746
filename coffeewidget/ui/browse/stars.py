"""Starring the coffee or one size with a target price, and the stars that it has."""

from dataclasses import replace
from functools import partial

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.errors import BadInput
from coffeewidget.core.events import StockChangeEvent
from coffeewidget.core.money import typed_money
from coffeewidget.core.targets import target_on
from coffeewidget.core.text import shorten
from coffeewidget.ui.browse.grinds import size_name
from coffeewidget.ui.browse.section import Section
from coffeewidget.ui.cards.remarks import target_text
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import SettingRow
from coffeewidget.ui.forms.entries import Entries, Entry
from coffeewidget.ui.forms.inputs import Choice, TextField
from coffeewidget.ui.forms.layouts import Card, column, row
from coffeewidget.ui.look.controls import Button, ElidedLabel, GlyphLabel, IconButton, set_variant
from coffeewidget.ui.look.formats import money


class StarsSection(Section):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._size = Choice("Size to star", width=130)
        self._target = TextField("Target price", width=105)
        self._target.returnPressed.connect(self._set)
        self.setting = SettingRow(
            "Target price",
            "Stars it, and alerts at or under this price.",
            self._size,
            self._target,
            Button("Set", self._set),
        )
        self.entries = Entries(partial(StarRow, self))
        card = Card(self.setting)
        card.add(self.entries, line=False)
        self.setLayout(column(card))

    def reset(self) -> None:
        self._target.clear()
        self._size.show_value(None)
        self.setting.note.say("")

    def fill(self) -> bool:
        detail = self.detail
        sizes = [(size.known.id, size.name) for size in self.sizes.shown]
        chosen = self._size.currentText()  # It holds in another grind.
        self._size.offer([(None, self.every_size()), *sizes])
        self._size.setCurrentText(chosen)
        self._size.setVisible(len(detail.variants) > 1)
        self._target.setPlaceholderText(money(detail.card.price) if detail.card.price else "Price")
        self.entries.show_values({star.variant_id or 0: star for star in detail.stars})
        return True

    def every_size(self) -> str:
        return "Any size" if self.context.shopper.bag.is_any else "My bags"

    def _set(self) -> None:
        card = self.detail.card
        size = self._size.value()
        note = self.setting.note
        typed = self._target.value()
        try:
            target = (
                typed_money(typed, card.price.currency if card.price else None) if typed else None
            )
        except BadInput as error:
            note.fail(str(error))
            return

        def starred(alerts: list[StockChangeEvent]) -> None:
            if self.detail.card.id == card.id:
                self._target.clear()
                note.succeed("It is at or under that price already." if alerts else "")

        self.context.host.submit(
            lambda engine: engine.products.star(card.id, size, target),
            done=starred,
            failed=note.fail,
            owner=self,
        )


class StarRow(Entry[Star]):
    _star: Star
    _size: str

    def __init__(self, section: StarsSection) -> None:
        super().__init__()
        self._section = section
        self.label = ElidedLabel()
        self._way = ElidedLabel(scale=0.92)
        self._remove = IconButton("close", "")
        self._remove.clicked.connect(self._unstar)
        mark = GlyphLabel("star_filled", "accent")
        words = column(self.label, self._way, gap=1)
        self.setLayout(row(mark, (words, 1), self._remove, gap=10, margins=(16, 4, 8, 4)))

    def show_value(self, value: Star) -> None:
        self._star = value
        section = self._section
        unit = section.context.settings.unit
        names = {known.id: size_name(known, unit) for known in section.detail.variants}
        if value.variant_id:
            self._size = shorten(names.get(value.variant_id, "A size that has gone"), 50)
        else:
            self._size = section.every_size()
        target = f"at or under {money(value.target)}" if value.target else "no target price"
        self.label.setText(f"{self._size}: {target}")
        self._remove.relabel("close", f"Remove the star of {self._size}")
        self._show_way()

    def _show_way(self) -> None:
        """From today's price of its bag; a star on every size goes by the bag on the card."""
        detail = self._section.detail
        shopper = self._section.context.shopper
        wanted = self._star.variant_id or detail.card.variant_id
        bag = next((known for known in detail.variants if known.id == wanted), None)
        target = target_on(bag, [self._star], shopper) if bag else None
        # The words name the bag unless it is the card's, and this row has named its own.
        card = replace(detail.card, target=target, variant_id=self._star.variant_id)
        self._way.setText(target_text(card, shopper.unit))
        self._way.setVisible(target is not None)
        set_variant(self._way, "tone", "good" if target and target.is_reached else "muted")

    def _unstar(self) -> None:
        self._section.remove_star(self._star, self._size)
