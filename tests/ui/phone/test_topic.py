import pytest
import segno
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from coffeewidget.ui.look.theme import apply_theme
from coffeewidget.ui.phone.topic import EDGE, QrCode

LINK = "ntfy://ntfy.sh/coffee-k7m2-x9qp-4hvt-w3za"


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_code_is_black_on_white_with_its_margin(app, theme):
    apply_theme(QApplication.instance(), theme)
    drawn = app.adopt(QrCode(LINK)).grab().toImage()
    rows = [list(line) for line in segno.make_qr(LINK).matrix_iter(border=4)]
    square = EDGE // len(rows)
    middles = range((EDGE - square * len(rows)) // 2 + square // 2, EDGE, square)[: len(rows)]
    assert [[drawn.pixelColor(x, y) for x in middles] for y in middles] == [
        [QColor("black" if is_dark else "white") for is_dark in line] for line in rows
    ]
