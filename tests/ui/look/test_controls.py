from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QHelpEvent, QTextDocument, QWheelEvent
from PySide6.QtWidgets import QApplication

from coffeewidget.ui.forms.inputs import Choice, NumberField, PercentField, Slider, TimeField
from coffeewidget.ui.look.controls import Button, ElidedLabel, IconButton, tooltip
from coffeewidget.ui.look.glyphs import GLYPHS, glyph
from tests.support.forms import (
    HOSTILE,
)


def test_a_tooltip_shows_markup_as_text():
    document = QTextDocument()
    document.setHtml(tooltip("<b>R&D</b> &amp;\n<img src=x>"))
    assert document.toPlainText() == "<b>R&D</b> &amp;\n<img src=x>"


def test_a_long_name_is_elided_and_the_tooltip_has_more(qtbot):
    label = ElidedLabel(HOSTILE)
    qtbot.addWidget(label)
    label.resize(200, 20)
    assert label.shown_text().startswith("<b>R&D") and label.shown_text().endswith("…")
    QApplication.sendEvent(label, QHelpEvent(QEvent.Type.ToolTip, QPoint(), QPoint()))
    assert "&lt;b&gt;R&amp;D" in label.toolTip()


def test_a_button_relabelled_without_a_glyph_loses_it(qtbot):
    button = Button("Still buyable", icon="check")
    qtbot.addWidget(button)
    assert not button.icon().isNull()
    button.relabel("Still buyable")
    assert button.icon().isNull()


def test_the_focus_ring_outlasts_a_visit_to_another_window(qtbot):
    button = IconButton("check", "Done")
    qtbot.addWidget(button)
    for reason in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
        QApplication.sendEvent(button, QFocusEvent(QEvent.Type.FocusIn, reason))
    assert button.by_keyboard


def test_an_ampersand_on_a_button_is_no_shortcut(qtbot):
    button = Button("Salt &Ember")
    qtbot.addWidget(button)
    assert (button.text(), button.accessibleName()) == ("Salt &&Ember", "Salt &Ember")


def test_each_glyph_is_its_own_picture_at_double_scale(qapp):
    images = [glyph(name, QColor("black")).pixmap(QSize(16, 16), 2.0).toImage() for name in GLYPHS]
    assert {image.width() for image in images} == {32}
    assert len({bytes(image.constBits()) for image in images}) == len(GLYPHS)


def test_the_wheel_changes_no_value(qtbot):
    inputs = [Choice("", [(1, "a"), (2, "b")]), NumberField("", 0, 9, ""), PercentField("")]
    for control in (*inputs, TimeField(""), Slider("", 0, 9)):
        qtbot.addWidget(control)
        before = control.value()
        for turn in (120, -120):
            buttons = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
            wheel = QWheelEvent(
                QPointF(5, 5),
                QPointF(5, 5),
                QPoint(),
                QPoint(0, turn),
                *buttons,
                Qt.ScrollPhase.NoScrollPhase,
                False,
            )
            QApplication.sendEvent(control, wheel)
            assert control.value() == before
