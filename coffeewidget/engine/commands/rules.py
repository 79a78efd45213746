"""Saving watch rules, and finding what they match."""

import asyncio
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
        rule = self.understood(rule)
        candidates = self._candidates(rule)
        beyond_the_index = replace(
            rule, countries=(), processes=(), roasts=(), min_weight_g=None, max_weight_g=None
        )
        if beyond_the_index.describe() == Rule().describe():
            return candidates
        urls = {source.id: source.url for source in self._store.sources.all()}
        schemes = self._services.settings.loyalty_schemes
        found = []
        for count, (source_id, product) in enumerate(self._store.browse.products(candidates), 1):
            item = product.item
            a_size_fits = any(
                not rule.variant_miss(item, variant, variant.payable(schemes))
                for variant in item.variants
            )
            if a_size_fits and not rule.product_miss(item, urls.get(source_id, "")):
                found.append(product.id)
            if count % 200 == 0:
                await asyncio.sleep(0)
        return found

    def _candidates(self, rule: Rule) -> list[int]:
        """Narrowed by the search index, but only on the fields that a rule matches exactly."""
        search = self._store.search.ids
        ids = search(ProductQuery(min_weight_g=rule.min_weight_g, max_weight_g=rule.max_weight_g))
        for queries in (
            [ProductQuery(country=country) for country in rule.countries],
            [ProductQuery(process=process) for process in rule.processes],
            [ProductQuery(roast=roast) for roast in rule.roasts],
        ):
            if queries:
                fitting = {key for query in queries for key in search(query)}
                ids = [key for key in ids if key in fitting]
        return ids

    def _rule(self, rule_id: int) -> Rule:
        for rule in self._store.preferences.rules():
            if rule.id == rule_id:
                return rule
        raise BadInput(f"There is no rule {rule_id}; `coffeewidget rule list` lists them.")
