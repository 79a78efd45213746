"""Paints a card's remarks, in the little room that there is for them."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics, QPainter

from coffeewidget.ui.cards.remarks import Remark
from coffeewidget.ui.cards.writing import SPACE, cut_end, wrapped, write
from coffeewidget.ui.look.glyphs import draw_glyph
from coffeewidget.ui.look.theme import colours, font

GLYPH = 12
INDENT = GLYPH + 4
LEAST_ROASTER = 44
LEAST_REMARK = 90


class RemarkPainter:
    def __init__(self) -> None:
        self._font = font(0.82)
        self._metrics = QFontMetrics(self._font)

    def lift(
        self, painter: QPainter, remarks: list[Remark], lines: Sequence[QRect], source: QRect
    ) -> bool:
        """If they crowd their lines, a short one leaves them for the end of the roaster's."""
        needed = sum(self._width_of(remark) + SPACE for remark in remarks)
        room = lines[0].width()
        has_line_each = len(remarks) <= len(lines) and all(
            self._width_of(remark) <= room for remark in remarks
        )
        if len(remarks) < 2 or needed <= room or has_line_each:
            return False
        for remark in remarks:
            if (width := self._width_of(remark)) <= source.width() - LEAST_ROASTER:
                remarks.remove(remark)
                self._paint_line(painter, cut_end(source, width), [remark])
                return True
        return False

    def paint(self, painter: QPainter, remarks: Sequence[Remark], lines: Sequence[QRect]) -> None:
        """Given two lines, the last remark has the second; alone, it has both."""
        first, *more = lines
        if not more or not remarks:
            self._paint_line(painter, first, remarks)
        elif len(remarks) > 1:
            self._paint_line(painter, first, remarks[:-1])
            self._paint_line(painter, more[0], remarks[-1:])
        else:
            [remark] = remarks
            start, rest = wrapped(remark.text, self._metrics, first.width() - INDENT)
            self._paint_line(painter, first, [replace(remark, text=start)])
            tint = getattr(colours(), remark.tone)
            write(painter, more[0].adjusted(INDENT, -2, 0, -2), rest, self._font, tint)

    def leave_a_line_free(self, remarks: Sequence[Remark], lines: Sequence[QRect]) -> bool:
        fit = all(self._width_of(remark) <= lines[0].width() for remark in remarks)
        return fit and len(remarks) < len(lines)

    def _width_of(self, remark: Remark) -> int:
        return INDENT + self._metrics.horizontalAdvance(remark.text) + 2

    def _paint_line(self, painter: QPainter, line: QRect, remarks: Sequence[Remark]) -> None:
        for remark in remarks:
            if line.width() < min(LEAST_REMARK, self._width_of(remark)):
                return
            tint = getattr(colours(), remark.tone)
            box = QRect(line.left(), line.top(), GLYPH, line.height())
            draw_glyph(painter, remark.glyph, box, tint)
            line.setLeft(line.left() + INDENT)
            write(painter, line, remark.text, self._font, tint)
