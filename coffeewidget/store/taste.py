"""Which coffees suit this person."""

import json
import struct
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

import msgspec

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.alerts.wishes import wishes_of
from coffeewidget.core.known import KnownProduct
from coffeewidget.core.search import ANY_COFFEE, ProductQuery
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.taste.likeness import Example, Opinion, Taste, chosen_examples
from coffeewidget.core.taste.reasons import likeness_reason, own_reason, rule_reason
from coffeewidget.core.taste.scores import Products
from coffeewidget.core.taste.traits import (
    BLEND,
    COFFEE,
    DECAF,
    counting_as,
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

_STARRED = """
    SELECT id, title, traits FROM stars CROSS JOIN products ON id = stars.product_id
    JOIN tastes ON tastes.product_id = id WHERE NOT muted ORDER BY stars.rowid DESC"""
_MUTED = """
    SELECT id, title, traits FROM products INDEXED BY muted_products
    JOIN tastes ON product_id = id WHERE muted ORDER BY id DESC"""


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
class Ranking:
    shopper: Shopper
    taste: Taste
    points: Sequence[int]  # by id
    rules: Sequence[Rule]
    matches: Mapping[int, int]  # by id: the place of its rule
    opinions: Mapping[int | None, Opinion]
    counts_as: Mapping[str, Collection[str]]  # for a coffee's trait, the examples' that it meets


class ForYou:
    def __init__(
        self, database: Database, search: Search, preferences: PreferenceStore, purchases: Purchases
    ) -> None:
        self._db = database
        self._search = search
        self._preferences = preferences
        self._purchases = purchases
        self._kept: tuple[object, Ranking] | None = None
        self.listed_by: Ranking | None = None  # the last to have put a list in order

    def ids(self, shopper: Shopper) -> list[int]:
        """What is in stock in my bag and is not muted, the best first."""
        found = self._search.ids(ProductQuery(in_stock=True), shopper)
        muted = set(self._db.column("SELECT id FROM products WHERE muted"))
        return self.ordered([key for key in found if key not in muted], shopper)

    def ordered(self, ids: Sequence[int], shopper: Shopper) -> list[int]:
        """All of these, the best first. Equals keep their order."""
        self.listed_by = self._ranking(shopper)
        points = self.listed_by.points
        unknown = [0] * (max(ids, default=0) + 1 - len(points))
        return sorted(ids, key=[*points, *unknown].__getitem__, reverse=True)

    def reasons(
        self, ids: Sequence[int], shopper: Shopper, *, as_listed: bool = False
    ) -> dict[int, str]:
        """Why each is where it is. With `as_listed`, a write since costs no new ranking."""
        rows = self._db.rows(
            "SELECT * FROM tastes WHERE product_id IN (SELECT value FROM json_each(?))",
            id_list(ids),
        )
        ranking = self.listed_by
        if not (as_listed and ranking and ranking.shopper == shopper):
            ranking = self._ranking(shopper)
        return {key: _reason(ranking, key, json.loads(traits)) for key, traits in rows}

    def _ranking(self, shopper: Shopper) -> Ranking:
        """Kept until anything is written, since a list asks for its reasons a page at a time."""
        state = (shopper, self._db.outside_writes(), self._db.own_writes)
        if self._kept is None or self._kept[0] != state:
            self._kept = state, self._rank(shopper)
        return self._kept[1]

    def _rank(self, shopper: Shopper) -> Ranking:
        opinions = list(self._opinions())
        examples = chosen_examples(opinions)
        currencies = self._db.column("SELECT DISTINCT currency FROM sources WHERE currency != ''")
        rules = self._rules()
        wishes = wishes_of(rules)
        traits = {COFFEE, BLEND, DECAF}.union(*(example.traits for example in examples + wishes))
        wanted = {trait: counting_as(trait, shopper, currencies) for trait in traits}
        matches = self._search.first_matches(rules, shopper)
        # Asked after those, since a check may add products meanwhile.
        size = 1 + (self._db.value("SELECT seq FROM sqlite_sequence WHERE name = 'products'") or 0)
        sets = self._sets(sorted({one for alike in wanted.values() for one in alike}), size)
        having = {trait: reduce(or_, map(sets.__getitem__, wanted[trait])) for trait in traits}

        taste = Taste.learn(examples, having, wishes)
        points = taste.points(having, size)
        is_blend = f"{having[BLEND]:0{size}b}"[::-1]
        for key, place in matches.items():
            is_mixed = is_blend[key] == "1" and bool(rules[place].countries)
            points[key] += RULE_POINTS - MIXED_ORIGIN_POINTS * is_mixed
        first = {example.product_id: example.opinion for example in reversed(opinions)}
        for product_id, opinion in first.items():
            if product_id and not opinion.is_good:
                points[product_id] = -RULE_POINTS
        counts_as: dict[str, list[str]] = {}
        for trait, alike in wanted.items():
            for one in alike:
                counts_as.setdefault(one, []).append(trait)
        return Ranking(shopper, taste, points, rules, matches, first, counts_as)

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
        rules = self._preferences.rules()
        return [rule for rule in rules if rule.enabled and rule.search != ANY_COFFEE]

    def _sets(self, traits: Sequence[str], size: int) -> dict[str, Products]:
        """The products with each trait, of those whose ids are under `size`."""
        blocks = size // 64 + 1
        # As one value: for each row, sqlite3 gives up the GIL and must wait for a busy engine.
        stored = self._db.value(
            """SELECT '[' || group_concat((
                   SELECT printf('[%d,[%s],[%s]]', key, group_concat(block), group_concat(bits))
                   FROM taste_sets WHERE trait = value AND block BETWEEN 0 AND ?2 - 1
               )) || ']' FROM json_each(?1)""",
            id_list(traits),
            blocks,
        )
        known = (1 << size) - 1
        found = {}
        for place, numbers, values in msgspec.json.decode(stored):
            whole = [0] * blocks
            for number, bits in zip(numbers, values, strict=True):
                whole[number] = bits
            packed = struct.pack(f"<{blocks}q", *whole)
            found[traits[place]] = int.from_bytes(packed, "little") & known
        return found


def _reason(ranking: Ranking, product_id: int, traits: Sequence[str]) -> str:
    opinion = ranking.opinions.get(product_id)
    if opinion and not opinion.is_good:
        return own_reason(opinion)
    if product_id in ranking.matches:
        return rule_reason(ranking.rules[ranking.matches[product_id]].label)
    if opinion:
        return own_reason(opinion)
    counts_as = {near for trait in traits for near in ranking.counts_as.get(trait, ())}
    return likeness_reason(ranking.taste, traits, counts_as)
