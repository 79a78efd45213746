"""Turns a few ticked likes into rules."""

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


def _name(rule: Rule) -> str:
    described = rule.describe()
    return described[:1].upper() + described[1:]
