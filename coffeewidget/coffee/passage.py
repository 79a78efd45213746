"""A piece of shop text, with the coffee terms in it and their surroundings."""

import unicodedata
from functools import cached_property

from coffeewidget.coffee.lexicon import (
    BREAKS,
    SENTENCE_ENDS,
    Hit,
    Sense,
    is_japanese,
    token_spans,
    tokenize,
)
from coffeewidget.coffee.vocabulary import Vocabulary

MAX_TERMS = 200  # more than a long story has

Run = list[tuple[Hit, Sense]]

_LIST_MARKS = frozenset(",/&+、|•·")
_AFTER_LABEL = frozenset({":", "is", "are", "it", "to", "a", "as", "by", "using", "the"})
_LONGEST_SENTENCE = 60
_LONGEST_VALUE = 24


class Passage:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text = text = unicodedata.normalize("NFKC", text)
        self.vocabulary = vocabulary
        self.tokens = vocabulary.tokens(text)
        self.hits = vocabulary.terms.find(self.tokens)[:MAX_TERMS]
        self._lists: dict[tuple[str, int], list[Run]] = {}
        self._by_kind: dict[str, list[tuple[Hit, Sense]]] = {}
        for hit in self.hits:
            for sense in hit.senses:
                found = self._by_kind.setdefault(sense.kind, [])
                if not found or found[-1][0] is not hit:
                    found.append((hit, sense))

    @property
    def terse(self) -> bool:
        """A value or a list, as against sentences under a heading."""
        return len(self.tokens) <= _LONGEST_VALUE + 2 * len(self.hits) and (
            self.tokens[:-1].count(".") < 2
        )

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        spans = [] if is_japanese(self.text) else token_spans(self.text)
        return spans if len(spans) == len(self.tokens) else []

    @cached_property
    def _cues(self) -> list[Hit]:
        return self.vocabulary.cues.find(self.tokens)[: 2 * MAX_TERMS]

    def cues(self, name: str) -> list[Hit]:
        return [hit for hit in self._cues for sense in hit.senses if sense.name == name]

    def written(self, start: int, end: int) -> str:
        """These tokens as the shop spelled them."""
        if self._spans:
            return self.text[self._spans[start][0] : self._spans[end - 1][1]]
        tokens = self.tokens[start:end]
        return (" " if tokens[0].isascii() else "").join(tokens)

    def opening(self, kind: str) -> "Passage | None":
        """The list of terms that this passage starts with."""
        run = next(iter(self.lists(kind)), None)
        if not run or run[0][0].start:
            return None
        return Passage(self.written(0, span(run).end), self.vocabulary)

    def of(self, kind: str) -> list[tuple[Hit, Sense]]:
        return self._by_kind.get(kind, [])

    def says(self, cue: str) -> bool:
        return any(sense.name == cue and not self.denied(hit) for hit, sense in self.of("cue"))

    def token(self, index: int) -> str:
        return self.tokens[index] if 0 <= index < len(self.tokens) else "\n"

    def alone(self, hit: Hit) -> bool:
        """Nothing shares its place between two marks."""
        return self.token(hit.start - 1) in BREAKS and self.token(hit.end) in BREAKS

    def beside_label(self, hit: Hit, label: str) -> bool:
        """As in "honey process", "roast level is light" and "tueste medio"."""
        labels = self.vocabulary.labels
        before = hit.start
        while self.token(before - 1) in _AFTER_LABEL and hit.start - before < 3:
            before -= 1
        return labels.starts_at(self.tokens, hit.end, label) or labels.ends_at(
            self.tokens, before, label
        )

    def before_cue(self, hit: Hit, cue: str) -> bool:
        return self.vocabulary.cues.starts_at(self.tokens, hit.end, cue)

    def after_cue(self, hit: Hit, cue: str, reach: int = 0) -> bool:
        """Whether the cue ends at most `reach` words before, in the same sentence."""
        for end in range(hit.start, max(hit.start - reach - 1, 0), -1):
            if self.tokens[end - 1] in SENTENCE_ENDS:
                break
            if self.vocabulary.cues.ends_at(self.tokens, end, cue):
                return True
        return False

    def denied(self, hit: Hit) -> bool:
        return self.after_cue(hit, "denial", reach=self.token(hit.start - 1) not in BREAKS)

    def sentence(self, hit: Hit) -> tuple[int, int]:
        start, end = hit.start, hit.end
        while self.token(start - 1) not in SENTENCE_ENDS and hit.start - start < _LONGEST_SENTENCE:
            start -= 1
        while self.token(end) not in SENTENCE_ENDS and end - hit.end < _LONGEST_SENTENCE:
            end += 1
        return start, end

    def lists(self, kind: str, slack: int = 0) -> list[Run]:
        """Terms that follow each other, with at most `slack` other words between two."""
        if (kind, slack) not in self._lists:
            runs = self._lists[kind, slack] = []
            for hit, sense in self.of(kind):
                if not runs or not self._joined(runs[-1][-1][0].end, hit.start, slack):
                    runs.append([])
                runs[-1].append((hit, sense))
        return self._lists[kind, slack]

    def _joined(self, start: int, end: int, slack: int) -> bool:
        if end - start > slack + 2:
            return False
        between = self.tokens[start:end]
        if not SENTENCE_ENDS.isdisjoint(between):
            return False
        cues = self.vocabulary.cues
        if any(cues.starts_at(self.tokens, index, "tasting") for index in range(start, end)):
            return False
        joints = sum(
            token in _LIST_MARKS or cues.starts_at([token], 0, "joiner") for token in between
        )
        return len(between) - joints <= slack


def span(run: Run) -> Hit:
    """A whole list, as one term."""
    return Hit(run[0][0].start, run[-1][0].end, ())
