"""Saving watch rules, and finding what they match."""

from collections.abc import Iterable
from dataclasses import replace

from coffeewidget.coffee.glossary import Glossary
from coffeewidget.core.alerts.appraisal import Appraisal
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.errors import BadInput
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.words import Words
from coffeewidget.engine.appraising import appraise
from coffeewidget.engine.services import Services

# A correction or a site profile may give these a value that no dictionary has.
_CORRECTED = {"countries": "country", "varieties": "variety"}


class RuleCommands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def save(self, rule: Rule) -> Rule:
        return self._store.preferences.save_rule(self.understood(rule))

    def save_all(self, rules: Iterable[Rule]) -> list[Rule]:
        """All of them, or none."""
        understood = [*map(self.glossary().understood, rules)]
        with self._store.transaction():
            return [*map(self._store.preferences.save_rule, understood)]

    def set_enabled(self, rule_id: int, *, enabled: bool) -> None:
        with self._store.transaction():
            self._store.preferences.save_rule(replace(self._rule(rule_id), enabled=enabled))

    def remove(self, rule_id: int) -> None:
        self._store.preferences.remove_rule(self._rule(rule_id).id)

    def vocabulary(self, kind: str) -> list[str]:
        """The words that the dictionaries have for a country, a variety and so on."""
        return self._services.reader.choices(kind)

    def glossary(self) -> Glossary:
        stored = {field: self._store.search.choices(kind) for field, kind in _CORRECTED.items()}
        return Glossary(self._services.reader, stored)

    def understood(self, rule: Rule) -> Rule:
        """In the profiles' spelling. A word that could never match is refused."""
        return self.glossary().understood(rule)

    async def matches(self, rule: Rule) -> list[int]:
        """The listed coffees that fit a saved rule: also if sold out, muted or not in my bag."""
        return self._store.search.ids(ProductQuery(rule=rule), self._services.shopper)

    async def appraise(self, query: ProductQuery) -> Appraisal:
        shopper = self._services.shopper
        return await appraise(query, shopper, self._store.search.ids, self._read_words)

    def _read_words(self, typed: str) -> Words | None:
        return self.glossary().words(typed)

    def _rule(self, rule_id: int) -> Rule:
        for rule in self._store.preferences.rules():
            if rule.id == rule_id:
                return rule
        raise BadInput(f"There is no rule {rule_id}; `coffeewidget rule list` lists them.")
