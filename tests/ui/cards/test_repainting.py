"""Cards are painted again when they would look different, and little more often."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QApplication

from coffeewidget.ui.widget.lists import ACTIVITY
from tests.support.shops import coffee
from tests.support.widget import contents, open_tab


class Paints(QObject):
    def __init__(self, cards):
        super().__init__(cards)
        self._region = QRegion()
        cards.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Paint:
            self._region |= event.region()
        return False

    def caused_by(self, action):
        QApplication.processEvents()
        self._region = QRegion()
        action()
        QApplication.processEvents()
        return self._region


@pytest.fixture
def colour():
    return None


@pytest.fixture
def cards(app, shop, colour):
    app.follow(shop)
    widget = app.open_shell().widget
    shop.items += [coffee(7), coffee(8)]
    shop.items[-2].colour = colour
    app.check()
    return open_tab(widget, ACTIVITY)


def test_ages_are_painted_every_five_minutes(app, cards):
    paints = Paints(cards)
    app.clock.advance(minutes=2)
    assert paints.caused_by(cards.refresh_ages).isEmpty()
    app.clock.advance(minutes=3)
    assert not paints.caused_by(cards.refresh_ages).isEmpty()


@pytest.mark.parametrize("colour", ["#aa5500"])
def test_a_picture_paints_only_its_own_card(cards):
    first, second = contents(cards)
    assert (first.image, bool(second.image)) == (None, True)
    painted = Paints(cards).caused_by(lambda: cards.context.thumbnails.ready.emit(second.image))
    middles = [cards.visualRect(cards.cards.index(row)).center() for row in (0, 1)]
    assert [*map(painted.contains, middles)] == [False, True]
