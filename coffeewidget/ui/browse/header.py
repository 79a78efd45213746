"""The picture, the name, and what can be done with the product as a whole."""

from dataclasses import replace
from itertools import zip_longest

from PySide6.QtWidgets import QWidget

from coffeewidget.core.text import shorten
from coffeewidget.ui.browse.picture import Picture
from coffeewidget.ui.browse.reasons import Reasons
from coffeewidget.ui.browse.reviews import rating_text
from coffeewidget.ui.browse.section import Section
from coffeewidget.ui.cards.remarks import Remark, card_remarks, last_read_text
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Flow, Note, column, row
from coffeewidget.ui.look.controls import (
    Button,
    ElidedLabel,
    GlyphLabel,
    Label,
    set_variant,
    tooltip,
)
from coffeewidget.ui.look.formats import dotted, stock_text

PICTURE = 112
MOST_REMARKS = 4
_FROM_A_MODEL = "Firecrawl's model read these values; check them in the shop."


class HeaderSection(Section):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picture = Picture(context, PICTURE)
        self.title = Label(scale=1.5, strong=True, wrap=True)
        self._roaster = ElidedLabel(tone="muted")
        self._notes = ElidedLabel(tone="accent")
        self.state = ElidedLabel(tone="muted")
        self.note = Note()
        self._remarks = [_RemarkLine() for _ in range(MOST_REMARKS)]
        self._reason = _RemarkLine(keeps_room=True)  # so that nothing moves when it arrives
        self._reasons = Reasons(context.host, self)
        self._reasons.arrived.connect(self._show_reason)
        self._basket = Button("Add to basket", self._add_to_basket, icon="cart")
        self._star = Button("Star", lambda: self.card_actions.star(self.content()), icon="star")
        self._mute = Button("Mute", self._toggle_mute, icon="bell_off")
        self._is_coffee = Button("This is coffee", self._call_it_coffee, icon="cup")
        visit = Button("Open page", self._open, kind="primary", icon="external")
        self._buttons = Flow(visit, self._basket, self._star, self._mute, self._is_coffee)
        lines = (self._roaster, self.title, self._notes, self.state, *self._remarks, self._reason)
        words = column(*lines, STRETCH, gap=3)
        top = row(column(self._picture, STRETCH), (words, 1), gap=18)
        self.setLayout(column(top, self._buttons, self.note, gap=12))

    def fill(self) -> bool:
        card = self.detail.card
        item = self.detail.item
        self._picture.show_card(card)
        self.title.setText(shorten(card.title, 120))
        self.title.setToolTip(tooltip(card.title) if len(card.title) > 120 else "")
        self._roaster.setText(card.roaster)
        self._notes.setText(", ".join(card.profile.notes))
        self._notes.setVisible(bool(card.profile.notes))
        self._show_state()
        self._show_remarks()
        self._show_reason()
        self._reasons.ask([card.id])
        content = self.content()
        self._basket.setEnabled(content.can_be_bought)
        self._basket.setToolTip(tooltip(dotted(content.size, content.price)))
        self._star.relabel(
            "Unstar" if card.starred else "Star", "star_filled" if card.starred else "star"
        )
        self._mute.relabel("Unmute" if card.muted else "Mute", "bell" if card.muted else "bell_off")
        self._is_coffee.setVisible(item.is_coffee is False or item.hidden)
        self._buttons.arrange()
        self.note.say(self._caveat())
        return True

    def _show_state(self) -> None:
        card = self.detail.card
        stock = stock_text(card.availability)
        last_read = last_read_text(card.last_read, self.context.clock())
        if card.removed:
            stock = "Removed from the shop"
        elif last_read:
            stock = f"{last_read}, {stock.lower()} then"
        set_variant(self.state, "tone", "warning" if last_read and not card.removed else "muted")
        self.state.setText(dotted(stock, rating_text(self.detail.item)))

    def _show_remarks(self) -> None:
        context = self.context
        shopper = context.shopper
        card = replace(self.detail.card, last_read=None)  # The line above says that.
        remarks = card_remarks(card, shopper.unit, context.clock(), misfit="Not sold in your bag")
        for line, remark in zip_longest(self._remarks, remarks[:MOST_REMARKS]):
            line.show_remark(remark)

    def _show_reason(self) -> None:
        """That it is starred goes without saying here."""
        card = self.detail.card
        reason = "" if card.starred else self._reasons.of(card.id)
        self._reason.show_remark(Remark(reason, "spark") if reason else None)

    def _caveat(self) -> str:
        card = self.detail.card
        item = self.detail.item
        source = self.context.queries.source(card.source_id)
        if card.muted:
            return "Muted: it never alerts."
        can_alert = item.retail_coffee or card.starred or (source and source.options.all_products)
        if can_alert:
            return _FROM_A_MODEL if item.llm_enriched else ""
        if item.wholesale:
            return "A wholesale listing: it alerts only if you star it."
        why = "The shop hides this product" if item.hidden else "Judged not to be coffee"
        return f"{why}: it alerts only if you star it."

    def _open(self) -> None:
        card = self.detail.card
        self.context.open_link(self.detail.item.url or card.url)
        self.change(lambda engine: engine.alerts.mark_product_read(card.id))

    def _add_to_basket(self) -> None:
        self.card_actions.add_to_basket(self.content())

    def _toggle_mute(self) -> None:
        card = self.detail.card
        self.change(lambda engine: engine.products.mute(card.id, muted=not card.muted))

    def _call_it_coffee(self) -> None:
        card = self.detail.card
        self.change(lambda engine: engine.products.correct(card.id, "is_coffee", "yes"))


class _RemarkLine(QWidget):
    def __init__(self, *, keeps_room: bool = False) -> None:
        super().__init__()
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(keeps_room)
        self.setSizePolicy(policy)
        self._mark = GlyphLabel("info", size=14)
        self._words = Label(wrap=True)
        mark = column(self._mark, STRETCH, margins=(0, 1, 0, 0))
        self.setLayout(row(mark, (self._words, 1), gap=6))

    def show_remark(self, remark: Remark | None) -> None:
        self.setVisible(remark is not None)
        self._words.setText(remark.text if remark else " ")
        if remark:
            self._mark.show_glyph(remark.glyph, remark.tone)
            set_variant(self._words, "tone", remark.tone)
