"""A coffee's picture, or a cup until it comes."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from coffeewidget.core.cards import ProductCard
from coffeewidget.ui.cards.painter import draw_picture, picture_edge
from coffeewidget.ui.context import Context
from coffeewidget.ui.look.glyphs import draw_glyph
from coffeewidget.ui.look.theme import colours


class Picture(QWidget):
    def __init__(self, context: Context, edge: int) -> None:
        super().__init__()
        self._thumbnails = context.thumbnails
        self._card: ProductCard | None = None
        self.setFixedSize(edge, edge)
        self.setAccessibleName("Picture")
        context.thumbnails.ready.connect(self._on_ready)

    def show_card(self, card: ProductCard) -> None:
        self._card = card
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        card = self._card
        box = QRectF(self.rect())
        edge = picture_edge(self.width(), self)
        picture = self._thumbnails.pixmap(card.source_id, card.image, edge) if card else None
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours().accent_soft)
            painter.drawRoundedRect(box, 10, 10)
            if picture is None:
                inset = 0.3 * self.width()
                draw_glyph(
                    painter, "cup", box.adjusted(inset, inset, -inset, -inset), colours().accent
                )
            else:
                draw_picture(painter, box, picture, radius=10)

    def _on_ready(self, url: str) -> None:
        if self._card and url == self._card.image:
            self.update()
