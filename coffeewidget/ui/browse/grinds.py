"""A coffee's many variants as a few sizes, each in a choice of grinds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from coffeewidget.core.known import KnownVariant
from coffeewidget.core.products import Grind, Variant
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.text import shorten
from coffeewidget.ui.look.formats import label_of, weight

_BETWEEN = " / "


@dataclass(frozen=True, slots=True)
class Size:
    name: str
    # By the shop's name for the grind, since it may have three that are all "filter" to us.
    # The name is empty where there is no choice.
    grinds: dict[str, KnownVariant]


@dataclass(frozen=True, slots=True)
class ShownSize:
    """A size in the chosen grind, or else in the one that suits best."""

    name: str
    known: KnownVariant
    other_grind: str  # empty where it is the chosen one
    in_stock_otherwise: bool  # in some other grind


@dataclass(frozen=True, slots=True)
class SizeChoice:
    grinds: list[str]  # none where there is no choice
    grind: str
    shown: list[ShownSize]


def size_name(known: KnownVariant, unit: str) -> str:
    """With its grind, if the shop names one."""
    return shorten(known.variant.title, 200) or _weight_name(known.variant, unit)


def size_choice(variants: Sequence[KnownVariant], shopper: Shopper, grind: str = "") -> SizeChoice:
    """In this grind if the coffee has it, else in my usual one."""
    sizes = _sizes_of(variants, shopper.unit)
    grinds = list(dict.fromkeys(name for size in sizes for name in size.grinds if name))
    chosen = grind if grind in grinds else _usual_grind(sizes, shopper)
    return SizeChoice(grinds, chosen, [_in_grind(size, chosen, shopper) for size in sizes])


def _sizes_of(variants: Sequence[KnownVariant], unit: str) -> list[Size]:
    """In the shop's order. Each variant is in exactly one."""
    places = _grind_places([known.variant for known in variants])
    if not places:
        return [Size(size_name(known, unit), {"": known}) for known in variants]
    bags = Counter((known.variant.weight_g, known.variant.grind) for known in variants)
    has_weights = len({grams for grams, _ in bags}) > 1
    sizes: dict[tuple[str, int | None, int], Size] = {}
    for known in variants:
        variant = known.variant
        parts = list(enumerate(_parts(variant)))
        name = _BETWEEN.join(part for place, part in parts if place not in places)
        grind = _BETWEEN.join(part for place, part in parts if place in places)
        is_one_phrase = has_weights and not name  # such as "1kg beans"
        if is_one_phrase and variant.grind and bags[variant.weight_g, variant.grind] == 1:
            grind = label_of(variant.grind)
        grind = grind or "Not stated"
        key = (name, variant.weight_g, 0)
        if key in sizes and grind in sizes[key].grinds:
            key = (name, variant.weight_g, len(sizes))  # The shop lists it twice.
        size = sizes.setdefault(key, Size(shorten(name, 200) or _weight_name(variant, unit), {}))
        size.grinds[grind] = known
    return list(sizes.values())


def _usual_grind(sizes: Sequence[Size], shopper: Shopper) -> str:
    """Mine if the shop has it, even sold out; else that of the bag which the card shows."""
    offered = [pair for size in sizes for pair in size.grinds.items()]
    bag = shopper.bag
    mine = [known for _, known in offered if bag.grind and known.variant.grind is bag.grind]
    chosen = shopper.choose(mine or [known for _, known in offered])
    return next((grind for grind, known in offered if known is chosen), "")


def _in_grind(size: Size, grind: str, shopper: Shopper) -> ShownSize:
    name = grind if grind in size.grinds else _usual_grind([size], shopper)
    known = size.grinds[name]
    others = (other for other in size.grinds.values() if other is not known)
    in_stock = any(other.availability.buyable for other in others)
    return ShownSize(size.name, known, "" if name == grind else name, in_stock)


def _grind_places(variants: Sequence[Variant]) -> set[int]:
    """The parts of the variants' names which, changed alone, change the grind and not the size."""
    grinds: dict[tuple[int, int | None, tuple[str, ...]], set[Grind | None]] = {}
    for variant in variants:
        parts = _parts(variant)
        for place in range(len(parts)):
            others = (*parts[:place], *parts[place + 1 :])
            grinds.setdefault((place, variant.weight_g, others), set()).add(variant.grind)
    return {place for (place, _, _), found in grinds.items() if len(found) > 1}


def _parts(variant: Variant) -> list[str]:
    return [value for _, value in variant.options] or variant.title.split(_BETWEEN, 3)


def _weight_name(variant: Variant, unit: str) -> str:
    return weight(variant.weight_g, unit) if variant.weight_g else "One size"
