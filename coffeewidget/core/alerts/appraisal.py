"""What to tell someone of a search or a rule, beyond its matches."""

from msgspec import Struct

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.alerts.splitting import WISHES
from coffeewidget.core.text import counted, shorten
from coffeewidget.core.traits import RULE_TRAITS


class Appraisal(Struct, frozen=True):
    rule: Rule
    ids: tuple[int, ...]
    unread: int  # left out only because a field could not be read
    halves: tuple[tuple[Rule, int], ...] = ()  # of a rule meant as two, and their counts
    held_back: tuple[tuple[str, int], ...] = ()  # if it finds nothing: causes, and their counts

    @property
    def left_out(self) -> str:
        if not self.unread:
            return ""
        *others, last = readings_of(self.rule)
        fields = f"{', '.join(others)} or {last}" if others else last
        verb = (
            "is left out only because its"
            if self.unread == 1
            else "are left out only because their"
        )
        return f"{counted(self.unread, 'coffee')} {verb} {fields} could not be read."

    @property
    def why_none(self) -> str:
        if not self.held_back:
            return ""
        total = sum(count for _, count in self.held_back)
        causes = [f"{counted(count, 'is', 'are')} {cause}" for cause, count in self.held_back]
        if len(causes) == 1:
            causes = [f"{'it is' if total == 1 else 'they are'} {self.held_back[0][0]}"]
        return f"{counted(total, 'coffee fits', 'coffees fit')}, but {' and '.join(causes)}."

    @property
    def remarks(self) -> str:
        return f"{self.why_none} {self.left_out}".strip()

    @property
    def is_impossible(self) -> bool:
        return not (self.ids or self.held_back)

    @property
    def as_two(self) -> str:
        if not self.halves:
            return ""
        each = (f"{count:,} for {shorten(_wishes(rule), 40)}" for rule, count in self.halves)
        lead = "No coffee is both, but" if self.is_impossible else "Taken apart,"
        return f"{lead} there are {' and '.join(each)}. Did you mean two rules?"


def _wishes(rule: Rule) -> str:
    return Rule(words=rule.words, **{field: getattr(rule, field) for field in WISHES}).describe()


def readings_of(rule: Rule) -> list[str]:
    """The things that it asks about, and that a shop may leave unsaid."""
    meant = {name for term in rule.terms for name in term.fields_asked_for}
    asked = [
        trait.label
        for field, trait in RULE_TRAITS.items()
        if field in meant or ((wanted := getattr(rule, field)) and not trait.allows_unknown(wanted))
    ]
    figures = {
        "altitude": rule.min_altitude_m or rule.max_altitude_m,
        "size": rule.min_weight_g or rule.max_weight_g or rule.max_unit_price,
        "price": rule.max_price or rule.max_unit_price,
    }
    return asked + [label for label, limit in figures.items() if limit]
