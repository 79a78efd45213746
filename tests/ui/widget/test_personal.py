"""The widget shows this person's coffees: their taste, their bag and their currency."""

from datetime import UTC, datetime

import pytest

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.ui.look.formats import date_text
from coffeewidget.ui.widget.lists import ACTIVITY, FOR_YOU, IN_STOCK, STARRED
from tests.support.bank import Bank
from tests.support.shops import Bag, coffee
from tests.support.widget import click, click_card, contents, open_tab, press

MY_BAG = {"my_grind": "whole_bean", "my_sizes": "200g-500g"}


@pytest.fixture
def widget(app, shop):
    grinds = ["Espresso", "Whole bean"]
    shop.items[4].bags = [Bag(n, "250g", 2000, grind=grind) for n, grind in enumerate(grinds, 1)]
    shop.items[3].bags = shop.items[3].bags[2:]
    app.follow(shop)
    return app.open_shell().widget


def change(app, settings):
    app.do(lambda engine: engine.settings.change(settings))


def tab_after_restart(app):
    widget = app.restart().widget
    app.wait(widget.body.lists.list.count)
    return widget.body.tabs.currentIndex()


def test_a_first_rule_leads_to_for_you_where_its_match_is_first_with_its_reason(app, widget):
    app.do(lambda engine: engine.rules.save(Rule(name="Ethiopians", countries=("Ethiopia",))))
    assert widget.body.tabs.currentIndex() == FOR_YOU
    cards = contents(widget.body.lists.list)
    assert cards[0].title.startswith("Ethiopia") and "Ethiopians" in cards[0].why.text
    assert len(cards) == 5 and all(card.why for card in cards)


def test_where_one_lands(app, shop, widget):
    assert tab_after_restart(app) == IN_STOCK
    widget = app.shell.widget
    click_card(widget.body.lists.list, 0, "star")
    app.settle()
    assert widget.body.tabs.currentIndex() == IN_STOCK
    assert tab_after_restart(app) == FOR_YOU

    shop.items.append(coffee(7))
    app.check()
    assert tab_after_restart(app) == ACTIVITY
    widget = app.shell.widget
    press(widget, "Ctrl+Shift+R", "Esc")
    app.settle()
    click(widget)
    assert widget.body.tabs.currentIndex() == FOR_YOU


@pytest.mark.parametrize(("stored", "tab"), [(0, ACTIVITY), (2, STARRED), (77, IN_STOCK)])
def test_the_tab_that_a_release_stored_is_the_same_tab(app, stored, tab):
    app.do(lambda engine: engine.remember_widget_place({"tab": stored}))
    assert app.open_shell().widget.body.tabs.currentIndex() == tab


def test_a_card_shows_and_opens_my_bag(app, widget):
    change(app, MY_BAG)
    cards = open_tab(widget, IN_STOCK)
    assert [card.bag for card in contents(cards)] == ["250 g whole bean", *["250 g"] * 3]
    assert (contents(cards)[1].price, contents(cards)[1].unit_price) == ("$22.00", "$8.80/100 g")
    click_card(cards, 0)
    assert app.opened[0].endswith("variant=2")


def test_a_starred_coffee_says_when_it_cannot_be_had_in_my_bag(app, shop, widget):
    for row in (0, 1):
        click_card(widget.body.lists.list, row, "star")
    change(app, MY_BAG)
    shop.items[4].bags[1].available = False
    app.check()

    sold_out, too_large = contents(open_tab(widget, STARRED))
    assert (sold_out.badge.text, sold_out.remarks[0].text) == (
        "Sold out",
        "Other bags are in stock",
    )
    assert (too_large.bag, too_large.remarks[0].text) == ("1 kg", "Not sold in your bag")


def test_the_home_price_comes_with_the_rates_and_names_their_source(app, widget):
    cards = widget.body.lists.list
    assert contents(cards)[0].home_price == ""
    with Bank(app.clock) as bank:
        change(app, bank.settings("EUR"))
        app.check()
    card = contents(cards)[0]
    assert (card.price, card.home_price) == ("$20.00", "≈\u00a0€16.00")
    assert card.home_unit_price == "≈\u00a0€6.40/100 g"
    assert f"European Central Bank's rate of {date_text(app.clock().date())}" in "".join(
        card.lines(app.clock())
    )


def test_a_low_names_the_month_of_the_last_lower_price(app, shop, widget):
    for month, cents in ((3, 500), (4, 1000), (8, 800)):
        app.clock.now = datetime(2026, month, 15, tzinfo=UTC)
        shop.items[0].bags[0].cents = cents
        app.check()
    assert contents(widget.body.lists.list)[-1].remarks[0].text == "Lowest since April"
    assert contents(open_tab(widget, ACTIVITY))[0].remarks[0].text == "Lowest since April"


def test_one_comes_back_to_the_top_of_for_you_only_if_its_order_changed(app, shop, widget):
    bar = open_tab(widget, FOR_YOU).verticalScrollBar()
    press(widget, "Ctrl+2", "End", "Ctrl+3", "Ctrl+2")
    assert bar.value() > 0
    shop.items.append(coffee(7))
    app.check()
    assert bar.value() > 0
    press(widget, "Ctrl+3", "Ctrl+2")
    assert bar.value() == 0
