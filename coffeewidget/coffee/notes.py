"""Tasting notes, in the shop's own words."""

import re

from coffeewidget.coffee.evidence import Evidence
from coffeewidget.coffee.lexicon import Hit, Sense
from coffeewidget.coffee.passage import Passage, span
from coffeewidget.core.text import one_line

MAX_NOTES = 12

Run = list[tuple[Hit, Sense]]

_ITEM_BREAK = re.compile(
    r"[,;/|•·+&、・\t*]|\.(?: |$)| [-–—] |[–—]|[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?"
    r"| (?:and|und|et|y|e|en|och|og|și|si|with|mit) "
)
_NOTE_WORDS = 4
_CUE_REACH = 5
_HEADLINE_NOTES = 2


def read_notes(evidence: Evidence) -> tuple[str, ...]:
    # "Note:" also heads remarks, so a list must hold a note that we know, or look like nothing else.
    lists = [_listed(value) for value in evidence.labelled("notes")]
    found = max(lists, key=lambda notes: min(len(notes), 3), default=[])
    found = found or _headline(evidence.prose) or _described(evidence.prose)
    found = found or _headline(evidence.title) or _tagged(evidence.tags)
    return tuple(dict.fromkeys(found))[:MAX_NOTES]


def _listed(value: Passage) -> list[str]:
    """A labelled list keeps all its items, known or not. A sentence gives only the known ones."""
    items = [one_line(item).strip(' .!:"“”()-') for item in _ITEM_BREAK.split(value.text.lower())]
    items = [item for item in items if any(map(str.isalpha, item))]
    known = value.of("note")
    wordy = any(item.count(" ") >= _NOTE_WORDS for item in items) or value.cues("notes_of")
    unparted = len(items) == 1 and len(known) > 1 and len(value.tokens) > 2
    if wordy or unparted:
        return _spelled(value, [known])
    return items if known or len(items) > 1 else []


def _headline(passage: Passage) -> list[str]:
    """A line that is nothing but a list of notes, as many shops put under the title."""
    for run in passage.lists("note", slack=2):
        whole = span(run)
        if len(run) < _HEADLINE_NOTES:
            continue
        start, end = passage.sentence(whole)
        known = sum(hit.end - hit.start for hit, _ in run)
        others = sum(token.isalnum() for token in passage.tokens[start:end]) - known
        if passage.token(start - 1) == "\n" and others <= len(run) and end - whole.end < 4:
            return _listed(Passage(passage.written(start, end), passage.vocabulary))
        if passage.alone(whole) and len(run) > _HEADLINE_NOTES and "\n" not in passage.text:
            return _spelled(passage, [run])
    return []


def _described(prose: Passage) -> list[str]:
    runs = list(prose.lists("note", slack=2))
    if announced := [run for run in runs if prose.after_cue(span(run), "notes_of", 2)]:
        return _spelled(prose, announced)
    return _spelled(prose, [run for run in runs if _is_tasted(prose, run)])


def _is_tasted(prose: Passage, run: Run) -> bool:
    whole = span(run)
    if prose.after_cue(whole, "tasting", _CUE_REACH) or prose.before_cue(whole, "tasting"):
        return True
    # Without a word about taste, this may be what else grows on the farm.
    start, end = prose.sentence(whole)
    return len(run) > 1 and not any(start <= cue.start < end for cue in prose.cues("growing"))


def _tagged(tags: Passage) -> list[str]:
    alone = [(hit, sense) for hit, sense in tags.of("note") if tags.alone(hit)]
    return _spelled(tags, [alone]) if len(alone) > 1 else []


def _spelled(passage: Passage, runs: list[Run]) -> list[str]:
    notes: dict[str, str] = {}
    for run in runs:
        for hit, sense in run:
            if not sense.doubt:
                notes.setdefault(sense.name, one_line(passage.written(hit.start, hit.end)).lower())
    return list(notes.values())
