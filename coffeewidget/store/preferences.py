"""What the user asked for: rules, stars, mutes and corrections."""

import json
from dataclasses import replace
from decimal import Decimal
from typing import Any, get_type_hints

import msgspec

from coffeewidget.core.alerts.interests import Interests, Star
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.errors import BadInput
from coffeewidget.core.products import CoffeeItem, CoffeeProfile, Variant
from coffeewidget.core.sources import Source
from coffeewidget.store.cells import amount, money, set_fields, to_json
from coffeewidget.store.database import Database

_LIMITS = ("max_price", "max_unit_price")  # stored as [amount, currency]
_FIELD_TYPES = get_type_hints(CoffeeItem) | get_type_hints(CoffeeProfile) | get_type_hints(Variant)


class PreferenceStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    def interests(self, source: Source, min_drop_percent: float) -> Interests:
        muted = self._db.column("SELECT id FROM products WHERE source_id = ? AND muted", source.id)
        return Interests(
            source,
            self.rules(),
            self.stars(),
            frozenset(muted),
            self.corrections(source.id),
            Decimal(str(min_drop_percent)),
        )

    def rules(self) -> list[Rule]:
        rows = self._db.rows("SELECT id, criteria FROM rules ORDER BY id")
        return [rule_from(rule_id, json.loads(criteria)) for rule_id, criteria in rows]

    def save_rule(self, rule: Rule) -> Rule:
        criteria = to_json(_criteria(rule))
        if not rule.id:
            return replace(rule, id=self._db.insert("rules", {"criteria": criteria}))
        if not self._db.run("UPDATE rules SET criteria = ? WHERE id = ?", criteria, rule.id):
            raise BadInput(f"There is no rule {rule.id} any more.")
        return rule

    def move_roaster(self, old_url: str, new_url: str) -> None:
        for rule in self.rules():
            if old_url in rule.roasters:
                roasters = tuple(new_url if url == old_url else url for url in rule.roasters)
                self.save_rule(replace(rule, roasters=roasters))

    def remove_rule(self, rule_id: int) -> bool:
        return bool(self._db.run("DELETE FROM rules WHERE id = ?", rule_id))

    def stars(self, product_id: int | None = None) -> list[Star]:
        rows = self._db.rows("SELECT * FROM stars WHERE ?1 IS NULL OR product_id = ?1", product_id)
        return [
            Star(row["product_id"], row["variant_id"], money(row["target"], row["currency"]))
            for row in rows
        ]

    def star(self, star: Star) -> None:
        values = {
            "product_id": star.product_id,
            "variant_id": star.variant_id,
            "target": amount(star.target),
            "currency": star.target.currency if star.target else None,
        }
        self._db.insert("stars", values, replace=True)

    def unstar(self, product_id: int, variant_id: int | None = None) -> None:
        """Without a variant, every star of the product goes."""
        sql = "DELETE FROM stars WHERE product_id = ?1 AND (?2 IS NULL OR variant_id = ?2)"
        self._db.run(sql, product_id, variant_id)

    def remove_star(self, star: Star) -> None:
        sql = "DELETE FROM stars WHERE product_id = ? AND variant_id IS ?"
        self._db.run(sql, star.product_id, star.variant_id)

    def mute(self, product_id: int, *, muted: bool) -> None:
        """Also where another source lists the same page."""
        self._db.run(
            """UPDATE products SET muted = ?2 WHERE id = ?1
               OR (url, title) = (SELECT url, title FROM products WHERE id = ?1 AND url != '')""",
            product_id,
            muted,
        )

    def corrections(self, source_id: int | None = None) -> dict[int, dict[str, Any]]:
        found: dict[int, dict[str, Any]] = {}
        for product_id, field, value in self._db.rows(
            """SELECT product_id, field, value FROM corrections
               CROSS JOIN products ON id = product_id WHERE ?1 IS NULL OR source_id = ?1""",
            source_id,
        ):
            found.setdefault(product_id, {})[field] = correction_from(field, value)
        return found

    def correct(self, product_id: int, field: str, value: Any) -> None:
        row = {"product_id": product_id, "field": field, "value": to_json(value)}
        self._db.insert("corrections", row, replace=True)

    def uncorrect(self, product_id: int) -> None:
        self._db.run("DELETE FROM corrections WHERE product_id = ?", product_id)


def _criteria(rule: Rule) -> dict[str, Any]:
    values: dict[str, Any] = set_fields(rule, ["id"]) | {"events": rule.events}
    for name in _LIMITS:
        if name in values:
            values[name] = [amount(values[name]), values[name].currency]
    if rule.words:
        values["words"] = msgspec.to_builtins(rule.words)
    if "min_drop_percent" in values:
        values["min_drop_percent"] = str(values["min_drop_percent"])
    return values


def rule_from(rule_id: int, criteria: dict[str, Any]) -> Rule:
    for name in _LIMITS:
        if name in criteria:
            criteria[name] = dict(zip(("amount", "currency"), criteria[name], strict=True))
    return msgspec.convert(criteria | {"id": rule_id}, Rule)


def correction_from(field: str, text: str) -> Any:
    return msgspec.convert(json.loads(text), _FIELD_TYPES[field.partition(":")[0]])
