"""What is known of the coffee itself, and the way to correct it."""

from PySide6.QtCore import Qt

from coffeewidget.core.products import CoffeeProfile
from coffeewidget.core.text import shorten
from coffeewidget.ui.browse.correction import CorrectionDialog
from coffeewidget.ui.browse.section import Section
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Card, column, heading, panel, row
from coffeewidget.ui.look.controls import Button, Label
from coffeewidget.ui.look.formats import label_of, number

_NAMES = {
    "countries": "Origin",
    "region": "Region",
    "producers": "Producer",
    "process": "Process",
    "varieties": "Variety",
    "altitude_m": "Altitude",
    "roast": "Roast",
    "brew": "Roasted for",
    "notes": "Notes",
    "decaf": "Decaf",
    "blend": "Blend",
}


class ProfileSection(Section):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.facts = {
            field: (Label(name, tone="muted"), Label(wrap=True)) for field, name in _NAMES.items()
        }
        self._unknown = Label(
            "The shop says nothing of its origin or roast. Add what you know with Correct.",
            tone="muted",
            wrap=True,
        )
        lines = []
        for name, value in self.facts.values():
            name.setFixedWidth(name.fontMetrics().horizontalAdvance(_NAMES["brew"]) + 12)
            name.setAlignment(Qt.AlignmentFlag.AlignTop)
            lines.append(panel(row(name, (value, 1))))
        self._lines = dict(zip(self.facts, lines, strict=True))
        correct = Button("Correct", self._correct, kind="link", icon="edit")
        top = row(heading("Profile"), STRETCH, column(correct, margins=(0, 12, 0, 0)))
        facts = column(*lines, self._unknown, gap=6, margins=(16, 12, 16, 12))
        self.setLayout(column(top, Card(panel(facts)), gap=2))

    def fill(self) -> bool:
        texts = {field: profile_text(self.detail.item.profile, field) for field in _NAMES}
        for field, text in texts.items():
            if field in self.detail.corrections:
                text = f"{text or 'None'} (your correction)"
            self.facts[field][1].setText(text)
            self._lines[field].setVisible(bool(text))
        self._unknown.setVisible(not any(texts.values()))
        return True

    def _correct(self) -> None:
        CorrectionDialog(self.context, self, self.detail).open()


def profile_text(profile: CoffeeProfile, field: str) -> str:
    value = getattr(profile, field)
    if not value:
        return ""
    if field == "altitude_m":
        return " to ".join(map(number, dict.fromkeys(value))) + " m"
    if value is True:
        return "Yes"
    return label_of(shorten(", ".join(value) if isinstance(value, tuple) else value, 300))
