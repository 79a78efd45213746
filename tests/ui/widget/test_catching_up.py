"""Coming back to a week of alerts: all that is shown is true now, or says that it is not."""

import pytest
from PySide6.QtCore import QPoint, Qt

from coffeewidget.ui.widget import activity
from coffeewidget.ui.widget.lists import ACTIVITY, IN_STOCK
from tests.support.catalogues import usd
from tests.support.shops import FAULTS, Bag, coffee
from tests.support.widget import click, contents, open_tab, press


@pytest.fixture
def widget(app, shop):
    app.follow(shop)
    return app.open_shell().widget


def a_day_later(app):
    app.clock.advance(days=1)
    app.check()


def remarks(content):
    return [remark.text for remark in content.all_remarks]


def sell_out(item):
    for bag in item.bags:
        bag.available = False


def star(app, number, target):
    cards = app.queries.cards(range(1, 50))
    product_id = next(card.id for card in cards if card.title.endswith(f"No. {number}"))
    app.do(lambda engine: engine.products.star(product_id, target=usd(target)))


@pytest.fixture
def week(app, shop, widget):
    """Of four alerts, those of No. 2 and No. 8 can still be taken up."""
    shop.items[1].bags[1].cents -= 500
    shop.items.append(coffee(7))
    a_day_later(app)
    shop.items[2].bags[1].cents -= 500
    a_day_later(app)
    shop.items[1].bags[1].cents += 500
    sell_out(shop.items[-1])
    shop.items.append(coffee(8))
    a_day_later(app)
    return open_tab(widget, ACTIVITY)


def test_a_week_has_day_headings_and_says_what_has_ended(week):
    assert week.headings == {0: "Today", 1: "Yesterday", 2: "Tuesday"}
    cards = {content.title[-1]: content for content in contents(week)}
    assert remarks(cards["1"]) == ["The deal has ended; it was $16.00"]
    assert (cards["1"].price, cards["1"].was, cards["1"].badge.over) == ("$21.00", "", True)
    assert (remarks(cards["7"]), cards["7"].can_be_bought) == (["Now sold out"], False)
    assert (cards["2"].price, cards["2"].was, cards["2"].badge.over) == ("$17.00", "$22.00", False)
    assert (remarks(cards["2"]), remarks(cards["8"])) == (["Lowest price yet"], [])


def test_the_headings_move_on_at_midnight_and_are_not_cards(app, week):
    click(week.viewport(), QPoint(30, 5))
    assert app.opened == []
    app.clock.advance(days=1)
    app.shell.commands.status_model.tick()
    assert week.headings[0] == "Yesterday"


def test_still_buyable_counts_and_leaves_the_rest_out(app, shop, widget, week):
    assert widget.body.catch_up.tally.text() == "4 unread, 2 buyable"
    press(widget, "Ctrl+L")
    assert [content.title[-1] for content in contents(week)] == ["8", "2"]

    sell_out(shop.items[2])
    sell_out(shop.items[-1])
    a_day_later(app)
    assert widget.body.lists.empty.title.text() == "Nothing is still buyable"
    click(widget.body.lists.empty.button)
    assert (week.count(), widget.body.catch_up.tally.text()) == (4, "4 unread, 0 buyable")
    press(widget, "Ctrl+Shift+R")
    app.settle()
    assert widget.body.catch_up.tally.text() == ""


def test_the_filter_does_not_hide_what_a_toast_leads_to(app, widget, week):
    click(widget.body.catch_up.buyable)
    app.shell.commands.open_alert(None, None)
    assert week.count() == 4


def test_all_that_is_unread_is_counted_however_many_events_it_has(app, shop, widget, monkeypatch):
    monkeypatch.setattr(activity, "EVENTS_AT_A_TIME", 4)
    for bag in (bag for item in shop.items for bag in item.bags):
        bag.cents -= 200
    shop.items += map(coffee, range(10, 13))
    a_day_later(app)
    open_tab(widget, ACTIVITY)
    assert widget.body.catch_up.tally.text() == "8 unread, 8 buyable"


def test_a_target_that_was_met_is_not_said_to_be_met_any_more(app, shop, widget):
    star(app, 0, 9)
    shop.items[0].bags[0].cents = 850
    a_day_later(app)
    cards = open_tab(widget, ACTIVITY)
    assert remarks(contents(cards)[0])[0] == "Under your target of $9.00"
    assert widget.body.bubble.shown.title.startswith("At your target")

    shop.items[0].bags[0].cents = 950
    a_day_later(app)
    assert remarks(contents(cards)[0])[0] == "$0.50 above your target of $9.00"
    assert contents(cards)[0].badge.text == "−5%"
    assert "under" not in cards.cards.index(0).data(Qt.ItemDataRole.AccessibleTextRole).lower()
    assert not widget.body.bubble.isVisible()


def test_a_card_and_its_bubble_go_on_with_the_bag_that_is_left(app, shop, widget):
    sell_out(shop.items[0])
    a_day_later(app)
    shop.items[0].bags[0].available = shop.items[0].bags[2].available = True
    a_day_later(app)
    shop.items[0].bags[0].available = False
    a_day_later(app)

    assert widget.body.bubble.lines()[1:] == ["1kg · $60.00 · $6.00/100g"]
    click(widget.body.bubble)
    [content] = contents(open_tab(widget, ACTIVITY))
    assert (content.bag, content.price, remarks(content)) == ("1 kg", "$60.00", [])
    assert app.opened == [content.url] and content.url.endswith("variant=1003")


def test_a_waiting_summary_says_that_its_prices_have_changed(app, shop, widget):
    shop.items += map(coffee, range(10, 14))
    a_day_later(app)
    assert len(widget.body.bubble.lines()) == 4
    sell_out(shop.items[-1])
    a_day_later(app)
    assert widget.body.bubble.lines()[0] == "Some have changed since."


def test_one_price_is_not_repeated_for_three_grinds(app, shop):
    grinds = enumerate(["Whole bean", "Espresso", "Filter"])
    shop.items[0].bags = [Bag(n + 1, "250g", 2000, False, grind=grind) for n, grind in grinds]
    app.follow(shop)
    widget = app.open_shell().widget
    for bag in shop.items[0].bags:
        bag.available = True
    a_day_later(app)

    assert "Rwanda, washed" in widget.body.bubble.lines()[0]
    assert " ".join(widget.body.bubble.lines()).count("$20.00") == 1
    [content] = contents(open_tab(widget, ACTIVITY))
    assert (content.bag, len(content.offers)) == ("250 g whole bean", 1)


def test_an_unread_shop_says_so_on_each_card_until_it_recovers(app, shop, widget):
    shop.items.append(coffee(7))
    a_day_later(app)
    shop.fault = FAULTS["down"]
    in_stock = widget.body.lists.list
    for _ in range(5):
        contents(in_stock)
        a_day_later(app)
    assert {remarks(content)[0] for content in contents(in_stock)} == {"Last read 5 days ago"}
    cards = open_tab(widget, ACTIVITY)
    failing, new = contents(cards)
    assert (failing.badge.over, remarks(new)) == (False, ["Last read 5 days ago"])

    shop.fault = None
    a_day_later(app)
    failing, new = contents(cards)
    assert (failing.badge.over, remarks(failing)[0]) == (True, "It has been read again since")
    assert not any(map(remarks, [new, *contents(open_tab(widget, IN_STOCK))]))


def test_a_card_goes_stale_while_nothing_is_checked(app, widget):
    app.do(lambda engine: engine.sources.pause())
    cards = widget.body.lists.list
    app.clock.advance(hours=23)
    app.shell.commands.status_model.tick()
    assert remarks(contents(cards)[0]) == []
    app.clock.advance(hours=2)
    app.shell.commands.status_model.tick()
    assert remarks(contents(cards)[0]) == ["Last read 1 day ago"]


def test_a_badge_is_about_the_bag_on_the_card(app, shop, widget):
    shop.items.append(coffee(7))
    a_day_later(app)
    shop.items[-1].bags[2].available = False
    shop.items[0].bags[0].cents -= 200
    shop.items[1].bags[2].cents -= 2000
    shop.items[2].bags[0].cents -= 200
    a_day_later(app)
    shop.items[2].bags[0].cents += 200
    a_day_later(app)

    cards = contents(widget.body.lists.list)
    assert {c.title[-1]: c.badge.text for c in cards if c.badge} == {"7": "New", "0": "−20%"}


def test_news_does_not_move_the_alert_that_is_being_read(app, shop, week):
    week.scrollToBottom()
    key = week.cards.keys[-1]
    place = week.visualRect(week.cards.index(3)).bottom() - week.viewport().height()
    shop.items.append(coffee(9))
    a_day_later(app)
    after = week.visualRect(week.cards.index(week.cards.row_of(key))).bottom()
    assert after - week.viewport().height() == place


def test_a_summary_leads_to_its_star_which_is_first_of_its_check(app, shop, widget):
    star(app, 1, 99)
    for item in shop.items:
        item.bags[1].cents -= 500
    shop.items += map(coffee, range(10, 16))
    app.check()
    shop.items += map(coffee, range(20, 25))
    app.clock.advance(hours=1)
    app.check()
    bubble = widget.body.bubble
    click(bubble.dismiss)
    assert "No. 1 " in bubble.lines()[0]
    click(bubble)
    cards = widget.body.lists.list
    row = cards.indexAt(QPoint(30, 30)).row()
    assert (row, cards.cards.content(row).title[-5:]) == (5, "No. 1")


def test_what_only_my_bag_kept_quiet_is_hinted_at_for_a_week(app, shop, widget):
    app.do(lambda engine: engine.settings.change({"my_sizes": "200g-500g"}))
    hint = widget.body.catch_up.outside_bag
    open_tab(widget, ACTIVITY)
    for bag in shop.items[0].bags:  # It alerts, for the size that is mine.
        bag.cents -= 300
    app.check()
    press(widget, "Ctrl+Shift+R")
    app.settle()
    assert not hint.isVisible()

    shop.items.append(coffee(7))
    shop.items[-1].bags = [Bag(1, "125g", 1900)]
    app.check()
    assert hint.isVisible() and hint.text() == "1 not in your bag"
    click(hint)
    assert contents(widget.body.lists.list)[0].title.endswith("No. 7")
    assert not hint.isVisible()
    app.clock.advance(days=8)
    press(widget, "Ctrl+E")
    assert not hint.isVisible()
