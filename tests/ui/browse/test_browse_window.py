import pytest
from PySide6.QtCore import Qt

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.search import ProductQuery
from coffeewidget.ui.browse.baskets import BasketsView
from coffeewidget.ui.browse.bought import BoughtView
from tests.support.forms import (
    Key,
    click,
    dialog_of,
    press,
    texts,
    type_in,
    wait_for_text,
)
from tests.support.shops import Bag, coffee, mug
from tests.support.windows import browse


@pytest.fixture
def window(app, shop):
    shop.items.append(mug())
    shop.items[0].title = "Rwanda Gesha"
    shop.items[1].bags = [Bag(1, "1kg", 3000, available=False)]
    shop.items[2].description = "<p>Roast: dark</p>"
    app.follow(shop)
    return browse(app)


def listed(app, window):
    return [card.title.split()[0] for card in app.store.cards.of(window.list.cards.keys)]


def title_of(window):
    return texts(window.pane).splitlines()[1]


def test_search_as_you_type_then_the_keyboard_goes_to_the_list(app, window):
    type_in(window, "Search", "narino")
    app.wait(lambda: listed(app, window) == ["Colombia"])
    app.wait(lambda: title_of(window) == "Colombia Nariño Honey No. 2")
    press(Key.Key_Escape, Key.Key_Down, Key.Key_Down)
    assert window.list.hasFocus()
    assert window.pane.product_id == window.list.cards.keys[1]
    press(Key.Key_F, modifier=Qt.KeyboardModifier.ControlModifier)
    assert window.filters.search.hasFocus()


def test_no_match_offers_a_way_back(app, window):
    type_in(window, "Search", "zzz")
    wait_for_text(app, window, "Nothing matches")
    click(window, "Clear search and filters")
    assert "5 coffees" in texts(window)


def test_with_no_roaster_one_can_be_added(app, shop):
    window = browse(app)
    click(window, "Add a roaster")
    type_in(dialog_of(app, window), "Roaster", shop.url, enter=True)
    wait_for_text(app, window, "Sizes")


def test_show_product_lifts_filters_that_hide_it(app, window):
    window.show_rule(Rule(countries=("Kenya",)))
    (product_id,) = app.store.search.ids(ProductQuery(not_coffee=True))
    window.show_product(product_id)
    assert (title_of(window), window.list.current_key()) == ("Enamel Mug", product_id)


def test_a_product_that_left_its_shop_can_still_be_shown(app, window, shop):
    (product_id,) = app.store.search.ids(ProductQuery("kenya"))
    del shop.items[3]
    app.check()
    app.clock.advance(hours=1)
    app.check()
    window.show_product(product_id)
    assert "Removed from the shop" in texts(window.pane)


def test_selection_scroll_and_typing_outlast_a_check(app, window, shop):
    window.show_product(*app.store.search.ids(ProductQuery("kenya")))
    app.settle()
    bar = window.pane.scroller.verticalScrollBar()
    bar.setValue(150)
    field = type_in(window, "Target price", "1")
    shop.items.append(coffee(8))
    shop.items[3].bags[0].cents = 999
    app.check()
    assert window.list.count() == 6
    assert "$9.99" in texts(window.pane)
    assert (title_of(window), field.text(), bar.value()) == ("Kenya Embu Washed No. 3", "1", 150)
    assert field.hasFocus()


def test_other_views_are_built_when_first_shown_and_have_no_filters(app, window):
    assert window.findChild(BasketsView) is None
    press(Key.Key_3, modifier=Qt.KeyboardModifier.ControlModifier)
    assert isinstance(window.view, BasketsView) and window.view.isVisible()
    assert not window.filters.isVisible() and not window.list.isVisible()
    press(Key.Key_Right)
    assert isinstance(window.view, BoughtView)
    press(Key.Key_F, modifier=Qt.KeyboardModifier.ControlModifier)
    assert window.filters.search.hasFocus() and window.list.isVisible()
    assert window.tabs.currentIndex() == 0


def test_the_cards_catch_up_with_what_changed_behind_another_view(app, window, shop):
    window.show_product(*app.store.search.ids(ProductQuery("kenya")))
    window.show_view("bought")
    shop.items[3].bags[0].cents = 999
    shop.items.append(coffee(8))
    app.check()
    window.show_view("cards")
    wait_for_text(app, window.pane, "$9.99")
    assert "6 coffees" in texts(window)
