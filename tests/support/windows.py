"""Fixtures for the first-run, settings and browse windows."""

import threading

import pytest
from PySide6.QtCore import QCoreApplication, Qt

from coffeewidget.ui.adding import add_dialog
from coffeewidget.ui.browse.pane import SECTIONS
from coffeewidget.ui.browse.window import BrowseWindow
from coffeewidget.ui.settings import rule_dialog
from coffeewidget.ui.settings.window import SettingsWindow
from tests.support.forms import shown, suggest
from tests.support.shops import ShopifyShop


@pytest.fixture(autouse=True)
def loopback_windows(monkeypatch, tmp_path):
    """No real roaster is suggested, no system dialog opens, and typing needs no pause."""
    suggest(monkeypatch, tmp_path)
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    monkeypatch.setattr(add_dialog, "TYPING_PAUSE_MS", 0)
    monkeypatch.setattr(add_dialog, "PASTING_PAUSE_MS", 0)
    monkeypatch.setattr(rule_dialog, "PAUSE_MS", 0)


@pytest.fixture
def slow_shop():
    """It answers once `go` is set."""
    with ShopifyShop(coffees=2) as shop:
        shop.name = "Slow Roasters"
        shop.go = threading.Event()
        shop.fault = lambda _, response: shop.go.wait() and response
        yield shop
        shop.go.set()


def settings(app, page="roasters"):
    window = SettingsWindow(app.context)
    window.show_page(page)
    return shown(app, window)


def browse(app):
    window = shown(app, BrowseWindow(app.context))
    app.wait(lambda: len(window.pane.sections) == len(SECTIONS))
    return window
