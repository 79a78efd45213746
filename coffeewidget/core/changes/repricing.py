"""Tells a shop that converted all its prices from one that changed some, or holds a sale."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from msgspec import Struct

from coffeewidget.core.known import KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.products import Variant
from coffeewidget.core.settings import Thresholds


class PriceMove(Struct, frozen=True):
    product_key: str
    ratio: Decimal
    was_price_follows: bool  # a sale shows as a was-price that appears or stays put
    currencies: tuple[str, str] | None  # old and new, if they differ
    names_currency: bool

    @classmethod
    def between(
        cls, product_key: str, known: KnownVariant, new: Variant, tolerance: Decimal
    ) -> "PriceMove | None":
        old = known.variant
        if not old.price or not new.price:
            return None
        ratio = new.price.amount / old.price.amount
        if old.was_price and new.was_price:
            was_ratio = new.was_price.amount / old.was_price.amount
            stayed_put = was_ratio == 1 and ratio != 1
            follows = not stayed_put and abs(was_ratio / ratio - 1) <= tolerance
        else:
            follows = not old.was_price and not new.was_price
        before = old.price.currency
        after = new.price.currency
        switch = (before, after) if before and after and before != after else None
        # Catching up with an earlier conversion is no further move.
        further = ratio if ratio == 1 else ratio / known.missed_ratio
        return cls(product_key, further, follows, switch, names_currency=after is not None)


class Repricing(Struct, frozen=True):
    ratio: Decimal | None  # None where a new currency shows no common rate
    currencies: tuple[str, str] | None = None

    def missed_by(self, known: KnownVariant) -> KnownVariant:
        """A price that was not read now will show this conversion when it is."""
        if self.currencies or not self.ratio:
            return known  # Its currency will tell.
        return replace(known, missed_ratio=known.missed_ratio * self.ratio)

    def describe(self) -> str:
        if self.currencies:
            return "Prices changed from {} to {}.".format(*self.currencies)
        return f"Nearly all prices moved by {((self.ratio or 1) - 1) * 100:+.1f}% together."


def tolerance_of(thresholds: Thresholds) -> Decimal:
    return Decimal(str(thresholds.repriced_tolerance_percent)) / 100


def find_repricing(
    moves: Sequence[PriceMove],
    unchanged_prices: int,
    thresholds: Thresholds,
    *,
    currency_named: bool,
) -> Repricing | None:
    if switches := sorted(move.currencies for move in moves if move.currencies):
        switched = [move for move in moves if move.currencies]
        ratio = _common_ratio(switched, 0, len(switched), thresholds)
        return Repricing(ratio, switches[0])
    if all(move.ratio == 1 for move in moves):
        return None
    plain = [move for move in moves if move.was_price_follows]
    ratio = _common_ratio(plain, unchanged_prices, len(moves) + unchanged_prices, thresholds)
    if ratio is None or abs(ratio - 1) * 100 < Decimal(str(thresholds.repriced_min_move_percent)):
        return None
    return None if _is_sale(ratio, thresholds, currency_named=currency_named) else Repricing(ratio)


def conversion(
    before: Money,
    after: Money,
    missed_ratio: Decimal,
    repricing: Repricing | None,
    thresholds: Thresholds,
) -> Decimal:
    """The part of one price's move that the shop's conversions account for, as a ratio."""
    own = after.amount / before.amount
    switched = before.currency not in (None, after.currency)
    common = repricing.ratio if repricing and switched == bool(repricing.currencies) else None
    if switched and not common:
        return own
    expected = missed_ratio * (common or 1)
    if not switched and (expected == 1 or own == 1 or own < 1 < expected):
        return Decimal(1)
    if not switched and 1 < own < expected:
        return own  # In one currency, a number that did not fall is never told as a drop.
    return own if abs(own / expected - 1) <= tolerance_of(thresholds) else expected


def _is_sale(ratio: Decimal, thresholds: Thresholds, *, currency_named: bool) -> bool:
    """People choose round numbers, which exchange rates seldom hit.

    Only where prices name their currency is a large fall sure not to be another currency.
    """
    fall = float(1 - ratio) * 100
    step = thresholds.sale_step_percent
    steps = round(fall / step)
    is_round = steps > 0 and round(abs(fall - steps * step), 6) <= thresholds.sale_tolerance_percent
    return is_round or (currency_named and fall > thresholds.sale_over_percent)


def _common_ratio(
    moves: Sequence[PriceMove], unchanged_prices: int, total: int, thresholds: Thresholds
) -> Decimal | None:
    """The median of the largest group that lies within the tolerance of one ratio."""
    ratios = sorted([move.ratio for move in moves] + [Decimal(1)] * unchanged_prices)
    if not ratios:
        return None
    tolerance = tolerance_of(thresholds)
    width = (1 + tolerance) / (1 - tolerance)
    groups = ((start, bisect_right(ratios, low * width)) for start, low in enumerate(ratios))
    start, end = max(groups, key=lambda group: group[1] - group[0])
    moved = (move for move in moves if move.ratio != 1 or move.currencies)
    products = {m.product_key for m in moved if ratios[start] <= m.ratio <= ratios[end - 1]}
    if (end - start) * 100 < thresholds.repriced_share_percent * total:
        return None
    if len(products) < thresholds.repriced_min_products:
        return None
    return ratios[(start + end - 1) // 2]
