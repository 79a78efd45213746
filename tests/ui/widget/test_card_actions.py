"""What a card does: the basket, a purchase, a target, and the way back."""

import pytest
from PySide6.QtWidgets import QApplication

from coffeewidget.core.alerts.interests import Star
from coffeewidget.ui.cards.banner import CONFIRMATION_MS
from coffeewidget.ui.widget.lists import ACTIVITY, STARRED
from tests.support.catalogues import usd
from tests.support.forms import type_in
from tests.support.widget import choose, click, click_card, contents, open_tab, press


@pytest.fixture
def widget(app, shop):
    app.follow(shop)
    return app.open_shell().widget


@pytest.fixture
def views(app, widget):
    """Those of Browse that were asked for. It does not open."""
    asked = []
    app.context.wanted.view.disconnect()
    app.context.wanted.view.connect(asked.append)
    return asked


def first(widget):
    return contents(widget.body.lists.list)[0]


def set_target(app, widget, typed):
    press(widget, "Home", "T")
    dialog = QApplication.activeModalWidget()
    type_in(dialog, "Alert me at or under", typed, enter=True)
    app.settle()
    return dialog


@pytest.mark.parametrize("way", ["button", "menu", "key"])
def test_the_cards_bag_goes_into_the_basket(app, widget, views, way):
    body = widget.body
    assert not body.baskets.isVisible()
    if way == "button":
        click_card(body.lists.list, 0, "basket")
    elif way == "menu":
        click_card(body.lists.list, 0, "more")
        choose(QApplication.activePopupWidget(), "Add to basket")
    else:
        press(widget, "Ctrl+3", "Home", "A")
    app.settle()

    assert (app.queries.basket_quantities(), app.opened) == ({first(widget).variant_id: 1}, [])
    assert body.confirmation.words.text() == "In the basket: Guatemala Antigua Natural No. 4, 100 g"
    assert (first(widget).in_basket, body.baskets.accessibleName()) == (
        1,
        "Baskets: 1 bag (Ctrl+B)",
    )
    body.confirmation.timer.timeout.emit()
    assert not body.confirmation.isVisible()
    click(body.baskets)
    press(widget, "Ctrl+B")
    assert views == ["baskets", "baskets"]


def test_an_alerts_card_adds_the_bag_that_it_is_about_and_is_read(app, shop, widget):
    shop.items[0].bags[2].cents -= 1000
    app.check()
    press(widget, "Ctrl+1", "Home", "A")
    app.settle()
    [basket] = app.queries.baskets(app.context.shopper)
    assert [line.offer.size for line in basket.lines] == ["1kg"]
    assert app.queries.unread_count() == 0


def test_what_is_sold_out_offers_no_basket(app, shop, widget):
    shop.items[0].bags[2].cents -= 1000
    app.check()
    shop.items[0].bags[2].available = False
    app.check()
    press(widget, "Ctrl+1", "Home", "A")
    app.settle()
    assert app.queries.basket_quantities() == {}


def test_bought_it_leads_to_the_thumb_or_is_undone(app, widget, views):
    press(widget, "Ctrl+3", "Home", "B")
    app.settle()
    press(widget, "Ctrl+Z")
    app.settle()
    assert app.queries.purchases() == []

    press(widget, "B")
    app.settle()
    press(widget, "Ctrl+Return")
    [purchase] = app.queries.purchases()
    assert (purchase.title, purchase.size, views) == (first(widget).title, "100g", ["bought"])


def test_a_target_is_set_from_the_card_and_comes_back_with_its_star(app, widget):
    press(widget, "Ctrl+3")
    set_target(app, widget, "9,50")
    assert first(widget).remarks[0].text == "$2.50 above your target of $9.50"
    stars = [Star(first(widget).product_id, None, usd(9.5))]

    press(widget, "Ctrl+4", "Home", "S")
    app.settle()
    assert app.store.preferences.stars() == []
    assert "(target $9.50)" in widget.body.confirmation.words.text()
    assert widget.body.confirmation.timer.remainingTime() > CONFIRMATION_MS
    press(widget, "Ctrl+Z")
    app.settle()
    assert (app.store.preferences.stars(), widget.body.lists.list.count()) == (stars, 1)


@pytest.mark.parametrize(("typed", "error"), [("cheap", "is not a price"), ("9 EUR", "in USD")])
def test_a_target_that_cannot_be_used_stays_with_its_reason(app, widget, typed, error):
    press(widget, "Ctrl+3")
    dialog = set_target(app, widget, typed)
    assert error in dialog.note.text() and dialog.price.text() == typed
    assert app.store.preferences.stars() == []


def test_a_target_set_on_a_large_bag_is_not_met_by_a_small_one(app, shop, widget):
    shop.items[0].bags[2].cents -= 1000
    app.check()
    press(widget, "Ctrl+1")
    set_target(app, widget, "45")
    assert open_tab(widget, ACTIVITY).count() == 1

    [starred] = contents(open_tab(widget, STARRED))
    assert (starred.bag, starred.badge.text) == ("1 kg", "−17%")
    assert starred.remarks[0].text == "$5.00 above your target of $45.00"
    press(widget, "Ctrl+3")
    in_stock = contents(widget.body.lists.list)[-1]
    assert in_stock.remarks[0].text == "1 kg: $5.00 above your target of $45.00"


def test_a_mute_that_takes_the_card_out_of_for_you_is_undone(app, widget):
    press(widget, "Ctrl+2", "Home", "M")
    app.settle()
    assert widget.body.lists.list.count() == 4
    click(widget.body.confirmation.undo)
    app.settle()
    assert widget.body.lists.list.count() == 5


def test_a_confirmation_does_not_hide_the_current_card(app, widget):
    press(widget, "Ctrl+3", "End", "A")
    app.settle()
    cards = widget.body.lists.list
    assert widget.body.confirmation.isVisible()
    assert cards.viewport().rect().contains(cards.visualRect(cards.currentIndex()))
