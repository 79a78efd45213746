import pytest

from coffeewidget.ui.look.formats import date_text
from coffeewidget.ui.settings.currency import CurrencyRow
from tests.support.bank import Bank
from tests.support.forms import choose, click, named, shown, texts, wait_for_text
from tests.support.shops import page


@pytest.fixture
def bank(clock):
    with Bank(clock) as opened:
        yield opened


@pytest.fixture
def setting(app, bank):
    app.do(lambda engine: engine.settings.change(bank.settings(None)))
    return shown(app, CurrencyRow(app.context))


def test_choosing_one_fetches_the_rates_and_names_their_date_and_source(app, bank, setting):
    assert bank.requests == 0
    choose(setting, "Home currency", "GBP Pound sterling")
    wait_for_text(app, setting, f"rates of {date_text(app.clock().date())}, from 127.0.0.1")
    assert app.context.shopper.rates
    choose(setting, "Home currency", "Off")
    wait_for_text(app, setting, "once a day")
    assert (app.context.settings.home_currency, bank.requests) == (None, 1)


def test_trouble_is_shown_and_can_be_tried_again(app, bank, setting):
    bank.reply = page("Sign in", "")
    choose(setting, "Home currency", "GBP Pound sterling")
    wait_for_text(app, setting, "not a file of rates")
    bank.reply = None
    click(setting, "Try again")
    wait_for_text(app, setting, f"rates of {date_text(app.clock().date())}")
    assert "could not" not in texts(setting)


def test_one_that_the_bank_lacks_is_shown_as_set_and_says_so(app, setting):
    app.do(lambda engine: engine.settings.change({"home_currency": "AED"}))
    wait_for_text(app, setting, "has no rate for AED")
    assert named(setting, "Home currency").currentText() == "AED"
