from tests.support.widget import entries


def test_an_alert_in_the_menu_says_when_it_is_no_longer_true(app, shop):
    app.follow(shop)
    menu = app.open_shell().menu

    def latest_at(cents):
        shop.items[0].bags[1].cents = cents
        app.check()
        menu.refresh()
        return next(iter(entries(entries(menu)["Latest alerts (1 unread)"].menu())))

    assert latest_at(1500).endswith("$15.00")
    assert latest_at(2000).endswith("The deal has ended")
