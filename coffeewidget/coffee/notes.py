"""Tasting notes, in the shop's own words."""

import re

from coffeewidget.coffee.evidence import Evidence
from coffeewidget.coffee.lexicon import BREAKS, Doubt, Hit, Sense
from coffeewidget.coffee.passage import Passage, Run, span
from coffeewidget.core.text import one_line

MAX_NOTES = 12

_ITEM_BREAK = re.compile(
    r"[,;/|•·+&、・\t*]|\.(?: |$)| [-–—] |[–—]|[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?"
    r"| (?:and|und|et|y|e|en|och|og|și|si|with|mit) "
)
_NOTE_WORDS = 4
_LONGEST_ITEM = 40
_CUE_REACH = 5
_USUAL_COUNT = 3


def read_notes(evidence: Evidence) -> tuple[str, ...]:
    lists = [_listed(value) for value in evidence.passages("notes")]
    found = max(lists, key=lambda notes: min(len(notes), _USUAL_COUNT), default=[])
    if not found or all(_is_a_family(evidence, note) for note in found):
        # "Flavour: Fruity" is a shop's filter; its own notes may be elsewhere.
        found = (
            _headline(evidence.prose)
            or _titled(evidence.title)
            or _announced(evidence.prose)
            or found
        )
    found = found or _described(evidence.prose) or _tagged(evidence.tags)
    return tuple(dict.fromkeys(found))[:MAX_NOTES]


def _is_a_family(evidence: Evidence, note: str) -> bool:
    sense = evidence.vocabulary.named("note", note)
    return sense is not None and sense.name == sense.group and sense.name != note


def _listed(value: Passage) -> list[str]:
    """A labelled list keeps all its items, known or not. A sentence gives only the known ones."""
    items = [one_line(item).strip(' .!:"“”()-') for item in _ITEM_BREAK.split(value.text.lower())]
    items = [item for item in items if any(map(str.isalpha, item)) and not item.endswith(" roast")]
    known = value.of("note")
    wordy = any(
        item.count(" ") >= _NOTE_WORDS or len(item) > _LONGEST_ITEM for item in items
    ) or value.cues("notes_of")
    unparted = len(items) == 1 and len(known) > 1 and len(value.tokens) > 2
    if wordy or unparted:
        return _announced(value) or _spelled(value, value.lists("note", slack=2))
    # "Note:" also heads remarks.
    is_list = known or (len(items) > 1 and all(item.count(" ") < 2 for item in items))
    return items if is_list else []


def _headline(prose: Passage) -> list[str]:
    """A line that is nothing but a list of notes, as many shops put under the title."""
    for run in prose.lists("note", slack=2):
        whole = span(run)
        if len(run) < 2 or not any(len(hit.senses) == 1 for hit, _ in run):
            continue
        if "\n" not in map(prose.token, range(whole.start - 4, whole.start)):
            continue
        start, end = prose.sentence(whole)
        known = sum(hit.end - hit.start for hit, _ in run)
        others = sum(map(str.isalnum, prose.tokens[start:end])) - known
        if prose.token(start - 1) == "\n" and others <= len(run):
            return _listed(Passage(prose.written(start, end), prose.vocabulary))
    return []


def _titled(title: Passage) -> list[str]:
    runs = title.lists("note", slack=1)
    return _spelled(title, [run for run in runs if len(run) >= _USUAL_COUNT])


def _announced(passage: Passage) -> list[str]:
    runs = passage.lists("note", slack=2)
    return _spelled(passage, [run for run in runs if passage.after_cue(span(run), "notes_of", 2)])


def _described(prose: Passage) -> list[str]:
    return _spelled(prose, [run for run in prose.lists("note", slack=2) if _is_tasted(prose, run)])


def _is_tasted(prose: Passage, run: Run) -> bool:
    whole = span(run)
    if prose.before_cue(whole, "tasting"):
        return True
    if all(hit.sense("variety") or hit.sense("process") for hit, _ in run):
        return False
    if len(run) == 1 and not prose.after_cue(whole, "tasting", _CUE_REACH):
        return False
    start, end = prose.sentence(whole)
    crops, tasting = (
        any(start <= cue.start < end for cue in prose.cues(name)) for name in ("crops", "tasting")
    )
    return tasting or not crops


def _tagged(tags: Passage) -> list[str]:
    alone = [(hit, sense) for hit, sense in tags.of("note") if tags.alone(hit)]
    return _spelled(tags, [alone]) if len(alone) > 1 else []


def _spelled(passage: Passage, runs: list[Run]) -> list[str]:
    notes: dict[str, str] = {}
    for run in runs:
        for hit, sense in _compounded(passage, run):
            if sense.name not in notes and (
                not sense.doubt or _is_an_item(passage, run, hit, sense)
            ):
                words = passage.tokens[hit.start : hit.end]
                as_ours = " ".join(words) == sense.name
                notes[sense.name] = (
                    sense.name if as_ours else one_line(passage.written(hit.start, hit.end)).lower()
                )
    return list(notes.values())


def _compounded(passage: Passage, run: Run) -> Run:
    """As "fig jam" is one note, though the dictionary has it as two."""
    notes = run[:1]
    for hit, sense in run[1:]:
        last, named = notes[-1]
        if last.senses and last.end == hit.start and passage.before_cue(last, "dishes"):
            notes[-1] = Hit(last.start, hit.end, ()), Sense("note", f"{named.name} {sense.name}")
        else:
            notes.append((hit, sense))
    return notes


def _is_an_item(passage: Passage, run: Run, hit: Hit, sense: Sense) -> bool:
    """As "date" is in "fig, date and cocoa"."""
    ends_item = passage.token(hit.end) in BREAKS or passage.before_cue(hit, "joiner")
    return len(run) > 1 and ends_item and sense.doubt < Doubt.LABEL
