import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from coffeewidget.core.purchases import MAX_NOTE_CHARACTERS
from coffeewidget.core.search import ProductQuery
from tests.support.forms import (
    HOSTILE,
    Key,
    choose,
    click,
    named,
    press,
    texts,
    type_in,
    wait_for_text,
)
from tests.support.windows import browse


@pytest.fixture
def ids(app, shop):
    for coffee in shop.items[:2]:
        coffee.description += "<p>Producer: Alo Coffee</p>"
    app.follow(shop)
    return sorted(app.queries.search(ProductQuery()))


@pytest.fixture
def window(app, ids):
    window = browse(app)
    window.show_product(ids[0])
    return window


@pytest.fixture
def bought(app, window):
    click(window, "Bought it")
    app.settle()
    return window


def notes(app):
    app.settle()
    return [purchase.note for purchase in app.queries.purchases()]


def test_by_keyboard_a_purchase_gets_its_thumb_and_loses_it_again(app, window):
    named(window, "Bought it").setFocus()
    press(Key.Key_Return)
    app.settle()
    for keys, liked in (
        ([Key.Key_Space], True),
        ([Key.Key_Tab, Key.Key_Space], False),
        ([Key.Key_Space], None),
    ):
        press(*keys)
        app.settle()
        assert [purchase.liked for purchase in app.queries.purchases()] == [liked]
        assert named(window, "Liked it").isChecked() is (liked is True)


def test_the_size_that_was_chosen_is_the_one_bought(app, window, shop):
    bag = shop.items[0].bags[1]
    choose(window, "Size bought", bag.title)
    app.check()
    click(window, "Bought it")
    app.settle()
    [purchase] = app.queries.purchases()
    assert (purchase.size, purchase.price.amount * 100) == (bag.title, bag.cents)


def test_a_double_click_is_one_purchase(app, window):
    button = named(window, "Bought it")
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=centre(button))
    assert notes(app) == [""]


def centre(widget):
    widget.window().pane.scroller.ensureWidgetVisible(widget)
    return widget.mapTo(widget.window(), widget.rect().center())


@pytest.mark.parametrize("how", ["close", "select", "view", "again", "tab"])
def test_a_note_is_saved_however_it_is_left(app, bought, ids, how):
    type_in(bought, "My note", "Grind finer")
    {
        "close": bought.close,
        "select": lambda: bought.show_product(ids[1]),
        "view": lambda: bought.show_view("bought"),
        "again": lambda: click(bought, "Bought it again"),
        "tab": lambda: press(Key.Key_Tab),
    }[how]()
    app.settle()
    assert notes(app)[-1] == "Grind finer"


def test_a_note_is_saved_as_the_app_exits(app, bought):
    type_in(bought, "My note", "Last words")
    bought.close()
    app.stop()
    app.start()
    assert notes(app) == ["Last words"]


def test_a_check_does_not_disturb_the_typing(app, bought, shop):
    box = type_in(bought, "My note", "Peach ")
    shop.items[0].bags[0].cents -= 300
    app.check()
    box.left.emit()
    app.settle()
    QTest.keyClicks(box, "tea")
    assert box.toPlainText() == "Peach tea"


def test_a_note_that_the_store_refuses_is_kept_and_tried_again(app, bought, ids):
    refuse = "CREATE TRIGGER no BEFORE INSERT ON purchases BEGIN SELECT raise(FAIL, 'full'); END"
    with closing(sqlite3.connect(app.folder.database, isolation_level=None)) as other:
        other.execute(refuse)
        type_in(bought, "My note", "Keep me")
        press(Key.Key_Tab)
        wait_for_text(app, bought, "Your note is not saved yet")
        bought.show_product(ids[1])
        app.settle()
        bought.show_product(ids[0])
        assert named(bought, "My note").toPlainText() == "Keep me"
        other.execute("DROP TRIGGER no")
    bought.close()
    assert notes(app) == ["Keep me"]


def test_a_paste_past_the_limit_is_refused_whole(app, bought):
    box = type_in(bought, "My note", "Mine")
    press(Key.Key_Left)
    box.insertPlainText("x" * MAX_NOTE_CHARACTERS)
    assert "that would make 2,004" in texts(bought)
    assert (box.toPlainText(), box.textCursor().position()) == ("Mine", 3)
    bought.close()
    assert notes(app) == ["Mine"]


def test_the_producers_other_coffee_says_so(app, bought, ids):
    [country] = app.queries.purchases()[0].profile.countries
    app.do(lambda engine: engine.products.correct(ids[1], "countries", country))
    bought.show_product(ids[1])
    assert "From Alo Coffee, like" in texts(bought)


def test_the_list_edits_removes_and_puts_back(app, window, ids):
    app.do(lambda engine: engine.purchases.add(ids[0], note=HOSTILE))
    app.do(lambda engine: engine.purchases.add(ids[2]))
    window.show_view("bought")
    type_in(window, "My note", "Second")
    window.view.list.enter()
    press(Key.Key_Down)
    assert named(window, "My note").toPlainText() == HOSTILE
    assert "when coffee from Alo Coffee comes again" in texts(window)
    for left in (["Second"], []):
        click(window, "Remove this purchase")
        assert notes(app) == left
    assert "Nothing bought yet" in texts(window)
    for _ in range(2):
        click(window, "Undo")
        app.settle()
    assert notes(app) == ["Second", HOSTILE]
    assert not app.errors


def test_a_purchase_is_still_listed_when_its_roaster_is_gone(app, bought):
    [source] = app.queries.sources()
    app.do(lambda engine: engine.sources.remove(source.id))
    bought.show_view("bought")
    assert source.name in texts(bought)
    click(bought, "Open its page")
    assert app.opened == [app.queries.purchases()[0].url]
