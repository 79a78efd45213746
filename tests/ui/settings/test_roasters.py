from dataclasses import fields, replace
from datetime import timedelta

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from coffeewidget.core.sources import Action, Health, Source, SourceOptions, Status
from coffeewidget.ui.settings.health import explanation_of, health_label
from tests.support.forms import (
    Key,
    choose,
    click,
    dialog_of,
    named,
    pick_file,
    press,
    texts,
    type_in,
    wait_for_text,
)
from tests.support.shops import WooShop, coffee, page
from tests.support.windows import settings


@pytest.fixture
def window(app, shop):
    app.follow(shop)
    window = settings(app)
    click(window.page.pane, "Advanced")
    return window


def source_of(app):
    app.settle()
    return app.store.sources.all()[0]


def test_every_option_can_be_set(app, window):
    app.secrets["firecrawl"] = "fc-unused"
    choose(window, "Action", "Skip")
    for name in (
        "Mute this roaster",
        "Alert on new products",
        "Follow all products",
        "Obey robots.txt",
        "Use Firecrawl",
        "Archive",
    ):
        click(window, name)
    type_in(window, "Check every", "*/5 8-12 * * 5", enter=True)
    type_in(window, "Full check every", "2d", enter=True)
    choose(window, "Market", "Japan")
    choose(window, "Requests at a time", "3")
    options = source_of(app).options
    assert options == SourceOptions(
        Action.SKIP, "*/5 8-12 * * 5", "2d", "JP", True, False, True, True, False, 3, True
    )
    assert all(getattr(options, field.name) != field.default for field in fields(options))
    assert "Archived" in texts(window)
    assert not named(window, "Check now").isEnabled()

    type_in(window, "Check every", "", enter=True)
    assert source_of(app).options.schedule is None


def test_a_bad_schedule_is_refused_and_stays_to_be_mended(app, window):
    field = type_in(window, "Check every", "5s", enter=True)
    assert source_of(app).options.schedule is None
    assert "too often" in texts(window)
    assert field.text() == "5s"
    type_in(window, "Check every", "5m", enter=True)
    assert source_of(app).options.schedule == "5m"
    assert "too often" not in texts(window)


def test_typing_and_scroll_outlast_a_check_and_closing_saves(app, window, shop):
    bar = window.page.pane.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(120)
    field = type_in(window, "Check every", "20")
    shop.items.append(coffee(7))
    app.check()
    assert (field.text(), bar.value()) == ("20", 120)
    QTest.keyClicks(field, "m")
    window.close()
    assert source_of(app).options.schedule == "20m"


def test_what_was_typed_goes_to_its_own_roaster(app, window, slow_shop):
    slow_shop.go.set()
    other = app.follow(slow_shop)
    type_in(window, "Check every", "20m")
    window.show_page("roasters", other.id)
    app.settle()
    assert named(window, "Check every").text() == ""
    assert {s.name: s.options.schedule for s in app.store.sources.all()} == {
        "Test Roasters": "20m",
        "Slow Roasters": None,
    }


def test_a_failure_shows_with_its_run_and_its_reply_can_be_saved(app, window, shop, tmp_path):
    shop.fault = lambda _, good: replace(good, status=200, body=b'{"goods": 7}', headers={})
    app.clock.advance(minutes=5)
    click(window, "Check now")
    wait_for_text(app, window, "Check failed")
    app.settle()
    facts = {name: label.text() for name, label in window.page.pane.health.facts.items()}
    assert (facts["Last success"], facts["Failures in a row"]) == ("5 min ago", "1")
    assert "bug report" in window.page.pane.health.explanation.text()
    click(window, "Run log")
    assert [row.title for row in named(window.page.pane.runs.parent(), "Run log").rows] == [
        "Light check: failed",
        "Full check: completed",
    ]
    click(window, "Save…")
    pick_file(app, window, tmp_path / "reply.txt")
    wait_for_text(app, window, "Saved as")
    assert (tmp_path / "reply.txt").read_bytes() == b'{"goods": 7}'


def test_a_product_that_cannot_be_read_is_kept_for_review(app, window, shop):
    shop.rows = [shop.row(item) for item in shop.items]
    shop.rows[0]["variants"] = "none"
    app.check()
    assert "Checked, with a warning" in texts(window)
    click(window, "1 product kept for review")
    assert "Rwanda Huye" in named(window, "Products kept for review").rows[0].detail


def test_watch_closely(app, window):
    click(window, "Watch closely")
    assert source_of(app).health.watch_until == app.clock() + timedelta(hours=1)
    assert "every minute until" in texts(window)
    click(window, "Stop watching closely")
    assert source_of(app).health.watch_until is None


def test_removing_asks_first_and_enter_keeps_it(app, window):
    click(window, "Remove")
    assert "Remove Test Roasters?" in texts(dialog_of(app, window))
    press(Key.Key_Return)
    assert source_of(app)
    click(window, "Remove")
    click(dialog_of(app, window), "Remove")
    wait_for_text(app, window, "You follow no roaster yet")
    assert app.store.sources.all() == []


def test_finding_a_roaster(app, window):
    type_in(window, "Find a roaster", "nobody")
    click(window, "Show all")
    assert window.page.pane.source.name == "Test Roasters"


def test_every_status_has_its_own_words():
    sources = [Source("", "", health=Health(status)) for status in Status]
    assert len({health_label(source).name for source in sources}) == len(Status)
    calm = (Status.COMPLETED, Status.IN_PROGRESS)
    assert all(explanation_of(source) for source in sources if source.health.status not in calm)


def test_a_roaster_is_renamed_and_gets_its_own_name_back(app, window):
    field = type_in(window, "Name", "<b>Mine</b>", enter=True)
    app.check()
    assert (source_of(app).name, field.placeholderText()) == ("<b>Mine</b>", "Test Roasters")
    type_in(window, "Name", "", enter=True)
    assert source_of(app).name == "Test Roasters"


def test_a_shop_that_is_gone_is_moved_from_its_page(app, window, shop):
    shop.fault = lambda *_: page("Not found", "", 404)
    app.check()
    wait_for_text(app, window, "move the roaster there")
    click(window, "Move or detect afresh…")
    dialog = dialog_of(app, window)
    click(dialog, "Detect afresh")
    wait_for_text(app, dialog, "Nothing was changed.")
    with WooShop(coffees=4) as new:
        type_in(dialog, "Address", new.url, enter=True)
        wait_for_text(app, dialog, "4 of its 5 products")
    assert any(shop.items[4].title in text for text in dialog.losses.text().splitlines())
    click(dialog, "Close")
    wait_for_text(app, window, "Up to date")
