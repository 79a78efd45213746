from coffeewidget.core.search import ProductQuery
from tests.support.forms import (
    Key,
    click,
    named,
    press,
    type_in,
    wait_for_text,
)
from tests.support.windows import settings


def test_settings_are_saved_as_they_are_changed(app):
    window = settings(app, "alerts")
    for name in ("Stars break through", "Play a sound"):
        click(window, name)
    type_in(window, "Least price drop", "12", enter=True)
    named(window, "Quiet from").setFocus()
    press(Key.Key_Up, Key.Key_Return)
    app.settle()
    saved = app.context.settings
    assert saved.stars_break_through and saved.sound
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
