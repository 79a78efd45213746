"""How a rule that was meant as two may come apart. An origin keeps its process."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.words import MAX_CHARACTERS, Term, Words

Halves = tuple[Rule, Rule]
Read = Callable[[str], Words | None]

# The likeliest comes first: "washed Ethiopians, and Geshas".
_OWN_WISHES = ("varieties", "producers", "notes")
_ORIGINS = {"regions", "countries"}
WISHES = (*_OWN_WISHES, *sorted(_ORIGINS), "processes")
_NAMING = {"varieties", "producers", *_ORIGINS}  # The others describe: "washed", "berry".
_SEPARATOR = re.compile(r"(?:\s*(?:[,;&]|\b(?:and|or)\b))+", re.IGNORECASE)


def listed_halves(rule: Rule, read: Read) -> Iterator[Halves]:
    """Where its words have a comma, an "and" or an "or". Both keep the filters."""
    typed = str(rule.words or "")[:MAX_CHARACTERS]
    meant = _meanings(rule.terms)
    for separator in _SEPARATOR.finditer(typed):
        first = read(typed[: separator.start()])
        second = read(typed[separator.end() :])
        if first and second and _stand_alone(first.terms, second.terms):
            is_within_a_name = _meanings(first.terms + second.terms) != meant
            if not is_within_a_name:
                yield replace(rule, words=first), replace(rule, words=second)


def is_plainly_a_list(halves: Halves) -> bool:
    """As "washed ethiopians or geshas" is, and "washed kenya or rwanda" is not."""
    first, second = (half.terms for half in halves)
    are_alternatives = set(first[-1].traits) & set(second[0].traits)
    each_names_coffee = _wished(first) & _NAMING and _wished(second) & _NAMING
    return bool(each_names_coffee and not are_alternatives and len(_wished(first + second)) > 2)


def ways_to_split(rule: Rule) -> Iterator[Halves]:
    """The rule without one of its wishes, and that wish. Both keep the bag, the price and so on."""
    terms = rule.terms
    no_wishes: dict[str, Any] = dict.fromkeys(WISHES, ())
    wished = [field for field in WISHES if getattr(rule, field)]
    known = [term for term in terms if _wished([term])]
    if len(wished) + len(known) < 2:
        return
    shared = [term for term in terms if term not in known]
    bare = replace(rule, words=Words.of(shared), **no_wishes)
    for place in range(1, len(known)):  # "washed ethiopians natural kenyans"
        first, second = known[:place], known[place:]
        begins_again = _wished(first) & _wished(second[:1]) & {"countries", "processes"}
        if begins_again and _stand_alone(first, second):
            yield _without(rule, second), _without(rule, first)
    for field in _OWN_WISHES:
        if field in wished:
            wish: dict[str, Any] = {field: getattr(rule, field)}
            yield replace(rule, **{field: no_wishes[field]}), replace(bare, **wish)
        for term in known:
            if field in term.traits and "processes" not in term.traits:  # "Honey" is both.
                yield _without(rule, [term]), replace(bare, words=Words.of([term, *shared]))


def _stand_alone(first: Sequence[Term], second: Sequence[Term]) -> bool:
    """Not so in "washed and natural ethiopians", where the origin is of both."""
    for one, other in ((first, second), (second, first)):
        is_only_process = all("processes" in term.traits for term in one if _wished([term]))
        if not _wished(one) or (is_only_process and _wished(other) & _ORIGINS):
            return False
    return True


def _meanings(terms: Sequence[Term]) -> list[tuple[str, str]]:
    return [meaning for term in terms for meaning in term.meanings]


def _wished(terms: Sequence[Term]) -> set[str]:
    return {name for name, _ in _meanings(terms) if name in WISHES}


def _without(rule: Rule, unwanted: Sequence[Term]) -> Rule:
    return replace(rule, words=Words.of(term for term in rule.terms if term not in unwanted))
