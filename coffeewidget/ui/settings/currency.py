"""The home currency: choosing it, and how its rates are doing."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from coffeewidget.core.rates import BANK
from coffeewidget.core.settings import ECB_RATES
from coffeewidget.net.addresses import site_of
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import Bindings, SettingRow
from coffeewidget.ui.forms.inputs import Choice, Options
from coffeewidget.ui.forms.layouts import Note, column, panel, row
from coffeewidget.ui.look.controls import Button
from coffeewidget.ui.look.formats import date_text, user_locale

# Those that the bank has rates for.
_NAMES = {
    "AUD": "Australian dollar", "BRL": "Brazilian real", "CAD": "Canadian dollar",
    "CHF": "Swiss franc", "CNY": "Chinese yuan", "CZK": "Czech koruna", "DKK": "Danish krone",
    "EUR": "Euro", "GBP": "Pound sterling", "HKD": "Hong Kong dollar", "HUF": "Hungarian forint",
    "IDR": "Indonesian rupiah", "ILS": "Israeli shekel", "INR": "Indian rupee",
    "ISK": "Icelandic króna", "JPY": "Japanese yen", "KRW": "South Korean won",
    "MXN": "Mexican peso", "MYR": "Malaysian ringgit", "NOK": "Norwegian krone",
    "NZD": "New Zealand dollar", "PHP": "Philippine peso", "PLN": "Polish złoty",
    "RON": "Romanian leu", "SEK": "Swedish krona", "SGD": "Singapore dollar", "THB": "Thai baht",
    "TRY": "Turkish lira", "USD": "US dollar", "ZAR": "South African rand",
}  # fmt: skip
_PURPOSE = f"Compares prices across roasters. Fetches the {BANK}'s rates once a day."


class CurrencyRow(QWidget):
    """A row for a Card. It saves, and follows the settings and the store, by itself."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._choice = Choice("Home currency", width=220)
        self.trouble = Note()
        self._retry = Button("Try again", self._fetch)
        self._below = panel(row((self.trouble, 1), self._retry))
        self._below.hide()
        self.setting = SettingRow("Home currency", _PURPOSE, self._choice, below=self._below)
        self._bindings = Bindings(
            context.host, lambda engine, field, value: engine.settings.change({field: value})
        )
        self._bindings.bind("home_currency", self._choice, self.setting.note)
        self.setLayout(column(self.setting))
        context.host.settings_changed.connect(self._refresh)
        context.host.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        home_currency = self._context.settings.home_currency
        self._choice.offer(_options(home_currency))
        self._bindings.show(lambda _: home_currency)
        self._context.host.submit(
            lambda engine: engine.rates.trouble(),
            done=self._show,
            failed=self._show,
            owner=self,
            writes=False,
        )

    def _show(self, trouble: str | None) -> None:
        shopper = self._context.shopper
        rates = shopper.rates
        url = self._context.settings.rates_url
        source = f"the {BANK}" if url == ECB_RATES else site_of(url)
        if not shopper.home_currency or (trouble and not rates):
            self.setting.explain(_PURPOSE)
        elif rates:
            day = date_text(rates.day)
            self.setting.explain(f"Prices with ≈ are approximate: rates of {day}, from {source}.")
        else:
            self.setting.explain(f"Fetching the rates from {source}…")
        is_lacking = rates is not None and shopper.home_currency not in rates.per_euro
        self.trouble.say(trouble or "", "warning")
        self._retry.setVisible(not is_lacking)
        self._below.setVisible(bool(trouble))

    def _fetch(self) -> None:
        self.trouble.say("Fetching the rates…")
        self._context.host.submit(
            lambda engine: engine.rates.update(), done=self._show, failed=self._show, owner=self
        )


def _options(chosen: str | None) -> Options:
    """This computer's own currency comes first, even if the bank lacks it: the row says so."""
    own = user_locale().currencySymbol(QLocale.CurrencySymbolFormat.CurrencyIsoCode)
    codes = dict.fromkeys(code for code in (own, *_NAMES, chosen) if code)
    named = [(code, f"{code} {_NAMES.get(code, '')}".strip()) for code in codes]
    return [(None, "Off"), *named]
