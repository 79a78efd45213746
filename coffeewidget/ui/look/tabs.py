"""A quiet row of tabs, any of which may carry a count."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar

from coffeewidget.ui.look.controls import KnowsKeyboardFocus, draw_focus_ring
from coffeewidget.ui.look.theme import colours, font


def count_width(count: int) -> int:
    return max(17, QFontMetrics(font(0.8, strong=True)).horizontalAdvance(_short(count)) + 9)


def draw_count(painter: QPainter, left: int, middle: float, count: int) -> None:
    palette = colours()
    box = QRectF(left, middle - 8.5, count_width(count), 17)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette.accent)
    painter.drawRoundedRect(box, 8.5, 8.5)
    painter.setPen(palette.on_accent)
    painter.setFont(font(0.8, strong=True))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, _short(count))


def _short(count: int) -> str:
    return str(count) if count < 100 else "99+"


class Tabs(KnowsKeyboardFocus, QTabBar):
    def __init__(self, name: str, tabs: list[str], *, padding: int = 8) -> None:
        super().__init__()
        self._padding = padding
        self._counts: dict[int, int] = {}
        self.setAccessibleName(name)
        self.setExpanding(False)
        self.setUsesScrollButtons(False)
        self.setDrawBase(False)
        for tab in tabs:
            self.addTab(tab)

    def show_count(self, index: int, count: int, spoken: str) -> None:
        """`spoken` is the count for a screen reader, such as "3 unread"."""
        if count != self._counts.get(index, 0):
            self._counts[index] = count
            name = self.tabText(index)
            self.setAccessibleTabName(index, f"{name}, {spoken}" if count else name)
            self.setTabText(index, name)  # This lays the tabs out again.

    def tabSizeHint(self, index: int) -> QSize:
        metrics = QFontMetrics(font(0.95, strong=True))
        count = self._counts.get(index)
        width = metrics.horizontalAdvance(self.tabText(index)) + 2 * self._padding
        return QSize(width + (count_width(count) + 5 if count else 0), metrics.height() + 14)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(self.count()):
                box = self.tabRect(index)
                current = index == self.currentIndex()
                words = box.adjusted(self._padding, 0, -self._padding, -2)
                if count := self._counts.get(index):
                    width = count_width(count)
                    draw_count(painter, words.right() + 1 - width, words.height() / 2, count)
                    words.setRight(words.right() - width - 5)
                painter.setFont(font(0.95, strong=current))
                painter.setPen(palette.text if current else palette.muted)
                painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self.tabText(index))
                if current:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(palette.accent)
                    mark = QRectF(words.center().x() - 8, box.bottom() - 3, 18, 3)
                    painter.drawRoundedRect(mark, 1.5, 1.5)
                    if self.hasFocus() and self.by_keyboard:
                        draw_focus_ring(painter, box)
