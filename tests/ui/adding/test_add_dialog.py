from coffeewidget.ui.adding import add_dialog
from tests.support.forms import (
    Key,
    click,
    dialog_of,
    press,
    suggest,
    type_in,
    wait_for_text,
)
from tests.support.shops import FAULTS, mug
from tests.support.windows import settings


def adding(desk):
    window = settings(desk)
    click(window, "Add roaster")
    dialog = dialog_of(desk, window)
    desk.settle()
    return window, dialog


def test_the_preview_stores_nothing_and_enter_adds(desk, shop):
    shop.items.append(mug())
    window, dialog = adding(desk)
    type_in(dialog, "Roaster", shop.url)
    wait_for_text(desk, dialog, "Shopify · 5 coffees found · USD")
    assert "Rwanda · Washed · In stock" in [row.detail for row in dialog.preview.coffees.rows]
    assert desk.store.sources.all() == []
    press(Key.Key_Return)
    wait_for_text(desk, window, "Up to date")
    assert [row.title for row in window.page.list.rows] == ["Test Roasters"]


def test_a_suggestion_is_contacted_only_once_chosen(desk, shop, monkeypatch, tmp_path):
    suggest(monkeypatch, tmp_path, ("Suggested", shop.url))
    _, dialog = adding(desk)
    type_in(dialog, "Roaster", "sugg")
    desk.settle()
    assert shop.requests == []
    press(Key.Key_Down, Key.Key_Return)
    wait_for_text(desk, dialog, "5 coffees found")


def test_nothing_is_contacted_while_typing_goes_on(desk, shop, monkeypatch):
    monkeypatch.setattr(add_dialog, "TYPING_PAUSE_MS", 60_000)
    _, dialog = adding(desk)
    type_in(dialog, "Roaster", shop.url)
    desk.settle()
    assert shop.requests == []


def test_options_are_kept(desk, shop):
    desk.secrets["firecrawl"] = "fc-unused"
    window, dialog = adding(desk)
    click(dialog, "Options")
    click(dialog, "Follow all products, not only coffee")
    click(dialog, "Use Firecrawl where pages cannot be read")
    type_in(dialog, "Roaster", shop.url, enter=True)
    wait_for_text(desk, window, "Up to date")
    options = desk.store.sources.all()[0].options
    assert options.all_products and options.firecrawl


def test_a_shop_that_is_down_says_why_and_can_be_tried_again(desk, shop):
    shop.fault = FAULTS["down"]
    _, dialog = adding(desk)
    type_in(dialog, "Roaster", shop.url, enter=True)
    wait_for_text(desk, dialog, "HTTP 503")
    assert desk.store.sources.all() == []
    shop.fault = None
    click(dialog, "Try again")
    wait_for_text(desk, dialog, "5 coffees found")


def test_a_mistyped_address_gets_one_sentence(desk):
    _, dialog = adding(desk)
    type_in(dialog, "Roaster", "ftp://127.0.0.1:1/beans")
    wait_for_text(desk, dialog, "Only web addresses can be followed")


def test_a_followed_shop_cannot_be_added_twice(desk, shop):
    desk.follow(shop)
    _, dialog = adding(desk)
    type_in(dialog, "Roaster", shop.url)
    wait_for_text(desk, dialog, "You follow this roaster already")
    assert not dialog.add_button.isEnabled()


def test_a_locked_shop_can_be_added(desk, shop):
    shop.fault = FAULTS["locked"]
    window, dialog = adding(desk)
    type_in(dialog, "Roaster", shop.url)
    wait_for_text(desk, dialog, "closed at the moment")
    click(dialog, "Add roaster")
    wait_for_text(desk, window, "Closed for now")


def test_a_late_preview_does_not_replace_a_newer_one(desk, shop, slow_shop):
    _, dialog = adding(desk)
    type_in(dialog, "Roaster", slow_shop.url)
    desk.wait(lambda: len(slow_shop.requests) > 1)
    type_in(dialog, "Roaster", shop.url)
    wait_for_text(desk, dialog, "Test Roasters")
    asked = len(slow_shop.requests)
    slow_shop.go.set()
    desk.check()
    assert dialog.preview.name.text() == "Test Roasters"
    assert len(slow_shop.requests) == asked


def test_cancel_while_adding_stores_nothing(desk, shop, slow_shop):
    _, dialog = adding(desk)
    type_in(dialog, "Roaster", slow_shop.url, enter=True)
    desk.wait(lambda: len(slow_shop.requests) > 1)
    click(dialog, "Cancel")
    desk.settle()
    slow_shop.go.set()
    desk.follow(shop)
    assert [source.name for source in desk.store.sources.all()] == ["Test Roasters"]
    assert desk.errors == []
