"""A grind and a range of sizes as a person types them."""

import re

from coffeewidget.coffee.typed import typed_grams
from coffeewidget.core.bag import Bag
from coffeewidget.core.errors import BadInput
from coffeewidget.core.products import Grind
from coffeewidget.core.text import shorten, words

_MAX_LENGTH = 60
_SMALLEST_G = 15  # A bare "12" means ounces, and as grams would silence every alert.
_GRINDS = {grind.replace("_", ""): grind for grind in Grind} | {
    "whole": Grind.WHOLE_BEAN,
    "beans": Grind.WHOLE_BEAN,
    "wholebeans": Grind.WHOLE_BEAN,
    "moka": Grind.MOKA_POT,
    "cafetiere": Grind.FRENCH_PRESS,
    "pourover": Grind.FILTER,
    "drip": Grind.FILTER,
}
_AT_MOST = re.compile(r"^(?:up to|at most|under|<=?|≤)(.*)|(.*)or less$")
_AT_LEAST = re.compile(r"^(?:from|at least|over|>=?|≥)(.*)|(.*)(?:or more|\+)$")
_BETWEEN = re.compile(r"[-–—/]|\.\.|, |\bto\b|\bor\b(?! more)|\band\b")
_SIZE = re.compile(r"(\d[\d.,]*) ?([a-z]*)\.?")


def typed_grind(typed: str) -> Grind:
    if grind := _GRINDS.get("".join(words(typed[:_MAX_LENGTH]))):
        return grind
    raise BadInput(f"“{shorten(typed, 30)}” is no grind; write one of {', '.join(Grind)}.")


def typed_sizes(typed: str) -> Bag:
    """Such as "200g-500g", "8 to 12 oz", "up to 340 g", "1kg+", or one size."""
    try:
        least, most = _ends(" ".join(typed.lower().split()))
    except (BadInput, ValueError):
        raise BadInput(
            f"“{shorten(typed, 30)}” is no range of sizes; write it as 200g-500g, 8oz-1lb or 250g."
        ) from None
    if (most or least or 0) < _SMALLEST_G:
        raise BadInput(f"“{typed}” is too small for a bag; write it as 200g-500g or 8oz-1lb.")
    if least and most and least > most:
        raise BadInput(f"“{typed}” has the larger size first; write it as {most}g-{least}g.")
    return Bag(None, least, most)


def _ends(text: str) -> tuple[int | None, int | None]:
    if len(text) > _MAX_LENGTH:
        raise ValueError
    if match := _AT_MOST.match(text):
        ends = ["", match[1] or match[2] or ""]
    elif (match := _AT_LEAST.match(text)) and not _BETWEEN.search(text):
        ends = [match[1] or match[2] or "", ""]
    else:
        ends = _BETWEEN.split(text.removeprefix("from"))
    first, last = (end.strip() for end in (ends * 2 if len(ends) == 1 else ends))
    least = _SIZE.fullmatch(first)
    most = _SIZE.fullmatch(last)
    if (first and not least) or (last and not most) or not (least or most):
        raise ValueError
    most_g = typed_grams(most[1] + most[2]) if most else None
    if not least:
        return None, most_g
    # In "8-12 oz" both share a unit, but not in "250-1kg".
    shares_unit = most and float(least[1].replace(",", ".")) <= float(most[1].replace(",", "."))
    unit = least[2] or (most[2] if most and shares_unit else "")
    return typed_grams(least[1] + unit), most_g
