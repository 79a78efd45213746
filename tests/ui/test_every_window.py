"""What holds for all of the first-run, settings and browse windows, and their dialogs."""

import gc
import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QScrollArea,
    QWidget,
)
from shiboken6 import isValid

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.ui.forms.layouts import Expander
from coffeewidget.ui.help import HelpWindow
from coffeewidget.ui.welcome.window import FirstRunWindow
from tests.support.forms import (
    HOSTILE,
    Key,
    click,
    delete_closed,
    dialog_of,
    press,
    shown,
    visible,
)
from tests.support.windows import browse, settings

PAGES = ("roasters", "bag", "alerts", "general", "advanced")
# The window, and the button that opens the dialog.
SCREENS = [
    *((name, None) for name in ("first run", "help", *PAGES, "browse")),
    *(("roasters", name) for name in ("Add roaster", "Import", "Move…", "Remove")),
    *(("alerts", name) for name in ("New rule", "Add channel", "Set up phone")),
    ("browse", "Correct"),
]
SMALLEST = (900, 460)  # 1366 x 768 at 150%, less the taskbar and a title bar


def opened(app, shop, name, button):
    shop.name = HOSTILE
    shop.items[-1].title = HOSTILE
    shop.items[-1].bags[0].size = HOSTILE
    shop.items[-1].description += "<p>&lt;h1&gt;" + "W" * 500
    app.follow(shop, all_products=True)
    app.do(lambda engine: engine.rules.save(Rule(HOSTILE)))
    if name == "first run":
        window = shown(app, FirstRunWindow(app.context))
    elif name == "help":
        window = shown(app, HelpWindow(app.context))
    else:
        window = browse(app) if name == "browse" else settings(app, name)
    if button:
        click(window, button)
        window = dialog_of(app, window)
    for fold in visible(window, Expander):
        fold.set_open(True)
    app.settle()
    return window


def tab_stops(window):
    takes_tab = [
        w for w in visible(window) if w.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    ]
    return [w for w in takes_tab if w.isEnabled() and not w.focusProxy()]


@pytest.mark.parametrize(("name", "button"), SCREENS)
def test_plain_named_reachable_small_enough_and_freed(app, shop, name, button):
    window = opened(app, shop, name, button)
    assert all(label.textFormat() is Qt.TextFormat.PlainText for label in visible(window, QLabel))
    assert not [w for w in visible(window) if "<img" in w.toolTip()]

    wrapped = [label for label in visible(window, QLabel) if label.wordWrap()]
    assert [w.text() for w in wrapped if w.height() < w.heightForWidth(w.width())] == []

    stops = tab_stops(window)
    reached = []
    assert all(stop.accessibleName() for stop in stops)
    for _ in range(len(stops) + 8):  # A time field has a stop for each of its parts.
        press(Key.Key_Tab)
        reached.append(QApplication.focusWidget())
    assert set(reached) == set(stops)

    window.resize(min(window.width(), SMALLEST[0]), SMALLEST[1])
    app.settle()
    assert window.width() <= SMALLEST[0] and window.height() <= SMALLEST[1]
    assert not [s for s in visible(window, QScrollArea) if s.horizontalScrollBar().maximum()]
    assert not window.grab().isNull()

    window.close()
    delete_closed()
    assert not isValid(window)
    shop.items[0].bags[0].cents -= 100
    app.context.change_settings(unit="lb")
    app.check()
    assert app.errors == []


@pytest.mark.parametrize("name", [*PAGES, "browse"])
def test_nothing_of_a_closed_window_stays_in_memory(app, shop, name):
    window = opened(app, shop, name, None)
    parts = [weakref.ref(w) for w in (window, *window.findChildren(QWidget))]
    window.close()
    app._adopted.remove(window)
    del window
    app.check()
    delete_closed()
    gc.collect()
    assert [part() for part in parts if part() is not None] == []
