"""The filters that are not lists: the bag and its price, and all the rest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QLayout, QWidget

from coffeewidget.coffee.typed import typed_altitude, typed_grams
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.errors import BadInput
from coffeewidget.core.money import Money, typed_money
from coffeewidget.core.products import Brew, Grind
from coffeewidget.core.search import ANY_COFFEE
from coffeewidget.core.text import shorten
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.completion import WordsField, offer_vocabularies
from coffeewidget.ui.forms.inputs import Chips, Choice, TextField, named
from coffeewidget.ui.forms.layouts import column, labelled, row
from coffeewidget.ui.look.controls import Button, ElidedLabel, set_variant
from coffeewidget.ui.look.formats import UNIT_NAMES, label_of, user_locale
from coffeewidget.ui.search.dropdown import Dropdown

_EITHER = "Either"
_WIDTH = 500


class ReadField(TextField):
    """Its value is what its text means, or None while it is empty."""

    def __init__(
        self, name: str, hint: str, read: Callable[[str], Any], write: Callable[[Any], str]
    ) -> None:
        super().__init__(name, hint)
        self._read = read
        self._write = write

    def value(self) -> Any:
        """Raises BadInput, and marks the field, if it cannot be read."""
        text = super().value()
        try:
            value = self._read(text) if text else None
        except BadInput as error:
            set_variant(self, "tone", "bad")
            raise BadInput(f"{self.accessibleName()}: {error}") from None
        set_variant(self, "tone", "")
        return value

    def show_value(self, value: Any) -> None:
        set_variant(self, "tone", "")
        super().show_value("" if value is None else self._write(value))


Input = ReadField | WordsField | Chips | Choice


class Fields(Dropdown):
    """Some fields of a rule, as a form."""

    edited = Signal()
    lines: Sequence[str] = ()  # the fields on each line

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(name)
        self._context = context
        self._inputs: Mapping[str, Input] = {}
        self._showing = False
        self.values: dict[str, Any] = {}
        self.problem = ""  # the first field that cannot be read, which counts as empty

    def make_inputs(self) -> Mapping[str, Input]:
        raise NotImplementedError

    def show_rule(self, rule: Rule) -> None:
        self.values = {name: getattr(rule, name) for name in " ".join(self.lines).split()}
        self.problem = ""
        self._show_values()
        self._summarise()

    def build(self) -> QLayout:
        self._inputs = self.make_inputs()
        self._show_values()
        for control in self._inputs.values():
            changed = control.textChanged if isinstance(control, TextField) else control.committed
            changed.connect(self._read)
        form = labelled([self._inputs[name] for name in line.split()] for line in self.lines)
        form.setFixedWidth(_WIDTH)
        for control in self._inputs.values():
            if isinstance(control, Chips):  # It must know its width to know its height.
                control.resize(_WIDTH, control.height())
        self._said = ElidedLabel(tone="bad")
        footer = row((self._said, 1), Button("Done", self.hidePopup, kind="link"))
        return column(form, footer, gap=4, margins=(14, 12, 14, 6))

    def prepare(self) -> None:
        self._said.setText(self.problem)
        first: QWidget = self._inputs[self.lines[0].split()[0]]
        first.setFocus()

    def _show_values(self) -> None:
        self._showing = True
        for name, control in self._inputs.items():
            control.show_value(self.values[name])
        self._showing = False

    def _read(self) -> None:
        if self._showing:
            return
        self.problem = ""
        for name, control in self._inputs.items():
            try:
                self.values[name] = control.value()
            except BadInput as error:
                self.values[name] = None
                self.problem = self.problem or str(error)
        self._said.setText(self.problem.partition(": ")[2])
        self._summarise()
        self.edited.emit()

    def _summarise(self) -> None:
        rule = replace(ANY_COFFEE, **self.values).search
        details = label_of(rule.describe()) if rule != ANY_COFFEE else ""
        self.summarise(shorten(details, 24), details)


class BagFields(Fields):
    lines = ("min_weight_g max_weight_g", "max_price max_unit_price unit", "grinds")

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Bag and price")

    def make_inputs(self) -> Mapping[str, Input]:
        currency = usual_currency(self._context)

        def price(name: str) -> ReadField:
            hint = f"Any, or 12 {currency}"
            return ReadField(name, hint, lambda typed: typed_money(typed, currency), _money_text)

        return {
            "min_weight_g": ReadField("Smallest size", "Any", typed_grams, "{} g".format),
            "max_weight_g": ReadField("Largest size", "Any, or 250 g", typed_grams, "{} g".format),
            "max_price": price("Highest price"),
            "max_unit_price": price("Highest unit price"),
            "unit": Choice("Per", UNIT_NAMES.items()),
            "grinds": Chips("Grind", named(Grind)),
        }


class OtherFields(Fields):
    lines = (
        "notes regions producers",
        "decaf blend min_altitude_m max_altitude_m",
        "include exclude",
        "brews",
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, "More")

    def make_inputs(self) -> Mapping[str, Input]:
        words = {
            "notes": WordsField("Tasting notes", "Any, or berry"),
            "regions": WordsField("Region", "Any"),
            "producers": WordsField("Producer or farm", "Any"),
            "include": WordsField("With one of the words", "In its name, tags, size or profile"),
            "exclude": WordsField("Without the words", "Such as capsules"),
        }
        offer_vocabularies(self._context.host, words)
        metres = "{} m".format
        return {
            **words,
            "decaf": Choice("Decaf", [(None, _EITHER), (True, "Only decaf"), (False, "No decaf")]),
            "blend": Choice(
                "Blends", [(None, _EITHER), (True, "Only blends"), (False, "No blends")]
            ),
            "min_altitude_m": ReadField(
                "Lowest altitude", "Any", lambda typed: typed_altitude(typed)[0], metres
            ),
            "max_altitude_m": ReadField(
                "Highest altitude", "Any", lambda typed: typed_altitude(typed)[1], metres
            ),
            "brews": Chips("Roasted for", named(Brew)),
        }


def usual_currency(context: Context) -> str:
    """The home currency, else the system's if a followed shop has it, else that of most shops."""
    own = user_locale().currencySymbol(QLocale.CurrencySymbolFormat.CurrencyIsoCode)
    used = context.queries.currencies()
    return context.settings.home_currency or (own if own in used or not used else used[0])


def ceiling_note(context: Context, rule: Rule) -> str:
    """Without rates, a highest price leaves out the shops that use another currency."""
    limit = rule.max_price or rule.max_unit_price
    if limit and not context.shopper.rates and set(context.queries.currencies()) - {limit.currency}:
        return f"Only prices in {limit.currency} count."
    return ""


def _money_text(price: Money) -> str:
    return f"{price.amount} {price.currency}"
