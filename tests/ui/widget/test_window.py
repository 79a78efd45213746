"""Moving, sizing, collapsing and hiding the widget."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from coffeewidget.ui.controller.windows import beside
from coffeewidget.ui.widget import window
from coffeewidget.ui.widget.lists import STARRED
from coffeewidget.ui.widget.placement import LEAST_SIZE, WidgetPlace, placed
from tests.support.widget import choose, click, drag, entries, open_tab, press, second_click

MAIN = QRect(0, 0, 1280, 760)
SIDE = QRect(1280, -100, 1920, 1080)
HEADER = QPoint(150, 20)


@pytest.fixture
def screens(monkeypatch):
    areas = [MAIN, SIDE]
    monkeypatch.setattr(window, "screen_areas", lambda: areas)
    return areas


@pytest.fixture
def widget(app, screens):
    return app.open_shell().widget


def test_it_starts_small_in_the_corner_on_top_and_without_focus(widget):
    assert widget.geometry() == QRect(924, 304, 340, 440)
    assert widget.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    assert widget.testAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)


def test_place_size_and_tab_survive_a_restart(app, widget):
    drag(widget, HEADER, (-500, -200))
    drag(widget, widget.rect().bottomRight(), (60, 40))
    open_tab(widget, STARRED)
    assert widget.geometry() == QRect(424, 104, 400, 480)

    widget = app.restart().widget
    assert (widget.geometry(), widget.body.tabs.currentIndex()) == (
        QRect(424, 104, 400, 480),
        STARRED,
    )


def test_a_move_by_the_system_is_kept(app, widget):
    app.settle()
    widget.move(100, 50)
    press(widget, "Esc", "Return")
    assert widget.pos() == QPoint(100, 50)


def test_a_wrong_position_while_it_is_being_shown_is_put_right(app, widget):
    place = widget.geometry()
    widget.hide()
    widget.show()
    widget.move(0, 0)
    app.wait(lambda: widget.geometry() == place)


def test_it_cannot_be_made_too_small(widget):
    corner = widget.geometry().bottomRight()
    drag(widget, QPoint(1, 1), (900, 900))
    assert (widget.size(), widget.geometry().bottomRight()) == (LEAST_SIZE, corner)


def test_keys_move_and_size_it(widget):
    press(widget, "Alt+Left", "Alt+Up", "Alt+Up", "Ctrl+Shift+Left")
    assert widget.geometry() == QRect(904, 264, 320, 440)


def test_it_comes_back_when_its_monitor_goes_and_returns_with_it(app, widget, screens):
    drag(widget, HEADER, (1500, 0))
    there = widget.geometry()
    assert SIDE.contains(there)

    screens.remove(SIDE)
    QApplication.primaryScreen().availableGeometryChanged.emit(MAIN)
    app.wait(lambda: MAIN.contains(widget.geometry()))
    screens.append(SIDE)
    QApplication.primaryScreen().availableGeometryChanged.emit(MAIN)
    app.wait(lambda: widget.geometry() == there)


def test_the_pill_keeps_the_corner_is_dragged_and_opens_again(widget):
    before = widget.geometry()
    press(widget, "Esc")
    assert widget.height() < 50 and widget.geometry().bottomRight() == before.bottomRight()
    drag(widget, widget.rect().center(), (-100, 0))
    assert widget.pill.isVisible()

    press(widget, "Return")
    assert widget.geometry() == before.translated(-100, 0)


def test_hiding_and_showing_through_the_tray(app, widget):
    choose(app.shell.menu, "Hide widget")
    assert not widget.isVisible()
    choose(app.shell.menu, "Show widget")
    assert widget.isVisible()
    for visible in (False, True):
        app.shell.tray.activated.emit(QSystemTrayIcon.ActivationReason.Trigger)
        assert widget.isVisible() == visible


def test_left_in_the_tray_it_stays_there_only_at_login(app, widget):
    click(widget.body.hide_to_tray)
    assert not app.restart(at_login=True).widget.isVisible()
    assert app.restart(at_login=True, tray=False).widget.isVisible()
    assert app.restart().widget.isVisible()


def test_with_no_tray_it_offers_everything_and_cannot_be_hidden(app, screens):
    widget = app.open_shell(tray=False).widget
    assert widget.windowType() is Qt.WindowType.Window
    assert not widget.body.hide_to_tray.isVisible()
    click(widget.body.more)
    menu = QApplication.activePopupWidget()
    assert list(entries(menu)) == [
        "Check now",
        "Pause checking",
        "Latest alerts",
        "Snooze alerts",
        "Watch closely",
        "Browse coffees",
        "Settings",
        "Always on top",
        "Help",
        "Exit",
    ]
    choose(menu, "Exit")
    assert app.exited

    press(widget, "Ctrl+W")
    assert widget.isVisible() and widget.pill.isVisible()


def test_a_hidden_widget_returns_when_the_tray_goes(app, widget):
    click(widget.body.hide_to_tray)
    app.has_tray = False
    app.shell.commands.status_model.tick()
    assert widget.isVisible()


def test_the_minutes_tick_leaves_the_window_alone(app, widget, monkeypatch):
    remade = []
    monkeypatch.setattr(widget, "setWindowFlags", remade.append)
    app.shell.commands.status_model.tick()
    assert remade == []


def test_settings_take_effect_at_once(app, widget):
    place = widget.geometry()
    choose(app.shell.menu, "Always on top")
    app.context.change_settings(opacity_percent=60, theme="dark")
    app.settle()

    assert not widget.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    assert widget.windowOpacity() == pytest.approx(0.6, abs=0.01)
    assert widget.grab().toImage().pixelColor(HEADER).lightness() < 60
    assert widget.isVisible() and widget.geometry() == place


@pytest.mark.parametrize("stored", [None, [], {"box": [1, 2]}, {"box": 4, "width": "wide"}])
def test_a_damaged_memory_of_the_place_is_ignored(stored):
    assert WidgetPlace.from_stored(stored) == WidgetPlace()


spots = st.integers(-9_000, 9_000)
spans = st.integers(1, 5_000)


@given(spots, spots, spans, spans)
def test_wherever_it_was_it_lands_wholly_on_a_screen(x, y, width, height):
    box = placed(QRect(x, y, width, height), QSize(width, height), [MAIN, SIDE])
    assert MAIN.contains(box) or SIDE.contains(box)


@pytest.mark.parametrize(
    ("taken", "wanted"),
    [
        (QRect(924, 304, 340, 440), QRect(0, 30, 924, 700)),
        (QRect(16, 16, 340, 440), QRect(356, 30, 924, 700)),
        (QRect(470, 16, 340, 440), None),
        (QRect(1200, 16, 60, 40), None),
        (QRect(), None),
    ],
)
def test_a_window_goes_beside_the_widget_if_it_must_and_can(taken, wanted):
    assert beside(taken, QSize(1060, 700), 840, MAIN) == wanted


def test_the_widget_does_not_lie_over_a_window_that_opens(app, widget):
    widget.setGeometry(-250, 100, 340, 440)  # The tests' screen is narrow.
    app.shell.commands.windows.first_run()
    [opened] = app.shell.commands.windows.open
    assert not opened.geometry().intersects(widget.geometry())


def test_the_second_half_of_a_double_click_on_the_pill_does_nothing(app, widget):
    """The pill opens at the first half, and the status line is then under the pointer."""
    second_click(widget.body.status)
    assert app.shell.commands.windows.open == []


def test_failures_in_a_row_can_all_be_read(app, widget):
    for message in ("A is no shop.", "B is no shop.", "B is no shop."):
        app.host.failed.emit(message)
    banner = widget.body.message
    assert banner.words.text() == "B is no shop. A is no shop."
    click(banner.dismiss)
    app.host.failed.emit("C is no shop.")
    assert banner.words.text() == "C is no shop."
