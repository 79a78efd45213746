"""From a change in the shop to the bubble, the toast and the activity list."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QTextDocument

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.events import Delivery
from coffeewidget.ui.bridge.jobs import Job
from coffeewidget.ui.widget import activity
from coffeewidget.ui.widget.bubble import elided_before_price
from coffeewidget.ui.widget.lists import ACTIVITY, IN_STOCK
from tests.support.desktop import wait_until
from tests.support.shops import coffee
from tests.support.widget import (
    choose,
    click,
    click_card,
    contents,
    entries,
    open_tab,
    press,
    second_click,
)


@pytest.fixture
def widget(app, shop):
    for bag in shop.items[0].bags[1:]:
        bag.available = False
    app.follow(shop)
    return app.open_shell().widget


def restock(app, shop):
    for bag in shop.items[0].bags:
        bag.available = True
    app.check()


def discount(app, shop, *numbers):
    for number in numbers:
        shop.items[number].bags[1].cents = shop.items[number].bags[1].cents * 85 // 100
    app.clock.advance(seconds=1)
    app.check()


def unread(app):
    return app.shell.commands.status_model.overview.unread


def press_on_toast(app, button):
    app.host.send(Job(lambda worker: button(app.toaster.shown[-1])))
    app.wait(lambda: unread(app) == 0)


def test_a_restock_is_one_toast_one_bubble_and_one_card(app, shop, widget):
    restock(app, shop)

    [toast] = app.toaster.shown
    assert toast.title == "Back in stock: Rwanda Huye Washed No. 0"
    assert widget.body.bubble.isVisible()
    assert toast.title in widget.body.bubble.accessibleName()
    assert widget.body.tabs.accessibleTabName(ACTIVITY) == "Activity, 1 unread"
    [content] = contents(open_tab(widget, ACTIVITY))
    assert (content.badge.text, content.price, content.size) == ("Back", "$20.00", "250 g")
    assert content.offers == ("250g · $20.00 · $8.00/100g", "1kg · $60.00 · $6.00/100g")
    assert (content.unit_price, content.facts, content.unread) == (
        "$8.00/100 g",
        "Rwanda · Washed",
        True,
    )
    assert {event.delivery for event in app.store.events.recent()} == {Delivery.DELIVERED}


def test_the_minute_rereads_the_cards_only_when_an_age_has_moved(app, shop, widget):
    restock(app, shop)
    cards = open_tab(widget, ACTIVITY)
    refreshes = []
    cards.refreshed.connect(lambda: refreshes.append(app.clock()))
    for minutes, expected in ((125, 1), (1, 1), (60, 2)):
        contents(cards)
        app.clock.advance(minutes=minutes)
        app.shell.commands.status_model.tick()
        assert len(refreshes) == expected


@pytest.mark.parametrize("way", ["bubble", "card", "key", "toast", "menu"])
def test_opening_an_alert_leads_to_its_variant_and_marks_it_read(app, shop, widget, way):
    restock(app, shop)

    if way == "bubble":
        click(widget.body.bubble)
    elif way == "card":
        click_card(open_tab(widget, ACTIVITY), 0)
    elif way == "key":
        press(widget, "Ctrl+1", "Home", "Return")
    elif way == "toast":
        press_on_toast(app, app.toaster.on_open)
    else:
        choose(app.shell.menu, "Latest alerts (1 unread)", "Back in stock: Rwanda")
    app.settle()

    assert app.opened == [f"{shop.url}/products/item-1000?variant=1002"]
    assert unread(app) == 0
    assert not widget.body.bubble.isVisible()


def test_mute_on_a_toast_silences_that_coffee(app, shop, widget):
    restock(app, shop)
    press_on_toast(app, app.toaster.on_mute)
    discount(app, shop, 0)

    assert len(app.toaster.shown) == 1
    cards = open_tab(widget, ACTIVITY)
    assert [content.badge.text for content in contents(cards)] == ["Back"]
    click(widget.body.catch_up.quiet)
    assert (contents(cards)[0].badge.text, contents(cards)[0].why.text) == (
        "−15%",
        "Quiet: this coffee is muted",
    )


def test_a_card_names_the_rule_that_raised_it(app, shop, widget):
    app.do(lambda engine: engine.rules.save(Rule(name="Kenyans", countries=("Kenya",))))
    discount(app, shop, 2, 3)
    press(widget, "Ctrl+1", "Ctrl+E")

    why = {
        content.title.split()[0]: content.why.text for content in contents(widget.body.lists.list)
    }
    assert why["Kenya"] == "Rule: Kenyans"
    assert why["Colombia"].startswith("Quiet: no rule matches")


def test_bubbles_queue_and_dismissing_leaves_them_unread(app, shop, widget):
    bubble = widget.body.bubble
    discount(app, shop, 1)
    discount(app, shop, 2)

    assert "Colombia" in bubble.accessibleName()
    click(bubble.dismiss)
    assert "Ethiopia" in bubble.accessibleName()
    click(bubble.dismiss)
    app.settle()
    assert (bubble.isVisible(), unread(app), app.opened) == (False, 2, [])


def test_marking_read_one_and_all(app, shop, widget):
    discount(app, shop, 1, 2, 3)
    press(widget, "Ctrl+1", "Home", "R")
    app.settle()
    assert [content.unread for content in contents(widget.body.lists.list)] == [False, True, True]
    assert len(widget.body.bubble.queue) == 2

    click(widget.body.catch_up.all_read)
    app.settle()
    assert (unread(app), widget.body.bubble.isVisible()) == (0, False)


def test_a_summary_toast_shows_the_activity_list(app, shop, widget):
    click(widget.body.hide_to_tray)
    discount(app, shop, 1, 2, 3, 4)
    assert [toast.title for toast in app.toaster.shown] == ["4 coffee alerts"]
    assert not widget.isVisible()

    app.host.send(Job(lambda worker: app.toaster.on_open(app.toaster.shown[0])))
    app.wait(widget.isVisible)
    assert (widget.body.tabs.currentIndex(), widget.body.lists.list.count()) == (ACTIVITY, 4)


def test_a_refused_toast_becomes_a_balloon(app, shop, widget, monkeypatch):
    balloons = []
    app.toaster.works = False
    monkeypatch.setattr(app.shell.tray, "showMessage", lambda title, *_: balloons.append(title))
    restock(app, shop)

    assert balloons == ["Back in stock: Rwanda Huye Washed No. 0"]
    app.shell.tray.messageClicked.emit()
    assert app.opened == [f"{shop.url}/products/item-1000?variant=1002"]


def test_an_alert_that_the_interface_never_took_comes_after_a_restart(app, shop, widget):
    shop.items[0].bags[1].available = True
    app.host.check_now()
    # Without Qt's loop running, the engine finds the change but cannot hand it over.
    wait_until(app.store.events.pending, "the alert")
    app.restart()
    app.settle()

    assert len(app.toaster.shown) == 1
    assert app.store.events.pending() == []


def test_unread_survives_a_restart_and_shows_on_the_pill(app, shop, widget):
    click(widget.body.collapse)
    restock(app, shop)
    assert widget.pill.words.startswith("Back in stock")

    widget = app.restart().widget
    app.settle()
    assert (widget.pill.isVisible(), widget.pill.unread, len(app.toaster.shown)) == (True, 1, 1)
    click(widget)
    assert contents(widget.body.lists.list)[0].unread


def test_an_old_alert_says_when_the_coffee_has_gone_again(app, shop, widget):
    restock(app, shop)
    for bag in shop.items[0].bags:
        bag.available = False
    app.clock.advance(minutes=10)
    app.check()

    assert contents(open_tab(widget, ACTIVITY))[0].remarks[0].text == "Now sold out"


def test_older_activity_is_read_as_the_list_is_scrolled(app, shop, widget, monkeypatch):
    monkeypatch.setattr(activity, "EVENTS_AT_A_TIME", 8)
    shop.items += map(coffee, range(10, 40))
    app.check()
    app.do(lambda engine: engine.alerts.mark_read())
    cards = open_tab(widget, ACTIVITY)
    assert cards.count() == 8

    for _ in range(5):
        cards.scrollToBottom()
    assert cards.count() == 30


def test_news_does_not_move_what_is_being_read(app, shop, widget):
    shop.items += map(coffee, range(10, 20))
    app.check()
    cards = open_tab(widget, IN_STOCK)
    press(widget, "Ctrl+3", "End")
    key = cards.current_key()
    place = cards.visualRect(cards.currentIndex()).top()
    shop.items.append(coffee(30))
    app.check()

    assert (cards.current_key(), cards.visualRect(cards.currentIndex()).top()) == (key, place)


@pytest.mark.parametrize(
    "title",
    [
        "<b>Bold</b> & <img src=x> &Co",
        "Long " * 100,
        "エチオピア ゲイシャ" * 30,
        "قهوة إثيوبية " * 30,
    ],
    ids=["markup", "long", "japanese", "arabic"],
)
def test_any_title_is_plain_elided_text(app, shop, widget, title):
    size = widget.size()
    shop.items.append(coffee(7))
    shop.items[-1].title = title
    app.check()
    cards = open_tab(widget, ACTIVITY)
    stored = app.store.events.recent()[0].title
    app.shell.menu.refresh()

    for tip in (
        cards.cards.index(0).data(Qt.ItemDataRole.ToolTipRole),
        widget.body.bubble.toolTip(),
    ):
        document = QTextDocument()
        document.setHtml(tip)
        assert stored[:30] in document.toPlainText()
    alerts = entries(app.shell.menu)["Latest alerts (1 unread)"].menu()
    entry = next(iter(entries(alerts)))
    assert entry.startswith(f"New: {stored[:30]}") and len(entry) < 70
    assert len(app.toaster.shown[0].title) < 90
    assert not widget.grab().isNull() and widget.size() == size


def test_a_double_click_opens_one_alert_and_enter_the_next(app, shop, widget):
    shop.items += [coffee(7), coffee(8)]
    app.check()
    click(widget.body.bubble)
    second_click(widget.body.bubble)
    assert len(app.opened) == 1
    widget.body.bubble.setFocus()
    press(widget, "Return")
    assert len(set(app.opened)) == 2


def test_the_cross_stays_in_place_through_bubbles_of_different_lengths(app, shop, widget):
    shop.items.append(coffee(7))
    app.check()
    discount(app, shop, 1, 2, 3, 4)
    cross = widget.body.bubble.dismiss
    place = cross.mapTo(widget, cross.rect().center())
    click(cross)
    app.settle()
    assert len(widget.body.bubble.lines()) == 2
    assert cross.mapTo(widget, cross.rect().center()) == place


def test_the_bubble_makes_room_for_an_undo_which_goes_by_itself(app, shop, widget):
    restock(app, shop)
    body = widget.body
    press(widget, "Ctrl+3", "Home", "M")
    assert len(body.bubble.lines()) == 1
    assert body.confirmation.timer.isActive()
    body.confirmation.timer.timeout.emit()
    assert not body.confirmation.isVisible()
    assert len(body.bubble.lines()) == 3


def test_a_summarys_line_keeps_its_price(widget):
    metrics = QFontMetrics(widget.font())
    line = "New: Sandalwood Estate · Blue Tokai · ₹624.00"
    short = "New: Sandalwood Estate · ₹624.00"
    width = metrics.horizontalAdvance(short)
    assert elided_before_price(line, metrics, 2 * width) == line
    assert elided_before_price(line, metrics, width + 4) == short
    assert elided_before_price(line, metrics, width - 30).endswith("… · ₹624.00")
