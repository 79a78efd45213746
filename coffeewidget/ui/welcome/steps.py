"""What the first run asks: roasters, and what the user likes and buys."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.engine.engine import Engine
from coffeewidget.ui.adding.import_dialog import ImportDialog
from coffeewidget.ui.adding.restoring import restore_from_file
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Card, Scroller, column, labelled, row
from coffeewidget.ui.look.controls import Button, Label, Switch
from coffeewidget.ui.search.likes import Likes
from coffeewidget.ui.settings.bag import bag_inputs
from coffeewidget.ui.settings.currency import CurrencyRow
from coffeewidget.ui.settings.page import save_settings
from coffeewidget.ui.welcome.picker import Picker


class RoastersStep(QWidget):
    restored = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.picker = Picker(context)
        self.at_login = Switch("Launch at login")
        self.at_login.setToolTip("Alerts come only while it runs.")
        self.at_login.show_value(True)
        others = row(
            Button("Import a list…", self._import, kind="link"),
            Button("Restore a backup…", self._restore, kind="link"),
            STRETCH,
            Label("Launch at login"),
            self.at_login,
        )
        self.setLayout(column((self.picker, 1), others))
        self.setFocusProxy(self.picker.search)

    def save_country(self) -> None:
        """Jobs run in order, so the first reading is already in this country's prices."""
        self._context.change_settings(country=self.picker.country.value())

    def _import(self) -> None:
        self.save_country()
        ImportDialog(self._context, self).open()

    def _restore(self) -> None:
        restore_from_file(self._context, self, self.restored.emit)


class TasteStep(Scroller):
    edited = Signal()

    def __init__(self, context: Context) -> None:
        self._context = context
        self._saved: list[Rule] = []
        self.likes = Likes(context)
        self._grind, self._sizes = bag_inputs()
        self._grind.show_value(context.settings.my_grind)
        self._sizes.show_value(context.settings.my_sizes)
        bag = labelled([(self._grind, self._sizes)])
        super().__init__(column(bag, self.likes, Card(CurrencyRow(context)), STRETCH, gap=14))
        self.setFocusProxy(self._grind)
        self._sizes.textEdited.connect(self.edited)

    def save(self, done: Callable[[], None], failed: Callable[[str], None]) -> None:
        def on_saved(rules: list[Rule]) -> None:
            self._saved = rules
            done()

        bag = {"my_grind": self._grind.value(), "my_sizes": self._sizes.value()}
        job = partial(_save_taste, bag, self.likes.rules(), self._saved)
        self._context.host.submit(job, done=on_saved, failed=failed, owner=self)


def _save_taste(
    bag: dict[str, Any], rules: list[Rule], earlier: list[Rule], engine: Engine
) -> list[Rule]:
    """`earlier` are the rules of this step's last visit, which these replace."""
    save_settings(engine, bag)
    for rule in earlier:
        if rule in engine.queries.rules():
            engine.rules.remove(rule.id)
    return engine.rules.save_all(rules)
