"""Finds the bags of a coffee that a typed size and grind mean."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from coffeewidget.coffee.typed import typed_grams
from coffeewidget.coffee.typed_bag import typed_grind
from coffeewidget.coffee.weight import read_weight
from coffeewidget.core.bag import Bag
from coffeewidget.core.errors import BadInput
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.products import Grind, Variant
from coffeewidget.core.text import shorten, words

_MOST_NAMED = 12
_LONGEST = 200


def find_bags(
    subject: str, bags: Sequence[KnownVariant], size: str | None, grind: str | None
) -> Sequence[KnownVariant]:
    """One at least. `subject` is what an error calls the place where they were looked for."""
    if size is not None:
        found = _of_size(bags, size)
        if not found:
            sizes = _listed(map(_size_name, (known.variant for known in bags)))
            advice = f"it has {sizes}" if sizes else "it names none, so leave out --size"
            raise BadInput(f"{subject} has no size “{shorten(size, 40)}”; {advice}.")
        bags = found
    if grind is not None:
        found = _of_grind(bags, grind)
        if not found:
            grinds = _listed(known.variant.grind for known in bags)
            advice = f"it has {grinds}" if grinds else "it names none, so leave out --grind"
            where = " in that size" if size else ""
            raise BadInput(f"{subject} has no grind “{shorten(grind, 40)}”{where}; {advice}.")
        bags = found
    return bags


def _of_size(bags: Sequence[KnownVariant], typed: str) -> list[KnownVariant]:
    found = [known for known in bags if known.variant.id == typed] or _called(bags, typed)
    with suppress(BadInput):
        grams = typed_grams(typed[:_LONGEST])
        size = Bag(None, grams, grams)
        weighed = [known for known in bags if grams and known.variant.weight_g]
        found = found or [known for known in weighed if size.fits(known.variant)]
    return found


def _of_grind(bags: Sequence[KnownVariant], typed: str) -> list[KnownVariant]:
    found = [known for known in _called(bags, typed) if known.variant.grind]
    with suppress(BadInput):
        grind = typed_grind(typed)
        found = found or [known for known in bags if known.variant.grind is grind]
        # Roasters who name no grind sell whole beans.
        near = Bag(grind).grinds
        found = found or [k for k in bags if (k.variant.grind or Grind.WHOLE_BEAN) in near]
    return found


def _called(bags: Sequence[KnownVariant], typed: str) -> list[KnownVariant]:
    """By the shop's name for the bag, or for one of its options."""
    wanted = _plain(typed)
    return [known for known in bags if wanted and wanted in map(_plain, _names(known.variant))]


def _names(variant: Variant) -> list[str]:
    return [variant.title, *variant.title.split(" / "), *(value for _, value in variant.options)]


def _plain(name: str) -> str:
    """The point stays, so that 15kg is not 1.5kg."""
    return ".".join("".join(words(part)) for part in name.replace(",", ".").split(".")).strip(".")


def _size_name(variant: Variant) -> str:
    """As the shop writes it, without the grind."""
    weights = (part for part in variant.title.split(" / ") if read_weight(part))
    return next(weights, f"{variant.weight_g}g" if variant.weight_g else variant.title)


def _listed(names: Iterable[str | None]) -> str:
    distinct = list(dict.fromkeys(filter(None, names)))
    return ", ".join(shorten(name, 40) for name in distinct[:_MOST_NAMED])
