"""What a person's words mean, in a search or a rule."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from coffeewidget.coffee.lexicon import Doubt, Sense
from coffeewidget.coffee.typed import spelled
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.text import fold, one_line, words
from coffeewidget.core.traits import RULE_TRAITS, UNSTATED, word_start
from coffeewidget.core.words import LABELS, Term, Words, words_to_seek

if TYPE_CHECKING:
    from coffeewidget.coffee.reader import CoffeeReader

# A rule's field, and the vocabulary that its words come from.
VOCABULARIES = {
    "countries": "country",
    "regions": "region",
    "processes": "process",
    "varieties": "variety",
    "roasts": "roast",
    "notes": "note",
    "brews": "brew",
    "grinds": "grind",
}
_TRAITS = {kind: name for name, kind in VOCABULARIES.items() if name in RULE_TRAITS}
_KINDS = ("decaf", "blend", "single_origin")
_FILLERS = frozenset({"and", "with", "from", "of", "coffee", "coffees", "beans", "fully"})
_LONGEST_PHRASE = 4
_SHORTEST_BEGINNING = 4

Meanings = tuple[tuple[str, str], ...]


class Glossary:
    """Once made it only reads, so the engine can hand it to a window."""

    def __init__(
        self, reader: "CoffeeReader", stored: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        """`stored` has, by a rule's fields, values that some coffee has."""
        self._stored = stored or {}
        self._reader = reader
        self._vocabulary = reader.vocabulary
        # Only respellings are completed: "geis" is on its way to Gesha, but "lava" not to washed.
        self._respellings = sorted(
            (phrase, _TRAITS[sense.kind], sense.name)
            for phrase, sense in self._vocabulary.terms.entries()
            if sense.kind in ("country", "variety")
            and sense.doubt < Doubt.LABEL
            and " " not in phrase
            and phrase[:2] == fold(sense.name)[:2]
        )

    def choices(self, field: str) -> list[str]:
        """For a field of a rule."""
        return self._reader.choices(VOCABULARIES[field])

    def meant(self, field: str, typed: str) -> str | None:
        """The value that a word, or its beginning, is a spelling of."""
        begun = dict(self._unknown_word(fold(typed)).meanings)
        return self._reader.canonical(VOCABULARIES[field], typed) or begun.get(field)

    def understood(self, rule: Rule) -> Rule:
        """In the profiles' spelling. A word that could never match is refused."""
        rule.validate()
        fields: dict[str, Any] = {
            field: tuple(dict.fromkeys(self._spelled(field, word) for word in getattr(rule, field)))
            for field in VOCABULARIES
        }
        meant = self.words(rule.words.typed) if rule.words else None
        return replace(rule, name=one_line(rule.name), words=meant, **fields)

    def words(self, typed: str) -> Words | None:
        """None if there is no word."""
        terms = list(self._terms(words_to_seek(typed)))
        if any(term.meanings for term in terms):  # It is a description then, and not a name.
            terms = [term for term in terms if term.text not in _FILLERS]
        return Words(one_line(typed), tuple(_alternatives_joined(terms))) if terms else None

    def _spelled(self, field: str, typed: str) -> str:
        trait = RULE_TRAITS.get(field)
        if trait and trait.allows_unknown([fold(typed)]):
            return UNSTATED
        if typed in self._stored.get(field, ()):
            return typed
        return spelled(self._reader, VOCABULARIES[field], typed)

    def _terms(self, left: list[str]) -> Iterator[Term]:
        while left:
            term = self._known_phrase(left) or self._unknown_word(left[0])
            left = left[len(term.text.split()) :]
            yield term

    def _known_phrase(self, left: list[str]) -> Term | None:
        """The longest that these words start with."""
        for length in range(min(len(left), _LONGEST_PHRASE), 0, -1):
            phrase = left[:length]
            meanings = self._labelled(phrase, at_end=length == len(left)) or self._meanings(phrase)
            if meanings:
                text = " ".join(phrase)
                return Term(text, (word_start(text),), meanings)
        return None

    def _labelled(self, phrase: list[str], *, at_end: bool) -> Meanings:
        *value, label = phrase
        half_typed = at_end and len(label) > 1
        for word, trait in LABELS.items():
            if value and (label.startswith(word) or (half_typed and word.startswith(label))):
                return tuple(m for m in self._meanings(value, Doubt.LABEL) if m[0] == trait)
        return ()

    def _meanings(self, phrase: list[str], most_doubt: Doubt = Doubt.CONTEXT) -> Meanings:
        text = " ".join(phrase)
        senses = self._senses(text) or self._senses(text.removesuffix("s"))
        family = text if text in self._vocabulary.families else text.removesuffix("y")  # "fruity"
        found = [("notes", family)] if family in self._vocabulary.families else []
        for sense in senses:
            # "Black honey" asks for more than honey, so its words are sought one by one.
            says_more = set(words(sense.name)) < set(phrase)
            trait = "kinds" if sense.name in _KINDS else _TRAITS.get(sense.kind)
            if trait and sense.doubt <= most_doubt and not says_more:
                found.append((trait, sense.name))
        origins = [meaning for meaning in found if meaning[0] == "countries"]
        return tuple(dict.fromkeys(origins or found))  # Colombia is a variety too.

    def _senses(self, text: str) -> tuple[Sense, ...]:
        return self._vocabulary.terms.senses(self._vocabulary.tokens(text))

    def _unknown_word(self, word: str) -> Term:
        later = self._respellings[bisect_left(self._respellings, (word,)) :]
        begun = {entry[1:] for entry in takewhile(lambda entry: entry[0].startswith(word), later)}
        is_clear = len(word) >= _SHORTEST_BEGINNING and len(begun) == 1
        return replace(Term.plain(word), meanings=tuple(begun) if is_clear else ())


def _alternatives_joined(terms: list[Term]) -> list[Term]:
    """As in "kenya or rwanda"."""
    joined: list[Term] = []
    for term in terms:
        if len(joined) > 1 and joined[-1].text == "or":
            first = joined[-2]
            either = f"{first.text} or {term.text}"
            spellings = first.spellings + term.spellings
            joined[-2:] = [Term(either, spellings, first.meanings + term.meanings)]
        else:
            joined.append(term)
    return joined
