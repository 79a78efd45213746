"""What of a product decides whether it is the same as another, and the keys that find its like."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from coffeewidget.core.products import CoffeeItem, Grind, Variant
from coffeewidget.core.text import fold, words

MAX_TITLE = 300
MAX_KEY_WORDS = 6
MAX_PACKS = 40

_AMOUNT = re.compile(
    r"(?<![\w.,])(?:(\d{1,3}) ?[x×] ?)?(\d{1,5}(?:[.,]\d{1,3})?) ?"
    r"(ml|cl|l|litres?|ltr|g|gr|gms?|grams?|kg|kilos?|oz|lbs?|pints?)(?![a-z])"
    r"(?: ?[x×] ?(\d{1,3})\b)?"
)
_COUNT = re.compile(
    r"\b(?:(?:pack|case|box) of (\d{1,3})|(\d{1,3}) ?(?:pack|pk)|[x×] ?(\d{1,3}))\b"
)
_DIGIT = re.compile(r"\d")
_YEAR = re.compile(r"\b20[1-4]\d(?:[/-](?:20)?[1-4]\d)?\b")
_LOT = re.compile(r"(?:\b(?:lot|batch|no|nr|vol)\b\.? ?#?|#) ?(\w{1,12})")
_MILLILITRES = {"ml": 1, "cl": 10, "l": 1000, "litre": 1000, "litres": 1000, "ltr": 1000}
# Words that one shop writes and another leaves out.
_FILLER = frozenset(
    words(
        "coffee coffees kaffee koffie kaffe bean beans whole wholebean ground roasted bag bags "
        "pack pouch bottle bottles the and of with by from a in process processed single origin "
        "specialty speciality new harvest crop lot no nr"
    )
)
_NOT_A_MAKER = _FILLER | frozenset(
    words(
        "roaster roasters roastery roasting roasterie lab co company ltd limited pvt inc llc "
        "gmbh cafe shop store my default retail wholesale capsules equipment equipments generic"
    )
)


class Pack(NamedTuple):
    size: float | None  # grams or millilitres, of the whole pack
    pieces: int
    ground: bool | None


class Signature(NamedTuple):
    """Only tuples and plain values, so that it is stored as a JSON array."""

    name: tuple[str, ...]  # the title's words, less maker, size, year and filler
    makers: tuple[str, ...]  # the brand, and the shop unless it is a retailer
    lots: tuple[str, ...]
    years: tuple[str, ...]
    process: str | None
    roast: str | None
    decaf: bool
    countries: tuple[str, ...]
    varieties: tuple[str, ...]
    farms: tuple[str, ...]
    barcodes: tuple[str, ...]
    packs: tuple[Pack, ...]


def signature_of(item: CoffeeItem, variants: list[Variant], own_shop: str | None) -> Signature:
    """`own_shop` is the source's name, or None for a retailer, which sells others' goods."""
    profile = item.profile
    title = fold(item.title[:MAX_TITLE])
    described = {*words(" ".join((item.product_type, *profile.countries)))}
    makers = [
        kept
        for maker in (item.brand, own_shop)
        if (kept := [word for word in words(maker or "") if word not in _NOT_A_MAKER])
        and not described.issuperset(kept)
    ]
    bare = title
    if _DIGIT.search(title):
        bare = _YEAR.sub(" ", _COUNT.sub(" ", _AMOUNT.sub(" ", title)))
    name = [word for word in words(bare) if word not in _FILLER]
    for maker in makers:
        if set(maker) < set(name):
            name = [word for word in name if word not in maker and word not in _NOT_A_MAKER]
    numbers = [word for word in name if not word.isalpha()]
    return Signature(
        tuple(sorted(set(name))),
        tuple(dict.fromkeys(" ".join(maker) for maker in makers)),
        tuple(sorted({*_LOT.findall(bare), *numbers})),
        tuple(_YEAR.findall(title)),
        profile.process,
        profile.roast,
        profile.decaf,
        profile.countries,
        profile.varieties,
        tuple(" ".join(words(producer)) for producer in profile.producers[:3]),
        tuple(sorted({code for v in variants if v.barcode and (code := gtin(v.barcode))})),
        tuple(dict.fromkeys(pack_of(variant, title) for variant in variants[:MAX_PACKS])),
    )


def pack_of(variant: Variant, title: str) -> Pack:
    ground = None if variant.grind is None else variant.grind is not Grind.WHOLE_BEAN
    if variant.weight_g:
        return Pack(variant.weight_g, variant.pack_count or 1, ground)
    text = fold(f"{variant.title} {title}"[:MAX_TITLE])
    counted = _COUNT.search(_AMOUNT.sub(" ", text))
    pieces = variant.pack_count or (int(next(filter(None, counted.groups()))) if counted else 1)
    for before, number, unit, after in _AMOUNT.findall(text):
        if unit in _MILLILITRES:
            pieces = int(before or after or pieces)
            return Pack(
                float(number.replace(",", ".")) * _MILLILITRES[unit] * pieces, pieces, ground
            )
    return Pack(None, pieces, ground)


def gtin(barcode: str) -> str | None:
    """As 14 digits; None for a placeholder, a typo, or a code that is only the shop's own."""
    digits = barcode.strip().replace(" ", "").replace("-", "")
    if not (digits.isascii() and digits.isdecimal() and 8 <= len(digits) <= 14):
        return None
    code = digits.zfill(14)
    in_store = code.startswith(("0000000", "0000002", "02", "002", "004"))
    placeholder = len(set(digits)) < 3 or "123456789" in code
    checks = sum(int(digit) * (3, 1)[place % 2] for place, digit in enumerate(code)) % 10 == 0
    return code if checks and not in_store and not placeholder else None


def name_key(signature: Signature) -> str:
    return f"name {' '.join(signature.name)}"


def keys_of(signature: Signature) -> Iterator[str]:
    """Only products that share a key are compared, so that matching is not quadratic."""
    yield from (f"barcode {code}" for code in signature.barcodes)
    yield from (f"farm {farm}" for farm in signature.farms)
    if signature.name:
        yield name_key(signature)
    longest = sorted(signature.name, key=len, reverse=True)[:MAX_KEY_WORDS]
    for maker in {maker.partition(" ")[0] for maker in signature.makers}:
        yield from (f"word {maker} {word[:6]}" for word in longest)
