"""A rule as a form: the filters of a search, and under them what only a rule has."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coffeewidget.core.alerts.notices import HEADLINES
from coffeewidget.core.alerts.rules import RULE_EVENTS, USUAL_EVENTS, Rule
from coffeewidget.core.errors import BadInput
from coffeewidget.core.money import typed_percent
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import Chips, TextField
from coffeewidget.ui.forms.layouts import STRETCH, Expander, column, labelled
from coffeewidget.ui.search.fields import ReadField
from coffeewidget.ui.search.rule_filters import RuleFilters

EVENT_NAMES = {kind: HEADLINES[kind] for kind in RULE_EVENTS}


class RuleForm(QWidget):
    edited = Signal()

    def __init__(self, context: Context, rule: Rule) -> None:
        super().__init__()
        self._rule = rule
        self.filters = RuleFilters(context)
        self._events = Chips("Alert on", EVENT_NAMES.items())
        self._name = TextField("Name", "Optional")
        usual_drop = f"{context.settings.thresholds.min_drop_percent:g}% (default)"
        self._drop = ReadField("Least drop", usual_drop, typed_percent, "{}%".format)
        for signal in (
            self.filters.typed,
            self.filters.chosen,
            self._events.committed,
            self._drop.textChanged,
        ):
            signal.connect(self.edited)
        rest = labelled([[self._events], [self._name, self._drop]])
        self.more = Expander("Events, name and least drop", lambda: rest)
        self.setLayout(column(self.filters, self.more, STRETCH, gap=10))
        self.show_rule(rule)

    def show_rule(self, rule: Rule) -> None:
        self._rule = rule
        self.filters.show_rule(rule)
        self._events.show_value(rule.events)
        self._name.show_value(rule.name)
        self._drop.show_value(rule.min_drop_percent)
        if rule.name or rule.min_drop_percent is not None or rule.events != USUAL_EVENTS:
            self.more.set_open(True)

    def rule(self) -> Rule:
        """Raises BadInput for the first thing that cannot be read."""
        if self.filters.problem:
            raise BadInput(self.filters.problem)
        rule = replace(
            self.filters.rule(),
            name=self._name.value(),
            min_drop_percent=self._drop.value(),
            events=self._events.value(),
            enabled=self._rule.enabled,
            id=self._rule.id,
        )
        rule.validate()
        return rule
