"""Writing a line piece by piece. The line is a rectangle that shrinks to what is left of it."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from coffeewidget.ui.look.controls import LEFT

SPACE = 6  # between the pieces


def write(painter: QPainter, line: QRect, text: str, typeface: QFont, colour: QColor) -> None:
    """Elided to fit."""
    if not text or line.width() < 24:
        return
    painter.setFont(typeface)
    painter.setPen(colour)
    metrics = painter.fontMetrics()
    shown = elided(text, metrics, line.width())
    painter.drawText(line, LEFT, shown)
    line.setLeft(line.left() + metrics.horizontalAdvance(shown) + SPACE)


def cut_end(line: QRect, width: int) -> QRect:
    end = line.adjusted(line.width() - width, 0, 0, 0)
    line.setRight(end.left() - SPACE)
    return end


def elided(text: str, metrics: QFontMetrics, width: int) -> str:
    """Never in the middle of a figure, since half a price would mislead."""
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    before, space, stump = shown.removesuffix("…").rpartition(" ")
    if shown == text or not space:
        return shown
    word = text[len(before) + 1 :].partition(" ")[0]
    is_cut_figure = stump != word and any(map(str.isdigit, word))
    return f"{before.rstrip(' ·,')}…" if is_cut_figure else shown


def wrapped(text: str, metrics: QFontMetrics, width: int) -> tuple[str, str]:
    """The words that fit on one line, and the rest."""
    words = text.split(" ")
    fitting = 1
    while (
        fitting < len(words) and metrics.horizontalAdvance(" ".join(words[: fitting + 1])) < width
    ):
        fitting += 1
    return " ".join(words[:fitting]), " ".join(words[fitting:])
