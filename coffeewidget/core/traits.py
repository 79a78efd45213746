"""What a coffee is, as texts in which a wanted value either stands or does not.

A rule looks in these texts and the search index stores them, so the two cannot disagree.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from coffeewidget.core.products import CoffeeItem, CoffeeProfile
from coffeewidget.core.text import fold, words

# As a wanted value, it lets through the coffees that have no value at all.
UNSTATED = "unstated"
_UNSPACED_SCRIPTS = "\u3000"  # and all after it


class Trait(NamedTuple):
    label: str
    of: Callable[[CoffeeProfile], Sequence[str | None]]
    exact: bool = False  # else words of a value will do: "Bourbon" finds Pink Bourbon
    may_be_unstated: bool = False

    def text(self, profile: CoffeeProfile) -> str:
        """Empty if it is unknown."""
        values = filter(None, self.of(profile))
        return "".join(self.needles(values)) if self.exact else haystack(values)

    def needles(self, wanted: Iterable[str]) -> list[str]:
        return [f"|{fold(value)}|" for value in wanted] if self.exact else needles(wanted)

    def allows_unknown(self, wanted: Sequence[str]) -> bool:
        return self.may_be_unstated and UNSTATED in wanted

    def fits(self, profile: CoffeeProfile, wanted: Sequence[str]) -> bool:
        text = self.text(profile)
        return holds_any(text, self.needles(wanted)) if text else self.allows_unknown(wanted)


def _brews(profile: CoffeeProfile) -> Sequence[str | None]:
    return ["filter", "espresso", "omni"] if profile.brew == "omni" else [profile.brew]


def _kinds(profile: CoffeeProfile) -> Sequence[str | None]:
    return ["blend" if profile.blend else "single_origin", "decaf" if profile.decaf else None]


# By the names of a rule's fields.
RULE_TRAITS = {
    "countries": Trait("origin", lambda p: p.countries, exact=True, may_be_unstated=True),
    "processes": Trait("process", lambda p: [p.process], exact=True, may_be_unstated=True),
    "roasts": Trait("roast", lambda p: [p.roast], exact=True, may_be_unstated=True),
    "brews": Trait("brew method", _brews, exact=True),
    "varieties": Trait("variety", lambda p: p.varieties, may_be_unstated=True),
    "regions": Trait("region", lambda p: [p.region]),
    "producers": Trait("producer", lambda p: p.producers),
    "notes": Trait("tasting note", lambda p: p.notes + p.note_families),
}
# A typed word can mean one more.
TRAITS = RULE_TRAITS | {"kinds": Trait("kind", _kinds, exact=True)}


def searchable(item: CoffeeItem) -> str:
    """The text in which words are looked for. The description would mislead: "also as decaf"."""
    profile = item.profile
    listing = (item.title, item.product_type, item.brand, *item.tags)
    origin = (*profile.countries, profile.region, *profile.producers, *profile.varieties)
    cup = (profile.process, profile.roast, *profile.notes, *profile.note_families)
    return haystack(filter(None, (*listing, *origin, *cup)))


def haystack(texts: Iterable[str]) -> str:
    """Their words, so that no phrase runs from one text into the next."""
    return "|".join(dict.fromkeys(f" {' '.join(words(text))} " for text in texts))


def needles(phrases: Iterable[str]) -> list[str]:
    """Whole words only, but for scripts that are written without spaces."""
    plain = filter(None, (" ".join(words(phrase)) for phrase in phrases))
    return [f"{word_start(phrase)} " if _spaced(phrase) else phrase for phrase in plain]


def word_start(phrase: str) -> str:
    return f" {phrase}" if _spaced(phrase) else phrase


def holds_any(text: str, wanted: Iterable[str]) -> bool:
    return any(needle in text for needle in wanted)


def _spaced(phrase: str) -> bool:
    return phrase[0] < _UNSPACED_SCRIPTS
