"""A piece of shop text, with the coffee terms in it and their surroundings."""

from coffeewidget.coffee.lexicon import (
    BREAKS,
    SENTENCE_ENDS,
    Hit,
    Sense,
    is_japanese,
    sought_spans,
    token_spans,
)
from coffeewidget.coffee.vocabulary import Vocabulary
from coffeewidget.core.text import plain_forms

MAX_TERMS = 200  # more than a long story has

Run = list[tuple[Hit, Sense]]

_Line = tuple[str, int, list[tuple[int, int]]]  # its text, its first token, and their places

_LIST_MARKS = frozenset(",/&+|")
_LONGEST_SENTENCE = 60
_LONGEST_VALUE = 24


class Passage:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        text = plain_forms(text)
        self.text = text
        self.vocabulary = vocabulary
        self.tokens = vocabulary.tokens(text)
        self.words = set(self.tokens)
        self.hits = vocabulary.terms.find(self.tokens)[:MAX_TERMS]
        self._lists: dict[tuple[str, int], list[Run]] = {}
        self._cues: dict[str, list[Hit]] = {}
        self._goods: list[Hit] | None = None
        self._lines: dict[int, _Line] = {}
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

    @property
    def goods(self) -> list[Hit]:
        if self._goods is None:
            self._goods = self.vocabulary.goods.find(self.tokens)
        return self._goods

    def cues(self, name: str) -> list[Hit]:
        if name not in self._cues:
            lexicon = self.vocabulary.cues[name]
            found = lexicon.find(self.tokens) if lexicon.may_match(self.words) else []
            self._cues[name] = found[:MAX_TERMS]
        return self._cues[name]

    def written(self, start: int, end: int) -> str:
        """These tokens as the shop spelled them. They are on one line."""
        number = self.tokens[:start].count("\n")
        if number not in self._lines:
            self._lines[number] = self._line(number, start)
        line, first, spans = self._lines[number]
        is_placed = end - first <= len(spans)
        if is_placed and (text := line[spans[start - first][0] : spans[end - 1 - first][1]]):
            return text
        tokens = self.tokens[start:end]
        return (" " if tokens[0].isascii() else "").join(tokens)

    def is_capitalised(self, index: int) -> bool:
        word = self.tokens[index]
        text = self.text
        # Most words are only ever in small letters, which is quicker to see than their place.
        if f" {word} " in text and word.title() not in text and word.upper() not in text:
            return False
        return self.written(index, index + 1)[0].isupper()

    def _line(self, number: int, first: int) -> _Line:
        """Finding where tokens are is slow, so it is done only for the lines that are quoted."""
        while self.token(first - 1) != "\n":
            first -= 1
        line = self.text.split("\n", number + 1)[number]
        if is_japanese(line):
            return line, first, sought_spans(line, self.vocabulary.tokens(line))
        spans = token_spans(line)
        last = first + len(spans)
        aligned = last <= len(self.tokens) and self.token(last) == "\n"
        return line, first, spans if aligned and "\n" not in self.tokens[first:last] else []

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
        while hit.start - before < 3 and (
            self.token(before - 1) == ":" or self.is_cue(before - 1, "linking")
        ):
            before -= 1
        return labels.starts_at(self.tokens, hit.end, label) or labels.ends_in(
            self.tokens, before, hit.start, label
        )

    def is_cue(self, index: int, *names: str) -> bool:
        return self.vocabulary.is_cue(self.token(index), *names)

    def before_cue(self, hit: Hit, cue: str) -> bool:
        return self.vocabulary.cues[cue].starts_at(self.tokens, hit.end)

    def after_cue(self, hit: Hit, cue: str, reach: int = 0) -> bool:
        """Whether the cue ends at most `reach` words before, in the same sentence."""
        first = hit.start
        while hit.start - first < reach and self.token(first - 1) not in SENTENCE_ENDS:
            first -= 1
        return self.vocabulary.cues[cue].ends_in(self.tokens, first, hit.start)

    def denied(self, hit: Hit) -> bool:
        reach = self.token(hit.start - 1) not in BREAKS
        return self.digresses(hit) or self.after_cue(hit, "denial", reach)

    def digresses(self, hit: Hit) -> bool:
        """Whether the sentence has turned to another coffee, and not yet come back."""
        cues = self.cues("digression")
        if not cues:
            return False
        start, _ = self.sentence(hit)
        return any(
            start <= cue.start < hit.start
            and ";" not in self.tokens[cue.end : hit.start]
            and not any(cue.end <= back.start < hit.start for back in self.cues("resumption"))
            for cue in cues
        )

    def sentence(self, hit: Hit) -> tuple[int, int]:
        tokens = self.tokens
        start = hit.start
        end = hit.end
        first = max(start - _LONGEST_SENTENCE, 0)
        last = min(end + _LONGEST_SENTENCE, len(tokens))
        while start > first and tokens[start - 1] not in SENTENCE_ENDS:
            start -= 1
        while end < last and tokens[end] not in SENTENCE_ENDS:
            end += 1
        return start, end

    def lists(self, kind: str, slack: int = 0) -> list[Run]:
        """Terms that follow each other, with at most `slack` other words between two."""
        if kind not in self._by_kind:
            return []
        if (kind, slack) not in self._lists:
            runs = self._lists.setdefault((kind, slack), [])
            for hit, sense in self.of(kind):
                if not runs or not self._joined(runs[-1][-1][0].end, hit.start, slack):
                    runs.append([])
                runs[-1].append((hit, sense))
        return self._lists[kind, slack]

    def among_notes(self, hit: Hit) -> bool:
        """As "honey" and "bourbon" are in a list with a word that can only be a note."""
        return any(
            any(member is hit for member, _ in run) and any(len(m.senses) == 1 for m, _ in run)
            for run in self.lists("note")
        )

    def _joined(self, start: int, end: int, slack: int) -> bool:
        if end - start > slack + 2:
            return False
        between = self.tokens[start:end]
        if _LIST_MARKS.issuperset(between):
            return True
        if not SENTENCE_ENDS.isdisjoint(between):
            return False
        cues = self.vocabulary.cues
        if any(cues["tasting"].starts_at(self.tokens, index) for index in range(start, end)):
            return False
        joints = sum(
            token in _LIST_MARKS or cues["joiner"].starts_at([token], 0) for token in between
        )
        return len(between) - joints <= slack


def span(run: Run) -> Hit:
    """A whole list, as one term."""
    return Hit(run[0][0].start, run[-1][0].end, ())
