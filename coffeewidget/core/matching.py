"""Whether two listings are the same product."""

from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum
from functools import cache, lru_cache
from itertools import product
from typing import Any

from msgspec import Struct

from coffeewidget.core.money import Money
from coffeewidget.core.signatures import Pack, Signature

SAME_FROM = 95
SUGGESTED_FROM = 70
TITLE_POINTS = 50
MAKER_POINTS = 25
SIZE_POINTS = 15
PIECES_POINTS = 10
SIZE_TOLERANCE = 0.05
# One maker's bags all share the other 50 points, so the name must carry a suggestion by itself.
LEAST_TITLE_LIKENESS = 0.75
# A word more or less ("Reserve") may be another coffee, which is for the user to say.
BEST_INEXACT_LIKENESS = 0.88


class Likeness(StrEnum):
    SAME = "same"
    SUGGESTED = "suggested"
    RELATED = "related"  # the same farm, from another roaster


class Match(Struct, frozen=True):
    likeness: Likeness
    score: int
    reason: str


_SAME_PRODUCER = Match(Likeness.RELATED, 0, "the same producer")


class Offer(Struct, frozen=True):
    """Another shop's listing of a product, by its best-value size."""

    product_id: int
    roaster: str
    title: str
    url: str
    variant_title: str
    price: Money | None
    unit_price: Money | None
    buyable: bool
    match: Match | None = None  # None for the product itself


class Comparison(Struct, frozen=True):
    own: Offer
    others: tuple[Offer, ...]

    def of(self, likeness: Likeness) -> list[Offer]:
        return [offer for offer in self.others if offer.match and offer.match.likeness is likeness]

    def unit_prices(self) -> tuple[Money, Money] | None:
        """Lowest and average of what can be bought, in this product's currency alone."""
        currency = self.own.price.currency if self.own.price else None
        amounts = [
            offer.unit_price.amount
            for offer in (self.own, *self.of(Likeness.SAME))
            if offer.buyable and offer.unit_price and offer.unit_price.currency == currency
        ]
        if len(amounts) < 2 or currency is None:
            return None
        average = sum(amounts, Decimal(0)) / len(amounts)
        return Money(min(amounts), currency), Money(average, currency).rounded()


def compare(a: Signature, b: Signature) -> Match | None:
    if _share(a.barcodes, b.barcodes):
        return Match(Likeness.SAME, 100, "the same barcode")
    maker = _maker_likeness(a, b)
    if maker == 0:
        same_farm = _share(a.farms, b.farms) and not _clash(a.countries, b.countries)
        return _SAME_PRODUCER if same_farm else None
    if _another_coffee(a, b) or _clash(a.years, b.years) or _clash([a.roast], [b.roast]):
        return None
    title = _title_likeness(_without(a.name, b.makers), _without(b.name, a.makers))
    if title < LEAST_TITLE_LIKENESS:
        return None
    packs = [_pack_points(x, y) for x in a.packs for y in b.packs if same_form(x, y)]
    if not packs:
        return None
    score = int(TITLE_POINTS * title + MAKER_POINTS * maker + max(packs))
    if score >= SAME_FROM:
        return Match(Likeness.SAME, score, "the same name, maker and size")
    return Match(Likeness.SUGGESTED, score, "a like name") if score >= SUGGESTED_FROM else None


def is_new_harvest(earlier: Signature, new: Signature, *, still_sold: bool) -> bool:
    """Of one roaster's listings. Beside one that is still sold, only another year says so."""
    if not new.name or earlier.name != new.name or _another_coffee(earlier, new):
        return False
    if earlier.makers != new.makers or (still_sold and earlier.years == new.years):
        return False
    pairs = [(x, y) for x in earlier.packs for y in new.packs if same_form(x, y)]
    return earlier.years != new.years or any(_pack_points(x, y) > PIECES_POINTS for x, y in pairs)


def same_form(a: Pack, b: Pack) -> bool:
    return a.ground is None or b.ground is None or a.ground == b.ground


def _another_coffee(a: Signature, b: Signature) -> bool:
    return (
        a.decaf != b.decaf
        or (bool(a.lots and b.lots) and a.lots != b.lots)
        or _clash([a.process], [b.process])
        or _clash(a.countries, b.countries)
        or _clash(a.varieties, b.varieties)
    )


def _share(a: Sequence[str], b: Sequence[str]) -> bool:
    return bool(a and b) and not set(a).isdisjoint(b)


def _clash(a: Sequence[str | None], b: Sequence[str | None]) -> bool:
    """Both are known, and they share nothing."""
    return any(a) and any(b) and set(a).isdisjoint(b)


def _maker_likeness(a: Signature, b: Signature) -> float:
    """Half where a listing names no maker."""
    for makers, name in ((a.makers, b.name), (b.makers, a.name)):
        for maker in makers:
            if maker.partition(" ")[0] in name and set(name).issuperset(maker.split()):
                return 1
    return _likeness_of_makers(a.makers, b.makers)


@lru_cache(maxsize=256)  # A shop's products all name the same few.
def _likeness_of_makers(a: tuple[str, ...], b: tuple[str, ...]) -> float:
    return float(any(map(_same_maker, product(a, b)))) if a and b else 0.5


def _same_maker(names: tuple[str, str]) -> bool:
    short, long = sorted(names, key=len)
    if f"{long} ".startswith(f"{short} "):
        return True
    short = short.replace(" ", "")
    long = long.replace(" ", "")
    return bool(_fuzz().ratio(short, long) >= 90)


def _without(name: Sequence[str], makers: Sequence[str]) -> list[str]:
    maker_words = " ".join(makers).split()
    return [word for word in name if word not in maker_words] or list(name)


def _title_likeness(a: Sequence[str], b: Sequence[str]) -> float:
    if not a or not b:
        return 0
    fuzz = _fuzz()
    only_a, only_b = (sorted(set(x) - set(y)) for x, y in ((a, b), (b, a)))
    if len(only_a) == len(only_b) and all(
        fuzz.ratio(x, y) >= 90 for x, y in zip(only_a, only_b, strict=True)
    ):
        return 1
    first = " ".join(a)
    second = " ".join(b)
    likeness = (fuzz.token_set_ratio(first, second) + fuzz.token_sort_ratio(first, second)) / 200
    # Where each has a word of its own, they are likelier two coffees than one.
    swapped = only_a and only_b and fuzz.ratio(" ".join(only_a), " ".join(only_b)) < 70
    return min(likeness, BEST_INEXACT_LIKENESS) * (0.8 if swapped else 1)


@cache
def _fuzz() -> Any:
    """Imported on first use; an import statement in each comparison would cost more than it."""
    from rapidfuzz import fuzz

    return fuzz


def _pack_points(a: Pack, b: Pack) -> float:
    pieces = PIECES_POINTS * (a.pieces == b.pieces)
    if not a.size or not b.size:
        return SIZE_POINTS / 2 + pieces
    return SIZE_POINTS * (abs(a.size - b.size) <= SIZE_TOLERANCE * max(a.size, b.size)) + pieces
