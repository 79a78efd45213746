from decimal import Decimal

import pytest

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.money import Money
from coffeewidget.core.search import Order
from coffeewidget.ui.browse import filters as browse_filters
from coffeewidget.ui.browse.filters import Filters
from tests.support.catalogues import bag, item
from tests.support.filters import panel_of, tick
from tests.support.forms import (
    HOSTILE,
    Key,
    choose,
    click,
    named,
    press,
    shown,
    texts,
    type_in,
    wait_for_text,
)
from tests.support.shops import Bag, coffee, mug
from tests.support.stocked import stock


@pytest.fixture
def filters(app, shop, monkeypatch):
    monkeypatch.setattr(browse_filters, "ADVICE_PAUSE_MS", 0)
    shop.items.append(mug())
    shop.items[0].title = "Rwanda Gesha"
    shop.items[1].bags = [Bag(1, "1kg", 3000, available=False)]
    shop.items[2].description = "<p>Roast: dark</p>"
    shop.items[3].description = ""
    app.follow(shop)
    filters = Filters(app.context)
    filters.resize(860, 120)
    return shown(app, filters)


def listed(app, filters):
    ids = app.queries.search(filters.query(), app.context.shopper)
    return [card.title.split()[0] for card in app.queries.cards(ids)]


def rules(app):
    app.settle()
    return app.queries.rules()


def test_each_filter_takes_several_values(app, filters):
    for name, options, found in [
        ("Origin", ["Kenya", "Rwanda"], {"Kenya", "Rwanda"}),
        ("Process", ["Natural", "Honey"], {"Ethiopia", "Guatemala", "Colombia"}),
        ("Variety", ["Gesha"], {"Rwanda"}),
        ("Roast", ["Dark", "Light", "Light"], {"Colombia"}),
        ("Roast", ["Not stated"], {"Kenya"}),
    ]:
        tick(filters, name, *options)
        assert set(listed(app, filters)) == found, name
        click(filters, "Clear")
        assert len(listed(app, filters)) == 5


def test_stock_kind_and_order(app, filters):
    choose(filters, "Order", "Lowest unit price")
    assert listed(app, filters) == ["Ethiopia", "Rwanda", "Colombia", "Kenya", "Guatemala"]
    choose(filters, "Stock", "In stock")
    assert "Ethiopia" not in listed(app, filters)
    choose(filters, "Show", "Judged not coffee")
    assert listed(app, filters) == ["Enamel"]
    choose(filters, "Order", "For you")
    assert filters.query().order is Order.FOR_YOU
    filters.show_order(Order.ROAST, descending=True)
    assert (filters.query().order, filters.query().descending) == (Order.ROAST, True)
    assert named(filters, "Order").currentText() == "By roast, reversed"


def test_a_list_is_worked_by_keyboard(app, filters):
    named(filters, "Process").setFocus()
    press(Key.Key_Down)
    entries = named(named(filters, "Process").panel, "Process")
    for key in (Key.Key_Space, Key.Key_Down, Key.Key_Down, Key.Key_Return):
        app.qtbot.keyClick(entries, key)
    assert filters.query().rule.processes == ("washed", "honey")
    assert not entries.isVisible()
    assert named(filters, "Process").currentText() == "Washed +1"


def test_a_price_that_cannot_be_read_is_named_and_the_rest_still_filters(app, filters):
    with panel_of(filters, "Bag and price") as panel:
        type_in(panel, "Largest size", "250 g")
        type_in(panel, "Highest price", "cheap")
    assert "Highest price: “cheap” is not a price" in texts(filters)
    assert len(listed(app, filters)) == 4
    assert not named(filters, "Alert me about this").isEnabled()


def test_a_filter_on_a_roaster_ends_when_it_is_removed(app, filters):
    other = stock(app.store, item(title="Theirs"), name=HOSTILE, archived=True)
    filters.refresh()
    filters.show_rule(Rule(roasters=(other.url,)))
    choose(filters, "Show", "All coffee")
    assert listed(app, filters) == ["Theirs"]
    app.do(lambda engine: engine.sources.remove(other.id))
    filters.refresh()
    assert len(listed(app, filters)) == 5


def test_a_search_becomes_a_rule_that_alerts_for_the_same(app, filters, shop):
    assert not named(filters, "Alert me about this").isEnabled()
    type_in(filters, "Search", "test geishas")
    app.wait(lambda: listed(app, filters) == ["Rwanda"])
    click(filters, "Alert me about this")
    wait_for_text(app, filters, "From now on, only your rules and stars alert")
    assert [str(rule.words) for rule in rules(app)] == ["test geishas"]
    assert named(filters, "This is a rule")

    shop.items += [coffee(8), coffee(9)]
    shop.items[-1].title = "Panama Gesha"
    app.check()
    assert [event.title for event in app.queries.events(9, alerts_only=True)] == ["Panama Gesha"]
    click(filters, "Undo")
    assert rules(app) == []
    assert named(filters, "Alert me about this")


@pytest.mark.parametrize("saved_first", [False, True])
def test_a_search_that_was_meant_as_two_makes_two_rules(app, filters, saved_first):
    type_in(filters, "Search", "washed kenyan geisha")
    wait_for_text(app, filters, "1 for washed kenyan and 1 for geisha")
    if saved_first:
        click(filters, "Alert me about this")
        wait_for_text(app, filters, "Saved as a rule, but no coffee is both")
    click(filters, "Make two rules")
    assert [str(rule.words) for rule in rules(app)] == ["washed kenyan", "geisha"]


def test_what_is_left_out_as_unread_is_counted_and_can_be_seen(app, filters):
    tick(filters, "Roast", "Dark")
    tick(filters, "Origin", "Colombia", "Kenya")
    wait_for_text(app, filters, "1 coffee is left out only because its origin or roast could not")
    click(filters, "Show them")
    assert listed(app, filters) == ["Kenya"]
    app.settle()
    click(filters, "Back to the matches")
    assert listed(app, filters) == ["Colombia"]


def test_a_rule_shows_as_its_filters_without_what_is_muted(app, filters):
    limit = Money(Decimal(500), "USD")
    rule = Rule("Mine", countries=("Kenya", "Rwanda"), max_price=limit, id=3)
    filters.show_rule(rule)
    assert filters.query().rule == rule.search
    assert named(filters, "Origin").currentText() == "Kenya +1"
    assert listed(app, filters) == ["Kenya", "Rwanda"]
    app.store.preferences.mute(app.queries.search(filters.query())[0], muted=True)
    assert listed(app, filters) == ["Rwanda"]


def test_prices_in_two_currencies_say_how_they_are_sorted(app, filters):
    source = stock(app.store, item(bag(5, currency="INR"), title="Rupees"))
    app.store.database.update("sources", source.id, {"currency": "INR"})
    choose(filters, "Order", "Lowest price")
    assert listed(app, filters)[-1] == "Rupees"
    assert "Sorted within each currency" in texts(filters)
    with panel_of(filters, "Bag and price") as panel:
        type_in(panel, "Highest price", "$90")
    assert "Rupees" not in listed(app, filters)
    assert "Only prices in USD count" in texts(filters)


def test_saving_says_how_many_of_those_listed_will_not_alert(app, filters):
    app.do(lambda engine: engine.settings.change({"my_sizes": "200g-500g"}))
    tick(filters, "Process", "Natural")
    click(filters, "Alert me about this")
    wait_for_text(app, filters, "not in your bag: 1 of these")


def test_a_rule_is_recognised_in_other_words_for_the_same(app, filters):
    type_in(filters, "Search", "washed geishas")
    click(filters, "Alert me about this")
    wait_for_text(app, filters, "Saved as a rule")
    type_in(filters, "Search", "Gesha, washed")
    assert named(filters, "This is a rule")
    type_in(filters, "Search", "Gesha, natural")
    assert named(filters, "Alert me about this")


def test_an_empty_list_names_its_cause(app, filters):
    choose(filters, "Stock", "In stock")
    tick(filters, "Origin", "Ethiopia")
    wait_for_text(app, filters, "1 coffee fits, but it is sold out.")
