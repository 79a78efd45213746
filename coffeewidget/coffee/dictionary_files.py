"""The format of the coffee dictionaries, and its checks."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.products import Brew, Grind, Process, Roast
from coffeewidget.core.system.user_text import decode_user_text
from coffeewidget.core.text import fold, one_line, shorten

LABELS = (
    "origin", "region", "producer", "farm", "process", "variety", "roast", "altitude", "notes",
    "brew", "weight", "grind", "story", "address", "other",
)  # fmt: skip
CUES = (
    "notes_of", "tasting", "dishes", "crops", "elsewhere", "denial", "parentage", "joiner", "decaf",
    "quality", "praise", "small_word", "linking", "roasting", "compound_link", "article",
    "particle", "named", "honorific", "saint", "given_name", "surname", "known_farm",
    "blend", "single_origin", "fermented_with", "farm_before", "farm_after", "grower", "growing",
    "no_name", "vague", "aside", "digression", "resumption", "idiom", "sales_talk", "copy",
    "copy_of", "other_goods", "date_word", "portioned", "portioned_kind",
)  # fmt: skip
GOODS = (
    "coffee", "gear", "merchandise", "service", "food", "lookalike", "doubtful", "brewers",
    "giveaway", "choices", "neutral", "wholesale", "wholesale_only", "retail", "hidden",
    "lesson", "compound_end",
)  # fmt: skip
MAX_PHRASE_WORDS = 12

_ENTRY_BREAK = re.compile("[\n、]")


class DictionarySection(NamedTuple):
    kind: str
    keys: Collection[str] | None = None  # None: any
    grouped: bool = False  # a key groups named entries, and is not itself their meaning


SECTIONS = {
    "countries": DictionarySection("country"),
    "regions": DictionarySection("region", grouped=True),
    "varieties": DictionarySection("variety", grouped=True),
    "notes": DictionarySection("note", grouped=True),
    "note_translations": DictionarySection("translation"),
    "families": DictionarySection("family"),
    "processes": DictionarySection("process", [process.value for process in Process]),
    "roasts": DictionarySection("roast", [roast.value for roast in Roast]),
    "grinds": DictionarySection("grind", [grind.value for grind in Grind]),
    "brews": DictionarySection("brew", [brew.value for brew in Brew]),
    "labels": DictionarySection("label", LABELS),
    "cues": DictionarySection("cue", CUES),
    "goods": DictionarySection("goods", GOODS),
}


class DictionaryRow(NamedTuple):
    section: DictionarySection
    key: str
    entries: list[list[str]]  # each entry's spellings


class _FormatError(Exception):
    def __init__(self, cause: str, near: str) -> None:
        super().__init__(cause)
        self.near = near


def read_rows(
    dictionaries: Dictionaries, is_known: Callable[[str, str], bool]
) -> Iterator[DictionaryRow]:
    """A file with a mistake in it is reported, and gives no row.

    `is_known` tells whether the earlier files have a name of a kind, such as a country.
    """
    for path, table in dictionaries.tables("coffee"):
        try:
            yield from list(_rows(table, is_known))
        except _FormatError as error:
            dictionaries.report(path, str(error), _line_with(path, error.near))


def _line_with(path: Path, word: str) -> str:
    """The line that has this key or heading, as against one that only mentions it."""
    for line in decode_user_text(path.read_bytes()).splitlines():
        if line.partition("=")[0].strip(" \t[]\"'") == word:
            return line
    return word


def _rows(table: dict[str, Any], is_known: Callable[[str, str], bool]) -> Iterator[DictionaryRow]:
    added: set[str] = set()
    for heading, keys in sorted(table.items(), key=lambda pair: pair[0].lower() != "countries"):
        section = SECTIONS.get(heading.lower())
        if section is None or not isinstance(keys, dict):
            cause = f"{_quoted(heading)} is not a section; use [{'], ['.join(SECTIONS)}]"
            raise _FormatError(cause, heading)
        for typed, value in keys.items():
            key = one_line(typed)
            if section.keys is not None:
                key = key.lower().replace(" ", "_").replace("-", "_")
                if key not in section.keys:
                    use = ", ".join(section.keys)
                    raise _FormatError(f"[{heading}] has no {_quoted(typed)}; use {use}", typed)
            _check_phrase(key, typed or '""')
            if section.kind == "country":
                added.add(fold(key))
            elif section.kind == "region" and not (fold(key) in added or is_known("country", key)):
                raise _FormatError(f"{_quoted(key)} is no country; add it under [countries]", typed)
            elif section.kind == "translation" and not is_known("note", key):
                cause = f"{_quoted(key)} is no known note; add it with its spellings under [notes]"
                raise _FormatError(cause, typed)
            yield DictionaryRow(section, key, _entries(typed, value))


def _entries(key: str, value: object) -> list[list[str]]:
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise _FormatError(f'{_quoted(key)} needs words in quotes, as "one, two"', key)
    text = " ".join(_ENTRY_BREAK.sub(",", ",".join(map(str, texts)).replace("/\n", "/")).split())
    entries = [[*filter(None, map(str.strip, entry.split("/")))] for entry in text.split(",")]
    for entry in entries:
        for spelling in entry:
            _check_phrase(spelling, spelling)
    return [entry for entry in entries if entry]


def _check_phrase(phrase: str, near: str) -> None:
    if not phrase[:1].isalnum() and not any(map(str.isalnum, phrase)):
        raise _FormatError(f"{_quoted(phrase)} has no word in it; remove it", near)
    if phrase.count(" ") >= MAX_PHRASE_WORDS:
        cause = f"{_quoted(phrase)} is over {MAX_PHRASE_WORDS} words; part entries with commas"
        raise _FormatError(cause, near)


def _quoted(text: str) -> str:
    return f'"{shorten(text, 40)}"'
