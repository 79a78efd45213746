"""What I like, as things to tick."""

from functools import partial

from PySide6.QtWidgets import QWidget

from coffeewidget.core.alerts.likes import rules_for, what_alerts
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import Chips, named
from coffeewidget.ui.forms.layouts import STRETCH, column, row
from coffeewidget.ui.look.controls import Label
from coffeewidget.ui.search.lent_glossary import LentGlossary
from coffeewidget.ui.search.picker import Picker

# The few that most people would look for. The vocabulary has the others.
_ROWS = {
    "countries": ("Origin", ("Ethiopia", "Kenya", "Colombia", "Brazil")),
    "processes": ("Process", ("washed", "natural", "honey")),
    "varieties": ("Variety", ("Gesha", "Pink Bourbon", "SL28")),
    "notes": ("Notes", ("berry", "floral", "citrus", "chocolate")),
    "roasts": ("Roast", ("light", "medium", "dark")),
}
_NAME_WIDTH = 54


class Likes(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._glossary = LentGlossary(context.host, self)
        self._glossary.arrived.connect(self._offer_others)
        self._chips = {field: Chips(name, named(few)) for field, (name, few) in _ROWS.items()}
        self._others = {
            field: Picker(f"Other {name.lower()}", partial(self._glossary.meant, field), "Other")
            for field, (name, _) in _ROWS.items()
            if field != "roasts"
        }
        self._outcome = Label(tone="muted", wrap=True)
        lines = column(gap=4)
        for field, chips in self._chips.items():
            chips.committed.connect(self._explain)
            name = Label(chips.accessibleName())
            name.setMinimumWidth(_NAME_WIDTH)
            line = row(name, (chips, 1), gap=6)
            if other := self._others.get(field):
                other.setFixedWidth(84)
                other.opening.connect(self._glossary.ask)
                other.committed.connect(self._explain)
                line.addWidget(other)
            lines.addLayout(line)
        self.setLayout(column(lines, self._outcome, STRETCH))
        self._explain()

    def rules(self) -> list[Rule]:
        ticked = {field: chips.value() for field, chips in self._chips.items()}
        for field, other in self._others.items():
            ticked[field] += other.value()
        return rules_for(**ticked)

    def _offer_others(self) -> None:
        for field, other in self._others.items():
            choices = self._glossary.choices(field)
            other.offer_values(named(one for one in choices if one not in _ROWS[field][1]))

    def _explain(self) -> None:
        self._outcome.setText(what_alerts(self.rules()))
