"""The words and filters that pick coffees: a search in Browse, and a rule in its dialog."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coffeewidget.coffee.glossary import VOCABULARIES
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.errors import BadInput
from coffeewidget.core.products import Process, Roast
from coffeewidget.core.search import ANY_COFFEE
from coffeewidget.core.traits import UNSTATED
from coffeewidget.core.words import MAX_CHARACTERS, Words
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import SearchField, named
from coffeewidget.ui.forms.layouts import Flow, column, row
from coffeewidget.ui.look.controls import Button
from coffeewidget.ui.search.fields import BagFields, OtherFields
from coffeewidget.ui.search.lent_glossary import LentGlossary
from coffeewidget.ui.search.picker import Picker

_LISTS = {"countries": "Origin", "processes": "Process", "varieties": "Variety", "roasts": "Roast"}
_FIXED: dict[str, Sequence[str]] = {"processes": list(Process), "roasts": list(Roast)}


class RuleFilters(QWidget):
    typed = Signal()  # More may follow at once.
    chosen = Signal()

    def __init__(
        self, context: Context, *, beside: Sequence[QWidget] = (), clear: Button | None = None
    ) -> None:
        """`beside` goes after the search field, and `clear` after the filters."""
        super().__init__()
        self._context = context
        self._rule = ANY_COFFEE
        self._followed: set[str] = set()
        self._edited = False
        self._showing = False
        self.problem = ""  # why it is not a rule that could be saved
        self._glossary = LentGlossary(context.host, self)
        self._glossary.arrived.connect(self._on_glossary)
        self.search = SearchField("Search", "A name, or “washed kenyan”")
        self.search.setMaxLength(MAX_CHARACTERS)
        self.search.textChanged.connect(self._on_typed)
        self.pickers = {"roasters": Picker("Roaster")} | {
            field: Picker(name, partial(self._glossary.meant, field))
            for field, name in _LISTS.items()
        }
        self.forms = (BagFields(context), OtherFields(context))
        for picker in self.pickers.values():
            picker.committed.connect(self._on_chosen)
            picker.opening.connect(self._glossary.ask)
        for form in self.forms:
            form.edited.connect(self._on_typed)
        self._flow = Flow(*self.pickers.values(), *self.forms, *filter(None, [clear]))
        self.setLayout(column(row((self.search, 1), *beside), self._flow))
        self.refresh()
        self.show_rule(ANY_COFFEE)

    def rule(self) -> Rule:
        """What can be read of it; see `problem`."""
        return self._rule

    def show_rule(self, rule: Rule) -> None:
        """Emits nothing. Until it is edited, its words mean what they meant when it was saved."""
        self._rule = rule.search
        self._edited = False
        self.problem = ""
        if not rule.max_unit_price:
            rule = replace(rule, unit=self._context.settings.unit)
        self._showing = True
        self.search.show_value(str(rule.words or ""))
        self._showing = False
        for field, picker in self.pickers.items():
            picker.show_value(getattr(rule, field))
        for form in self.forms:
            form.show_rule(rule)
        self.arrange()

    def arrange(self) -> None:
        self._flow.arrange()

    def refresh(self) -> None:
        """Offers first what some coffee has. A filter on a roaster ends when that is removed."""
        queries = self._context.queries
        for field in _LISTS:
            if field in _FIXED:
                usual = named(_FIXED[field])
                rare = []
            else:
                usual = named(queries.choices(VOCABULARIES[field]))
                rare = named(self._glossary.choices(field))
            self.pickers[field].offer_values([*usual, (UNSTATED, "Not stated")], rare)
        names = {source.url: source.name for source in queries.sources()}
        gone = self._followed - names.keys()
        self._followed = set(names)
        roasters = self.pickers["roasters"]
        roasters.offer_values(names.items())
        if gone.intersection(roasters.value()):
            roasters.show_value(url for url in roasters.value() if url not in gone)
            self._on_chosen()
        self.arrange()

    def _read(self) -> None:
        self._edited = True
        values: dict[str, Any] = {field: picker.value() for field, picker in self.pickers.items()}
        for form in self.forms:
            values |= form.values
        self._rule = Rule(words=Words.plain(self.search.value()), **values).search
        self.problem = next((form.problem for form in self.forms if form.problem), "")
        try:
            self._rule.validate()
            if self._glossary.current:
                self._rule = self._glossary.current.understood(self._rule)
        except BadInput as error:
            self.problem = self.problem or str(error)
        self.arrange()

    def _on_typed(self) -> None:
        if not self._showing:
            self._glossary.ask()
            self._read()
            self.typed.emit()

    def _on_chosen(self) -> None:
        self._read()
        self.chosen.emit()

    def _on_glossary(self) -> None:
        self.refresh()
        if self._edited:
            self._on_typed()
