"""Paints a card."""

from datetime import datetime

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from coffeewidget.core.text import counted
from coffeewidget.ui.cards.content import Badge, CardContent
from coffeewidget.ui.cards.remark_painter import RemarkPainter
from coffeewidget.ui.cards.remarks import Remark
from coffeewidget.ui.cards.writing import SPACE, cut_end, wrapped, write
from coffeewidget.ui.look import formats
from coffeewidget.ui.look.glyphs import draw_glyph
from coffeewidget.ui.look.theme import colours, font

PICTURE = 56
PADDING = 8
GAP = 4
RADIUS = 7
BUTTON = 24


class CardPainter:
    """A row may be taller than its card, which then stands under a heading."""

    def __init__(self, *, remark_lines: int = 1) -> None:
        self._remark_lines = remark_lines
        self._remarks = RemarkPainter()
        self._title = font(strong=True)
        self._price = font(0.95, strong=True)
        self._small = font(0.88)
        self._struck = font(0.88)
        self._badge = font(0.8, strong=True)
        self._struck_badge = font(0.8, strong=True)
        self._struck.setStrikeOut(True)
        self._struck_badge.setStrikeOut(True)
        self._heading = font(0.88, strong=True)
        self._line = QFontMetrics(self._small).height() + 2
        self._title_line = QFontMetrics(self._title).height() + 3
        self._top_lines = max(self._title_line + 2 * self._line, PICTURE + 4)
        self.heading_height = self._line + 4
        lower_lines = self._line * (1 + remark_lines)
        self.height = self._top_lines + lower_lines + 2 * PADDING + GAP - 4

    def box(self, row: QRect) -> QRect:
        return row.adjusted(0, row.height() - self.height, 0, -GAP)

    def buttons(self, row: QRect) -> dict[str, QRect]:
        box = self.box(row)
        star = QRect(box.right() - BUTTON - 3, box.top() + 4, BUTTON, BUTTON)
        return {
            "star": star,
            "more": star.translated(-BUTTON, 0),
            "basket": star.translated(-2 * BUTTON, 0),
        }

    def paint_heading(self, painter: QPainter, row: QRect, text: str) -> None:
        line = QRect(row.left() + 5, row.top(), row.width() - 5, self.heading_height - 2)
        write(painter, line, text, self._heading, colours().muted)

    def paint_surface(
        self, painter: QPainter, row: QRect, *, hovered: bool, selected: bool
    ) -> None:
        palette = colours()
        painter.setPen(palette.accent if selected else palette.border)
        plain = palette.hover if hovered else palette.surface
        painter.setBrush(palette.accent_soft if selected else plain)
        painter.drawRoundedRect(
            QRectF(self.box(row)).adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS
        )

    def paint_picture(
        self, painter: QPainter, row: QRect, content: CardContent, picture: QPixmap | None
    ) -> None:
        palette = colours()
        box = QRectF(row.left() + PADDING, self.box(row).top() + PADDING, PICTURE, PICTURE)
        painter.setPen(Qt.PenStyle.NoPen)
        if picture:
            painter.setOpacity(0.55 if content.gone else 1)
            draw_picture(painter, box, picture)
            painter.setOpacity(1)
        else:
            failing = content.badge is not None and content.badge.tone == "bad"
            painter.setBrush(palette.bad_soft if failing else palette.window)
            painter.drawRoundedRect(box, 5, 5)
            name = "warning" if failing else "cup" if content.product_id else "tag"
            tint = palette.bad if failing else palette.disabled
            draw_glyph(painter, name, box.adjusted(16, 16, -16, -16), tint)
        if content.unread:
            corner = box.topLeft() + QPointF(2, 2)
            for colour, radius in ((palette.surface, 6.5), (palette.accent, 4.5)):
                painter.setBrush(colour)
                painter.drawEllipse(corner, radius, radius)

    def paint_words(
        self, painter: QPainter, row: QRect, content: CardContent, now: datetime, *, hovered: bool
    ) -> None:
        palette = colours()
        inner = self.box(row).adjusted(PADDING, PADDING - 2, -PADDING, 0)
        beside_picture = inner.adjusted(PICTURE + 10, 0, 0, 0)

        def line(area: QRect, offset: int) -> QRect:
            return QRect(area.left(), area.top() + offset, area.width(), self._line)

        title = line(beside_picture, 0)
        title.setHeight(self._title_line)
        title.setRight(self._paint_marks(painter, row, content, hovered=hovered) - 2)
        write(painter, title, content.title, self._title, palette.text)
        source = line(beside_picture, self._title_line)
        profile = line(beside_picture, self._title_line + self._line)
        offer = line(inner, self._top_lines)
        below = [offer.translated(0, self._line * (1 + n)) for n in range(self._remark_lines)]
        remarks = content.all_remarks
        if content.badge:
            self._paint_badge(painter, source, content.badge)
        if not self._remarks.lift(painter, remarks, below, source):
            age, _ = content.ages(now)
            write(painter, source, age, self._small, palette.text)
        write(painter, source, content.roaster, self._small, palette.muted)
        if content.product_id is None:  # It has no price, and a whole sentence to say.
            start, rest = wrapped(content.facts, QFontMetrics(self._small), profile.width())
            write(painter, profile, start, self._small, palette.text)
            write(painter, line(beside_picture, self._top_lines), rest, self._small, palette.text)
        else:
            self._paint_offer(painter, offer, profile, content)
            write(painter, profile, content.facts, self._small, palette.text)
        if content.facts and content.notes and self._remarks.leave_a_line_free(remarks, below):
            remarks.insert(0, Remark(content.notes, "cup"))
        else:
            write(painter, profile, content.notes, self._small, palette.muted)
        self._remarks.paint(painter, remarks, below)

    def _paint_offer(
        self, painter: QPainter, line: QRect, above: QRect, content: CardContent
    ) -> None:
        """What does not fit is left out whole, but the grind moves to the end of `above`."""
        palette = colours()
        tint = palette.muted if content.gone else palette.text
        write(painter, line, content.price, self._price, tint)
        write(painter, line, content.home_price, self._small, tint)
        each = content.home_unit_price or content.unit_price
        others = f"+{counted(len(content.offers) - 1, 'size')}" if len(content.offers) > 1 else ""
        measure = QFontMetrics(self._small).horizontalAdvance
        choices = [
            (content.was, formats.dotted(content.bag, each, others), ""),
            (content.was, formats.dotted(content.bag, each), ""),
            ("", formats.dotted(content.bag, each), ""),
            ("", formats.dotted(content.size, each), content.grind),
        ]
        fitting = (
            (was, bag, grind)
            for was, bag, grind in choices
            if (measure(was) + SPACE if was else 0) + measure(bag) < line.width()
        )
        was, bag, grind = next(fitting, ("", content.bag, ""))
        write(painter, line, was, self._struck, palette.muted)
        write(painter, line, bag, self._small, palette.muted)
        if grind:
            write(painter, cut_end(above, measure(grind) + 1), grind, self._small, palette.muted)

    def _paint_marks(
        self, painter: QPainter, row: QRect, content: CardContent, *, hovered: bool
    ) -> int:
        """Returns where the title must end."""
        palette = colours()
        buttons = self.buttons(row)
        marks = []
        if content.starred or (hovered and content.product_id):
            marks.append("star_filled" if content.starred else "star")
        if hovered and content.product_id:
            marks.append("more")
        if content.in_basket or (hovered and content.can_be_bought):
            marks.append("cart")
        if content.muted:
            marks.append("bell_off")
        box = buttons["star"]
        edge = row.right() - PADDING
        for name in marks:
            is_lit = name == "star_filled" or (name == "cart" and content.in_basket)
            tint = palette.accent if is_lit else palette.muted
            draw_glyph(painter, name, box.adjusted(4, 4, -4, -4), tint)
            edge = box.left()
            box = box.translated(-BUTTON, 0)
        return edge

    def _paint_badge(self, painter: QPainter, line: QRect, badge: Badge) -> None:
        palette = colours()
        width = QFontMetrics(self._badge).horizontalAdvance(badge.text) + 12
        chip = QRect(line.left(), line.top() + 1, min(width, line.width()), line.height() - 2)
        rim = QColor(getattr(palette, badge.tone))
        rim.setAlpha(50)
        painter.setPen(rim)
        painter.setBrush(getattr(palette, f"{badge.tone}_soft", palette.pressed))
        painter.drawRoundedRect(QRectF(chip).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.setFont(self._struck_badge if badge.over else self._badge)
        painter.setPen(getattr(palette, badge.tone))
        painter.drawText(chip, Qt.AlignmentFlag.AlignCenter, badge.text)
        line.setLeft(chip.right() + 6)


def picture_edge(box_side: int, widget: QWidget) -> int:
    """In device pixels, and half as large again, since a picture is cropped to fill its box."""
    return round(1.5 * box_side * widget.devicePixelRatioF())


def draw_picture(painter: QPainter, box: QRectF, picture: QPixmap, *, radius: int = 5) -> None:
    """Fills the rounded box with the middle of the picture."""
    scale = box.width() / min(picture.width(), picture.height())
    corner = box.center() - QPointF(picture.width(), picture.height()) * scale / 2
    brush = QBrush(picture)
    brush.setTransform(QTransform(scale, 0, 0, scale, corner.x(), corner.y()))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setBrush(brush)
    painter.drawRoundedRect(box, radius, radius)
