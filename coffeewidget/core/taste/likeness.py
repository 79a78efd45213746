"""How like a coffee is to those that someone liked, and to those that they did not.

A coffee is compared with each of them, and only the nearest counts, so that a person may have
several tastes at once. What those coffees agree on weighs more, and what all coffees have, less.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import Enum
from operator import sub

from msgspec import Struct

from coffeewidget.core.taste.scores import Products, Scores
from coffeewidget.core.taste.traits import COFFEE, DECAF, kind_of

MOST_EXAMPLES = 50  # of the liked, and as many of the others
LIKED_POINTS = 100  # for having all that a liked coffee has
DISLIKED_POINTS = 60
UNASKED_DECAF_POINTS = 30
AGREEMENT = 4  # A trait that all the examples have weighs this much more.
# An example of which less than this is known cannot give full points.
WELL_DESCRIBED = 10

WEIGHTS = {
    "origin": 2,
    "country": 1,
    "area": 1,
    "region": 1,
    "producer": 3,
    "process": 3,
    "ferment": 1,
    "variety": 2,
    "roast": 1.5,
    "shade": 1.5,
    "brew": 1,
    "family": 2,
    "price": 1.5,
    "blend": 2,
    "decaf": 6,
}


class Opinion(Enum):
    STARRED = "starred"
    LIKED = "liked"
    MUTED = "muted"
    DISLIKED = "disliked"
    WISHED = "wished"  # by a rule

    @property
    def is_good(self) -> bool:
        return self in (Opinion.STARRED, Opinion.LIKED, Opinion.WISHED)


class Example(Struct, frozen=True):
    """A coffee that the user has an opinion of, or that a rule describes."""

    product_id: int | None
    title: str
    opinion: Opinion
    traits: Sequence[str]


class Model(Struct, frozen=True):
    """An example, with the points that sharing each of its traits is worth."""

    example: Example
    points: Mapping[str, int]


class Taste(Struct, frozen=True):
    liked: Sequence[Model]
    disliked: Sequence[Model]

    @classmethod
    def learn(
        cls,
        examples: Sequence[Example],
        having: Mapping[str, Products],
        wishes: Sequence[Example] = (),
    ) -> "Taste":
        """`having` gives the products with each of the examples' traits, and with COFFEE."""
        coffees = having[COFFEE].bit_count() or 1
        usual = {trait: products.bit_count() / coffees for trait, products in having.items()}
        good = [example for example in examples if example.opinion.is_good]
        bad = [example for example in examples if not example.opinion.is_good]
        good_counts = _counts(good, having)
        bad_counts = _counts(bad, having)
        liked = []
        for example in good:
            shares = _shares(example, good_counts, len(good), usual)
            liked.append(_model(example, shares, LIKED_POINTS))
        for wish in wishes:
            liked.append(_model(wish, _shares(wish, Counter(wish.traits), 1, usual), LIKED_POINTS))
        disliked = []
        for example in bad:
            shares = _shares(example, bad_counts, len(bad), usual)
            for trait in shares:  # What liked coffees have too is less likely to be the fault.
                shares[trait] *= bad_counts[trait] / (bad_counts[trait] + good_counts[trait])
            disliked.append(_model(example, shares, DISLIKED_POINTS))
        return cls(liked, disliked)

    def points(self, having: Mapping[str, Products], size: int) -> list[int]:
        """By the products' ids, all of which are under `size`. `having` has DECAF too."""
        against = _nearest(self.disliked, having)
        if self.liked and not any(DECAF in model.points for model in self.liked):
            against = against.plus(UNASKED_DECAF_POINTS, having[DECAF])
        # Even a coffee that is like a muted one comes before a grinder.
        towards = _nearest(self.liked, having).plus(LIKED_POINTS, having[COFFEE])
        return list(map(sub, towards.by_id(size), against.by_id(size)))


def chosen_examples(examples: Iterable[Example]) -> list[Example]:
    """Of several opinions of one coffee, the first counts."""
    distinct: dict[int | str, Example] = {}
    for example in examples:
        distinct.setdefault(example.product_id or example.title, example)
    telling = [example for example in distinct.values() if len(example.traits) > 1]
    good = [example for example in telling if example.opinion.is_good]
    bad = [example for example in telling if not example.opinion.is_good]
    return good[:MOST_EXAMPLES] + bad[:MOST_EXAMPLES]


def _counts(examples: Collection[Example], having: Mapping[str, Products]) -> Counter[str]:
    """How many of them have each trait, or a price near it."""
    counts = Counter(trait for example in examples for trait in example.traits)
    products = sum(1 << example.product_id for example in examples if example.product_id)
    for trait in having:
        if kind_of(trait) == "price":
            counts[trait] = max(counts[trait], (having[trait] & products).bit_count())
    return counts


def _shares(
    example: Example, counts: Counter[str], examples: int, usual: Mapping[str, float]
) -> dict[str, float]:
    """How much of the example each trait is. Together they make 1 at most."""
    of_a_kind = Counter(map(kind_of, example.traits))
    weights = {}
    for trait in example.traits:
        kind = kind_of(trait)
        if kind in WEIGHTS:
            among_others = (counts[trait] - 1) / max(examples - 1, 1)
            agreement = max(among_others - usual[trait], 0)
            rarity = 1 - usual[trait] / 2
            weight = WEIGHTS[kind] / math.sqrt(of_a_kind[kind])
            weights[trait] = weight * rarity * (1 + AGREEMENT * agreement)
    whole = max(sum(weights.values()), WELL_DESCRIBED)
    return {trait: weight / whole for trait, weight in weights.items()}


def _model(example: Example, shares: Mapping[str, float], full: int) -> Model:
    return Model(example, {trait: round(share * full) for trait, share in shares.items()})


def _nearest(models: Iterable[Model], having: Mapping[str, Products]) -> Scores:
    best = Scores()
    for model in models:
        example = model.example
        # A liked coffee is only half like itself, so that it leaves the top to new finds.
        itself = 1 << example.product_id if example.product_id and example.opinion.is_good else 0
        scores = Scores().plus(LIKED_POINTS // 2, itself)
        for trait, points in model.points.items():
            scores = scores.plus(points, having[trait] ^ (having[trait] & itself))
        best = best.or_higher(scores)
    return best
