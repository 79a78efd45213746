import gc
import weakref
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from coffeewidget.core.money import Money
from coffeewidget.core.search import Order
from coffeewidget.ui.browse.comparing import painting
from coffeewidget.ui.browse.comparing.columns import COLUMNS
from coffeewidget.ui.browse.comparing.model import BUTTONS, PAGE, PICK
from coffeewidget.ui.browse.comparing.picks import MOST_PICKS
from tests.support.bank import Bank
from tests.support.forms import (
    HOSTILE,
    Key,
    click,
    delete_closed,
    press,
    texts,
    type_in,
    visible,
    wait_for_text,
)
from tests.support.shops import Bag, ShopifyShop, coffee
from tests.support.windows import browse

CONTROL = Qt.KeyboardModifier.ControlModifier
PLACES = {column.order: place for place, column in enumerate(COLUMNS, 1)}


def table_window(app):
    window = browse(app)
    window.resize(1400, 600)
    press(Key.Key_2, modifier=CONTROL)
    app.settle()
    return window


@pytest.fixture
def window(app, shop):
    shop.items[1].bags[0].available = False
    app.follow(shop)
    return table_window(app)


def cells(window, order):
    model = window.view.table.coffees
    return [model.cell(model.index(row, PLACES[order])) for row in range(model.rowCount())]


def shown(window, order):
    return [cell.text for cell in cells(window, order)]


def numbers(window):
    return [title.split()[-1] for title in shown(window, Order.NAME)]


def click_heading(window, order):
    header = window.view.table.horizontalHeader()
    point = header.rect().center()
    point.setX(header.sectionViewportPosition(PLACES[order]) + 12)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=point)


def click_in_row(window, row, part):
    table = window.view.table
    box = table.visualRect(table.coffees.index(row, PICK if part == "pick" else BUTTONS))
    point = (box if part == "pick" else painting.button_boxes(box)[part]).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=point)


def in_baskets(app):
    app.settle()
    return app.queries.basket_quantities()


def test_a_row_tells_the_profile_and_my_bag(app, window):
    app.do(lambda engine: engine.settings.change({"my_sizes": "200g-500g"}))
    row = numbers(window).index("3")
    assert [cells(window, column.order)[row].text for column in COLUMNS] == [
        *("Kenya Embu Washed No. 3", "Test Roasters", "Kenya", "Washed", "", "Light", ""),
        *("Apricot, black tea, honey", "250 g", "$23.00", "$9.20", "In stock"),
    ]


def test_a_heading_sorts_by_the_figure_shown_and_again_the_other_way(window):
    click_heading(window, Order.UNIT_PRICE)
    rising = ["$8.40", "$10.00", "$11.00", "$11.50", "$12.00"]
    assert shown(window, Order.UNIT_PRICE) == rising
    click_heading(window, Order.UNIT_PRICE)
    assert shown(window, Order.UNIT_PRICE) == rising[::-1]


def test_every_column_sorts_by_keyboard(window):
    for column in COLUMNS:
        press(Key.Key_Down, modifier=CONTROL)
        query = window.filters.query()
        assert (query.order, query.descending) == (column.order, True)
        assert sorted(numbers(window)) == list("01234")
        press(Key.Key_Right)


def test_a_narrow_window_leaves_columns_out_but_never_the_sorted_one(app, window):
    table = window.view.table
    window.resize(900, 460)
    app.settle()
    assert table.isColumnHidden(PLACES[Order.ALTITUDE])
    menu_key = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, *[table.rect().center()] * 2)
    QApplication.sendEvent(table, menu_key)
    menu = QApplication.activePopupWidget()
    (altitude,) = [one for one in menu.actions()[-1].menu().actions() if one.text() == "Altitude"]
    altitude.trigger()
    menu.close()
    app.settle()
    assert not table.isColumnHidden(PLACES[Order.ALTITUDE])
    assert (window.size().toTuple(), table.horizontalScrollBar().maximum()) == ((900, 460), 0)


def test_picks_outlast_the_search_and_stand_side_by_side(app, window):
    click_in_row(window, numbers(window).index("3"), "pick")
    type_in(window, "Search", "ethiopia", enter=True)
    press(Key.Key_Space)
    type_in(window, "Search", "zzz", enter=True)
    assert "2 picked" in texts(window)
    press(Key.Key_C)
    told = texts(window.view.side_by_side)
    assert told.index("Kenya Embu") < told.index("Ethiopia Sidama")
    assert told.count("Cheapest by weight") == 1 and "Altitude" not in told
    assert not window.filters.isVisible()
    press(Key.Key_Escape)
    assert window.view.table.hasFocus() and window.filters.isVisible()
    click(window, "Clear picks")
    assert "Nothing matches" in texts(window)


def test_buying_from_the_side_by_side_by_keyboard(app, window, shop):
    press(Key.Key_Space, Key.Key_Down, Key.Key_Space, Key.Key_C)
    first, second = app.queries.cards(window.view.picks.ids)
    press(Key.Key_Space)
    assert in_baskets(app) == {first.variant_id: 1}
    assert window.tabs.accessibleTabName(2) == "Baskets, 1 bag"
    press(*[Key.Key_Tab] * 4, Key.Key_S, Key.Key_A)
    assert in_baskets(app) == {first.variant_id: 1, second.variant_id: 1}
    assert app.queries.cards([second.id])[0].starred
    press(Key.Key_Delete)
    assert window.view.picks.ids == [first.id]
    press(Key.Key_Tab, Key.Key_Tab, Key.Key_Space)
    assert app.opened == [first.url]
    press(Key.Key_Delete)
    assert window.view.table.hasFocus()


def test_a_rows_buttons(app, window):
    (card,) = app.queries.cards(window.view.table.coffees.keys[2:3])
    for part in ("star", "basket", "open"):
        click_in_row(window, 2, part)
    assert in_baskets(app) == {card.variant_id: 1}
    assert app.queries.cards([card.id])[0].starred
    assert app.opened == [card.url]


def test_unstarring_can_be_undone_with_its_target(app, window):
    product_id = window.view.current_key()
    app.do(lambda engine: engine.products.star(product_id, None, Money(Decimal(5), "USD")))
    stars = app.queries.detail(product_id).stars
    press(Key.Key_S)
    app.settle()
    assert app.queries.detail(product_id).stars == ()
    press(Key.Key_Z, modifier=CONTROL)
    app.settle()
    assert app.queries.detail(product_id).stars == stars


def test_the_current_coffee_stays_so_through_news_and_in_the_cards(app, window, shop):
    press(Key.Key_Down, Key.Key_Down)
    current = window.view.current_key()
    shop.items.append(coffee(8))
    app.check()
    assert (numbers(window)[0], window.view.current_key()) == ("8", current)
    press(Key.Key_1, modifier=CONTROL)
    assert window.pane.product_id == current and window.list.hasFocus()


def test_a_pick_goes_with_its_roaster(app, window):
    press(Key.Key_Space, Key.Key_C)
    (source,) = app.queries.sources()
    app.do(lambda engine: engine.sources.remove(source.id))
    assert window.view.picks.ids == []
    assert "You follow no roaster yet" in texts(window)


def test_an_unread_shop_has_its_stock_dated(app, window):
    app.do(lambda engine: engine.sources.pause())
    app.clock.advance(days=5, minutes=1)
    app.do(lambda _: None)
    assert cells(window, Order.STOCK)[0].lines == ["In stock", "5 days ago", "Last read 5 days ago"]
    app.check()
    assert [cell.lines for cell in cells(window, Order.STOCK)] == [["In stock"]] * 5


def test_only_rows_in_sight_are_read_and_picks_have_a_limit(app, monkeypatch):
    with ShopifyShop(coffees=60) as shop:
        app.follow(shop)
    window = table_window(app)
    read = []
    cards = app.queries.cards
    monkeypatch.setattr(
        app.queries, "cards", lambda ids, *who: read.extend(ids) or cards(ids, *who)
    )
    press(Key.Key_End)
    window.grab()
    assert 0 < len(read) <= 3 * PAGE
    press(*[Key.Key_Space, Key.Key_Up] * (MOST_PICKS + 1))
    assert len(window.view.picks.ids) == MOST_PICKS
    wait_for_text(app, window, f"Up to {MOST_PICKS} coffees")


def test_a_shops_words_stay_text_and_within_the_window(app, shop):
    shop.name = HOSTILE
    shop.items[-1].title = f"Kenya {HOSTILE}"
    app.follow(shop, all_products=True)
    window = table_window(app)
    window.resize(900, 460)
    model = window.view.table.coffees
    tips = [model.index(row, 1).data(Qt.ItemDataRole.ToolTipRole) for row in range(5)]
    assert any("&lt;img" in tip for tip in tips)
    press(*[Key.Key_Space, Key.Key_Down] * 5, Key.Key_C)
    app.settle()
    assert "<b>R&D</b>" in texts(window)
    assert all(label.textFormat() is Qt.TextFormat.PlainText for label in visible(window, QLabel))
    assert window.size().toTuple() == (900, 460)


def test_nothing_of_the_table_stays_in_memory(app, shop):
    app.follow(shop)
    window = table_window(app)
    press(Key.Key_Space, Key.Key_C)
    app.settle()
    parts = [weakref.ref(part) for part in window.findChildren(QWidget)]
    window.close()
    app._adopted.remove(window)
    del window
    app.check()
    delete_closed()
    gc.collect()
    assert [part() for part in parts if part() is not None] == []


def test_prices_in_two_currencies_sort_by_the_converted_figure(app, window):
    with Bank(app.clock) as bank, ShopifyShop(coffees=1) as abroad:
        abroad.currency = "INR"
        abroad.items[0].bags = [Bag(1, "100g", 90_000)]
        app.follow(abroad)
        app.do(lambda engine: engine.settings.change(bank.settings("USD")))
        app.check()
        wait_for_text(app, window, "European Central Bank")
    click_heading(window, Order.PRICE)
    assert [cell.lines[:2] for cell in cells(window, Order.PRICE)[1:4]] == [
        ["$11.00"],
        ["₹900.00", "≈\u00a0$11.25"],
        ["$11.50"],
    ]
