"""The painted parts of the widget: the status line and the pill."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from coffeewidget.ui.controller.status import IconState, StatusMessage
from coffeewidget.ui.look.controls import (
    LEFT,
    IconButton,
    draw_focus_ring,
    tooltip,
)
from coffeewidget.ui.look.glyphs import draw_glyph
from coffeewidget.ui.look.tabs import count_width, draw_count
from coffeewidget.ui.look.theme import colours, font


def draw_elided(painter: QPainter, box: QRect, text: str) -> None:
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, LEFT, shown)


class Toggle(IconButton):
    """Framed while it is on, so that more than its colour tells."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(colours().accent)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(2.5, 2.5, -2.5, -2.5), 4, 4)


class WideButton(QAbstractButton):
    """A button as wide as the widget."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """No second click: the first has changed what is under the pointer."""


class StatusLine(WideButton):
    def __init__(self, status: StatusMessage) -> None:
        super().__init__()
        self.setFixedHeight(self.fontMetrics().height() + 10)
        self.show_status(status)

    def show_status(self, status: StatusMessage) -> None:
        self.status = status
        self.setAccessibleName(status.text)
        self.setAccessibleDescription(status.remedy.value)
        self.setToolTip(tooltip(f"{status.text}\nClick: {status.remedy.value.lower()}"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        status = self.status
        tint = getattr(palette, status.tone)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underMouse():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(palette.hover)
                painter.drawRoundedRect(self.rect(), 5, 5)
            draw_glyph(painter, status.glyph, QRect(8, 0, 14, self.height()), tint)
            painter.setFont(font(0.88))
            painter.setPen(palette.muted if status.icon_state is IconState.IDLE else tint)
            draw_elided(painter, self.rect().adjusted(28, 0, -6, 0), status.text)
            if self.hasFocus():
                draw_focus_ring(painter, self.rect())


class Pill(QAbstractButton):
    """The collapsed widget. The window behind it takes the mouse, so that it can be dragged."""

    def __init__(self, parent: QWidget, status: StatusMessage, label: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._label = label
        self.show_state(status, 0, "")

    def show_state(self, status: StatusMessage, unread: int, news: str) -> None:
        self._status = status
        self.unread = unread
        self.words = news or self._label
        self.setAccessibleName(f"Expand coffeewidget. {unread} unread. {status.text}")
        self.update()

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(font(0.95))
        parts = [
            min(metrics.horizontalAdvance(self.words) + 2, 240) if self.words else 0,
            16 if self._status.icon_state is not IconState.IDLE else 0,
            count_width(self.unread) if self.unread else 0,
        ]
        return QSize(20 + 24 + sum(part + 7 for part in parts if part), metrics.height() + 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        rest = self.rect().adjusted(12, 0, -12, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_glyph(
                painter, "cup", QRect(rest.left() + 1, -1, 20, rest.height()), palette.accent
            )
            rest.setLeft(rest.left() + 27)
            if self.unread:
                left = rest.right() + 1 - count_width(self.unread)
                draw_count(painter, left, rest.height() / 2, self.unread)
                rest.setRight(left - 8)
            if self._status.icon_state is not IconState.IDLE:
                box = QRect(rest.right() - 15, 0, 16, rest.height())
                draw_glyph(painter, self._status.glyph, box, getattr(palette, self._status.tone))
                rest.setRight(box.left() - 8)
            painter.setFont(font(0.95))
            painter.setPen(palette.text)
            draw_elided(painter, rest, self.words)
