import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from coffeewidget.core.search import ProductQuery
from coffeewidget.ui.look.controls import IconButton
from coffeewidget.ui.look.formats import date_text
from tests.support.bank import Bank
from tests.support.engine import product_id
from tests.support.forms import HOSTILE, Key, choose, click, named, press, texts, type_in, visible
from tests.support.shops import FAULTS, Bag, HtmlShop
from tests.support.windows import browse

CONTROL = Qt.KeyboardModifier.ControlModifier


def add(app, source, item, size=0):
    def job(engine):
        product = product_id(engine, source, item)
        return engine.baskets.add(product, engine.queries.detail(product).variants[size].id)

    return app.do(job)


def open_baskets(app):
    window = browse(app)
    window.resize(910, 480)
    window.show_view("baskets")
    app.settle()
    return window.view


@pytest.fixture
def view(app, shop):
    shop.items[0].bags = [
        Bag(1, "250g", 2000, grind="Whole bean"),
        Bag(2, "250g", 2000, grind="Filter"),
        Bag(3, "1kg", 6000, grind="Whole bean"),
        Bag(4, "1kg", 6000, grind="Filter"),
        Bag(5, "5kg", 25000, available=False, grind="Whole bean"),
    ]
    source = app.follow(shop)
    add(app, source, shop.items[0])
    add(app, source, shop.items[1], size=1)
    return open_baskets(app)


def rows(view):
    return [row for card in view.cards.values() for row in card.rows.values()]


def held(app):
    app.settle()
    baskets = app.queries.baskets(app.context.shopper)
    return [(line.offer.size, line.quantity) for basket in baskets for line in basket.lines]


def tab_to(name):
    for _ in range(40):
        press(Key.Key_Tab)
        if QApplication.focusWidget().accessibleName() == name:
            return
    pytest.fail(f"The Tab key does not reach {name}")


def test_by_keyboard_alone_from_the_tabs_to_a_filled_cart(app, shop, view):
    view.window().tabs.setFocus()
    tab_to("Grind")
    press(Key.Key_Down)
    app.settle()
    tab_to("Quantity")
    press(Key.Key_Up, Key.Key_Up)
    assert held(app) == [("250g / Filter", 3), ("250g", 1)]
    tab_to("Free shipping from")
    type_in(view, "Free shipping from", "100")
    tab_to("Open the shop's cart")
    press(Key.Key_Return)
    app.settle()
    assert app.opened == [f"{shop.url}/cart/2:3,1012:1?storefront=true&country=US"]
    assert "Total $81.00" in texts(view)
    assert "$19.00 to go" in texts(view)


def test_the_tab_key_follows_what_is_seen(app, shop, view):
    add(app, app.queries.sources()[0], shop.items[2])
    view.window().tabs.setFocus()
    reached = []
    for _ in range(17):
        press(Key.Key_Tab)
        reached.append(QApplication.focusWidget().accessibleName())
    ends = ["Quantity", "Show this coffee", "Remove"]
    foot = ["Free shipping from", "I bought these", "Open the shop's cart"]
    assert reached == ["Remove all", "Size", "Grind", *ends, "Size", *ends, "Size", *ends, *foot]


def test_another_size_keeps_the_grind_and_says_where_it_cannot(app, view):
    choose(rows(view)[0], "Grind", "Filter")
    app.settle()
    sizes = named(rows(view)[0], "Size")
    assert [sizes.itemText(place) for place in range(sizes.count())] == [
        "250g",
        "1kg · $60.00",
        "5kg / Whole bean · $250.00 · sold out",
    ]
    choose(rows(view)[0], "Size", "1kg · $60.00")
    assert held(app)[0] == ("1kg / Filter", 1)


def test_stepping_through_the_sizes_never_swallows_another_line(app, shop, view):
    add(app, app.queries.sources()[0], shop.items[1], size=2)
    named(rows(view)[1], "Size").setFocus()
    press(Key.Key_Up, Key.Key_Down, Key.Key_Down)
    assert held(app)[1:] == [("250g", 1), ("1kg", 1)]


def test_quick_clicks_all_count(app, view):
    for name in ["One more"] * 4 + ["One fewer"]:
        click(rows(view)[0], name)
    assert held(app)[0][1] == 4


def test_removals_are_undone_one_by_one_and_the_keyboard_keeps_a_place(app, view):
    before = held(app)
    view.window().tabs.setFocus()
    for left in (1, 0):
        tab_to("Remove")
        press(Key.Key_Space)
        assert len(held(app)) == left
        assert view.isAncestorOf(QApplication.focusWidget())
    assert "Your baskets are empty" in texts(view)
    press(Key.Key_Return)
    assert held(app) == before[1:]
    press(Key.Key_Z, modifier=CONTROL)
    assert held(app) == before
    assert [row.line.offer.size for row in rows(view)] == [size for size, _ in before]


def test_what_has_changed_at_the_shop_is_said(app, shop, view):
    shop.items[0].bags[0].available = False
    shop.items[1].bags[1].cents = 2500
    app.check()
    assert "Sold out. It is left out of the total." in texts(rows(view)[0])
    assert "The price is up from $21.00." in texts(rows(view)[1])
    assert "Total $25.00" in texts(view)
    click(view, "OK")
    click(view, "Open the shop's cart")
    app.settle()
    assert "price is up" not in texts(view)
    assert "/cart/1012:1?" in app.opened[0]


def test_a_shop_that_has_gone_unread_says_so_until_it_is_read(app, shop, view):
    shop.fault = FAULTS["down"]
    app.clock.advance(days=5)
    app.check()
    assert "Last read 5 days ago" in texts(view)
    shop.fault = None
    app.context.host.checking = frozenset(view.cards)
    view.refresh()
    click(view, "Checking…")
    app.settle()
    assert "Last read" not in texts(view)


def test_it_opens_on_nothing_that_removes_and_enter_presses_any_button(app, view):
    assert view.window().focusWidget() is view.window().tabs
    bin_button = next(b for b in rows(view)[0].findChildren(IconButton) if "Remove" in b.toolTip())
    QTest.keyClick(bin_button, Key.Key_Return)
    assert len(held(app)) == 1


def test_a_return_from_another_window_leaves_the_page_where_it_is(app, shop, view):
    for item in shop.items[2:]:
        add(app, app.queries.sources()[0], item)
    bar = view.findChild(QScrollArea).verticalScrollBar()
    view.window().resize(910, 300)
    app.wait(lambda: len(rows(view)) == len(shop.items) and bar.maximum())
    first = named(view, "Remove all")
    bar.setValue(bar.maximum())
    QApplication.instance().focusChanged.emit(None, first)
    assert bar.value() == bar.maximum() > 0
    QApplication.instance().focusChanged.emit(view.window().tabs, first)
    assert bar.value() < bar.maximum()


def test_bought_bags_become_purchases_and_that_can_be_undone(app, shop, view):
    shop.items[0].bags[0].available = False
    app.check()
    click(view, "I bought these")
    assert held(app) == [("250g / Whole bean", 1)]
    assert not named(view, "Open the shop's cart").isEnabled()
    click(view, "I bought it")
    assert (held(app), len(app.queries.purchases())) == ([], 2)
    click(view, "Undo")
    assert len(held(app)) == 1
    assert [purchase.title for purchase in app.queries.purchases()] == [shop.items[1].title]


def test_free_shipping_that_cannot_be_read_stays_to_be_mended(app, view):
    field = type_in(view, "Free shipping from", "fifty", enter=True)
    app.check()
    assert (field.text(), "is not a price" in texts(view)) == ("fifty", True)
    type_in(view, "Free shipping from", "$40,50", enter=True)
    app.settle()
    assert (field.text(), "Shipping is free" in texts(view)) == ("40.50 USD", True)


def test_the_total_at_home_is_marked_with_its_date_and_source(app, view):
    with Bank(app.clock) as bank:
        app.do(lambda engine: engine.settings.change(bank.settings("GBP")))
    assert "≈\u00a0£26.24" in texts(view)
    assert f"European Central Bank's rate of {date_text(app.clock().date())}" in texts(view)


def test_without_a_cart_link_the_pages_open_and_no_title_widens_the_window(app):
    with HtmlShop(coffees=2) as shop:
        shop.items[0].title = HOSTILE[:200]
        app.follow(shop)
    products = app.queries.search(ProductQuery())
    lines = [app.do(lambda engine, key=key: engine.baskets.add(key)) for key in products]
    view = open_baskets(app)
    click(view, "Open 2 pages")
    assert app.opened == [line.url for line in lines]
    assert "<b>R&D</b>" in texts(view)
    assert max(part.mapTo(view, part.rect().topRight()).x() for part in visible(view)) < 910
