"""Tasting notes."""

import re

from coffeewidget.coffee.evidence import Evidence
from coffeewidget.coffee.lexicon import Hit, Sense, tokenize
from coffeewidget.coffee.passage import Passage, span
from coffeewidget.core.text import one_line

MAX_NOTES = 12

_ITEM_BREAK = re.compile(
    r"[,;/|•·+&、・\t]|\.(?: |$)| [-–—] | (?:and|und|et|y|e|en|och|og|și|with) ", re.I
)
_NOTE_WORDS = 4
_CUE_REACH = 5


def read_notes(evidence: Evidence) -> tuple[str, ...]:
    found = next(filter(None, map(_listed, evidence.labelled("notes"))), [])
    found = found or _described(evidence.prose) or _tagged(evidence.tags)
    return tuple(dict.fromkeys(found))[:MAX_NOTES]


def _listed(value: Passage) -> list[str]:
    """A labelled list keeps the shop's words, known or not."""
    found: list[str] = []
    for item in _ITEM_BREAK.split(value.text):
        words = one_line(item).strip(' .!:*"“”()').lower()
        tokens = tokenize(words)
        known = [s.name for hit in value.vocabulary.terms.find(tokens) if (s := hit.sense("note"))]
        if 0 < len(words.split()) <= _NOTE_WORDS and any(map(str.isalpha, words)):
            found.append(words)
        else:
            found += known
    return found


def _described(prose: Passage) -> list[str]:
    runs = [run for run in prose.lists("note", slack=2) if _is_tasted(prose, run)]
    return [sense.name for run in runs for _, sense in run if not sense.doubt]


def _is_tasted(prose: Passage, run: list[tuple[Hit, Sense]]) -> bool:
    whole = span(run)
    return (
        len(run) > 2
        or prose.after_cue(whole, "tasting", _CUE_REACH)
        or prose.vocabulary.cues.starts_at(prose.tokens, whole.end, "tasting")
    )


def _tagged(tags: Passage) -> list[str]:
    return [sense.name for hit, sense in tags.of("note") if tags.alone(hit) and not sense.doubt]
