"""Draws the table's cells and headings."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from coffeewidget.ui.browse.comparing.columns import Cell, Column, Compared
from coffeewidget.ui.look.controls import LEFT
from coffeewidget.ui.look.glyphs import draw_glyph
from coffeewidget.ui.look.theme import colours, font

PADDING = 5
BUTTON = 26
BUTTON_NAMES = ("star", "basket", "open")
_RIGHT = (
    Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
)
_CUT = Qt.TextElideMode.ElideRight
_ARROW = 11


class CellPainter:
    def __init__(self) -> None:
        self._plain = font(0.92)
        self._strong = font(0.92, strong=True)
        self._small = font(0.85)
        metrics = QFontMetrics(self._plain)
        self._line = metrics.height()
        self.row_height = 2 * self._line + 10
        self.heading_height = self._line + 14

    def least_width(self, column: Column, title: str) -> int:
        strong = QFontMetrics(self._strong)
        metrics = strong if column.strong else QFontMetrics(self._plain)
        heading = strong.horizontalAdvance(title) + _ARROW - PADDING + 4
        return max(metrics.horizontalAdvance(column.sample), heading) + 2 * PADDING + 1

    def paint_cell(
        self, painter: QPainter, box: QRect, column: Column, cell: Cell, *, faded: bool
    ) -> None:
        palette = colours()
        room = box.adjusted(PADDING, 0, -PADDING, 0)
        painter.setFont(self._strong if column.strong else self._plain)
        painter.setPen(
            palette.muted if faded and cell.tone == "text" else getattr(palette, cell.tone)
        )
        if cell.under or column.figure:
            lines = [cell.text]
        else:
            lines = two_lines(cell.text, painter.fontMetrics(), room.width())
        height = self._line * (len(lines) + bool(cell.under))
        line = QRect(room.left(), room.center().y() + 1 - height // 2, room.width(), self._line)
        for text in lines:
            _draw_line(painter, line, text, column)
            line.translate(0, self._line)
        if cell.under:
            painter.setFont(self._small)
            painter.setPen(getattr(palette, cell.under_tone))
            _draw_line(painter, line, cell.under, column)

    def paint_heading(
        self, painter: QPainter, box: QRect, column: Column, title: str, *, arrow: str
    ) -> None:
        """`arrow` is a glyph, for the column that is sorted by."""
        palette = colours()
        room = box.adjusted(PADDING, 0, -PADDING, 0)
        painter.setFont(self._strong if arrow else self._plain)
        painter.setPen(palette.accent if arrow else palette.muted)
        _draw_line(painter, room, title, column)
        if arrow:
            taken = painter.fontMetrics().horizontalAdvance(title) + 2
            left = room.right() - taken - _ARROW if column.figure else room.left() + taken
            draw_glyph(painter, arrow, QRect(left, box.top(), _ARROW, box.height()), palette.accent)


def two_lines(text: str, metrics: QFontMetrics, width: int) -> list[str]:
    """Broken between words. Either line may still be too long."""
    if metrics.horizontalAdvance(text) <= width:
        return [text]
    words = text.split(" ")
    count = 1
    while count < len(words) and metrics.horizontalAdvance(" ".join(words[: count + 1])) <= width:
        count += 1
    return [" ".join(part) for part in (words[:count], words[count:]) if part]


def paint_tick_box(painter: QPainter, cell: QRect, *, ticked: bool) -> None:
    palette = colours()
    box = QRectF(cell.right() - 20, cell.center().y() - 7, 16, 16)
    painter.setPen(palette.accent if ticked else palette.outline)
    painter.setBrush(palette.accent if ticked else palette.field)
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
    if ticked:
        draw_glyph(painter, "check", box.adjusted(1, 1, -1, -1), palette.on_accent)


def button_boxes(cell: QRect) -> dict[str, QRect]:
    return {
        name: QRect(cell.left() + place * BUTTON, cell.top(), BUTTON, cell.height())
        for place, name in enumerate(BUTTON_NAMES)
    }


def paint_buttons(painter: QPainter, cell: QRect, coffee: Compared, *, near: bool) -> None:
    """Faint until the row is `near` the pointer or the keyboard, but for those that are on."""
    palette = colours()
    starred = coffee.card.starred
    glyphs = {"star": "star_filled" if starred else "star", "basket": "cart", "open": "external"}
    lit = {"star": starred, "basket": coffee.in_basket, "open": False}
    for name, box in button_boxes(cell).items():
        if name == "basket" and coffee.is_gone and not coffee.in_basket:
            continue
        colour = palette.accent if lit[name] else palette.text if near else palette.disabled
        if name == "basket" and coffee.in_basket:
            colour = palette.on_accent
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.accent)
            painter.drawEllipse(QRectF(box).center(), 12, 12)
        draw_glyph(painter, glyphs[name], box.adjusted(5, 0, -5, 0), colour)


def _draw_line(painter: QPainter, box: QRect, text: str, column: Column) -> None:
    metrics = painter.fontMetrics()
    if column.figure and (needed := metrics.horizontalAdvance(text)) > box.width():
        smaller = painter.font()  # A price that is cut short would be another price.
        smaller.setPointSizeF(smaller.pointSizeF() * box.width() / needed)
        painter.setFont(smaller)
    if column.figure:
        painter.drawText(box, _RIGHT | Qt.TextFlag.TextDontClip, text)
    else:
        painter.drawText(box, LEFT, metrics.elidedText(text, _CUT, box.width()))
