"""The latest alert, with those before it queued behind."""

from dataclasses import replace

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent

from coffeewidget.core.alerts.notices import Notice, offer_lines
from coffeewidget.ui.cards.painter import draw_picture, picture_edge
from coffeewidget.ui.cards.writing import elided
from coffeewidget.ui.context import Context
from coffeewidget.ui.look import formats
from coffeewidget.ui.look.controls import LEFT, IconButton, draw_focus_ring, tooltip
from coffeewidget.ui.look.glyphs import draw_glyph
from coffeewidget.ui.look.theme import colours, font
from coffeewidget.ui.widget.painted_parts import WideButton, draw_elided

MAX_QUEUE = 30
MOST_LINES = 4  # under the title
_PICTURE = 24
_MARGIN = 8


class Bubble(WideButton):
    """A notice leaves when it is opened, dismissed, read or no longer true.

    Only opening it marks it read.
    """

    opened = Signal(object, object)  # its address and its product's id
    summary_opened = Signal(int)  # the id of the event that it names first

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.queue: list[Notice] = []  # the one shown is last
        self.shown: Notice | None = None  # that one, as it stands today
        self._brief = False
        self._room = 0  # in lines
        self._line = QFontMetrics(font(0.88)).height() + 1
        self._top = max(_PICTURE, QFontMetrics(font(0.95)).height()) + _MARGIN
        self.dismiss = IconButton("close", "Dismiss this alert", self, size=26)
        self.dismiss.clicked.connect(self._next)
        self.clicked.connect(self._open)
        context.host.changed.connect(self._drop_read)
        context.thumbnails.ready.connect(self._on_picture)
        self.hide()

    def add(self, notice: Notice) -> None:
        self.queue = [*self.queue, notice][-MAX_QUEUE:]
        self._show_top()

    def keep_brief(self, brief: bool) -> None:
        """To one line under the title, where the list needs the room."""
        self._brief = brief
        self._fit()

    def lines(self) -> list[str]:
        """Those under the title."""
        if self.shown is None:
            return []
        lines = self.shown.body.splitlines()[:MOST_LINES] or [""]
        is_about_coffee = self.shown.product_id is not None and len(lines) > 1
        if self._brief:  # The first line has the roaster, which matters less than the price.
            return lines[1:2] if is_about_coffee else lines[:1]
        return lines

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.dismiss.move(self.width() - 30, 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown is None:
            return
        palette = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.accent)
            painter.setBrush(palette.accent_soft)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            self._paint_picture(painter, self.shown)
            self._paint_words(painter, self.shown)
            if self.hasFocus():
                draw_focus_ring(painter, self.rect(), 10)

    def _paint_words(self, painter: QPainter, notice: Notice) -> None:
        palette = colours()
        width = self.width() - 2 * _MARGIN
        lines = self.lines()
        boxes = [
            QRect(_MARGIN, self._top + number * self._line, width, self._line)
            for number in range(len(lines))
        ]
        title = QRect(_PICTURE + 2 * _MARGIN, _MARGIN - 2, 0, self._top - _MARGIN)
        title.setRight(self.dismiss.x() - 2)
        if waiting := len(self.queue) - 1:
            text = f"+{waiting} more"
            painter.setFont(font(0.8, strong=True))
            painter.setPen(palette.accent)
            taken = painter.fontMetrics().horizontalAdvance(text) + 2
            last = boxes[-1]
            painter.drawText(last.adjusted(last.width() - taken, 0, 0, 0), LEFT, text)
            last.setRight(last.right() - taken - _MARGIN)
        painter.setPen(palette.text)
        painter.setFont(font(0.95, strong=True))
        draw_elided(painter, title, notice.title)
        painter.setFont(font(0.88))
        fitted = elided_before_price if notice.parts else elided
        for box, line in zip(boxes, lines, strict=True):
            painter.drawText(box, LEFT, fitted(line, painter.fontMetrics(), box.width()))

    def _paint_picture(self, painter: QPainter, notice: Notice) -> None:
        box = QRectF(_MARGIN, _MARGIN - 2, _PICTURE, _PICTURE)
        edge = picture_edge(_PICTURE, self)
        painter.setPen(Qt.PenStyle.NoPen)
        if picture := self._context.thumbnails.pixmap(
            notice.events[0].source_id, notice.image, edge
        ):
            draw_picture(painter, box, picture)
        else:
            draw_glyph(painter, "bell", box.adjusted(3, 3, -3, -3), colours().accent)

    def _open(self) -> None:
        if notice := self.shown:
            self._next()
            self.opened.emit(notice.url, notice.product_id)
            if notice.parts:
                self.summary_opened.emit(notice.parts[0].events[0].id)

    def _next(self) -> None:
        del self.queue[-1:]
        self._show_top()

    def _drop_read(self) -> None:
        if self.queue:
            ids = (event.id for notice in self.queue for event in notice.events)
            unread = self._context.queries.unread_among(ids)
            self.queue = [n for n in self.queue if any(event.id in unread for event in n.events)]
            self._show_top()

    def _show_top(self) -> None:
        self.shown = None
        while self.queue and self.shown is None:
            self.shown = self._as_of_today(self.queue[-1])
            if self.shown is None:
                self.queue.pop()
        if self.shown:
            words = f"{self.shown.title}\n{self.shown.body}"
            self.setAccessibleName(words.replace("\n", ". "))
            self.setToolTip(tooltip(words))
        self._fit()
        self.setVisible(self.shown is not None)

    def _as_of_today(self, notice: Notice) -> Notice | None:
        """A bubble may wait for days. None once its headline is untrue; Activity says why."""
        from coffeewidget.ui.cards.standings import standings  # after the first paint

        named = notice.parts[:MOST_LINES] or (notice,)
        found = standings(self._context, [event for part in named for event in part.events])
        if all(one.is_as_told for one in found):
            return notice
        if notice.parts:
            return replace(notice, body="Some have changed since.\nActivity shows how they stand.")
        kind = notice.events[0].kind
        holding = [
            one.today
            for one in found
            if one.told.kind is kind and not (one.is_over or one.has_left_target)
        ]
        if not holding:
            return None
        offers = offer_lines(holding, formats.money, self._context.shopper)
        body = "\n".join([*notice.body.splitlines()[:1], *offers])
        return replace(notice, body=body, url=holding[0].url)

    def _fit(self) -> None:
        """As tall as the longest since it appeared, so that its × stays under the pointer."""
        lines = len(self.lines())
        self._room = max(self._room, lines) if lines and not self._brief else lines
        self.setFixedHeight(self._top + self._room * self._line + _MARGIN - 2)
        self.update()

    def _on_picture(self, url: str) -> None:
        self.update()


def elided_before_price(line: str, metrics: QFontMetrics, width: int) -> str:
    """A summary's line is a coffee, its roaster and its price. The roaster goes first."""
    coffee, *others = line.split(" · ")
    if not others or metrics.horizontalAdvance(line) <= width:
        return elided(line, metrics, width)
    end = f" · {others[-1]}"
    return elided(coffee, metrics, width - metrics.horizontalAdvance(end)) + end
