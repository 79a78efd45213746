"""The list of watch rules."""

from dataclasses import replace
from functools import partial

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.text import shorten
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import SettingRow
from coffeewidget.ui.forms.entries import Entries, Entry
from coffeewidget.ui.forms.layouts import Card, column, row
from coffeewidget.ui.forms.windows import confirm
from coffeewidget.ui.look.controls import Button, ElidedLabel, IconButton, Switch
from coffeewidget.ui.look.formats import label_of
from coffeewidget.ui.settings.rule_dialog import RuleDialog
from coffeewidget.ui.settings.rule_form import EVENT_NAMES


class RulesCard(Card):
    def __init__(self, context: Context) -> None:
        self._context = context
        self.entries = Entries(partial(RuleRow, context))
        self._top = SettingRow(
            "Rules", "", Button("New rule", self._add, kind="primary", icon="plus")
        )
        super().__init__(self._top)
        self.add(self.entries, line=False)

    def refresh(self) -> None:
        rules = self._context.queries.rules()
        self.entries.show_values({rule.id: rule for rule in rules})
        self._top.explain(
            "A coffee alerts if it fits any rule that is on, or if you starred it."
            if any(rule.enabled for rule in rules)
            else "With no rule on, every coffee alerts. Add one to hear only of what you like."
        )

    def _add(self) -> None:
        RuleDialog(self._context, self, Rule()).open()


class RuleRow(Entry[Rule]):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._rule = Rule()
        self._title = ElidedLabel()
        self._detail = ElidedLabel(tone="muted", scale=0.92)
        self._warning = ElidedLabel(tone="warning", scale=0.92)
        self._switch = Switch("")
        self._switch.committed.connect(self._toggle)
        self._buttons: dict[tuple[str, str], IconButton] = {}
        for icon, verb, action in (
            ("search", "Show the matches of", self._show_matches),
            ("edit", "Edit", self._edit),
            ("copy", "Duplicate", self._duplicate),
            ("trash", "Delete", self._ask_to_delete),
        ):
            self._buttons[icon, verb] = IconButton(icon, verb)
            self._buttons[icon, verb].clicked.connect(action)
        words = column(self._title, self._detail, self._warning, gap=1)
        buttons = row(*self._buttons.values(), gap=2)
        self.setLayout(row((words, 1), buttons, self._switch, gap=12, margins=(16, 9, 14, 9)))

    def show_value(self, value: Rule) -> None:
        warning = value.outside(self._context.shopper.bag) or ""
        self._warning.setText(warning)
        self._warning.setVisible(bool(warning))
        if value == self._rule:
            return
        self._rule = value
        name = shorten(value.label, 60)
        events = ", ".join(
            EVENT_NAMES[kind].lower() for kind in value.events if kind in EVENT_NAMES
        )
        self._title.setText(value.name or label_of(value.describe()))
        self._detail.setText(label_of(f"{value.describe()} · {events}" if value.name else events))
        self._switch.show_value(value.enabled)
        self._switch.setAccessibleName(f"Rule: {name}")
        for (icon, verb), button in self._buttons.items():
            button.relabel(icon, f"{verb} {name}")

    def _toggle(self) -> None:
        rule = replace(self._rule, enabled=self._switch.value())
        self._context.host.submit(
            lambda engine: engine.rules.set_enabled(rule.id, enabled=rule.enabled),
            failed=self._undo_toggle,
            owner=self,
        )

    def _undo_toggle(self, message: str) -> None:
        self._switch.show_value(self._rule.enabled)
        self._context.host.failed.emit(message)

    def _show_matches(self) -> None:
        self._context.wanted.matches.emit(self._rule)

    def _edit(self) -> None:
        RuleDialog(self._context, self, self._rule).open()

    def _duplicate(self) -> None:
        name = f"{self._rule.name} (copy)" if self._rule.name else ""
        RuleDialog(self._context, self, replace(self._rule, id=0, name=name, enabled=True)).open()

    def _ask_to_delete(self) -> None:
        host = self._context.host
        rule = self._rule
        confirm(
            self,
            "Delete this rule?",
            f"“{shorten(rule.label, 200)}” is forgotten. To keep it, switch it off instead.",
            "Delete",
            lambda: host.submit(lambda engine: engine.rules.remove(rule.id)),
        )
