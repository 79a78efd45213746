"""What shops' words mean, from the files in dictionaries/phrases."""

import re
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.products import StockStatus
from coffeewidget.core.text import fold

MAX_TEXT_CHARS = 4_000

# Chinese, Japanese and Thai have no spaces, so each character counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W_{_UNSPACED}]+")
_ASCII_WORDS = "".join(c.lower() if c.isalnum() else " " for c in map(chr, range(128)))


class Meaning(StrEnum):
    """The keys of a phrase file."""

    IN_STOCK = "in_stock"
    PREORDER = "preorder"
    SOLD_OUT = "sold_out"
    STOCK_LABEL = "stock_label"
    BUY = "buy"
    CONTACT = "contact"  # how one buys from a private seller
    NOTIFY = "notify"
    NEUTRAL = "neutral"  # swallows a shorter phrase: "pickup unavailable"
    OLD_PRICE = "old_price"
    OTHER_AMOUNT = "other_amount"
    WITHOUT_TAX = "without_tax"
    WITH_TAX = "with_tax"
    SKU = "sku"
    MODEL = "model"  # a vaguer label, used for want of a SKU
    RELATED = "related"
    CHALLENGE = "challenge"
    PASSWORD = "password"
    NOT_FOUND = "not_found"
    SCRIPT_ONLY = "script_only"


_STATUSES = {
    Meaning.SOLD_OUT: StockStatus.SOLD_OUT,
    Meaning.PREORDER: StockStatus.PREORDER,
    Meaning.NOTIFY: StockStatus.SOLD_OUT,
    Meaning.IN_STOCK: StockStatus.IN_STOCK,
    Meaning.BUY: StockStatus.IN_STOCK,
}


class Phrases:
    """Loads its files on first use. The longest phrase wins: "not in stock" over "in stock"."""

    def __init__(self, dictionaries: Dictionaries) -> None:
        self._dictionaries = dictionaries

    def stock_status(self, text: str) -> StockStatus:
        """What a short text, such as a button or a badge, says about stock."""
        return status_of(self.meanings(text))

    def meanings(self, text: str) -> set[Meaning]:
        words = split_words(text[:MAX_TEXT_CHARS])
        phrases, longest = self._index
        found: set[Meaning] = set()
        at = len(words) if longest.keys().isdisjoint(words) else 0
        while at < len(words):
            step = 1
            for length in range(min(longest.get(words[at], 0), len(words) - at), 0, -1):
                meaning, alone = phrases.get(words[at : at + length], (None, False))
                if meaning and (length == len(words) or not alone):
                    found.add(meaning)
                    step = length
                    break
            at += step
        return found

    def exactly(self, text: str) -> Meaning | None:
        """The meaning of a text that is one phrase and nothing more."""
        return self._index[0].get(split_words(text[:MAX_TEXT_CHARS]), (None, False))[0]

    def ending(self, text: str) -> Meaning | None:
        """The meaning of the phrase with which a label ends."""
        words = split_words(text[-60:])
        for start in range(len(words)):
            meaning, alone = self._index[0].get(words[start:], (None, False))
            if meaning and not (alone and start):
                return meaning
        return None

    def opening(self, text: str) -> Meaning | None:
        """The meaning of the phrase with which a text begins."""
        words = split_words(text[:60])
        for end in range(len(words), 0, -1):
            meaning, alone = self._index[0].get(words[:end], (None, False))
            if meaning and not (alone and end < len(words)):
                return meaning
        return None

    @cached_property
    def _index(self) -> tuple[dict[tuple[str, ...], tuple[Meaning, bool]], dict[str, int]]:
        phrases: dict[tuple[str, ...], tuple[Meaning, bool]] = {}
        longest: dict[str, int] = {}
        for path, table in self._dictionaries.tables("phrases"):
            if not self._is_sound(path, table):
                continue
            for key, texts in table.items():
                meaning = Meaning(key)
                for text in texts:
                    if words := split_words(text):
                        phrases[words] = meaning, text.startswith("=")
                        longest[words[0]] = max(longest.get(words[0], 0), len(words))
        return phrases, longest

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


def status_of(meanings: set[Meaning]) -> StockStatus:
    said = (status for meaning, status in _STATUSES.items() if meaning in meanings)
    return next(said, StockStatus.UNKNOWN)


@cache
def bundled_phrases() -> Phrases:
    return Phrases(Dictionaries())


def split_words(text: str) -> tuple[str, ...]:
    if text.isascii():
        return tuple(text.translate(_ASCII_WORDS).split())
    return tuple(_WORD.findall(fold(text)))
