"""A step line of the price, over a strip that shows when the size was in stock."""

from collections.abc import Sequence
from datetime import timedelta

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QHelpEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from coffeewidget.core.money import Money
from coffeewidget.core.products import StockStatus
from coffeewidget.ui.browse.periods import Period, comparable_prices
from coffeewidget.ui.look.controls import tooltip
from coffeewidget.ui.look.formats import date_text, date_time_text, money, stock_text
from coffeewidget.ui.look.theme import colours, font

STRIP = 10
GAP = 8
_UNREAD = "Not read"
_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
_LEFT = _MIDDLE | Qt.AlignmentFlag.AlignLeft
_RIGHT = _MIDDLE | Qt.AlignmentFlag.AlignRight


class Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._periods: Sequence[Period] = ()
        self._prices: list[Money] = []  # cheapest first
        self._target: Money | None = None
        self.setAccessibleName("Chart of price and stock")
        self.setFont(font(0.88))
        self.setFixedHeight(150)

    def show_periods(self, periods: Sequence[Period], target: Money | None) -> None:
        prices = comparable_prices(periods)
        self._periods = periods
        self._target = (
            target if target and prices and target.currency == prices[0].currency else None
        )
        self._prices = sorted({*prices, *filter(None, [self._target])}, key=lambda p: p.amount)
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._periods:
            under = [p for p, left, _ in self._spans(self._plot()) if left <= event.x()]
            period = under[-1] if under else self._periods[0]
            text = f"From {date_time_text(period.start)}\n{period.state}"
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._periods:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                plot = self._plot()
                self._paint_gaps(painter, plot)
                self._paint_levels(painter, plot)
                self._paint_price(painter, plot)
                self._paint_stock(painter, plot)
                self._paint_legend(painter, plot)

    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        ends = self._prices[:1] + self._prices[-1:]
        left = max((metrics.horizontalAdvance(money(p)) for p in ends), default=0) + GAP
        below = GAP + STRIP + GAP + metrics.height()
        return QRectF(left, 0, self.width() - left - 4, self.height() - below)

    def _spans(self, plot: QRectF) -> list[tuple[Period, float, float]]:
        """The last period is drawn even if it has only just begun."""
        first = self._periods[0]
        last = self._periods[-1]
        total = (last.end - first.start).total_seconds() or 1
        room = plot.width() - 6
        lefts = [
            plot.left() + room * (p.start - first.start).total_seconds() / total
            for p in self._periods
        ]
        return list(zip(self._periods, lefts, [*lefts[1:], plot.right()], strict=True))

    def _height_of(self, price: Money, plot: QRectF) -> float:
        low = self._prices[0].amount
        high = self._prices[-1].amount
        share = float((price.amount - low) / (high - low)) if high > low else 0.5
        return plot.bottom() - 20 - share * (plot.height() - 30)

    def _paint_levels(self, painter: QPainter, plot: QRectF) -> None:
        palette = colours()
        for price in {*self._prices[:1], *self._prices[-1:]}:
            y = self._height_of(price, plot)
            painter.setPen(palette.border)
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(palette.muted)
            painter.drawText(
                QRectF(0, y - 10, plot.left() - GAP, 20),
                _RIGHT | Qt.TextFlag.TextDontClip,
                money(price),
            )
        if self._target:
            y = self._height_of(self._target, plot)
            painter.setPen(QPen(palette.muted, 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.drawText(QRectF(plot.left() + 4, y, 200, 18), _LEFT, "Your target")

    def _paint_price(self, painter: QPainter, plot: QRectF) -> None:
        palette = colours()
        known = set(self._prices)
        runs: list[list[QPointF]] = [[]]
        for period, left, right in self._spans(plot):
            if period.price and period.price in known:
                y = self._height_of(period.price, plot)
                runs[-1] += [QPointF(left, y), QPointF(right, y)]
            else:
                runs.append([])
        shade = QColor(palette.accent)
        shade.setAlpha(28)
        for run in filter(None, runs):
            floor = [QPointF(run[-1].x(), plot.bottom()), QPointF(run[0].x(), plot.bottom())]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(shade)
            painter.drawPolygon(QPolygonF([*run, *floor]))
            painter.setPen(QPen(palette.accent, 2))
            painter.drawPolyline(QPolygonF(run))
            painter.setBrush(palette.accent)
            painter.drawEllipse(run[-1], 2.5, 2.5)

    def _paint_stock(self, painter: QPainter, plot: QRectF) -> None:
        spans = self._spans(plot)
        # In stock comes last, so that an hour of it within a year still shows.
        for period, left, right in sorted(spans, key=lambda span: span[0].availability.buyable):
            box = QRectF(left, plot.bottom() + GAP, max(right - left, 1.5), STRIP)
            if not period.unread:
                _paint_swatch(painter, box, period.availability)

    def _paint_gaps(self, painter: QPainter, plot: QRectF) -> None:
        """Line and strip both break off there. A gap says why, if it has the room."""
        palette = colours()
        for period, left, right in self._spans(plot):
            if period.unread:
                box = QRectF(left, plot.top(), right - left, plot.height() + GAP + STRIP)
                painter.fillRect(box, palette.window)
                if box.width() > self.fontMetrics().horizontalAdvance(_UNREAD) + GAP:
                    painter.setPen(palette.muted)
                    words = QRectF(left, plot.bottom() - 2, box.width(), GAP + STRIP + 2)
                    painter.drawText(words, Qt.AlignmentFlag.AlignCenter, _UNREAD)

    def _paint_legend(self, painter: QPainter, plot: QRectF) -> None:
        metrics = self.fontMetrics()
        start = self._periods[0].start
        line = QRectF(plot.left(), self.height() - metrics.height(), plot.width(), metrics.height())
        recent = self._periods[-1].end - start < timedelta(days=2)
        began = date_time_text(start) if recent else date_text(start)
        painter.setPen(colours().muted)
        painter.drawText(line, _LEFT, began)
        painter.drawText(line, _RIGHT, "Now")
        x = max(line.center().x() - 75, line.left() + metrics.horizontalAdvance(began) + 2 * GAP)
        for status in (StockStatus.IN_STOCK, StockStatus.SOLD_OUT):
            _paint_swatch(painter, QRectF(x, line.center().y() - STRIP / 2, STRIP, STRIP), status)
            painter.drawText(
                line.adjusted(x + STRIP + 5 - line.left(), 0, 0, 0), _LEFT, stock_text(status)
            )
            x += STRIP + metrics.horizontalAdvance(stock_text(status)) + 18


def _paint_swatch(painter: QPainter, box: QRectF, status: StockStatus) -> None:
    """Solid or hatched, so that colour is not all that tells them apart."""
    palette = colours()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(box, palette.good if status.buyable else palette.hover)
    if status is StockStatus.SOLD_OUT:
        painter.fillRect(box, QBrush(palette.outline, Qt.BrushStyle.BDiagPattern))
    painter.restore()
