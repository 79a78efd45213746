"""Net weights as shops write them."""

import re
from collections.abc import Iterator

from msgspec import Struct

from coffeewidget.core.text import plain_forms

MAX_GRAMS = 100_000

_UNITS = {
    1.0: "g gr grs gm gms gram grams gramm gramme grammes gramos grammi gramas grame gramů gramov"
    " grammaa grömm г гр γρ グラム",
    1000.0: "kg kgs kilo kilos kilogram kilograms kilogramm kilogramme кг キロ",
    28.349523: "oz ozs ounce ounces",
    453.59237: "lb lbs pound pounds",
}
_GRAMS = {unit: grams for grams, units in _UNITS.items() for unit in units.split()}
_WEIGHT = re.compile(
    r"(?<![\d$€£¥₹])(?<!\d[.,])"
    r"(\d{1,2} \d/\d|\d/\d|\d{1,2}[ .,]000|\d{1,5}(?:[.,]\d{1,3})?|\.\d{1,2})"
    rf"[ -]?({'|'.join(sorted(_GRAMS, key=len, reverse=True))})(?![a-wyz]|x[a-z])"
)
_PACKS = (
    r"(?:packs?|pk|bags?|pouch(?:es)?|sachets?|capsules?|pods?|boxes|box|tins?|pcs?|pieces?|count|ct"
    r"|beutel|stück|kapseln|sachets|bolsas|bosses|pacotes|paquets|poser|påsar|zakken|pussia|stk|袋|個|パック)"
)
_COUNT_BEFORE = re.compile(
    rf"(?:(?<![\d.,a-z#])(\d{{1,3}}) ?(?:{_PACKS} ?)?[x×*]"  # 2 x
    rf"|(?<![\d.,])(\d{{1,3}}) {_PACKS} (?:of|à|a|á|de|van|da)"  # 2 bags of
    r"|(?<![\d.,])(\d{1,2}) [^\W\d]{3,12} (?:je|à|á)"  # 4 Kaffees je
    r"|(?:pack|case|box|set) of (\d{1,3}) ?[x×]"
    r"|\b(\d{1,2})[ -]?(?:pack|bags)\b ?[,-]?) ?\(?$"
)
_COUNT_AFTER = re.compile(
    rf"\.? ?(?:{_PACKS} ?|each ?)?(?:[(,|/-] ?)?"
    r"(?:[x×*] ?(\d{1,3})(?![\d.,]| ?(?:k?g|oz|lb|cm|mm))"  # x 2
    r"|(?:pack|case|set) of (\d{1,3})\b(?! ?(?:sachet|capsule|pod|drip))"
    r"|(?<=[ (])(\d{1,2})[ -]?pack\b)"
)
_COUNT_ALONE = re.compile(
    rf"(?:pack|case|box|set) of (\d{{1,3}})\b|\b(\d{{1,3}})[ -]?{_PACKS}(?!\w)"
)
_OUNCES = re.compile(r"\.? ?(1[0-5]|[1-9]) ?oz")
_SLUG = re.compile(r"^(\d)-(\d{1,3})(?=-?kg$)")  # WooCommerce's "0-25-kg"
_RATE = re.compile(r"(?:\bper|\bpro|\bje|[$€£¥₹] ?[\d.,]{1,8} ?/|[$€£]/) ?$")
_NUMBERS = {
    "half": "1/2", "quarter": "1/4", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5",
    "six": "6", "eight": "8", "ten": "10", "twelve": "12",
}  # fmt: skip
_WORDED = re.compile(rf"\b({'|'.join(_NUMBERS)})(?: a)?[ -](?=kilo|kg|pound|lb|ounce|oz)")
_WORDED_COUNT = re.compile(r"\b(two|three|four|five|six) (?=\d{1,4} ?[a-z]{1,6} bags\b)")
_BARE_SIZE = re.compile(r"(?:([1-5]) ?#|kilo)(?: bag)?")  # "5#" is five pounds
_LOOK_BACK = 24


class Weight(Struct, frozen=True):
    grams: int  # of the whole pack
    count: int = 1


def read_weight(text: str) -> Weight | None:
    """The first weight in a name: "250g", "12 oz (340 g)", "2 x 250g", "0,25 kg"."""
    found = list(find_weights(text))
    if not found:
        return None
    # "12 oz (340 g)" and "500g (2 x 250g)" say one thing twice. Grams are the more exact.
    same = [other for other in found if abs(other.grams - found[0].grams) <= found[0].grams / 20]
    metric = (weight for weight in same if weight.grams % 5 == 0)
    return Weight(next(metric, same[0]).grams, max(weight.count for weight in same))


def find_weights(text: str) -> Iterator[Weight]:
    text = _plain(text)
    for match in _WEIGHT.finditer(text):
        before = text[max(match.start() - _LOOK_BACK, 0) : match.start()]
        counted = _COUNT_BEFORE.search(before)
        if not counted and _RATE.search(before):
            continue
        each = _number(match[1], _GRAMS[match[2]]) * _GRAMS[match[2]]
        if match[2].startswith(("lb", "pound")) and (ounces := _OUNCES.match(text, match.end())):
            each += int(ounces[1]) * _GRAMS["oz"]
        count = _count(counted or _COUNT_AFTER.match(text, match.end())) or 1
        if 1 <= each * count <= MAX_GRAMS:
            yield Weight(round(each * count), count)


def read_count(text: str) -> int | None:
    """As in "Pack of 10" and "5 sachets"."""
    return _count(_COUNT_ALONE.search(_plain(text)))


def _plain(text: str) -> str:
    if not text.isascii():
        text = re.sub(r"(?<=\d)(?=[¼½¾])", " ", text)
        text = plain_forms(text).replace("⁄", "/")
    text = _SLUG.sub(r"\1.\2", " ".join(text.lower().split()))
    if size := _BARE_SIZE.fullmatch(text):
        return f"{size[1]} lb" if size[1] else "1 kg"
    text = _WORDED_COUNT.sub(lambda word: f"{_NUMBERS[word[1]]} x ", text)
    return _WORDED.sub(lambda word: _NUMBERS[word[1]], text)


def _count(match: re.Match[str] | None) -> int | None:
    return (int(match[match.lastindex or 0]) or None) if match else None


def _number(text: str, unit: float) -> float:
    if "/" in text:
        whole, _, fraction = text.rpartition(" ")
        above, below = map(int, fraction.split("/"))
        return int(whole or 0) + (above / below if below else 0)
    if unit == 1 and len(text) > 4 and not text[-4].isdigit():  # 1,000 g and 1.000 g
        return int(text[:-4] + text[-3:])
    return float(text.replace(",", ".").replace(" ", ""))
