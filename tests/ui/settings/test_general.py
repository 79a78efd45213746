import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coffeewidget.core.errors import KeyringUnavailable, StorageError
from coffeewidget.core.settings import Settings
from coffeewidget.desktop.autostart import LoginState
from coffeewidget.store.settings import SettingsFile
from coffeewidget.ui.settings import general
from tests.support.forms import (
    Key,
    choose,
    click,
    named,
    pick_file,
    texts,
    type_in,
    wait_for_text,
)
from tests.support.windows import settings


@pytest.fixture
def window(app):
    return settings(app, "general")


def refusing(error):
    def refuse(*_, **__):
        raise error

    return refuse


def test_each_setting_reaches_the_file(app, window):
    choose(window, "Theme", "Dark")
    click(window, "Keep the widget on top")
    QTest.keyClick(named(window, "Opacity of the widget"), Key.Key_Left)
    window.show_page("bag")
    choose(window, "Unit prices", "Per pound")
    choose(window, "Your country", "Denmark")
    choose(window, "My grind", "French press")
    type_in(window, "My sizes", "up to 1 lb", enter=True)
    window.show_page("advanced")
    click(window, "Nectar")
    typed = {"Check every": "15m", "Full check every": "3d", "Contact for shops": "me@example.org"}
    typed |= {"Keep history for": "90", "Storage limit": "50", "Monthly budget": "20"}
    for name, text in typed.items():
        type_in(window, name, text, enter=True)
    app.settle()
    assert SettingsFile(app.folder.settings).current == Settings(
        theme="dark",
        unit="lb",
        country="DK",
        my_grind="french_press",
        my_sizes="up to 454g",
        loyalty_schemes=("nectar",),
        always_on_top=False,
        opacity_percent=95,
        schedule="15m",
        full_schedule="3d",
        contact="me@example.org",
        history_days=90,
        storage_mb=50,
        firecrawl_monthly_credits=20,
    )


def test_a_change_from_elsewhere_shows_and_spares_what_is_being_typed(app, window):
    window.show_page("bag")
    field = type_in(window, "My sizes", "200g-")
    app.context.change_settings(unit="lb", my_sizes="1kg")
    app.settle()
    assert (named(window, "Unit prices").currentText(), field.text()) == ("Per pound", "200g-")


def test_a_switch_that_cannot_be_saved_goes_back(app, window, monkeypatch):
    monkeypatch.setattr(SettingsFile, "change", refusing(StorageError("The disk is full.")))
    click(window, "Keep the widget on top")
    wait_for_text(app, window, "The disk is full.")
    assert named(window, "Keep the widget on top").isChecked()


def test_launch_at_login_shows_the_systems_state(app, window, monkeypatch):
    switch = named(window, "Launch at login")
    click(window, "Launch at login")
    app.settle()
    assert app.autostart.on
    monkeypatch.setattr(app.autostart, "set_enabled", refusing(StorageError("Not allowed.")))
    click(window, "Launch at login")
    app.settle()
    assert switch.isChecked()
    assert "Not allowed." in texts(window)

    monkeypatch.setattr(general, "_login_state", lambda _: LoginState.OVERRIDDEN)
    window.show_page("alerts")
    window.show_page("general")
    wait_for_text(app, window, "Switched off in the system's startup apps")
    assert not switch.isChecked()


def test_the_firecrawl_key_goes_to_the_keyring_and_nowhere_else(app, window):
    window.show_page("advanced")
    field = type_in(window, "Firecrawl key", " fc-secret ", enter=True)
    app.do(lambda engine: engine.store.credits.spend("2026-03", 12, 500))
    assert (app.secrets, field.text()) == ({"firecrawl": "fc-secret"}, "")
    assert "12 spent this month" in texts(window)
    window.show_page("general")
    click(window, "Copy diagnostics")
    wait_for_text(app, window, "Copied")
    copied = QApplication.clipboard().text()
    QApplication.clipboard().clear()
    assert "SQLite" in copied and "fc-secret" not in copied
    window.show_page("advanced")
    click(window, "Remove key")
    app.wait(lambda: not app.secrets)


def test_without_a_keyring_the_key_stays_in_its_field(app, window, monkeypatch):
    monkeypatch.setattr(app.secrets, "set", refusing(KeyringUnavailable("Unlock the keyring.")))
    window.show_page("advanced")
    field = type_in(window, "Firecrawl key", "fc-secret", enter=True)
    wait_for_text(app, window, "Unlock the keyring.")
    assert field.text() == "fc-secret"


@pytest.mark.parametrize("button", ["Catalogue…", "History…"])
def test_export(app, window, shop, tmp_path, button):
    app.follow(shop)
    click(window, button)
    pick_file(app, window, tmp_path / "out.csv")
    wait_for_text(app, window, "15 rows written")
    assert "Colombia Nariño" in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")


def test_the_data_folder_opens_and_its_size_shows(app, window):
    click(window, "Open")
    assert Path(QUrl(app.opened[0]).toLocalFile()) == app.folder.root
    window.show_page("advanced")
    wait_for_text(app, window, "B used")


def test_launch_at_login_is_right_from_the_first_paint(app):
    app.autostart.on = True
    page = app.adopt(general.GeneralPage(app.context))
    page.show()
    assert named(page, "Launch at login").isChecked()


def test_checks_go_on_while_a_locked_keyring_asks_the_user(app, shop, monkeypatch):
    app.follow(shop)
    answered = threading.Event()
    monkeypatch.setattr(app.secrets, "get", lambda _: answered.wait(60) and None)
    try:
        settings(app, "advanced")
        shop.items[0].bags[0].cents -= 500
        app.check()
    finally:
        answered.set()
    assert len(app.toaster.shown) == 1
