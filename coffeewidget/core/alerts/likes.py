"""Turns a few ticked likes into rules."""

from collections.abc import Sequence
from dataclasses import replace

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.products import Roast
from coffeewidget.core.traits import UNSTATED

Ticked = tuple[str, ...]
# Shops draw the lines between roasts differently.
_NEAR: dict[str, Ticked] = {
    Roast.LIGHT: (Roast.LIGHT, Roast.MEDIUM_LIGHT),
    Roast.MEDIUM: (Roast.MEDIUM_LIGHT, Roast.MEDIUM, Roast.MEDIUM_DARK),
    Roast.DARK: (Roast.MEDIUM_DARK, Roast.DARK),
}


def rules_for(
    *,
    countries: Ticked = (),
    processes: Ticked = (),
    varieties: Ticked = (),
    notes: Ticked = (),
    roasts: Ticked = (),
) -> list[Rule]:
    """Origin and process go together, as in "washed Ethiopian". A variety or a note is enough."""
    wishes = (
        Rule(countries=countries, processes=processes),
        Rule(varieties=varieties),
        Rule(notes=notes),
    )
    rules = [rule for rule in wishes if rule != Rule()]
    if not roasts:
        return rules
    near = tuple(dict.fromkeys(str(one) for roast in roasts for one in _NEAR.get(roast, [roast])))
    # Many shops state no roast, so it only keeps out the coffees that are known to have another.
    return [
        replace(rule, name=_name(replace(rule, roasts=roasts)), roasts=(*near, UNSTATED))
        for rule in rules or [Rule()]
    ]


def what_alerts(rules: Sequence[Rule]) -> str:
    """Of rules that `rules_for` made."""
    if not rules:
        return "With nothing ticked, you hear of every coffee."
    conditions = "; or if it ".join(filter(None, map(_condition, rules)))
    roasts = _either(["not stated" if one == UNSTATED else one for one in rules[0].roasts])
    if not conditions:
        return f"A coffee alerts if its roast is {roasts}."
    proviso = roasts and f" Its roast must also be {roasts}."
    return f"A coffee alerts if it {conditions}.{proviso}"


def _condition(rule: Rule) -> str:
    origin = rule.countries and f"from {_either(rule.countries)}"
    if origin and rule.processes:
        return f"is both {_either(rule.processes)} and {origin}"
    if kind := origin or _either(rule.processes or rule.varieties):
        return f"is {kind}"
    return f"has {_either(rule.notes)} notes" if rule.notes else ""


def _either(values: Sequence[str]) -> str:
    return " or ".join(values).replace("_", "-")


def _name(rule: Rule) -> str:
    described = rule.describe()
    return described[:1].upper() + described[1:]
