"""Paints a card."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetrics, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from coffeewidget.core.text import counted
from coffeewidget.ui.cards.content import Badge, CardContent
from coffeewidget.ui.cards.remarks import Remark
from coffeewidget.ui.look import formats
from coffeewidget.ui.look.controls import LEFT
from coffeewidget.ui.look.glyphs import draw_glyph
from coffeewidget.ui.look.theme import colours, font

PICTURE = 56
PADDING = 8
GAP = 4
RADIUS = 7
BUTTON = 24
SPACE = 6  # between the parts of a line
MARK = 12  # a remark's glyph
LEAST_ROASTER = 44
LEAST_REMARK = 90


class CardPainter:
    """A row may be taller than its card, which then stands under a heading."""

    def __init__(self) -> None:
        self._title = font(strong=True)
        self._price = font(0.95, strong=True)
        self._small = font(0.88)
        self._struck = font(0.88)
        self._badge = font(0.8, strong=True)
        self._struck_badge = font(0.8, strong=True)
        self._struck.setStrikeOut(True)
        self._struck_badge.setStrikeOut(True)
        self._remark = font(0.82)
        self._heading = font(0.88, strong=True)
        self._line = QFontMetrics(self._small).height() + 2
        self._title_line = QFontMetrics(self._title).height() + 3
        self._top_lines = max(self._title_line + 2 * self._line, PICTURE + 4)
        self.heading_height = self._line + 4
        self.height = self._top_lines + 2 * self._line + 2 * PADDING + GAP - 4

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
        _write(painter, line, text, self._heading, colours().muted)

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
        _write(painter, title, content.title, self._title, palette.text)
        source = line(beside_picture, self._title_line)
        profile = line(beside_picture, self._title_line + self._line)
        offer = line(inner, self._top_lines)
        last = line(inner, self._top_lines + self._line)
        remarks = content.all_remarks
        if content.badge:
            self._paint_badge(painter, source, content.badge)
        if lifted := self._remark_to_lift(remarks, last, source):
            remarks.remove(lifted)
            self._paint_remarks(painter, _cut_end(source, self._width_of(lifted)), [lifted])
        else:
            age, _ = content.ages(now)
            _write(painter, source, age, self._small, palette.text)
        _write(painter, source, content.roaster, self._small, palette.muted)
        if content.product_id is None:  # It has no price, and a whole sentence to say.
            both = profile.united(line(beside_picture, self._top_lines))
            self._paint_sentence(painter, both, content.facts)
        else:
            self._paint_offer(painter, offer, profile, content)
            _write(painter, profile, content.facts, self._small, palette.text)
        if remarks or not content.facts:
            _write(painter, profile, content.notes, self._small, palette.muted)
        elif content.notes:  # The last line is free, and has room for them all.
            remarks = [Remark(content.notes, "cup")]
        self._paint_remarks(painter, last, remarks)

    def _paint_sentence(self, painter: QPainter, box: QRect, text: str) -> None:
        painter.setFont(self._small)
        painter.setPen(colours().text)
        shown = elide_words(text, painter.fontMetrics(), round(1.7 * box.width()))
        painter.drawText(box, LEFT | Qt.TextFlag.TextWordWrap, shown)

    def _paint_offer(
        self, painter: QPainter, line: QRect, above: QRect, content: CardContent
    ) -> None:
        """What does not fit is left out whole, but the grind moves to the end of `above`."""
        palette = colours()
        tint = palette.muted if content.gone else palette.text
        _write(painter, line, content.price, self._price, tint)
        _write(painter, line, content.home_price, self._small, tint)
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
        _write(painter, line, was, self._struck, palette.muted)
        _write(painter, line, bag, self._small, palette.muted)
        if grind:
            _write(painter, _cut_end(above, measure(grind) + 1), grind, self._small, palette.muted)

    def _remark_to_lift(
        self, remarks: Sequence[Remark], last: QRect, source: QRect
    ) -> Remark | None:
        """Where they crowd the last line, a short one stands beside the roaster."""
        if len(remarks) < 2 or sum(self._width_of(one) + SPACE for one in remarks) <= last.width():
            return None
        room = source.width() - LEAST_ROASTER
        return next((remark for remark in remarks if self._width_of(remark) <= room), None)

    def _width_of(self, remark: Remark) -> int:
        return MARK + 4 + QFontMetrics(self._remark).horizontalAdvance(remark.text) + 2

    def _paint_remarks(self, painter: QPainter, line: QRect, remarks: Sequence[Remark]) -> None:
        metrics = QFontMetrics(self._remark)
        for remark in remarks:
            if line.width() < min(LEAST_REMARK, self._width_of(remark)):
                return
            tint = getattr(colours(), remark.tone)
            mark = QRect(line.left(), line.top(), MARK, line.height())
            draw_glyph(painter, remark.glyph, mark, tint)
            line.setLeft(mark.right() + 5)
            _write(
                painter, line, elide_words(remark.text, metrics, line.width()), self._remark, tint
            )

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


def elide_words(text: str, metrics: QFontMetrics, width: int) -> str:
    """Never in the middle of a figure, since half a price would mislead."""
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    kept = shown.removesuffix("…")
    if shown == text or " " not in kept:
        return shown
    before, _, stump = kept.rpartition(" ")
    word = text[len(before) + 1 :].partition(" ")[0]
    is_cut_figure = stump != word and any(map(str.isdigit, word))
    return f"{before.rstrip(' ·,')}…" if is_cut_figure else shown


def _cut_end(line: QRect, width: int) -> QRect:
    """The end of the line, which shrinks to what is left of it."""
    end = line.adjusted(line.width() - width, 0, 0, 0)
    line.setRight(end.left() - SPACE)
    return end


def _write(painter: QPainter, line: QRect, text: str, typeface: QFont, colour: QColor) -> None:
    """Elided to fit; `line` shrinks to what is left of it."""
    if not text or line.width() < 24:
        return
    painter.setFont(typeface)
    painter.setPen(colour)
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, LEFT, shown)
    line.setLeft(line.left() + metrics.horizontalAdvance(shown) + SPACE)
