"""The coffee dictionaries, checked and loaded for look-up."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from coffeewidget.coffee.lexicon import Doubt, Lexicon, Sense, tokenize
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.products import Brew, Grind, Process, Roast
from coffeewidget.core.text import one_line, shorten

LABELS = (
    "origin", "region", "producer", "farm", "process", "variety", "roast", "altitude", "notes",
    "brew", "weight", "grind", "other",
)  # fmt: skip
CUES = (
    "notes_of", "tasting", "fermented_with", "growing", "no_name", "parentage", "elsewhere", "denial", "joiner", "decaf", "blend", "single_origin", "farm_before",
    "farm_after", "grower", "vague", "idiom",
)  # fmt: skip
GOODS = (
    "coffee", "gear", "merchandise", "service", "food", "doubtful", "giveaway", "wholesale",
    "wholesale_only", "retail", "hidden",
)  # fmt: skip
MAX_PHRASE_WORDS = 12

# These are sought everywhere, with the terms; other cues only beside a term.
_CUES_AMONG_TERMS = ("decaf", "blend", "single_origin", "idiom")
_ENTRY_BREAK = re.compile("[,\n、]")


class Section(NamedTuple):
    kind: str
    keys: Collection[str] | None = None  # None: any
    grouped: bool = False  # a key groups named entries, and is not itself their meaning


SECTIONS = {
    "countries": Section("country"),
    "regions": Section("region", grouped=True),
    "varieties": Section("variety", grouped=True),
    "notes": Section("note", grouped=True),
    "families": Section("family"),
    "processes": Section("process", [process.value for process in Process]),
    "roasts": Section("roast", [roast.value for roast in Roast]),
    "grinds": Section("grind", [grind.value for grind in Grind]),
    "brews": Section("brew", [brew.value for brew in Brew]),
    "labels": Section("label", LABELS),
    "cues": Section("cue", CUES),
    "goods": Section("goods", GOODS),
}


class Misshapen(Exception):
    def __init__(self, cause: str, near: str) -> None:
        super().__init__(cause)
        self.near = near


class Vocabulary:
    def __init__(self, dictionaries: Dictionaries) -> None:
        self.terms = Lexicon()  # all that a profile holds
        self.grinds = Lexicon()
        self.labels = Lexicon()
        self.cues = Lexicon()
        self.goods = Lexicon()
        self.families: dict[str, tuple[str, ...]] = {}  # each family's wider ones
        for path, table in dictionaries.tables("coffee"):
            try:
                rows = list(_rows(table))
            except Misshapen as error:
                dictionaries.report(path, str(error), error.near)
                continue
            for section, key, entries in rows:
                self._add(section, key, entries)

    def named(self, kind: str, text: str) -> Sense | None:
        """What exactly these words mean as a country, a note and so on."""
        senses = self._lexicon(kind, "").senses(tokenize(text))
        return next((sense for sense in senses if sense.kind == kind), None)

    def note_families(self, notes: Iterable[str]) -> tuple[str, ...]:
        """Also our name for a note that the shop words otherwise: "cassis" is "blackcurrant"."""
        found: dict[str, None] = {}
        for note in notes:
            for hit in self.terms.find(self.terms.split_compounds(tokenize(note))):
                if sense := hit.sense("note"):
                    own = () if sense.name == note else (sense.name,)
                    found.update(dict.fromkeys((*own, sense.group, *self.families[sense.group])))
        return tuple(found)

    def _add(self, section: Section, key: str, entries: list[list[str]]) -> None:
        kind = section.kind
        if kind == "family":
            self.families.setdefault(key.lower(), ())
            for family in (entry[0].lower() for entry in entries):
                self.families[family] = (*self.families.get(family, ()), key.lower())
            return
        if kind == "note":
            key = key.lower()
            self.families.setdefault(key, ())
        elif kind in ("country", "region"):
            known = self.named("country", key)
            key = known.name if known else key
        if not section.grouped:
            spellings = [spelling for entry in entries for spelling in entry]
            self._add_entry(Sense(kind, key), [key] * (kind == "country") + spellings)
            return
        for entry in entries:
            self._add_entry(Sense(kind, entry[0].rstrip("?"), group=key), entry)

    def _add_entry(self, sense: Sense, spellings: list[str]) -> None:
        lexicon, sure = self._lexicon(sense.kind, sense.name), (sense,)
        for spelling in spellings:
            doubt = min(spelling.count("?"), Doubt.LABEL)
            senses = (sense._replace(doubt=Doubt(doubt)),) if doubt else sure
            tokens = tokenize(spelling.rstrip("?"))
            lexicon.add(tokens, senses)
            if sense.kind in ("note", "goods") and (plural := _plural(tokens[-1])):
                tokens = [*tokens[:-1], plural]
                if not lexicon.senses(tokens):
                    lexicon.add(tokens, senses)

    def _lexicon(self, kind: str, name: str) -> Lexicon:
        if kind == "cue" and name not in _CUES_AMONG_TERMS:
            return self.cues
        return {"grind": self.grinds, "label": self.labels, "goods": self.goods}.get(
            kind, self.terms
        )


def _plural(word: str) -> str | None:
    if not word.isascii() or not word.isalpha() or (word[-1] == "s" and word[-2:] != "ss"):
        return None
    if word[-1] == "y" and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("ch", "sh", "ss", "x", "mango", "ato")) else "s")


def _rows(table: dict[str, Any]) -> Iterator[tuple[Section, str, list[list[str]]]]:
    for heading, keys in table.items():
        section = SECTIONS.get(heading.lower())
        if section is None or not isinstance(keys, dict):
            cause = f"{_quoted(heading)} is not a section; use [{'], ['.join(SECTIONS)}]"
            raise Misshapen(cause, heading)
        for typed, value in keys.items():
            key = one_line(typed)
            if section.keys is not None:
                key = key.lower().replace(" ", "_").replace("-", "_")
                if key not in section.keys:
                    use = ", ".join(section.keys)
                    raise Misshapen(f"[{heading}] has no {_quoted(typed)}; use {use}", typed)
            _check_phrase(key, typed or '""')
            yield section, key, _entries(typed, value)


def _entries(key: str, value: object) -> list[list[str]]:
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise Misshapen(f'{_quoted(key)} needs words in quotes, as "one, two"', key)
    entries = [
        [" ".join(spelling.split()) for spelling in entry.split("/") if spelling.strip()]
        for entry in _ENTRY_BREAK.split(",".join(texts))
    ]
    for entry in entries:
        for spelling in entry:
            _check_phrase(spelling, spelling)
    return [entry for entry in entries if entry]


def _check_phrase(phrase: str, near: str) -> None:
    if not phrase[:1].isalnum() and not any(map(str.isalnum, phrase)):
        raise Misshapen(f"{_quoted(phrase)} has no word in it; remove it", near)
    if phrase.count(" ") >= MAX_PHRASE_WORDS:
        cause = f"{_quoted(phrase)} is over {MAX_PHRASE_WORDS} words; part entries with commas"
        raise Misshapen(cause, near)


def _quoted(text: str) -> str:
    return f'"{shorten(text, 40)}"'
