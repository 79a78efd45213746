"""Finds known phrases in text, by looking up its words."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import compress
from typing import NamedTuple

from coffeewidget.core.text import fold

SENTENCE_ENDS = frozenset(".!?\n")
BREAKS = SENTENCE_ENDS | frozenset(",;:|/()[]")

# Letters and digits part, and hyphens vanish, so that "SL28", "SL-28" and "SL 28" read alike.
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[,;:|/()\[\]•·–—、。!?\n&+%]|\.(?! ?\d)")
_ASCII_TOKEN = re.compile(r" ?([a-z]+|[0-9]+|[,;:|/()\[\]!?\n&+%]|\.(?! ?[0-9]))")
_JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_SCRIPT_RUN = re.compile("([\u30a1-\u30fa\u30fc]+|[\u3041-\u309f\u4e00-\u9fff])")
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*")  # faster than with "+"
_PLAIN_MARKS = {
    **dict.fromkeys("‘’“”«»°", " "),
    **dict.fromkeys("•·–—", "|"),
    **dict.fromkeys("、・", ","),
    "。": "!",
}
_LONGEST_KATAKANA = 24
_SHORTEST_KATAKANA_ENDING = 5
_LONGEST_CUE = 4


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

    @property
    def names(self) -> list[str]:
        """What it means beyond doubt."""
        return [sense.name for sense in self.senses if not sense.doubt]

    def sense(self, kind: str) -> Sense | None:
        for sense in self.senses:
            if sense.kind == kind:
                return sense
        return None


def tokenize(text: str, known: "Sequence[Lexicon]" = ()) -> list[str]:
    """Folded words and the marks between them.

    Each kanji or hiragana is a word by itself, and katakana is parted into `known` words.
    """
    if not text.isascii():
        for mark, plain in _PLAIN_MARKS.items():
            if mark in text:
                text = text.replace(mark, plain)
    if not text.isascii():  # Folding is slow, and most text has few characters that need it.
        text = _NOT_ASCII.sub(lambda run: fold(run[0]), text)
    text = text.lower().replace(" - ", " | ")
    if text.isascii():
        return _ASCII_TOKEN.findall(text)
    if not is_japanese(text):
        return _TOKEN.findall(text)
    tokens = _TOKEN.findall(_SCRIPT_RUN.sub(r" \1 ", text))
    return [part for token in tokens for part in _split_katakana(token, known)]


def is_japanese(text: str) -> bool:
    return not text.isascii() and bool(_JAPANESE.search(text))


def token_spans(text: str) -> list[tuple[int, int]]:
    """Where the tokens are, in text that is in normal form and not Japanese."""
    return [match.span() for match in _TOKEN.finditer(text.replace(" - ", " | "))]


def sought_spans(text: str, tokens: list[str]) -> list[tuple[int, int]]:
    """The same for Japanese text, whose tokens are given. A mark has no width."""
    plain = "".join(fold(character)[:1] or character for character in text)
    spans = []
    end = 0
    for token in tokens:
        start = plain.find(token, end) if token.isalnum() else -1
        spans.append((start, start + len(token)) if start >= 0 else (end, end))
        end = spans[-1][1]
    return spans


class Lexicon:
    def __init__(self) -> None:
        self._senses: dict[str, tuple[Sense, ...]] = {}
        self._longest: dict[str, int] = {}  # of the phrases that start with a word
        self._later_words: set[str] = set()

    def add(self, tokens: list[str], senses: tuple[Sense, ...]) -> None:
        """A phrase may have several senses; the one added last comes first."""
        phrase = " ".join(tokens)
        known = self._senses.get(phrase)
        if known and known != senses:
            senses += tuple(sense for sense in known if sense not in senses)
        self._senses[phrase] = senses
        if self._longest.get(tokens[0], 0) < len(tokens):
            self._longest[tokens[0]] = len(tokens)
        self._later_words.update(tokens[1:])

    def knows(self, word: str) -> bool:
        """Whether a phrase starts with it."""
        return word in self._longest

    def has(self, word: str) -> bool:
        """Whether it is a phrase by itself."""
        return word in self._senses

    def japanese(self) -> list[str]:
        """Its Japanese phrases, as they are written."""
        return [phrase.replace(" ", "") for phrase in self._senses if is_japanese(phrase)]

    def may_match(self, words: set[str]) -> bool:
        return not self._longest.keys().isdisjoint(words)

    def senses(self, tokens: list[str]) -> tuple[Sense, ...]:
        """Of exactly this phrase."""
        return self._senses.get(" ".join(tokens), ())

    def all_senses(self) -> Iterator[Sense]:
        return (sense for senses in self._senses.values() for sense in senses)

    def entries(self) -> Iterator[tuple[str, Sense]]:
        return ((phrase, sense) for phrase, senses in self._senses.items() for sense in senses)

    def find(self, tokens: list[str]) -> list[Hit]:
        """The longest phrase wins, so "dark chocolate" is no roast."""
        hits: list[Hit] = []
        longest = self._longest
        phrases = self._senses
        later = self._later_words
        free = 0
        count = len(tokens)
        for start in compress(range(count), map(longest.__contains__, tokens)):
            if start < free:
                continue
            end = start + 1
            if end == count or tokens[end] not in later:
                if senses := phrases.get(tokens[start]):
                    hits.append(Hit(start, end, senses))
                continue
            while end < count and tokens[end] in later and end - start < longest[tokens[start]]:
                end += 1
            while end > start and not (senses := phrases.get(" ".join(tokens[start:end]))):
                end -= 1
            if end > start and senses:
                hits.append(Hit(start, end, senses))
                free = end
        return hits

    def starts_at(self, tokens: list[str], start: int, name: str = "") -> bool:
        """Whether a phrase starts there, of this name if one is given."""
        if start >= len(tokens) or tokens[start] not in self._longest:
            return False
        ends = range(start + 1, start + self._longest[tokens[start]] + 1)
        return any(self._is(tokens[start:end], name) for end in ends)

    def ends_in(self, tokens: list[str], first: int, last: int, name: str = "") -> bool:
        """Whether a phrase ends just before a place from `first` to `last`."""
        for start in range(max(first - _LONGEST_CUE, 0), last):
            if length := self._longest.get(tokens[start]):
                for end in range(max(first, start + 1), min(last, start + length) + 1):
                    if self._is(tokens[start:end], name):
                        return True
        return False

    def ends_at(self, tokens: list[str], end: int, name: str) -> bool:
        return self.ends_in(tokens, end, end, name)

    def _is(self, tokens: list[str], name: str) -> bool:
        senses = self._senses.get(" ".join(tokens))
        return senses is not None and (not name or any(sense.name == name for sense in senses))


def _split_katakana(token: str, lexicons: Sequence[Lexicon]) -> Iterator[str]:
    """It is written without spaces: エチオピアナチュラル is two words."""
    while "\u30a1" <= token[:1] <= "\u30fa" and len(token) <= _LONGEST_KATAKANA:
        # Short words hide in unrelated ones: タイ in タイプ, ラム in グラム.
        ends = (end for end in range(len(token), 2, -1) if len(token) - end != 1)
        end = next((e for e in ends if any(known.knows(token[:e]) for known in lexicons)), 0)
        end = end or _known_ending(token, lexicons)
        if end in (0, len(token)):
            break
        yield token[:end]
        token = token[end:]
    yield token


def _known_ending(token: str, lexicons: Sequence[Lexicon]) -> int:
    """Where a long word starts after one that we do not know: ダブルアナエロビック."""
    starts = range(2, len(token) - _SHORTEST_KATAKANA_ENDING + 1)
    return next((at for at in starts if any(known.knows(token[at:]) for known in lexicons)), 0)
