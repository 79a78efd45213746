"""Whether the user bought this coffee, and what they thought of it."""

from coffeewidget.ui.browse.section import Section


class VerdictSection(Section):
    def fill(self) -> bool:
        return False
