"""What a label or a sentence claims about stock.

Few shops use a fixed phrase, so a clause is also understood from its parts: a word of
availability that is denied ("can't be ordered"), put off ("in stock again in March") or counted.
"""

import re
from enum import Enum, auto
from functools import lru_cache

from coffeewidget.core.products import StockStatus
from coffeewidget.scrapers.pages.phrases import Meaning, Phrase, Phrases, tokens

_MAX_CLAUSES = 12
_SHORT_CHARS = 20  # "Stock 0" has no phrase but for its label
_NEGATION_REACH = 4  # words
_CLAUSE_END = re.compile(r"(?<!\d)[.,]|[.,](?!\d)|[;!()|·•。、—]| [-–] ")
_QUESTION = re.compile(r"[^.!?。]*\?")
_BRACKETED_COUNT = re.compile(r"\( ?(\d{1,4}) ?\)")
_COUNT = re.compile(r"(?<![\d.,$£€])\d{1,3}(?![\d%]|[.,]\d)")
_OUT_OF = re.compile(r"(?<=\d) ?(?:/|(?:out of|of|von|sur|de|di|van|av) ) ?\d+(?= \w)")
_DATE = re.compile(r"(?<![\d/])[0-3]?\d/[0-3]?\d(?:/\d{2,4})?$")
_TOPICS = frozenset(
    {Meaning.STOCK_TOPIC, Meaning.THIS_COFFEE, Meaning.ORDERABLE, Meaning.PREORDER}
    | {Meaning.REMAINING, Meaning.STOCK_LABEL, Meaning.ONLINE}
)
_AVAILABLE = frozenset({Meaning.IN_STOCK, Meaning.ORDERABLE, Meaning.PREORDER, Meaning.BUY})
_COUNTED = frozenset({Meaning.IN_STOCK, Meaning.ORDERABLE, Meaning.REMAINING, Meaning.STOCK_LABEL})


class Claim(Enum):
    """Of a text that makes several, the first one here holds."""

    PREORDER = auto()  # "Out of stock, but you can order now"
    COUNTER_ONLY = auto()
    NONE_LEFT = auto()  # a count of zero
    SOLD_OUT = auto()
    DENIED = auto()  # put together from parts, and so less sure
    IN_STOCK = auto()
    PROMISE = auto()
    NOTIFY = auto()
    BUY = auto()

    @property
    def status(self) -> StockStatus:
        if self is Claim.PREORDER:
            return StockStatus.PREORDER
        is_buyable = self in (Claim.IN_STOCK, Claim.BUY)
        return StockStatus.IN_STOCK if is_buyable else StockStatus.SOLD_OUT


_OUTRIGHT = {
    Meaning.COUNTER_ONLY: Claim.COUNTER_ONLY,
    Meaning.SOLD_OUT: Claim.SOLD_OUT,
    Meaning.PROMISE: Claim.PROMISE,
    Meaning.NOTIFY: Claim.NOTIFY,
    Meaning.PREORDER: Claim.PREORDER,
    Meaning.IN_STOCK: Claim.IN_STOCK,
    Meaning.BUY: Claim.BUY,
}


def stock_status(text: str, phrases: Phrases) -> StockStatus:
    """What a short text, such as a button or a badge, says about stock."""
    claim = main_claim(claims_in(text, phrases))
    return claim.status if claim else StockStatus.UNKNOWN


def main_claim(claims: frozenset[Claim]) -> Claim | None:
    return min(claims, key=lambda claim: claim.value, default=None)


def claims_in(text: str, phrases: Phrases) -> frozenset[Claim]:
    return _claims_in(text[:600], phrases)


@lru_cache(maxsize=1_000)  # A page says much the same at each check, as do its shop's others.
def _claims_in(text: str, phrases: Phrases) -> frozenset[Claim]:
    text = _BRACKETED_COUNT.sub(r" \1", _QUESTION.sub("", text) if "?" in text else text)
    clauses = filter(str.strip, _CLAUSE_END.split(text, _MAX_CLAUSES))
    return frozenset(claim for clause in clauses if (claim := _claim(clause, phrases)))


def sounds_like_bad_news(text: str, phrases: Phrases) -> bool:
    """It claims nothing, but regrets something, or joins stock to a "not" or a date."""
    for sentence in re.split(r"[.!?。] ?", text[:600]):
        said = phrases.meanings(sentence)
        is_off = "0" in sentence.split() or not said.isdisjoint({Meaning.NEGATION, Meaning.LATER})
        is_bad = Meaning.REGRET in said or (is_off and not said.isdisjoint(_TOPICS))
        if is_bad and said.isdisjoint({Meaning.ASIDE, Meaning.NEUTRAL}):
            return True
    return False


def _claim(clause: str, phrases: Phrases) -> Claim | None:
    found = phrases.find(clause)
    label, colon, value = clause.rpartition(":")
    if colon and phrases.exactly(label) in _COUNTED and phrases.exactly(value) is Meaning.NEGATION:
        return Claim.SOLD_OUT
    may_be_count = len(clause) <= _SHORT_CHARS and any(map(str.isdigit, clause))
    if not (found or colon or may_be_count):
        return None
    said = {phrase.meaning for phrase in found}
    if (date := _DATE.search(clause.rstrip())) and phrases.ending(
        clause[: date.start()]
    ) in _COUNTED:
        return Claim.PROMISE
    if colon and Meaning.NEUTRAL not in said:
        said |= phrases.meanings(value)
    if Meaning.ASIDE in said:
        return Claim.NOTIFY if Meaning.NOTIFY in said else None
    if Meaning.SOLD_OUT in said:
        return None if _is_denied(found, {Meaning.SOLD_OUT}, reach=0) else Claim.SOLD_OUT
    outright = next((claim for meaning, claim in _OUTRIGHT.items() if meaning in said), None)
    if outright and not outright.status.buyable:
        return outright
    if _is_kept_for_the_counter(found, said):
        return Claim.COUNTER_ONLY
    if (count := _count(clause, found, phrases)) is not None:
        return Claim.IN_STOCK if count else Claim.NONE_LEFT
    if _is_denied(found, set(_AVAILABLE), reach=_NEGATION_REACH):
        return Claim.DENIED
    return Claim.PROMISE if _is_put_off(clause, said) else outright


def _is_kept_for_the_counter(found: list[Phrase], said: set[Meaning]) -> bool:
    """It is sold "only" on the premises, or its sale online is denied."""
    if Meaning.ONLINE in said:
        return _is_denied(found, {Meaning.SELLING}, reach=_NEGATION_REACH)
    is_of_sale = not said.isdisjoint({Meaning.SELLING, Meaning.ORDERABLE})
    return is_of_sale and said >= {Meaning.ONLY, Meaning.PREMISES} and Meaning.NEGATION not in said


def _is_put_off(clause: str, said: set[Meaning]) -> bool:
    if Meaning.OPENING in said and not said.isdisjoint({Meaning.PREORDER, Meaning.ORDERABLE}):
        return Meaning.LATER in said or any(map(str.isdigit, clause))
    # A pre-order is always for later; only its opening can be put off.
    is_of_stock = not said.isdisjoint({Meaning.IN_STOCK, Meaning.ORDERABLE})
    return Meaning.LATER in said and is_of_stock and Meaning.PREORDER not in said


def _is_denied(found: list[Phrase], meanings: set[Meaning], *, reach: int) -> bool:
    """With no reach, the negation must stand right before the phrase."""
    return any(
        0 <= phrase.start - negation.end <= reach or 0 <= negation.start - phrase.end < reach
        for negation in found
        if negation.meaning is Meaning.NEGATION
        for phrase in found
        if phrase.meaning in meanings
    )


def _count(clause: str, found: list[Phrase], phrases: Phrases) -> int | None:
    """The number in "3 bags left" or "Stock: 3", but not in "3 days left"."""
    if not any(map(str.isdigit, clause)):
        return None
    clause = _OUT_OF.sub("", clause)  # "3 of 40 left"
    for number in [*_COUNT.finditer(clause)][:3]:
        before = clause[: number.start()]
        rest = tokens(clause[number.end() :])
        if (following := phrases.find(" ".join(rest))[:1]) and not following[0].start:
            rest = rest[following[0].end :] if following[0].meaning is Meaning.STOCK_UNIT else rest
        is_labelled = phrases.ending(before) in _COUNTED
        if phrases.opening(" ".join(rest)) in _COUNTED or (is_labelled and not rest):
            is_put_off = any(phrase.meaning is Meaning.LATER for phrase in found)
            return None if is_put_off and int(number[0]) else int(number[0])
    return None
