"""The words of a search, with what the coffee vocabulary made of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import Struct

from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.text import one_line, words
from coffeewidget.core.traits import TRAITS, haystack, holds_any, searchable

MAX_WORDS = 12
MAX_CHARACTERS = 300
# After a value, such a word says which trait is meant: "honey process", "honey notes".
LABELS = {"roast": "roasts", "process": "processes", "variety": "varieties", "notes": "notes"}
_PLAIN_WITHOUT_LABEL = {"countries", "processes", "varieties"}


@dataclass(frozen=True, slots=True)
class Term:
    """One thing asked for. Any of its spellings or meanings will do."""

    text: str
    spellings: tuple[str, ...]  # as they stand in a haystack
    meanings: tuple[tuple[str, str], ...] = ()  # a trait and its value: ("varieties", "Gesha")

    def __post_init__(self) -> None:
        if any(name not in TRAITS for name, _ in self.meanings):
            raise ValueError(f"“{self.text}” has a meaning of no known kind")

    @classmethod
    def plain(cls, word: str) -> "Term":
        """Found within words too, so it may be half typed."""
        return cls(word, (word,))

    @property
    def traits(self) -> list[str]:
        return [name for name, _ in self.meanings]

    @property
    def fields_asked_for(self) -> list[str]:
        """Only if that is plain. "Sandalwood" or "espresso" may as well be part of a name."""
        is_labelled = self.text.rpartition(" ")[2].startswith(tuple(LABELS))
        return self.traits if is_labelled or set(self.traits) <= _PLAIN_WITHOUT_LABEL else []


class Words(Struct, frozen=True):
    """Every term must hold."""

    typed: str
    terms: tuple[Term, ...]

    @classmethod
    def plain(cls, typed: str) -> "Words | None":
        """Without the vocabulary. None if there is no word."""
        terms = tuple(map(Term.plain, words_to_seek(typed)))
        return cls(one_line(typed), terms) if terms else None

    @classmethod
    def of(cls, terms: Iterable[Term]) -> "Words | None":
        kept = tuple(terms)
        return cls(" ".join(term.text for term in kept), kept) if kept else None

    def missing(self, item: CoffeeItem, roaster: str) -> Term | None:
        """The first that neither the coffee nor its roaster's name has."""
        text = f"{searchable(item)}|{haystack([roaster])}"
        for term in self.terms:
            meant = (TRAITS[name].fits(item.profile, [value]) for name, value in term.meanings)
            if not (holds_any(text, term.spellings) or any(meant)):
                return term
        return None

    def __str__(self) -> str:
        return self.typed


def words_to_seek(typed: str) -> list[str]:
    return words(typed[:MAX_CHARACTERS])[:MAX_WORDS]
