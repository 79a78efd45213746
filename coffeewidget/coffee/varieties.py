"""The plant's varieties."""

import re
from collections.abc import Iterator

from coffeewidget.coffee.evidence import Evidence
from coffeewidget.coffee.passage import Passage, span
from coffeewidget.core.text import one_line, words

MAX_VARIETIES = 12

_ITEM_BREAK = re.compile(r"[,;/|&+、]| and ")
_NAME = re.compile(r"[A-Z][\w-]{1,15}(?: [A-Z\d][\w-]{0,15})?")


def read_varieties(evidence: Evidence) -> tuple[str, ...]:
    found = [name for value in evidence.labelled("variety") for name in _stated(value)]
    found = found or _named(evidence.title) or _named(evidence.tags) or _named(evidence.prose)
    return tuple(dict.fromkeys(found))[:MAX_VARIETIES]


def _stated(value: Passage) -> Iterator[str]:
    """Beside varieties that we know, a name that we do not know is one too."""
    known = [sense.name for _, sense in value.of("variety")]
    yield from known
    vocabulary = value.vocabulary
    for item in map(one_line, _ITEM_BREAK.split(value.text) if known else ()):
        tokens = words(item)
        vague = any(vocabulary.cues.starts_at(tokens, i, "vague") for i in range(len(tokens)))
        if _NAME.fullmatch(item) and not vague and not Passage(item, vocabulary).hits:
            yield item


def _named(passage: Passage) -> list[str]:
    found: list[str] = []
    for run in passage.lists("variety"):
        if passage.denied(run[0][0]) or passage.after_cue(run[0][0], "parentage", 2):
            continue
        labelled = passage.beside_label(span(run), "variety")
        sure = False
        for hit, sense in run:
            # "Colombia Gesha" names a country first; "Caturra and Colombia" does not.
            sure |= not sense.doubt
            if sure or (labelled and passage.token(hit.end)[:4] != "bean"):
                found.append(sense.name)
    return found
