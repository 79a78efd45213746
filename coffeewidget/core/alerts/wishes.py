"""What rules tell of a taste, so that a coffee which nearly matches one is suggested too."""

from collections.abc import Iterable

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.taste.likeness import Example, Opinion
from coffeewidget.core.taste.traits import DECAF, named_traits
from coffeewidget.core.taste.words import taste_words
from coffeewidget.core.traits import UNSTATED

MOST_RULES = 10


def wishes_of(rules: Iterable[Rule]) -> list[Example]:
    wishes = (Example(None, rule.label, Opinion.WISHED, _traits_wished(rule)) for rule in rules)
    return [wish for wish in wishes if wish.traits][:MOST_RULES]


def _traits_wished(rule: Rule) -> list[str]:
    """What a rule asks for, by its filters or its words, that a coffee can have a part of."""
    known = taste_words()
    meanings = [meaning for term in rule.terms for meaning in term.meanings]

    def wished(field: str) -> list[str]:
        values = (*getattr(rule, field), *(value for name, value in meanings if name == field))
        return [value for value in values if value != UNSTATED]

    kinds: dict[str, Iterable[str | None]] = {
        "origin": wished("countries"),
        "country": wished("countries"),
        "area": map(known.areas.get, wished("countries")),
        "process": wished("processes"),
        "variety": wished("varieties"),
        "roast": wished("roasts"),
        "family": (name for name in wished("notes") if name in known.families),
    }
    is_decaf = bool(rule.decaf) or ("kinds", "decaf") in meanings
    return [*[DECAF] * is_decaf, *named_traits(kinds)]
