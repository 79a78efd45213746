"""The cards of the three tabs, and what stands in for them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QAbstractButton, QApplication
from shiboken6 import isValid

from coffeewidget.ui.widget.lists import ACTIVITY, IN_STOCK, STARRED
from tests.support.shops import FAULTS, coffee
from tests.support.widget import choose, click, click_card, contents, entries, open_tab, press


@pytest.fixture
def widget(app, shop):
    app.follow(shop)
    return app.open_shell().widget


def opened_windows(app):
    return [type(window).__name__ for window in app.shell.commands.windows.open]


def test_a_row_is_read_out_in_full(widget):
    row = widget.body.lists.list.cards.index(0)
    assert row.data(Qt.ItemDataRole.AccessibleTextRole) == (
        "Guatemala Antigua Natural No. 4. Test Roasters. Guatemala · Natural · "
        "apricot, black tea, honey. $12.00 · 100 g · $12.00/100 g"
    )


def test_starring_by_mouse_and_unstarring_by_key(app, shop, widget):
    click_card(widget.body.lists.list, 1, "star")
    app.settle()
    assert app.opened == []
    for bag in shop.items[3].bags:
        bag.available = False
    app.check()

    assert widget.body.lists.list.count() == 4
    [content] = contents(open_tab(widget, STARRED))
    assert (content.title, content.badge.text) == ("Kenya Embu Washed No. 3", "Sold out")
    press(widget, "Ctrl+4", "Home", "S")
    app.settle()
    assert widget.body.lists.empty.isVisible()
    assert widget.body.lists.empty.title.text() == "Nothing starred"


def test_the_card_menu_mutes(app, widget):
    cards = widget.body.lists.list
    click_card(cards, 0, "more")
    menu = QApplication.activePopupWidget()
    assert list(entries(menu)) == [
        "Open page",
        "Details",
        "Add to basket",
        "Bought it",
        "Star",
        "Target price…",
        "Mute",
        "Not coffee",
    ]
    choose(menu, "Mute")
    app.settle()
    assert contents(cards)[0].muted


def test_the_menu_key_opens_the_current_cards_menu(app, widget):
    cards = widget.body.lists.list
    press(widget, "Ctrl+3", "End")
    corner = cards.rect().topLeft()
    QApplication.sendEvent(
        cards, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, corner, corner)
    )
    choose(QApplication.activePopupWidget(), "Open page")
    assert "item-1000" in app.opened[0]


def test_not_coffee_takes_the_card_away_and_can_be_undone(app, widget):
    press(widget, "Ctrl+3", "Home", "N")
    app.settle()
    assert widget.body.lists.list.count() == 4

    click(widget.body.confirmation.undo)
    app.settle()
    assert widget.body.lists.list.count() == 5
    assert app.store.preferences.corrections() == {}


def test_details_open_the_browse_window_once_and_closing_frees_it(app, widget):
    press(widget, "Ctrl+3", "Home", "D")
    press(widget, "Down", "D")
    assert opened_windows(app) == ["BrowseWindow"]

    [window] = app.shell.commands.windows.open
    window.close()
    app.wait(lambda: not isValid(window))


def test_only_the_rows_in_view_are_read(app, shop):
    shop.items += map(coffee, range(10, 70))
    app.follow(shop)
    read = []
    cards = app.queries.cards
    app.queries.cards = lambda ids, shopper: read.extend(ids) or cards(ids, shopper)
    widget = app.open_shell().widget
    widget.grab()

    assert widget.body.lists.list.count() == 65
    assert 0 < len(set(read)) <= 8


def test_with_no_roaster_each_tab_leads_to_adding_one(app, shop):
    widget = app.open_shell().widget
    empty = widget.body.lists.empty
    for tab in (ACTIVITY, STARRED, IN_STOCK):
        open_tab(widget, tab)
        assert empty.title.text() == "No roasters yet"
    click(empty.button)
    assert opened_windows(app) == ["FirstRunWindow"]

    app.follow(shop)
    assert widget.body.lists.list.isVisible() and not empty.isVisible()


def test_an_empty_list_says_why(app, shop, widget):
    empty = widget.body.lists.empty
    open_tab(widget, ACTIVITY)
    click(empty.button)
    assert widget.body.tabs.currentIndex() == IN_STOCK

    for bag in (bag for item in shop.items for bag in item.bags):
        bag.available = False
    app.check()
    assert empty.title.text() == "Nothing is in stock"
    shop.fault = FAULTS["locked"]
    app.check()
    assert empty.title.text() == "Closed between drops"
    shop.fault = FAULTS["down"]
    app.check()
    assert empty.title.text() == "Test Roasters cannot be read"


def test_tab_reaches_every_control_and_each_has_a_name(app, shop, widget):
    shop.items[0].bags[0].cents -= 300
    app.check()
    press(widget, "Ctrl+1")
    reached = set()
    for _ in range(20):
        press(widget, "Tab")
        reached.add(widget.focusWidget())

    body = widget.body
    buttons = {button for button in body.findChildren(QAbstractButton) if button.isVisible()}
    assert reached == buttons | {body.tabs, body.lists.list}
    assert all(control.accessibleName() for control in reached)


def test_prices_follow_the_unit_setting(app, widget):
    app.context.change_settings(unit="lb")
    app.settle()
    assert contents(widget.body.lists.list)[0].unit_price == "$54.43/lb"


def test_only_web_links_open(app, widget):
    app.context.open_link("file:///etc/hosts")
    assert app.opened == []
    assert "not a web address" in widget.body.message.words.text()


def test_a_roaster_that_is_still_to_be_read_is_not_called_sold_out(app, shop):
    app.do(lambda engine: engine.sources.pause())
    app.do(lambda engine: engine.sources.add_waiting(shop.url))
    widget = app.open_shell().widget
    assert widget.body.lists.empty.title.text() == "Reading your roasters"
