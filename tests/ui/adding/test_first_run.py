import pytest
from PySide6.QtCore import QLocale
from shiboken6 import isValid

from coffeewidget.ui.adding.first_run import FirstRunWindow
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


def test_ticking_a_roaster_follows_it_and_nothing_is_contacted_before(app, window, shop):
    assert not named(window, "Follow").isEnabled()
    click_row(window.picker.list, "Café Test")
    choose(window, "Your country", "Norway")
    app.settle()
    assert shop.requests == []

    click(window, "Follow 1 roaster")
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
        press(*[Key.Key_Tab] * 3, Key.Key_Space, *[Key.Key_Tab] * 2, Key.Key_Return)
        wait_for_text(app, window, "2 added.")
    assert not app.autostart.on


def test_a_pasted_address_counts_without_enter_and_once(app, window, shop):
    click_row(window.picker.list, "Café Test")
    type_in(window, "Roaster", shop.url.upper() + "/")
    click(window, "Follow 1 roaster")
    wait_for_text(app, window, "1 added.")


def test_a_failure_is_explained_and_stays_ticked_for_another_try(app, window):
    click_row(window.picker.list, "Gone")
    click(window, "Follow 1 roaster")
    wait_for_text(app, window, "Nothing is followed yet")
    assert "no such collection" in window.batch.results.rows[0].detail
    click(window, "Choose more")
    app.settle()
    assert [row.title for row in window.picker.list.rows if row.ticked] == ["Gone"]


def test_a_slow_shop_holds_up_no_other_and_is_still_added_after_closing(app, window, slow_shop):
    for name in ("Slow & Sure", "Café Test"):
        click_row(window.picker.list, name)
    click(window, "Follow 2 roasters")
    wait_for_text(app, window, "1 of 2 shops read")
    click(window, "Done")
    delete_closed()
    assert not isValid(window)
    slow_shop.go.set()
    app.wait(lambda: len(app.store.search.counts()) == 2)


def test_a_throttled_roaster_says_why_it_waits_and_finishes_by_itself(app, window, shop):
    shop.fault = FAULTS["throttled"]
    click_row(window.picker.list, "Café Test")
    click(window, "Follow 1 roaster")
    app.wait(lambda: "The next try is at" in window.batch.results.rows[0].detail)
    shop.fault = None
    app.clock.advance(hours=1)
    app.settle()
    wait_for_text(app, window, "You are all set")
    assert app.toaster.shown == []


def test_a_failure_after_closing_is_told_by_the_widget(app, window, slow_shop):
    slow_shop.fault = lambda *_: slow_shop.go.wait() and page("Down", "", 503)
    click_row(window.picker.list, "Slow & Sure")
    click(window, "Follow 1 roaster")
    window.close()
    delete_closed()
    slow_shop.go.set()
    app.wait(lambda: app.queries.overview(app.clock()).needing_attention)
    assert "503" in app.store.sources.all()[0].health.error


def test_the_country_comes_from_the_locale(app):
    usual = QLocale()
    QLocale.setDefault(QLocale("de_AT"))
    try:
        assert app.adopt(FirstRunWindow(app.context)).country.value() == "AT"
    finally:
        QLocale.setDefault(usual)


def test_not_now_changes_nothing(app, window):
    click(window, "Not now")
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
    wait_for_text(app, window, "1 added.")


def test_the_first_run_opens_only_until_the_user_is_welcomed(app):
    shell = app.open_shell()
    shell.welcome_if_new()
    assert len(shell.commands.windows.open) == 1

    app.do(lambda engine: engine.store.state.set("welcomed", True))
    shell = app.restart()
    shell.welcome_if_new()
    assert shell.commands.windows.open == []
