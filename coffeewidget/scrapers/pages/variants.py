"""One list of variants, with lasting ids, out of what the layers of a page give."""

from collections.abc import Callable
from dataclasses import replace

from coffeewidget.core.products import StockStatus, Variant
from coffeewidget.core.text import fold
from coffeewidget.scrapers.limits import MAX_VARIANTS

ONLY_VARIANT = "default"

_KEYS: tuple[Callable[[Variant], str | None], ...] = (
    lambda variant: variant.id,
    lambda variant: variant.sku,
    lambda variant: variant.barcode,
    lambda variant: fold(variant.title),
    lambda variant: variant.url,
)


def tidy_variants(variants: list[Variant], currency: str | None) -> list[Variant]:
    """Each with an id of its own that does not depend on its position."""
    variants = _in_one_currency(variants, currency)
    if len(variants) > MAX_VARIANTS:
        return variants[: MAX_VARIANTS + 1]  # enough to have the product refused
    if len(variants) == 1:
        only = variants[0]
        return [_sane(replace(only, id=only.id or only.sku or fold(only.title) or ONLY_VARIANT))]
    # The first kind of key that tells the most apart; offers that none tells apart are one variant.
    key = max(_KEYS, key=lambda key: len({key(variant) or "" for variant in variants}))
    groups: dict[str, list[Variant]] = {}
    for variant in variants:
        name = key(variant) or variant.sku or fold(variant.title) or ONLY_VARIANT
        groups.setdefault(name, []).append(variant)
    return [_sane(replace(min(group, key=_appeal), id=name)) for name, group in groups.items()]


def counterpart(variant: Variant, others: list[Variant], alone: bool) -> Variant | None:
    """The same variant in another layer's list."""
    if alone and len(others) == 1:
        return others[0]
    for key in _KEYS[:4]:
        if name := key(variant):
            same = [other for other in others if key(other) == name]
            if len(same) == 1:
                return same[0]
    return None


def _in_one_currency(variants: list[Variant], wanted: str | None) -> list[Variant]:
    """Some pages repeat each offer in every currency that the shop takes."""
    given = [variant.price.currency for variant in variants if variant.price]
    kept = wanted if wanted in given else next(filter(None, given), None)
    return [v for v in variants if not v.price or v.price.currency in (kept, None)]


def _appeal(variant: Variant) -> tuple[object, ...]:
    rank = list(StockStatus).index(variant.availability)
    return rank, not variant.price, variant.price and variant.price.amount


def _sane(variant: Variant) -> Variant:
    was = variant.was_price
    price = variant.price
    return (
        replace(variant, was_price=None) if was and (not price or was.at_most(price)) else variant
    )
