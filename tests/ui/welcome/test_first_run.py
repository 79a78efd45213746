import pytest
from PySide6.QtCore import QLocale
from shiboken6 import isValid

from coffeewidget.ui.welcome.window import FirstRunWindow
from tests.support.forms import (
    Key,
    choose,
    click,
    click_row,
    delete_closed,
    named,
    press,
    shown,
    suggest,
    tab_to,
    texts,
    type_in,
    wait_for_text,
)
from tests.support.shops import FAULTS, ShopifyShop, page


@pytest.fixture
def window(app, shop, slow_shop, monkeypatch, tmp_path):
    roasters = [
        ("Slow & Sure", slow_shop.url),
        ("Café Test", shop.url),
        ("Gone", f"{shop.url}/collections/gone"),
    ]
    suggest(monkeypatch, tmp_path, *roasters)
    return shown(app, FirstRunWindow(app.context))


def follow(window, button):
    """And skips the other steps."""
    for name in (button, "Skip", "Skip"):
        click(window, name)


def test_ticking_a_roaster_follows_it_and_nothing_is_contacted_before(app, window, shop):
    assert not named(window, "Follow").isEnabled()
    click_row(window.picker.list, "Café Test")
    choose(window, "Your country", "Norway")
    app.settle()
    assert shop.requests == []

    follow(window, "Follow 1 roaster")
    wait_for_text(app, window, "You are all set")
    assert window.batch.results.rows[0].detail == "Added: 5 coffees · Shopify"
    assert [source.options.market for source in app.store.sources.all()] == ["NO"]
    assert app.autostart.on
    click(window, "Done")
    app.settle()
    assert app.store.state.get("welcomed")


def test_the_keyboard_alone_finds_one_roaster_and_adds_an_address(app, window):
    with ShopifyShop(coffees=1) as other:
        type_in(window, "Roaster", "cafe", enter=True)
        type_in(window, "Roaster", other.url.removeprefix("http://"), enter=True)
        for name in ("Launch at login", "Follow 2 roasters", "Skip", "Skip"):
            tab_to(window, name)
            press(Key.Key_Space)
        wait_for_text(app, window, "2 added.")
    assert not app.autostart.on


def test_a_pasted_address_counts_without_enter_and_once(app, window, shop):
    click_row(window.picker.list, "Café Test")
    type_in(window, "Roaster", shop.url.upper() + "/")
    follow(window, "Follow 1 roaster")
    wait_for_text(app, window, "1 added.")


def test_a_failure_is_explained_and_stays_ticked_for_another_try(app, window):
    click_row(window.picker.list, "Gone")
    follow(window, "Follow 1 roaster")
    wait_for_text(app, window, "Nothing is followed yet")
    assert "no such collection" in window.batch.results.rows[0].detail
    click(window, "Choose more")
    app.settle()
    assert [row.title for row in window.picker.list.rows if row.ticked] == ["Gone"]


def test_a_slow_shop_holds_up_no_other_and_is_still_added_after_closing(app, window, slow_shop):
    for name in ("Slow & Sure", "Café Test"):
        click_row(window.picker.list, name)
    follow(window, "Follow 2 roasters")
    wait_for_text(app, window, "1 of 2 shops read")
    click(window, "Done")
    delete_closed()
    assert not isValid(window)
    slow_shop.go.set()
    app.wait(lambda: len(app.store.search.counts()) == 2)


def test_a_throttled_roaster_says_why_it_waits_and_finishes_by_itself(app, window, shop):
    shop.fault = FAULTS["throttled"]
    click_row(window.picker.list, "Café Test")
    follow(window, "Follow 1 roaster")
    app.wait(lambda: "The next try is at" in window.batch.results.rows[0].detail)
    shop.fault = None
    app.clock.advance(hours=1)
    app.settle()
    wait_for_text(app, window, "You are all set")
    assert app.toaster.shown == []


def test_a_failure_after_closing_is_told_by_the_widget(app, window, slow_shop):
    slow_shop.fault = lambda *_: slow_shop.go.wait() and page("Down", "", 503)
    click_row(window.picker.list, "Slow & Sure")
    follow(window, "Follow 1 roaster")
    window.close()
    delete_closed()
    slow_shop.go.set()
    app.wait(lambda: app.queries.overview(app.clock()).needing_attention)
    assert "503" in app.store.sources.all()[0].health.error


def test_the_country_comes_from_the_locale(app):
    usual = QLocale()
    QLocale.setDefault(QLocale("de_AT"))
    try:
        assert app.adopt(FirstRunWindow(app.context)).picker.country.value() == "AT"
    finally:
        QLocale.setDefault(usual)


def test_closing_at_once_changes_nothing(app, window):
    window.close()
    app.settle()
    assert app.store.state.get("welcomed")
    assert not app.autostart.on
    assert app.store.sources.all() == []


def test_enter_ticks_an_address_and_enter_again_follows_it(app, window, shop):
    type_in(window, "Roaster", "", enter=True)
    type_in(window, "Roaster", shop.url, enter=True)
    app.settle()
    assert shop.requests == []
    press(Key.Key_Return)
    app.wait(app.store.search.counts)


def test_the_first_run_opens_only_until_the_user_is_welcomed(app):
    shell = app.open_shell()
    shell.welcome_if_new()
    assert len(shell.commands.windows.open) == 1

    app.do(lambda engine: engine.store.state.set("welcomed", True))
    shell = app.restart()
    shell.welcome_if_new()
    assert shell.commands.windows.open == []


def test_every_step_can_be_skipped(app, window):
    for number in (1, 2, 3):
        wait_for_text(app, window, f"Step {number} of 3")
        click(window, "Skip")
    app.settle()
    assert app.queries.was_welcomed()
    assert (app.queries.sources(), app.queries.rules(), app.queries.channels()) == ([], [], [])
    assert app.context.shopper.bag.is_any


def test_the_roasters_of_my_country_come_first(app, monkeypatch):
    monkeypatch.setattr("coffeewidget.engine.commands.sources.ROASTERS_FILE", "roasters.tsv")
    window = shown(app, FirstRunWindow(app.context))
    choose(window, "Your country", "Iceland")
    rows = window.picker.list.rows
    assert (len(rows), rows[0].detail.split(" · ")[1]) == (465, "Iceland")


def test_my_bag_and_likes_are_saved_once_however_often_the_step_is_taken(app, window):
    click(window, "Skip")
    choose(window, "My grind", "Whole bean")
    type_in(window, "My sizes", "small ones")
    click(window, "Ethiopia")
    click(window, "Next")
    wait_for_text(app, window, "write it as 200g-500g")
    assert app.queries.rules() == []
    assert "my_sizes" not in texts(window)

    type_in(window, "My sizes", "8 to 12 oz")
    assert window.note.text() == ""
    for _ in range(2):
        click(window, "Next")
        wait_for_text(app, window, "Step 3 of 3")
        click(window, "Back")
    app.settle()
    settings = app.context.settings
    assert (settings.my_grind, settings.my_sizes) == ("whole_bean", "227g-340g")
    assert [rule.countries for rule in app.queries.rules()] == [("Ethiopia",)]


def test_a_roaster_that_fails_is_named_on_whichever_step_one_is(app, window):
    click_row(window.picker.list, "Gone")
    click(window, "Follow 1 roaster")
    wait_for_text(app, window, "Not added: Gone")
