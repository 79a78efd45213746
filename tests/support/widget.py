"""Using the widget as a person does: by clicks, keys and menus."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tests.support.ui import TIMEOUT_MS

LEFT = Qt.MouseButton.LeftButton
NO_KEY = Qt.KeyboardModifier.NoModifier


def click(widget, point=None):
    assert widget.isVisible()
    QTest.mouseClick(widget, LEFT, NO_KEY, point or widget.rect().center())


def second_click(widget):
    """What a widget gets of a double click after its first half."""
    point = QPointF(widget.rect().center())
    for kind, held in (
        (QEvent.Type.MouseButtonDblClick, LEFT),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        event = QMouseEvent(kind, point, widget.mapToGlobal(point), LEFT, held, NO_KEY)
        QApplication.sendEvent(widget, event)


def drag(widget, start, by):
    origin = widget.mapToGlobal(start)
    for kind, where, button, held in (
        (QEvent.Type.MouseButtonPress, origin, LEFT, LEFT),
        (QEvent.Type.MouseMove, origin + QPoint(*by), Qt.MouseButton.NoButton, LEFT),
        (QEvent.Type.MouseButtonRelease, origin + QPoint(*by), LEFT, Qt.MouseButton.NoButton),
    ):
        local = QPointF(widget.mapFromGlobal(where))
        QApplication.sendEvent(
            widget, QMouseEvent(kind, local, QPointF(where), button, held, NO_KEY)
        )


def press(window, *keys):
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window, TIMEOUT_MS)
    for key in keys:
        QTest.keySequence(window.windowHandle(), QKeySequence(key))


def open_tab(widget, tab):
    click(widget.body.tabs, widget.body.tabs.tabRect(tab).center())
    return widget.body.lists.list


def click_card(cards, row, part=None):
    box = cards.visualRect(cards.cards.index(row))
    click(cards.viewport(), (cards.painter.buttons(box)[part] if part else box).center())


def contents(cards):
    return [cards.cards.content(row) for row in range(cards.count())]


def entries(menu):
    """By their text as it is shown, without the column on the right."""
    shown = {}
    for action in menu.actions():
        text = action.text().replace("&&", "\0").replace("&", "").replace("\0", "&")
        if text and action.isVisible():
            shown[text.partition("\t")[0].replace("\u200e", "")] = action
    return shown


def choose(menu, *path):
    """Each step is the beginning of an entry."""
    menu.aboutToShow.emit()
    for step in path:
        action = next(a for text, a in entries(menu).items() if text.startswith(step))
        assert action.isEnabled()
        submenus = [m for m in menu.findChildren(QMenu) if m.menuAction() is action]
        menu = submenus[0] if submenus else menu
    action.trigger()
    menu.close()
