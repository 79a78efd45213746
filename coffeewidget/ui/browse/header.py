"""The picture, the name, and what can be done with the product as a whole."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from coffeewidget.core.cards import ProductCard
from coffeewidget.core.text import shorten
from coffeewidget.ui.browse.reviews import rating_text
from coffeewidget.ui.browse.section import Section
from coffeewidget.ui.cards.painter import draw_picture, picture_edge
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Flow, Note, column, row
from coffeewidget.ui.look.controls import Button, ElidedLabel, Label, tooltip
from coffeewidget.ui.look.formats import dotted, stock_text
from coffeewidget.ui.look.glyphs import draw_glyph
from coffeewidget.ui.look.theme import colours

PICTURE = 128
_FROM_A_MODEL = "Firecrawl's model read these values; check them in the shop."


class HeaderSection(Section):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picture = _Picture(context)
        self.title = Label(scale=1.5, strong=True, wrap=True)
        self._roaster = ElidedLabel(tone="muted")
        self._notes = ElidedLabel(tone="accent")
        self.state = ElidedLabel(tone="muted")
        self.note = Note()
        self._star = Button("Star", self._toggle_star, icon="star")
        self._mute = Button("Mute", self._toggle_mute, icon="bell_off")
        self._is_coffee = Button("This is coffee", self._call_it_coffee, icon="cup")
        self.state.setContentsMargins(0, 0, 0, 6)
        visit = Button("Open page", self._open, kind="primary", icon="external")
        self._buttons = Flow(visit, self._star, self._mute, self._is_coffee)
        words = column(
            self._roaster, self.title, self._notes, self.state, STRETCH, self._buttons, gap=3
        )
        top = row(column(self._picture, STRETCH), (words, 1), gap=18)
        self.setLayout(column(top, self.note, gap=12))

    def fill(self) -> bool:
        card = self.detail.card
        item = self.detail.item
        self._picture.show_card(card)
        self.title.setText(shorten(card.title, 120))
        self.title.setToolTip(tooltip(card.title) if len(card.title) > 120 else "")
        self._roaster.setText(card.roaster)
        self._notes.setText(", ".join(card.profile.notes))
        self._notes.setVisible(bool(card.profile.notes))
        stock = "Removed from the shop" if card.removed else stock_text(card.availability)
        self.state.setText(dotted(stock, rating_text(item)))
        self._star.relabel(
            "Unstar" if card.starred else "Star", "star_filled" if card.starred else "star"
        )
        self._mute.relabel("Unmute" if card.muted else "Mute", "bell" if card.muted else "bell_off")
        self._is_coffee.setVisible(item.is_coffee is False or item.hidden)
        self._buttons.arrange()
        self.note.say(self._remark())
        return True

    def _remark(self) -> str:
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

    def _toggle_star(self) -> None:
        card = self.detail.card
        if card.starred:
            self.change(lambda engine: engine.products.unstar(card.id))
        else:
            self.change(lambda engine: engine.products.star(card.id))

    def _toggle_mute(self) -> None:
        card = self.detail.card
        self.change(lambda engine: engine.products.mute(card.id, muted=not card.muted))

    def _call_it_coffee(self) -> None:
        card = self.detail.card
        self.change(lambda engine: engine.products.correct(card.id, "is_coffee", "yes"))


class _Picture(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._thumbnails = context.thumbnails
        self._card: ProductCard | None = None
        self.setFixedSize(PICTURE, PICTURE)
        self.setAccessibleName("Picture")
        context.thumbnails.ready.connect(self._on_ready)

    def show_card(self, card: ProductCard) -> None:
        self._card = card
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        card = self._card
        box = QRectF(self.rect())
        edge = picture_edge(PICTURE, self)
        picture = self._thumbnails.pixmap(card.source_id, card.image, edge) if card else None
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours().accent_soft)
            painter.drawRoundedRect(box, 10, 10)
            if picture is None:
                draw_glyph(painter, "cup", box.adjusted(40, 40, -40, -40), colours().accent)
            else:
                draw_picture(painter, box, picture, radius=10)

    def _on_ready(self, url: str) -> None:
        if self._card and url == self._card.image:
            self.update()
