"""Searching aside, as in a large catalogue."""

import threading
from dataclasses import replace

import pytest

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.core.shopper import ANYONE
from coffeewidget.store.taste import ForYou
from coffeewidget.ui.bridge import finder as finding
from coffeewidget.ui.bridge import host as hosting
from coffeewidget.ui.bridge.finder import Finder
from coffeewidget.ui.widget.lists import FOR_YOU
from tests.support.forms import Key, press, texts, type_in, wait_for_text
from tests.support.shops import coffee
from tests.support.windows import browse


@pytest.fixture(autouse=True)
def large_catalogue(app, shop, monkeypatch):
    app.follow(shop)
    monkeypatch.setattr(finding, "LARGE_FROM", 1)
    yield
    app.wait(lambda: all(thread.name != "search" for thread in threading.enumerate()))


@pytest.fixture
def finder(app):
    return app.adopt(Finder(app.queries, app.host, None))


def is_aside():
    return threading.current_thread() is not threading.main_thread()


def test_a_large_catalogue_is_searched_aside_and_a_small_one_at_once(app, finder, monkeypatch):
    shown = []
    finder.find(lambda queries, shopper: [is_aside()], shown.append)
    app.wait(lambda: shown == [[True]])
    monkeypatch.setattr(finding, "LARGE_FROM", 100)
    finder.find(lambda queries, shopper: [is_aside()], shown.append)
    assert shown == [[True], [False]]


def test_a_check_waits_for_the_window_but_a_change_of_the_users_does_not(app, monkeypatch):
    monkeypatch.setattr(hosting, "LONGEST_PRECEDENCE_MS", 600_000)
    steps = []
    give_way = app.host.give_way
    app.host.give_way = lambda: (steps.append("waits"), give_way(), steps.append("goes on"))
    app.host.checking = frozenset([1])
    app.host.take_precedence(600_000)
    app.wait(lambda: steps)
    assert steps == ["waits"]
    app.do(lambda engine: engine.products.star(1))
    assert "goes on" in steps


def test_only_the_last_question_is_answered(app, finder):
    shown = []
    for number in range(3):
        finder.find(lambda queries, shopper, number=number: [number], shown.append)
    app.wait(lambda: shown)
    assert shown == [[2]]


def test_a_change_during_a_search_has_it_made_again(app, finder):
    answers = iter([[1], [2]])
    shown = []
    finder.find(lambda queries, shopper: next(answers), shown.append)
    app.host.changed.emit(True)
    app.wait(lambda: shown)
    assert shown == [[2]]


def test_a_search_that_fails_aside_is_made_here(app, finder):
    shown = []
    finder.find(lambda queries, shopper: [1 // (not is_aside())], shown.append)
    app.wait(lambda: shown == [[1]])


def test_an_emptied_database_is_not_made_anew(app, tmp_path, monkeypatch):
    emptied = type(app.folder).open(tmp_path / "emptied")
    emptied.restoring.touch()
    monkeypatch.setattr(app.queries, "folder", emptied)
    assert app.queries.aside(lambda queries, shopper: [], ANYONE) is None
    assert not emptied.database.exists()


@pytest.mark.parametrize("view", ["cards", "table"])
def test_browse_follows_the_typing_and_the_store(app, shop, view):
    window = browse(app)
    window.show_view(view)
    type_in(window, "Search", "narino")
    wait_for_text(app, window, "1 coffee")
    shop.items.append(replace(coffee(40), title="Another Nariño"))
    app.check()
    wait_for_text(app, window, "2 coffees")


def test_an_empty_search_fills_when_its_coffee_comes(app, shop):
    window = browse(app)
    type_in(window, "Search", "zanzibar")
    wait_for_text(app, window, "Nothing matches")
    shop.items.append(replace(coffee(40), title="Zanzibar Peaberry"))
    app.check()
    wait_for_text(app, window, "1 coffee")


def test_keys_act_on_what_was_typed_however_soon_they_come(app):
    window = browse(app)
    type_in(window, "Search", "narino")
    press(Key.Key_Down)
    assert "1 coffee" in texts(window)
    hidden = next(
        key for key in app.queries.search(ProductQuery()) if key != window.pane.product_id
    )
    window.show_product(hidden)
    assert window.list.current_key() == hidden


def test_the_table_is_sorted(app):
    window = browse(app)
    window.show_view("table")
    window.filters.show_order(Order.NAME)
    by_name = app.queries.search(ProductQuery(order=Order.NAME))
    assert window.view.table.coffees.keys != by_name
    app.wait(lambda: window.view.table.coffees.keys == by_name)


def test_for_you_and_its_reasons_follow_a_new_rule_without_ranking_here(app, monkeypatch):
    body = app.open_shell().widget.body
    body.go_to(FOR_YOU)
    cards = body.lists.list
    assert not cards.count() and body.focusWidget() is cards
    app.wait(cards.count)
    last = cards.cards.keys[-1]
    country = app.store.cards.of([last])[0].profile.countries[0]
    rank = ForYou._rank
    were_aside = []
    monkeypatch.setattr(ForYou, "_rank", lambda *a: were_aside.append(is_aside()) or rank(*a))
    app.do(lambda engine: engine.rules.save_all([Rule(name="Mine", countries=(country,))]))
    app.wait(lambda: cards.cards.keys[0] == last)
    assert "Mine" in cards.cards.content(0).why.text
    assert set(were_aside) == {True}
