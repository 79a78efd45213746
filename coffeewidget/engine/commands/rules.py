"""Saving watch rules, and finding what they match."""

from dataclasses import replace
from typing import Any

from coffeewidget.coffee.typed import spelled
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.errors import BadInput
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.text import one_line
from coffeewidget.engine.services import Services

# A rule's field, and the vocabulary that its words come from.
_RULE_VOCABULARIES = {
    "countries": "country",
    "regions": "region",
    "processes": "process",
    "varieties": "variety",
    "roasts": "roast",
    "notes": "note",
    "brews": "brew",
    "grinds": "grind",
}


class RuleCommands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def save(self, rule: Rule) -> Rule:
        return self._store.preferences.save_rule(self.understood(rule))

    def set_enabled(self, rule_id: int, *, enabled: bool) -> None:
        with self._store.transaction():
            self._store.preferences.save_rule(replace(self._rule(rule_id), enabled=enabled))

    def remove(self, rule_id: int) -> None:
        self._store.preferences.remove_rule(self._rule(rule_id).id)

    def vocabulary(self, kind: str) -> list[str]:
        """The words that the dictionaries have for a country, a variety and so on."""
        return self._services.reader.choices(kind)

    def understood(self, rule: Rule) -> Rule:
        """In the profiles' spelling. A word that could never match is refused."""
        fields: dict[str, Any] = {}
        for name, kind in _RULE_VOCABULARIES.items():
            words = (spelled(self._services.reader, kind, word) for word in getattr(rule, name))
            fields[name] = tuple(dict.fromkeys(words))
        rule = replace(rule, name=one_line(rule.name), **fields)
        rule.validate()
        return rule

    async def matches(self, rule: Rule) -> list[int]:
        """The listed products that fit the rule now, in stock or not."""
        shopper = self._store.shopper(self._services.settings)
        return self._store.search.ids(ProductQuery(rule=self.understood(rule)), shopper)

    def _rule(self, rule_id: int) -> Rule:
        for rule in self._store.preferences.rules():
            if rule.id == rule_id:
                return rule
        raise BadInput(f"There is no rule {rule_id}; `coffeewidget rule list` lists them.")
