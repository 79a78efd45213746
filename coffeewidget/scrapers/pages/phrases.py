"""What shops' words mean, from the files in dictionaries/phrases."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.text import fold

MAX_TEXT_CHARS = 4_000

# Chinese, Japanese and Thai have no spaces, so each character counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W_{_UNSPACED}]+")
_ASCII_WORDS = "".join(c.lower() if c.isalnum() else " " for c in map(chr, range(128)))
_DIGITS_OR_LETTERS = re.compile(r"\d+|\D+")
_SEVERAL = "{n}"  # in a phrase: any number from 2 up
_SHORTEST_STEM = 4


class Meaning(StrEnum):
    """The keys of a phrase file."""

    IN_STOCK = "in_stock"
    PREORDER = "preorder"
    SOLD_OUT = "sold_out"
    PROMISE = "promise"  # "back soon"
    COUNTER_ONLY = "counter_only"
    STOCK_LABEL = "stock_label"
    # The parts from which a sentence on stock is understood.
    ORDERABLE = "orderable"  # says nothing until it is denied or put off: "be ordered"
    SELLING = "selling"  # says nothing without a place: "we sell"
    ONLINE = "online"
    PREMISES = "premises"  # "the counter"
    ONLY = "only"  # also a label of the price
    NEGATION = "negation"
    LATER = "later"
    OPENING = "opening"  # of orders: "open", "start"
    ASIDE = "aside"  # the clause is of another time or thing: "last year", "gift wrap"
    THIS_COFFEE = "this_coffee"
    REGRET = "regret"  # "sorry"
    STOCK_TOPIC = "stock_topic"  # shows that a sentence is about getting it: "warehouse"
    REMAINING = "remaining"  # beside a count: "left"
    STOCK_UNIT = "stock_unit"  # what is counted: "bags"
    BUY = "buy"
    CONTACT = "contact"  # how one buys from a private seller
    NOTIFY = "notify"
    NEUTRAL = "neutral"  # swallows a shorter phrase: "pickup unavailable"
    PRICE_LABEL = "price_label"
    CURRENT_PRICE = "current_price"  # "now", "our price"
    PAY_TODAY = "pay_today"  # with no condition: "one-time", "non-members"
    OLD_PRICE = "old_price"  # or any other price to compare with
    SUBSCRIPTION = "subscription"
    MEMBER = "member"  # or the holder of a code, or a new customer
    INSTALMENT = "instalment"
    PER_UNIT = "per_unit"
    MULTI_BUY = "multi_buy"
    FREE_SHIPPING = "free_shipping"  # the way to it: "away from"
    CONVERTED = "converted"  # "approx."
    ALTERNATIVE = "alternative"  # "or", which parts one amount's words from the next one's
    OTHER_AMOUNT = "other_amount"
    WITHOUT_TAX = "without_tax"
    WITH_TAX = "with_tax"
    TAX = "tax"  # its bare name, as after a plus sign
    SKU = "sku"
    MODEL = "model"  # a vaguer label, used for want of a SKU
    RELATED = "related"
    CHALLENGE = "challenge"
    PASSWORD = "password"
    NOT_FOUND = "not_found"
    SCRIPT_ONLY = "script_only"


class Phrase(NamedTuple):
    """One that was found, and its place among the text's `tokens`."""

    meaning: Meaning
    start: int
    end: int


@dataclass(slots=True)
class _Index:
    # With whether the phrase counts only as a whole text.
    phrases: dict[tuple[str, ...], tuple[Meaning, bool]] = field(default_factory=dict)
    # The most words of a phrase, by its first two; numbers in them are generalised.
    longest: dict[tuple[str, ...], int] = field(default_factory=dict)
    stems: dict[str, dict[str, Meaning]] = field(default_factory=dict)  # by first letters

    def add(self, text: str, meaning: Meaning) -> None:
        first, *rest = map(tokens, text.split(_SEVERAL))
        words = sum(((_SEVERAL, *part) for part in rest), first) if rest else first
        if len(words) == 1 and text.endswith("*") and len(words[0]) >= _SHORTEST_STEM:
            self.stems.setdefault(words[0][:_SHORTEST_STEM], {})[words[0]] = meaning
        elif words:
            self.phrases[words] = meaning, text.startswith("=")
            start = _without_numbers(words[:2])
            self.longest[start] = max(self.longest.get(start, 0), len(words))

    def meaning(self, words: tuple[str, ...], *, is_whole_text: bool) -> Meaning | None:
        found = self.phrases.get(words)
        if not found and any(map(str.isdigit, words)):
            found = self.phrases.get(_without_numbers(words))
        if found and (is_whole_text or not found[1]):
            return found[0]
        if len(words) != 1 or not (stems := self.stems.get(words[0][:_SHORTEST_STEM])):
            return None
        return stems.get(max(filter(words[0].startswith, stems), key=len, default=""))

    def starts(self, words: tuple[str, ...]) -> Iterator[tuple[int, int]]:
        """Each place where a phrase may start, with the most words that it may have."""
        plain = _without_numbers(words)
        for at, word in enumerate(plain):
            if reach := self.longest.get(plain[at : at + 2]):
                yield at, reach
            elif (word,) in self.longest or word[:_SHORTEST_STEM] in self.stems:
                yield at, 1


class Phrases:
    """Loads its files on first use. The longest phrase wins: "not in stock" over "in stock"."""

    def __init__(self, dictionaries: Dictionaries) -> None:
        self._dictionaries = dictionaries

    def find(self, text: str) -> list[Phrase]:
        words = tokens(text[:MAX_TEXT_CHARS])
        index = self._index
        found = []
        end = 0
        for at, reach in index.starts(words):
            if at < end:
                continue
            for length in range(min(reach, len(words) - at), 0, -1):
                part = words[at : at + length]
                if meaning := index.meaning(part, is_whole_text=length == len(words)):
                    end = at + length
                    found.append(Phrase(meaning, at, end))
                    break
        return found

    def meanings(self, text: str) -> set[Meaning]:
        return {phrase.meaning for phrase in self.find(text)}

    def exactly(self, text: str) -> Meaning | None:
        """The meaning of a text that is one phrase and nothing more."""
        return self._index.meaning(tokens(text[:MAX_TEXT_CHARS]), is_whole_text=True)

    def ending(self, text: str) -> Meaning | None:
        """The meaning of the phrase with which a label ends."""
        words = tokens(text[-60:])
        ends = (self._index.meaning(words[at:], is_whole_text=not at) for at in range(len(words)))
        return next(filter(None, ends), None)

    def opening(self, text: str) -> Meaning | None:
        """The meaning of the phrase with which a text begins."""
        found = self.find(text[:60])
        return found[0].meaning if found and not found[0].start else None

    @cached_property
    def _index(self) -> _Index:
        index = _Index()
        for path, table in self._dictionaries.tables("phrases"):
            if self._is_sound(path, table):
                for key, texts in table.items():
                    meaning = Meaning(key)
                    for text in texts:
                        index.add(text, meaning)
        return index

    def _is_sound(self, path: Path, table: dict[str, Any]) -> bool:
        for key, texts in table.items():
            if key not in tuple(Meaning):
                cause = f"{key!r} is none of {', '.join(Meaning)}"
            elif not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
                cause = f'{key} must be a list of phrases, as in {key} = ["one", "another"]'
            else:
                continue
            self._dictionaries.report(path, cause, near=key)
            return False
        return True


@cache
def bundled_phrases() -> Phrases:
    return Phrases(Dictionaries())


def split_words(text: str) -> tuple[str, ...]:
    if text.isascii():
        return tuple(text.translate(_ASCII_WORDS).split())
    return tuple(_WORD.findall(fold(text)))


def tokens(text: str) -> tuple[str, ...]:
    """Words, with numbers apart from their units: "3x" is two."""
    words = split_words(text)
    if all(map(str.isalpha, words)):
        return words
    return tuple(part for word in words for part in _DIGITS_OR_LETTERS.findall(word))


def _without_numbers(words: tuple[str, ...]) -> tuple[str, ...]:
    if not any(map(str.isdigit, words)):
        return words
    return tuple([_SEVERAL if w.isdigit() and w not in ("0", "1") else w for w in words])
