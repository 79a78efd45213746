"""A toast's picture and its links, in the running app."""

import asyncio
import threading
from dataclasses import replace

import pytest

from coffeewidget.core.alerts.toast_links import ToastAction
from coffeewidget.engine.commands.sources import SourceCommands
from coffeewidget.ui.bridge import announcer
from coffeewidget.ui.bridge.jobs import Job
from coffeewidget.ui.browse.baskets import BasketsView
from tests.support.shops import coffee


@pytest.fixture
def widget(app, shop):
    app.follow(shop)
    widget = app.open_shell().widget
    widget.hide_to_tray()
    return widget


@pytest.fixture
def picture_host(monkeypatch):
    """Sends no picture until this is set."""
    answers = threading.Event()
    real_picture = SourceCommands.picture

    async def picture(*arguments):
        await asyncio.to_thread(answers.wait, 120)
        return await real_picture(*arguments)

    monkeypatch.setattr(SourceCommands, "picture", picture)
    monkeypatch.setattr(announcer, "PICTURE_TIMEOUT_S", 60)
    monkeypatch.setattr("coffeewidget.ui.bridge.pictures.TIMEOUT_S", 60)
    monkeypatch.setattr("coffeewidget.engine.scheduler.TICK_S", 60)
    yield answers
    answers.set()


def find_new_coffee(app, shop, number, colour=None):
    shop.items.append(coffee(number))
    shop.items[-1].colour = colour
    app.check()


def only_toast(app):
    app.wait(lambda: app.toaster.shown)
    [toast] = app.toaster.shown
    return toast


def test_a_slow_picture_holds_only_its_own_toast(app, shop, widget, picture_host):
    app.context.change_settings(sound=True)
    find_new_coffee(app, shop, 7, "#aa5533")
    assert (len(widget.body.bubble.queue), app.toaster.shown) == (1, [])
    find_new_coffee(app, shop, 8)
    assert only_toast(app).title.endswith("No. 8")

    app.toaster.shown.clear()
    picture_host.set()
    toast = only_toast(app)
    assert toast.sound
    assert toast.picture.read_bytes().startswith(b"\xff\xd8")
    assert len(widget.body.bubble.queue) == 2


def test_a_dead_picture_host_does_not_cost_the_toast(app, shop, widget, picture_host, monkeypatch):
    monkeypatch.setattr(announcer, "PICTURE_TIMEOUT_S", 0.05)
    find_new_coffee(app, shop, 7, "#aa5533")
    assert only_toast(app).picture is None


def test_a_picture_that_breaks_unforeseen_does_not_cost_the_toast(app, shop, widget, monkeypatch):
    async def broken(*_):
        raise RuntimeError

    monkeypatch.setattr(SourceCommands, "picture", broken)
    find_new_coffee(app, shop, 7, "#aa5533")
    assert (only_toast(app).picture, len(widget.body.bubble.queue)) == (None, 1)


def test_a_toast_is_shown_even_if_its_link_cannot_be_stored(app):
    app.do(lambda engine: engine.store.database.rows("PRAGMA query_only = ON"))
    app.host.test_toast()
    assert only_toast(app).link is None


@pytest.fixture
def toast(app, shop, widget):
    find_new_coffee(app, shop, 7)
    return only_toast(app)


def test_a_link_opens_its_coffee_days_later_and_after_a_restart(app, toast):
    app.clock.advance(days=2)
    app.restart()
    app.host.follow_link(toast.link)
    app.wait(lambda: app.store.events.unread_count() == 0)
    assert app.opened == [toast.url]


def test_a_link_mutes_its_coffee(app, toast):
    app.host.follow_link(replace(toast.link, action=ToastAction.MUTE))
    app.wait(lambda: app.store.events.unread_count() == 0)
    assert app.store.database.column("SELECT id FROM products WHERE muted") == [toast.product_id]
    assert app.opened == []


def press_add_to_basket(app, toast):
    """Returns the toast that answers."""
    before = len(app.toaster.shown)
    app.host.follow_link(replace(toast.link, action=ToastAction.BASKET))
    app.wait(lambda: len(app.toaster.shown) > before)
    return app.toaster.shown[-1]


def test_a_link_puts_its_bag_in_the_basket_once_and_says_so(app, toast):
    app.restart()
    for _ in range(2):
        answer = press_add_to_basket(app, toast)
        assert app.queries.basket_quantities() == {toast.variant_id: 1}
    assert answer.title == f"In your basket: {coffee(7).title}"
    assert answer.body == "100g · $13.50\nTest Roasters · 1 bag · $13.50"
    assert (app.opened, app.store.events.unread_count()) == ([], 0)
    app.host.follow_link(answer.link)
    app.wait(lambda: app.shell.commands.windows.open)
    assert isinstance(app.shell.commands.windows.open[0].view, BasketsView)


def test_the_button_fills_the_basket_where_a_click_is_no_link(app, toast):
    app.host.send(Job(lambda _: app.toaster.on_basket(toast)))
    app.wait(lambda: app.queries.basket_quantities() == {toast.variant_id: 1})


def test_an_old_toast_tells_what_has_become_of_its_bag(app, shop, toast):
    shop.items[-1].bags[0].available = False
    app.check()
    assert "Sold out" in press_add_to_basket(app, toast).body
    app.do(lambda engine: engine.sources.remove(engine.queries.sources()[0].id))
    assert press_add_to_basket(app, toast).title == "Not added to the basket"


def test_a_coffee_that_arrives_sold_out_has_no_button_for_the_basket(app, shop, widget):
    shop.items.append(coffee(7))
    for bag in shop.items[-1].bags:
        bag.available = False
    app.check()
    assert only_toast(app).variant_id is None


@pytest.mark.parametrize("action", ToastAction)
def test_a_made_up_token_does_nothing_and_is_logged(app, widget, toast, caplog, action):
    app.host.follow_link(replace(toast.link, action=action, token="0" * 32))
    app.settle()
    assert (app.opened, app.store.events.unread_count(), widget.isVisible()) == ([], 1, False)
    assert "Ignored a link" in caplog.text
