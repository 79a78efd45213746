from coffeewidget.core.search import ProductQuery
from coffeewidget.demo.server import Response
from tests.support.forms import (
    Key,
    click,
    dialog_of,
    named,
    press,
    texts,
    type_in,
    wait_for_text,
)
from tests.support.windows import settings


def test_settings_are_saved_as_they_are_changed(app):
    window = settings(app, "alerts")
    for name in ("Stars break through", "Play a sound", "Nectar", "Tesco Clubcard"):
        click(window, name)
    type_in(window, "Least price drop", "12", enter=True)
    named(window, "Quiet from").setFocus()
    press(Key.Key_Up, Key.Key_Return)
    app.settle()
    saved = app.context.settings
    assert saved.stars_break_through and saved.sound
    assert saved.loyalty_schemes == ("clubcard", "nectar")
    assert (saved.thresholds.min_drop_percent, saved.quiet_from) == (12, "23:00")


def test_a_test_toast(app):
    click(settings(app, "alerts"), "Show a test")
    app.wait(lambda: app.toaster.shown)


def test_unmuting(app, shop):
    app.follow(shop)
    (product_id,) = app.store.search.ids(ProductQuery("kenya"))
    app.do(lambda engine: engine.products.mute(product_id))
    window = settings(app, "alerts")
    click(window, "Unmute Kenya Embu Washed No. 3")
    wait_for_text(app, window, "No coffee is muted")
    assert app.store.search.ids(ProductQuery(muted=True)) == []


def test_a_channel_is_added_tested_and_removed(app, shop):
    window = settings(app, "alerts")
    address = shop.url.replace("http", "json") + "/hook?method=GET"
    click(window, "Add channel")
    dialog = dialog_of(app, window)
    type_in(dialog, "Address", "my phone", enter=True)
    wait_for_text(app, dialog, "not the address of a notification service")
    type_in(dialog, "Address", address)
    type_in(dialog, "Name", "Phone", enter=True)
    wait_for_text(app, window, "Phone")
    assert list(app.secrets.values()) == [address]

    click(window, "Test Phone")
    wait_for_text(app, window, "The last message failed")
    shop.routes["/hook"] = Response(200)
    click(window, "Test Phone")
    wait_for_text(app, window, "It should arrive")
    app.settle()
    assert "failed" not in texts(window)
    assert shop.paths[-1] == "/hook"

    click(window, "Remove Phone")
    click(dialog_of(app, window), "Remove")
    app.settle()
    assert (app.store.channels.all(), app.secrets) == ([], {})
