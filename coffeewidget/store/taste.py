"""Which coffees suit this person."""

import json
import struct
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.known import KnownProduct
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.taste.likeness import Example, Opinion, Taste, chosen_examples
from coffeewidget.core.taste.reasons import likeness_reason, own_reason, rule_reason
from coffeewidget.core.taste.scores import Products
from coffeewidget.core.taste.traits import (
    BLEND,
    COFFEE,
    DECAF,
    counting_as,
    kind_of,
    traits_of,
    traits_of_item,
)
from coffeewidget.store.cells import id_list, to_json
from coffeewidget.store.database import Database
from coffeewidget.store.preferences import PreferenceStore
from coffeewidget.store.purchases import Purchases
from coffeewidget.store.search import Search

RULE_POINTS = 1_000  # more than any likeness
MIXED_ORIGIN_POINTS = 20  # taken from a blend that matches a rule for a country

_MARKED = """
    SELECT p.id, p.title, t.traits FROM {} JOIN tastes t ON t.product_id = p.id
    WHERE {} ORDER BY {} DESC"""
_STARRED = _MARKED.format("stars s JOIN products p ON p.id = s.product_id", "NOT muted", "s.rowid")
_MUTED = _MARKED.format("products p INDEXED BY muted_products", "muted", "p.id")


def index_taste(database: Database, product: KnownProduct) -> None:
    """`product` is stored already, and has the user's corrections applied."""
    variants = [known.variant for known in product.variants]
    traits = to_json(traits_of_item(product.item, variants))
    if traits == database.value("SELECT traits FROM tastes WHERE product_id = ?", product.id):
        return
    database.rows("DELETE FROM tastes WHERE product_id = ?", product.id)  # and from its sets
    database.insert("tastes", {"product_id": product.id, "traits": traits})
    database.rows(
        """INSERT INTO taste_sets SELECT value, ?1 / 64, 1 << ?1 % 64 FROM json_each(?2) WHERE true
           ON CONFLICT (trait, block) DO UPDATE SET bits = bits | excluded.bits""",
        product.id,
        traits,
    )


@dataclass(frozen=True, slots=True)
class _Ranking:
    taste: Taste
    points: Sequence[int]  # by id
    rules: Sequence[str | None]  # by id: the label of one that it matches
    opinions: Mapping[int | None, Opinion]
    prices: Mapping[str, Collection[str]]  # for each price, those of examples that it is near


class ForYou:
    def __init__(
        self, database: Database, search: Search, preferences: PreferenceStore, purchases: Purchases
    ) -> None:
        self._db = database
        self._search = search
        self._preferences = preferences
        self._purchases = purchases
        self._kept: tuple[object, _Ranking] | None = None

    def ids(self, shopper: Shopper) -> list[int]:
        """What is in stock in my bag and is not muted, the best first."""
        found = self._search.ids(ProductQuery(in_stock=True), shopper)
        muted = set(self._db.column("SELECT id FROM products WHERE muted"))
        return self.ordered([key for key in found if key not in muted], shopper)

    def ordered(self, ids: Sequence[int], shopper: Shopper) -> list[int]:
        """All of these, the best first. Equals keep their order."""
        points = self._ranking(shopper).points
        unknown = [0] * (max(ids, default=0) + 1 - len(points))
        return sorted(ids, key=[*points, *unknown].__getitem__, reverse=True)

    def reasons(self, ids: Sequence[int], shopper: Shopper) -> dict[int, str]:
        """Why each is where it is, in a few words."""
        rows = self._db.rows(
            "SELECT * FROM tastes WHERE product_id IN (SELECT value FROM json_each(?))",
            id_list(ids),
        )
        ranking = self._ranking(shopper)
        return {key: _reason(ranking, key, json.loads(traits)) for key, traits in rows}

    def _ranking(self, shopper: Shopper) -> _Ranking:
        """Kept until anything is written, since a list asks for its reasons a page at a time."""
        state = (shopper, self._db.outside_writes(), self._db.value("SELECT total_changes()"))
        if self._kept is None or self._kept[0] != state:
            self._kept = state, self._rank(shopper)
        return self._kept[1]

    def _rank(self, shopper: Shopper) -> _Ranking:
        opinions = list(self._opinions())
        examples = chosen_examples(opinions)
        currencies = self._db.column("SELECT DISTINCT currency FROM sources WHERE currency != ''")
        traits = {COFFEE, BLEND, DECAF}.union(*(example.traits for example in examples))
        wanted = {trait: counting_as(trait, shopper, currencies) for trait in traits}
        matches = [(rule, self._matches(rule, shopper)) for rule in self._rules()]
        sets = self._sets({one for alike in wanted.values() for one in alike})
        having = {trait: reduce(or_, map(sets.__getitem__, wanted[trait])) for trait in traits}
        # Asked last, since a check may add products meanwhile.
        size = 1 + (self._db.value("SELECT seq FROM sqlite_sequence WHERE name = 'products'") or 0)

        taste = Taste.learn(examples, having)
        points = taste.points(having, size)
        rules = _favour_matches(points, matches, blends=having[BLEND])
        first = {example.product_id: example.opinion for example in reversed(opinions)}
        for key, opinion in first.items():
            if key and not opinion.is_good:
                points[key] = -RULE_POINTS
        prices: dict[str, list[str]] = {}
        for trait in traits:
            for near in wanted[trait] if kind_of(trait) == "price" else ():
                prices.setdefault(near, []).append(trait)
        return _Ranking(taste, points, rules, first, prices)

    def _opinions(self) -> Iterator[Example]:
        """A thumb says more than a star or a mute, and a later one more than an earlier."""
        for bought in self._purchases.all():
            if bought.liked is not None:
                opinion = Opinion.LIKED if bought.liked else Opinion.DISLIKED
                traits = traits_of(bought.profile, bought.price, bought.weight_g)
                yield Example(bought.product_id, bought.title, opinion, traits)
        for opinion, sql in ((Opinion.STARRED, _STARRED), (Opinion.MUTED, _MUTED)):
            for key, title, stored in self._db.rows(sql):
                yield Example(key, title, opinion, json.loads(stored))

    def _rules(self) -> list[Rule]:
        """Not one such as "any drop of 20%", which says nothing of taste."""

        def is_choosy(rule: Rule) -> bool:
            alerting = {"events": rule.events, "min_drop_percent": rule.min_drop_percent}
            return replace(rule, id=0, name="") != replace(Rule(unit=rule.unit), **alerting)

        return [rule for rule in self._preferences.rules() if rule.enabled and is_choosy(rule)]

    def _matches(self, rule: Rule, shopper: Shopper) -> list[int]:
        return self._search.ids(ProductQuery(rule=rule, in_stock=True), shopper)

    def _sets(self, traits: Collection[str]) -> dict[str, Products]:
        found = dict.fromkeys(traits, 0)
        # As one value: for each row, sqlite3 gives up the GIL and must wait for a busy engine.
        rows = self._db.value(
            """SELECT '[' || ifnull(group_concat(one), '') || ']' FROM (
                   SELECT printf('[%s,[%s],[%s]]', json_quote(trait), group_concat(block),
                       group_concat(bits)) AS one
                   FROM taste_sets WHERE trait IN (SELECT value FROM json_each(?))
                   GROUP BY trait)""",
            id_list(traits),
        )
        for trait, blocks, bits in json.loads(rows):
            whole = [0] * (max(blocks) + 1)
            for block, value in zip(blocks, bits, strict=True):
                whole[block] = value
            found[trait] = int.from_bytes(struct.pack(f"<{len(whole)}q", *whole), "little")
        return found


def _favour_matches(
    points: list[int], matches: Sequence[tuple[Rule, list[int]]], blends: Products
) -> list[str | None]:
    """Adds to `points`, and returns by id the label of the first rule that each matches."""
    labels: list[str | None] = [None] * len(points)
    is_blend = f"{blends:0{len(points)}b}"[::-1]
    for rule, ids in matches:
        label = rule.label
        wants_one_origin = bool(rule.countries) and not rule.blend
        for key in ids:
            if labels[key] is None:
                labels[key] = label
                is_mixed = wants_one_origin and is_blend[key] == "1"
                points[key] += RULE_POINTS - MIXED_ORIGIN_POINTS * is_mixed
    return labels


def _reason(ranking: _Ranking, product_id: int, traits: Sequence[str]) -> str:
    opinion = ranking.opinions.get(product_id)
    if opinion and not opinion.is_good:
        return own_reason(opinion)
    if label := ranking.rules[product_id]:
        return rule_reason(label)
    if opinion:
        return own_reason(opinion)
    counts_as = {near for trait in traits for near in ranking.prices.get(trait, [trait])}
    return likeness_reason(ranking.taste, traits, counts_as)
