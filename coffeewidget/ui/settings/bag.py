"""Settings > My bag: what the user buys, and how prices compare."""

from coffeewidget.core.products import Grind
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.countries import country_options
from coffeewidget.ui.forms.inputs import Choice, TextField, named
from coffeewidget.ui.forms.layouts import Card, heading
from coffeewidget.ui.settings.currency import CurrencyRow
from coffeewidget.ui.settings.page import CONTROL_WIDTH, FormPage

_UNITS = [("100g", "Per 100 g"), ("lb", "Per pound")]


def bag_inputs(width: int = 0) -> tuple[Choice, TextField]:
    """For the settings `my_grind` and `my_sizes`."""
    grind = Choice("My grind", [(None, "Any grind"), *named(Grind)], width=width)
    return grind, TextField("My sizes", "Any, or as 200g-500g", width=width)


class BagPage(FormPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        bindings = self.bindings
        grind, sizes = bag_inputs(CONTROL_WIDTH)
        bag = Card(
            bindings.row("my_grind", grind, "A bag with no stated grind or size always fits."),
            bindings.row(
                "my_sizes",
                sizes,
                "Only your bag alerts, and cards show its price. A star on one size alerts anyway.",
            ),
        )
        prices = Card(
            CurrencyRow(context),
            bindings.row("unit", Choice("Unit prices", _UNITS, width=CONTROL_WIDTH)),
            bindings.row(
                "country",
                Choice("Your country", country_options("Not set"), width=CONTROL_WIDTH),
                "The market of roasters that you add from now on.",
            ),
        )
        self.arrange("My bag", heading("What I buy"), bag, heading("Prices"), prices)
