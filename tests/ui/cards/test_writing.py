from PySide6.QtGui import QFontMetrics

from coffeewidget.ui.cards.writing import elided, wrapped
from coffeewidget.ui.look.theme import font

TEXT = "$2.50 above your target of $1,200.00 · ≈\u00a0€4.75/100g"


def test_no_width_cuts_a_figure(qapp):
    metrics = QFontMetrics(font())
    widths = range(metrics.horizontalAdvance("$2.50 ab…"), metrics.horizontalAdvance(TEXT) + 9)
    shown = {elided(TEXT, metrics, width) for width in widths}
    words = {word for text in shown for word in text.removesuffix("…").split(" ")}
    assert TEXT in shown and len(shown) > 10
    assert {word for word in words if any(map(str.isdigit, word))} <= set(TEXT.split(" "))


def test_wrapping_loses_no_word(qapp):
    metrics = QFontMetrics(font())
    start, rest = wrapped(TEXT, metrics, metrics.horizontalAdvance("$2.50 above your tar"))
    assert (start, f"{start} {rest}") == ("$2.50 above your", TEXT)
