import pytest
from PySide6.QtWidgets import QApplication

from tests.support.forms import (
    Key,
    choose,
    click,
    dialog_of,
    named,
    press,
    texts,
    type_in,
    wait_for_text,
)
from tests.support.push import serving
from tests.support.windows import settings

pytestmark = pytest.mark.slow


@pytest.fixture
def ntfy():
    with serving() as server:
        yield server


def test_a_channel_is_added_tested_and_removed(app, ntfy):
    window = settings(app, "alerts")
    address = f"http://{ntfy.host}/beans"
    click(window, "Add channel")
    dialog = dialog_of(app, window)
    type_in(dialog, "Address", "my phone", enter=True)
    wait_for_text(app, dialog, "not the address of a notification service")
    type_in(dialog, "Address", address)
    type_in(dialog, "Name", "Phone", enter=True)
    app.wait(lambda: "Phone" in texts(window).splitlines())
    assert list(app.secrets.values()) == [address]

    ntfy.statuses = [404]
    click(window, "Test Phone")
    wait_for_text(app, window, "The last message failed")
    click(window, "Test Phone")
    wait_for_text(app, window, "It should arrive")
    app.settle()
    assert "failed" not in texts(window)
    assert [message["topic"] for message in ntfy.received] == ["beans"]

    click(window, "Remove Phone")
    click(dialog_of(app, window), "Remove")
    app.settle()
    assert (app.store.channels.all(), app.secrets) == ([], {})


def test_a_channel_is_paused_kept_to_stars_and_edited(app):
    app.store.channels.add("Phone", "secret")
    app.secrets["secret"] = "http://127.0.0.1:9/beans"
    window = settings(app, "alerts")
    click(window, "Send to Phone")
    choose(window, "Alerts for Phone", "Stars only")
    click(window, "Edit Phone")
    dialog = dialog_of(app, window)
    app.settle()
    click(dialog, "Show the topic, for a phone")
    assert named(dialog, "Topic").text() == "beans"
    type_in(dialog, "Name", "", enter=True)
    wait_for_text(app, dialog, "needs a name")
    type_in(dialog, "Name", "Tablet", enter=True)
    wait_for_text(app, window, "Tablet")
    [channel] = app.store.channels.all()
    assert (channel.paused, channel.stars_only) == (True, True)
    assert app.secrets == {"secret": "http://127.0.0.1:9/beans"}


def test_a_phone_is_set_up_by_keyboard_and_nothing_is_sent_unasked(app, ntfy):
    window = settings(app, "alerts")
    click(window, "Set up phone")
    dialog = dialog_of(app, window)
    type_in(dialog, "ntfy server", "my server", enter=True)
    wait_for_text(app, dialog, "not a server's address")
    assert (app.store.channels.all(), app.secrets) == ([], {})

    type_in(dialog, "ntfy server", f"http://{ntfy.host}", enter=True)
    wait_for_text(app, dialog, "Anyone who knows the topic can read")
    assert ntfy.received == []
    press(Key.Key_Return)
    wait_for_text(app, dialog, "It should arrive")
    click(dialog, "Copy the topic")
    assert [message["topic"] for message in ntfy.received] == [QApplication.clipboard().text()]

    click(dialog, "Remove and start again")
    wait_for_text(app, dialog, "needs no account")
    assert (app.store.channels.all(), app.secrets) == ([], {})
    type_in(dialog, "Address", "json://127.0.0.1:9", enter=True)
    wait_for_text(app, dialog, "Alerts now go to JSON")


def test_setting_up_a_phone_begins_with_the_one_that_there_is(app, ntfy):
    for address in ("json://127.0.0.1:9", f"http://{ntfy.host}/beans"):
        app.store.channels.add(address[:4], address[:4])
        app.secrets[address[:4]] = address
    window = settings(app, "alerts")
    click(window, "Set up phone")
    dialog = dialog_of(app, window)
    wait_for_text(app, dialog, "“http” is set up already")
    assert named(dialog, "Topic").text() == "beans"
    click(dialog, "Send a test")
    wait_for_text(app, dialog, "It should arrive")
    click(dialog, "Set up another")
    wait_for_text(app, dialog, "needs no account")
    assert (len(app.store.channels.all()), len(ntfy.received)) == (2, 1)
