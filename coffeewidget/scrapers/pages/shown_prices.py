"""Which of the amounts near the heading is the product's price."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from selectolax.lexbor import LexborNode

from coffeewidget.core.money import Money
from coffeewidget.scrapers.pages.neighbours import Neighbours
from coffeewidget.scrapers.pages.phrases import Meaning, Phrases
from coffeewidget.scrapers.pages.prices import WrittenPrice, find_prices, read_price
from coffeewidget.scrapers.pages.region import Line, Region, marks

MAX_AMOUNTS = 30

_CERTAIN = 3.0
_PRICE = re.compile(r"pri[cjs]e?|preis|prix|prezzo|pre[cç]i?o|pret\b|cena|kakaku|amount|money|cost")
_CURRENT = re.compile(r"current|final|special|actual|\bnow|\bnew|\bour|(?<!on-)sales?\b|saleprice")
_OLD = re.compile(
    r"(?<![a-z])(?:old|was|before|previous|prev|rrp|msrp|uvp|orig|original|list|retail|former)"
    r"(?:price|(?![a-z]))|price(?:old|was|before)|compare(?!-false)|strike|line-?through|crossed"
    r"|barr[eé]|streich|non-sale"
)
_OTHER = re.compile(
    r"shipping|delivery|versand|saving|\bsave\b|instal+ment|parcel|financ|monthly|klarna|afterpay"
    r"|unit-?price|price-+(?:per-)?unit|per-unit|base-?price-per|grundpreis|ecotax|eco-?part"
    r"|subtotal|cart-(?:total|count)|loyalty|bonus|coupon|discount-amount|tier|warranty"
)
_UNTAXED = re.compile(r"ex(?:cl?|cluding)?-?(?:vat|tax)|without-?tax|netto")
_PER_UNIT = re.compile(
    r" ?\)? ?(?:/|per |pro |par |je |al |por |za ) ?(?:\d[\d.,]{0,5} ?)?"
    r"(?:kg|kilo\w*|gr?|gramm?|ml|l|lb|oz|lit[er]{2}|cup|mo|month|mois|monat|mes|кг)\b",
    re.I,
)
_UNIT_FIRST = re.compile(r"(?:\d ?(?:kg|g|l|ml) ?=|\d ?[x×](?: de| of)?|^[-−+]|[(\s][+−]) ?$", re.I)
_RANGE = re.compile(r" ?(?:[-–—~〜]|to|bis|à|a) ?")
_BARE_NUMBER = re.compile(r"\d[\d.,' ]{0,12}(?:,-)?")
_HAS_DIGIT = re.compile(r"\d")


@dataclass(slots=True)
class _Amount:
    money: Money
    line: Line
    span: tuple[int, int]
    score: float
    role: Meaning | None = None


@dataclass(frozen=True, slots=True)
class ShownPrices:
    price: Money | None = None
    was_price: Money | None = None
    certain: bool = False  # marked up as a price, and close to the heading
    # Every amount that could be a price to pay, and those shown as old or as without tax.
    payable: set[Decimal] = field(default_factory=set)
    superseded: set[Decimal] = field(default_factory=set)


def read_shown_prices(
    region: Region, neighbours: Neighbours, phrases: Phrases, hint: str | None
) -> ShownPrices:
    amounts = _amounts(region, neighbours, phrases, hint)
    payable = [each for each in amounts if each.role in (None, Meaning.WITH_TAX)]
    untaxed = [each for each in amounts if each.role is Meaning.WITHOUT_TAX]
    best = max(payable or untaxed, key=lambda each: each.score, default=None)
    if not best or best.score < -1.5:
        return ShownPrices(payable={each.money.amount for each in payable})
    near = [
        each
        for each in amounts
        if abs(each.line.place - best.line.place) <= 3
        and each.money.currency == best.money.currency
    ]
    best = next((each for each in near if _is_with_tax(each, best)), best)
    old = [each for each in near if each.role is Meaning.OLD_PRICE]
    if not old and (lower := next((each for each in near if _undercuts(each, best)), None)):
        old, best = [best], lower
    higher = [each.money for each in old if each.money.amount > best.money.amount]
    superseded = {each.money.amount for each in (*old, *untaxed)} - {best.money.amount}
    return ShownPrices(
        best.money,
        higher[0] if higher else None,
        best.score >= _CERTAIN,
        {each.money.amount for each in payable} - superseded | {best.money.amount},
        superseded,
    )


def _is_with_tax(amount: _Amount, best: _Amount) -> bool:
    ratio = amount.money.amount / best.money.amount
    return amount.role is Meaning.WITH_TAX and best.role is None and 1 < ratio <= Decimal("1.28")


def _undercuts(amount: _Amount, best: _Amount) -> bool:
    """Two prices side by side, where only a style sheet strikes the first one through."""
    if amount.role or best.role or amount.score < best.score - 0.5:
        return False
    if amount.line is best.line:
        adjacent = not best.line.text[best.span[1] : amount.span[0]].strip()
    else:
        ends_line = best.span[1] == len(best.line.text) and best.span[0] == 0
        alone = amount.span == (0, len(amount.line.text))
        adjacent = ends_line and alone and amount.line.place == best.line.place + 1
    return adjacent and Decimal("0.3") < amount.money.amount / best.money.amount < 1


def _amounts(
    region: Region, neighbours: Neighbours, phrases: Phrases, hint: str | None
) -> list[_Amount]:
    amounts: list[_Amount] = []
    previous = ""
    seen = 0
    for line in region.lines:
        written = _written_prices(line, region, hint)
        for index, price in enumerate(written[:6]):
            seen += 1
            digit = _HAS_DIGIT.search(line.text, price.start)
            node = line.nodes[line.piece_at(digit.start() if digit else price.start)]
            if neighbours.hold(node):
                continue
            label = line.text[written[index - 1].end if index else 0 : price.start]
            last = index + 1 == len(written)
            tail = line.text[price.end : None if last else written[index + 1].start]
            amount = _Amount(price.money, line, (price.start, price.end), 0.0)
            _weigh_markup(amount, list(region.ancestry(node, 4)))
            if (
                index
                and phrases.exactly(label)
                and amounts
                and amounts[-1].role
                and _is_tax(amounts[-1])
            ):
                label = "" if not line.text[: written[0].start].strip() else label
            if not index and not label and len(previous) < 30 and phrases.exactly(previous):
                label = previous if _labels_next_line(previous, phrases) else ""
            _weigh_words(amount, label, tail, last, phrases)
            amounts.append(amount)
        if seen >= MAX_AMOUNTS:
            break
        previous = line.text
    return amounts


def _is_tax(amount: _Amount) -> bool:
    return amount.role in (Meaning.WITH_TAX, Meaning.WITHOUT_TAX)


def _labels_next_line(text: str, phrases: Phrases) -> bool:
    return text.endswith(":") or phrases.exactly(text) is Meaning.OLD_PRICE


def _written_prices(line: Line, region: Region, hint: str | None) -> list[WrittenPrice]:
    if not _HAS_DIGIT.search(line.text):
        return []
    if written := find_prices(line.text, hint):
        return written
    # The sign may be drawn by a style sheet or an icon.
    if _BARE_NUMBER.fullmatch(line.text):
        names = " ".join(map(marks, region.ancestry(line.nodes[0], 2)))
        if "price" in names and not re.search("q(?:uanti)?ty|count|rating|percent", names):
            money = read_price(line.text, hint)
            return [WrittenPrice(money, 0, len(line.text))] if money else []
    return []


def _weigh_markup(amount: _Amount, ancestry: list[LexborNode]) -> None:
    place = amount.line.place
    amount.score -= min(place, 120) * 0.03 if place >= 0 else 1 - place * 0.1
    names = [f"{node.tag} {marks(node)}" for node in ancestry]
    if any(_PRICE.search(name) for name in names):
        amount.score += 3
    for depth, (node, name) in enumerate(zip(ancestry, names, strict=True)):
        struck = "line-through" in (node.attrs.get("style") or "")
        if struck or node.tag in ("del", "s", "strike"):
            amount.role = Meaning.OLD_PRICE
            return
        # A wrapper of several prices is named after any of them: "price has-old-price".
        if depth and len(_HAS_DIGIT.findall(node.text())) > amount.span[1] - amount.span[0]:
            return
        if _OTHER.search(name):
            amount.role = Meaning.OTHER_AMOUNT
        elif _UNTAXED.search(name):
            amount.role = Meaning.WITHOUT_TAX
        elif _OLD.search(name):
            amount.role = Meaning.OLD_PRICE
        elif node.tag == "ins" or (_CURRENT.search(name) and _PRICE.search(name)):
            amount.score += 1.5
            return
        if amount.role:
            return


def _weigh_words(amount: _Amount, label: str, tail: str, last: bool, phrases: Phrases) -> None:
    line = amount.line
    extra = len(line.text) - (amount.span[1] - amount.span[0])
    amount.score += 1 if extra < 25 else 0 if extra < 70 else -2
    if amount.role in (Meaning.OLD_PRICE, Meaning.OTHER_AMOUNT):
        return
    if _RANGE.fullmatch(label) and amount.span[0] > len(label):
        amount.score -= 1
        return
    nearest, following = phrases.ending(label), phrases.opening(tail)
    if tail.lstrip().startswith("+") and following is Meaning.OTHER_AMOUNT:
        following = None  # "+ shipping"
    same_piece = line.piece_at(amount.span[1] - 1) == line.piece_at(amount.span[1] + 1)
    taxes = (Meaning.WITH_TAX, Meaning.WITHOUT_TAX)
    if nearest in (Meaning.OLD_PRICE, Meaning.OTHER_AMOUNT, *taxes):
        amount.role = nearest
    elif _UNIT_FIRST.search(label[-12:]) and (line.place or label.strip() != "-"):
        amount.role = Meaning.OTHER_AMOUNT
    elif following in taxes or (following is Meaning.OTHER_AMOUNT and same_piece and last):
        amount.role = following
    elif Meaning.OTHER_AMOUNT in phrases.meanings(label[-50:]):
        amount.score -= 4.5
    if _PER_UNIT.match(tail):
        amount.score -= 3.5  # it is still the price of what is sold by the kilo
