"""Writing a rule, with a live count of the coffees that it matches."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from coffeewidget.core.alerts.appraisal import Appraisal
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.errors import BadInput
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.text import counted, shorten
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Card, Note, Scroller, column, panel, row
from coffeewidget.ui.forms.windows import Dialog
from coffeewidget.ui.look.controls import Button, ElidedLabel, GlyphLabel, Label, tooltip
from coffeewidget.ui.look.formats import label_of
from coffeewidget.ui.search.advice import Advice
from coffeewidget.ui.search.appraiser import Appraiser
from coffeewidget.ui.search.fields import ceiling_note
from coffeewidget.ui.settings.rule_form import RuleForm

PAUSE_MS = 300
EXAMPLES = 4
_CARRIED_OVER = (
    "min_weight_g",
    "max_weight_g",
    "grinds",
    "max_price",
    "max_unit_price",
    "unit",
    "min_drop_percent",
    "events",
)


class RuleDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget, rule: Rule) -> None:
        super().__init__(parent, "Edit rule" if rule.id else "New rule", width=740, height=560)
        self._context = context
        self.form = RuleForm(context, rule)
        self.note = Note()
        self._saving = False
        self._appraiser = Appraiser(context.host, self, PAUSE_MS)
        self._appraiser.appraised.connect(self._show_matches)
        self._appraiser.failed.connect(self._show_problem)
        self.form.edited.connect(self._count)
        self.finished.connect(self._appraiser.stop)

        self._glyph = GlyphLabel("cup", "accent", 24)
        self.count = ElidedLabel("Counting…", strong=True)
        self.meaning = Label(wrap=True)
        self._examples = ElidedLabel(tone="muted", scale=0.92)
        self._advice = Advice(wrap=True)
        words = column(self.count, self.meaning, self._examples, self._advice, gap=2)
        summary = Card(panel(row(self._glyph, (words, 1), gap=14, margins=(16, 10, 14, 10))))
        lead = Label(
            "A rule is a saved search. All of it must hold; within a filter, any one will do.",
            tone="muted",
            wrap=True,
        )
        form = Scroller(column(lead, self.form, gap=10, margins=(0, 0, 6, 0)))
        again = Button("Save and add another", partial(self._save, again=True))
        again.setToolTip(tooltip("Starts a new rule with the same size, price and events."))
        save = Button("Save", self._save, kind="primary")
        save.setDefault(True)
        self.arrange(
            column((form, 1), self.note, summary, gap=10),
            again,
            STRETCH,
            save,
            Button("Cancel", self.reject),
        )
        self.form.filters.search.setFocus()
        self._count(at_once=True)

    def _count(self, *, at_once: bool = False) -> None:
        self._advice.setEnabled(False)  # It is of the rule as it was.
        try:
            query = ProductQuery(rule=self.form.rule(), alerting=True)
        except BadInput as error:
            self._appraiser.stop()
            self._show_problem(str(error))
        else:
            self._appraiser.ask(query, at_once=at_once)

    def _show_matches(self, found: Appraisal) -> None:
        ids = found.ids
        titles = [card.title for card in self._context.queries.cards(ids[:EXAMPLES])]
        self._glyph.show_glyph("cup", "accent")
        self.count.setText(f"Matches {counted(len(ids), 'coffee') if ids else 'no coffee'} now")
        self.meaning.setText(label_of(shorten(found.rule.describe(), 200)))
        self._examples.setText(" · ".join(titles) or "You are told when one appears.")
        warning = found.rule.outside(self._context.shopper.bag)
        self._examples.setVisible(bool(ids) or not (warning or found.halves))
        if warning:
            self._advice.say(warning, tone="warning")
        elif found.halves:
            split = partial(self._save_as_two, [rule for rule, _ in found.halves])
            self._advice.say(found.as_two, ("Make two rules", split), tone="warning")
        else:
            only_one = ceiling_note(self._context, found.rule)
            remedy = only_one and f"{only_one} With a home currency, in My bag, others do too."
            self._advice.say(f"{found.remarks} {remedy}".strip())
        self._advice.setEnabled(True)
        if self.note.property("tone") == "bad":
            self.note.say("")
        self.count.announce()

    def _show_problem(self, message: str) -> None:
        self._glyph.show_glyph("edit", "muted")
        self.count.setText("Not a rule yet")
        self.meaning.setText(shorten(message, 300))
        self._examples.hide()
        self._advice.say("")

    def _save(self, *, again: bool = False) -> None:
        try:
            self._submit([self.form.rule()], again=again)
        except BadInput as error:
            self.note.fail(shorten(str(error), 300))

    def _save_as_two(self, halves: Sequence[Rule]) -> None:
        """The first takes the place of the rule that is being edited."""
        first, second = halves
        self._submit([replace(first, name=self.form.rule().name), replace(second, id=0, name="")])

    def _submit(self, rules: list[Rule], *, again: bool = False) -> None:
        if self._saving:
            return
        self._saving = True
        self._context.host.submit(
            lambda engine: engine.rules.save_all(rules),
            done=self._begin_another if again else lambda _: self.accept(),
            failed=self._refused,
            owner=self,
        )

    def _refused(self, message: str) -> None:
        self._saving = False
        self.note.fail(shorten(message, 300))

    def _begin_another(self, saved: list[Rule]) -> None:
        self._saving = False
        self.title.setText("New rule")
        self.setWindowTitle("New rule")
        self.note.succeed(f"Saved: {shorten(saved[0].label, 120)}.")
        self.form.show_rule(Rule(**{name: getattr(saved[0], name) for name in _CARRIED_OVER}))
        self.form.filters.search.setFocus()
        self._count(at_once=True)
