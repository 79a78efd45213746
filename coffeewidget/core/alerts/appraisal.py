"""What to tell someone of a search or a rule, beyond its matches."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from msgspec import Struct

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.text import counted, shorten
from coffeewidget.core.traits import RULE_TRAITS
from coffeewidget.core.words import Term, Words

# What is most likely a wish of its own comes first: "washed Ethiopians, and Geshas".
_WISHES = ("varieties", "producers", "notes", "regions", "countries", "processes")


class Appraisal(Struct, frozen=True):
    rule: Rule
    ids: tuple[int, ...]
    unread: int  # left out only because a field could not be read
    halves: tuple[tuple[Rule, int], ...] = ()  # of a rule that matches nothing, and their counts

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
    def as_two(self) -> str:
        if not self.halves:
            return ""
        each = (f"{count:,} for {shorten(_wishes(rule), 40)}" for rule, count in self.halves)
        return f"No coffee is both, but there are {' and '.join(each)}. Did you mean two rules?"


def ways_to_split(rule: Rule) -> Iterator[tuple[Rule, Rule]]:
    """The rule without one of its wishes, and that wish. Both keep the bag, the price and so on."""
    terms = rule.words.terms if rule.words else ()
    no_wishes: dict[str, Any] = dict.fromkeys(_WISHES, ())
    wished = [field for field in _WISHES if getattr(rule, field)]
    known = [term for term in terms if set(term.traits) & set(_WISHES)]
    if len(wished) + len(known) < 2:
        return
    shared = [term for term in terms if term not in known]
    bare = replace(rule, words=Words.of(shared), **no_wishes)
    for field in _WISHES:
        if field in wished:
            wish: dict[str, Any] = {field: getattr(rule, field)}
            yield replace(rule, **{field: no_wishes[field]}), replace(bare, **wish)
        for term in known:
            if min(set(term.traits) & set(_WISHES), key=_WISHES.index) == field:
                yield _without(rule, terms, term), replace(bare, words=Words.of([term, *shared]))


def _without(rule: Rule, terms: tuple[Term, ...], term: Term) -> Rule:
    return replace(rule, words=Words.of(other for other in terms if other != term))


def _wishes(rule: Rule) -> str:
    return Rule(words=rule.words, **{field: getattr(rule, field) for field in _WISHES}).describe()


def readings_of(rule: Rule) -> list[str]:
    """The things that it asks about, and that a shop may leave unsaid."""
    terms = rule.words.terms if rule.words else ()
    meant = {name for term in terms for name in term.fields_asked_for}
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
