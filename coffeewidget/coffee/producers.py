"""Who grew the coffee, and on which farm."""

import re
from collections.abc import Iterator

from coffeewidget.coffee.evidence import Evidence
from coffeewidget.coffee.lexicon import Hit, tokenize
from coffeewidget.coffee.passage import Passage
from coffeewidget.core.text import one_line

MAX_PRODUCERS = 6

_NAME_BREAK = re.compile(r"[,;|()\t、]|\s[/–—-]\s")
_AND = re.compile(r" (?:&|and|und|et|y) ")
_PARTICLES = frozenset(
    {"de", "del", "la", "las", "los", "el", "da", "do", "dos", "das", "van", "s"}
)
_NAME_WORDS = 5
_STATED_WORDS = 8
_FARM_CUES = ("farm_before", "farm_after")


def read_producers(evidence: Evidence, *, blend: bool) -> tuple[str, ...]:
    stated = evidence.labelled("producer") + evidence.labelled("farm")
    found = [name for passage in stated for name in _stated(passage)]
    found = found or list(_farms(evidence.title))
    found = found or [name for passage in evidence.labelled("origin") for name in _farms(passage)]
    if not found and not blend:
        found = list(_titled_growers(evidence)) or _told(evidence.prose)
    return tuple(dict.fromkeys(map(one_line, found)))[:MAX_PRODUCERS]


def _stated(value: Passage) -> Iterator[str]:
    for item in _NAME_BREAK.split(value.text):
        names = _AND.split(item)
        # "Ana & Luis Mora" share a surname.
        for name in names if " " in names[0].strip() else [item]:
            name = name.strip(" .&")
            if _is_a_name(name, value):
                yield name
            elif " " in name:
                yield from _farms(Passage(name, value.vocabulary))


def _is_a_name(name: str, value: Passage) -> bool:
    """Not "350 smallholders", and not a country."""
    words = [token for token in tokenize(name) if token.isalpha()]
    if not words or name.count(" ") >= _STATED_WORDS or value.vocabulary.named("country", name):
        return False
    vague = value.vocabulary.cues.starts_at(words, 0, "vague")
    return not vague and not (name[0].isdigit() and name.islower())


def _told(prose: Passage) -> list[str]:
    """The first farm and the first grower that the story names."""
    growers = (_name_from(prose, cue.end) for cue in prose.cues("grower"))
    return [name for name in (next(_farms(prose), ""), next(filter(None, growers), "")) if name]


def _farms(passage: Passage) -> Iterator[str]:
    """As in "Finca La Palma" and "Gatomboya Factory"."""
    for cue in passage.cues("farm_before"):
        if name := _name_from(passage, cue.end):
            yield f"{passage.written(cue.start, cue.end)} {name}"
    for cue in passage.cues("farm_after"):
        # "Karatu Coffee Factory", "Kochere Farmers Cooperative"
        end = cue.start - (passage.token(cue.start - 1) in ("coffee", "farmers"))
        start = end
        while end - start < _NAME_WORDS and _in_a_name(passage, start - 1):
            start -= 1
        while start < end and passage.written(start, start + 1).islower():
            start += 1
        if start < end and passage.token(start - 1) != "single":
            yield passage.written(start, cue.end)


def _name_from(passage: Passage, start: int) -> str:
    start += passage.token(start) == "the"
    end = start
    while end - start < _NAME_WORDS and _in_a_name(passage, end):
        end += 1
    while end > start and passage.tokens[end - 1] in _PARTICLES | {"."}:
        end -= 1
    return passage.written(start, end) if end > start else ""


def _in_a_name(passage: Passage, index: int) -> bool:
    token = passage.token(index)
    if token == ".":  # after an initial
        return len(passage.token(index - 1)) == 1 and _in_a_name(passage, index - 1)
    if token in _PARTICLES:
        return True
    return (
        token.isalpha()
        and not passage.vocabulary.cues.starts_at(passage.tokens, index, "no_name")
        and passage.written(index, index + 1)[0].isupper()
        and not any(hit.start <= index < hit.end and _describes(hit) for hit in passage.hits)
    )


def _describes(hit: Hit) -> bool:
    """A farm may be named for a fruit or a place, but not for a process or a country."""
    return any(
        sense.kind in ("country", "process", "brew", "cue")
        or (sense.kind == "variety" and not sense.doubt)
        for sense in hit.senses
    )


def _titled_growers(evidence: Evidence) -> Iterator[str]:
    """The name in "Ana Mora, Colombia", if the story speaks of it as one who grows coffee."""
    title, prose = evidence.title, evidence.prose
    cues = [cue for name in ("growing", "grower", *_FARM_CUES) for cue in prose.cues(name)]
    places = {index for hit, _ in title.of("region") for index in range(hit.start, hit.end)}
    index = 0
    while cues and index < len(title.tokens):
        name = "" if index in places else _name_from(title, index)
        words = tokenize(name)
        index += len(words) or 1
        if len(name) > 2 and any(
            start <= cue.start < end for start, end in _sentences_with(prose, words) for cue in cues
        ):
            yield name
            return


def _sentences_with(prose: Passage, words: list[str]) -> Iterator[tuple[int, int]]:
    starts = [index for index, token in enumerate(prose.tokens) if token == words[0]]
    for start in starts[:MAX_PRODUCERS]:
        if prose.tokens[start : start + len(words)] == words:
            yield prose.sentence(Hit(start, start + len(words), ()))
