"""Finds known phrases in text, by looking up its words."""

import re
import sys
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from coffeewidget.core.text import fold

SENTENCE_ENDS = frozenset(".!?\n。")
BREAKS = SENTENCE_ENDS | frozenset(",;:|/()[]•·–—、")

# Letters and digits part, and hyphens vanish, so that "SL28", "SL-28" and "SL 28" read alike.
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[,;:|/()\[\]•·–—、。!?\n&+%]|\.(?! ?\d)")
_ASCII_TOKEN = re.compile(r"[a-z]+|[0-9]+|[,;:|/()\[\]!?\n&+%]|\.(?! ?[0-9])")
_JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_SCRIPT_RUN = re.compile("([\u30a1-\u30fa\u30fc]+|[\u3041-\u309f\u4e00-\u9fff])")
_NOT_ASCII_WORD = re.compile(r"[^\x00-\x7f]+")
_LONGEST_KATAKANA = 24


class Doubt(IntEnum):
    NONE = 0
    CONTEXT = 1  # "honey": also a note
    LABEL = 2  # "dry": a process only where a label says so


class Sense(NamedTuple):
    kind: str
    name: str
    doubt: Doubt = Doubt.NONE
    group: str = ""  # a region's country, or a note's family


class Hit(NamedTuple):
    start: int
    end: int
    senses: tuple[Sense, ...]

    def sense(self, kind: str) -> Sense | None:
        for sense in self.senses:
            if sense.kind == kind:
                return sense
        return None


def tokenize(text: str) -> list[str]:
    """Folded words and the marks between them. Each kanji or hiragana is a word by itself."""
    if text.isascii():
        return _ASCII_TOKEN.findall(text.lower().replace(" - ", " | "))
    # Folding is slow, and most text has only a few characters that need it.
    text = _NOT_ASCII_WORD.sub(lambda run: fold(run[0]), text).lower().replace(" - ", " | ")
    if is_japanese(text):
        text = _SCRIPT_RUN.sub(r" \1 ", text.replace("・", "、"))
    return _TOKEN.findall(text)


def is_japanese(text: str) -> bool:
    return not text.isascii() and bool(_JAPANESE.search(text))


def token_spans(text: str) -> list[tuple[int, int]]:
    """Where the tokens are, in text that is in normal form and not Japanese."""
    return [match.span() for match in _TOKEN.finditer(text.replace(" - ", " | "))]


class Lexicon:
    def __init__(self) -> None:
        self._senses: dict[str, tuple[Sense, ...]] = {}
        self._longest: dict[str, int] = {}  # of the phrases that start with a word

    def add(self, tokens: list[str], senses: tuple[Sense, ...]) -> None:
        """A phrase may have several senses; the one added last comes first."""
        phrase = sys.intern(" ".join(tokens))
        known = self._senses.get(phrase)
        self._senses[phrase] = senses + known if known and senses != known else senses
        if self._longest.get(tokens[0], 0) < len(tokens):
            self._longest[sys.intern(tokens[0])] = len(tokens)

    def senses(self, tokens: list[str]) -> tuple[Sense, ...]:
        """Of exactly this phrase."""
        return self._senses.get(" ".join(tokens), ())

    def all_senses(self) -> Iterator[Sense]:
        return (sense for senses in self._senses.values() for sense in senses)

    def find(self, tokens: list[str]) -> list[Hit]:
        """The longest phrase wins, so "dark chocolate" is no roast."""
        hits: list[Hit] = []
        longest, phrases, free = self._longest, self._senses, 0
        for start in [index for index, token in enumerate(tokens) if token in longest]:
            if start < free:
                continue
            for end in range(min(start + longest[tokens[start]], len(tokens)), start, -1):
                if senses := phrases.get(" ".join(tokens[start:end])):
                    hits.append(Hit(start, end, senses))
                    free = end
                    break
        return hits

    def starts_at(self, tokens: list[str], start: int, name: str) -> bool:
        """Whether a phrase of this name starts there."""
        if not 0 <= start < len(tokens):
            return False
        ends = range(start + 1, start + self._longest.get(tokens[start], 0) + 1)
        return any(sense.name == name for end in ends for sense in self.senses(tokens[start:end]))

    def ends_at(self, tokens: list[str], end: int, name: str) -> bool:
        """Whether a phrase of this name ends just before there."""
        return any(
            sense.name == name
            for start in range(max(end - 4, 0), end)
            if self._longest.get(tokens[start], 0) >= end - start
            for sense in self.senses(tokens[start:end])
        )

    def knows(self, word: str) -> bool:
        return word in self._longest


def split_katakana(token: str, lexicons: Sequence[Lexicon]) -> Iterator[str]:
    """It is written without spaces: エチオピアナチュラル is two words."""
    while "\u30a1" <= token[:1] <= "\u30fa" and len(token) <= _LONGEST_KATAKANA:
        # Short words hide in unrelated ones: タイ in タイプ, ラム in グラム.
        ends = (end for end in range(len(token), 2, -1) if len(token) - end != 1)
        end = next((e for e in ends if any(known.knows(token[:e]) for known in lexicons)), 0)
        if end in (0, len(token)):
            break
        yield token[:end]
        token = token[end:]
    yield token
