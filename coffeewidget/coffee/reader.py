"""Reads what a product is from what its shop says: the package's way in."""

from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from functools import cached_property, lru_cache, partial

from coffeewidget.coffee.audience import is_hidden, is_wholesale
from coffeewidget.coffee.dictionary_files import SECTIONS
from coffeewidget.coffee.evidence import Evidence
from coffeewidget.coffee.goods import is_coffee
from coffeewidget.coffee.packs import Option, Packs, read_option
from coffeewidget.coffee.profile import read_profile
from coffeewidget.coffee.vocabulary import Vocabulary
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.products import CoffeeItem, CoffeeProfile
from coffeewidget.core.text import fold, words

_REMEMBERED_OPTIONS = 128
_NO_PROFILE = CoffeeProfile()
_LONGEST_TYPED = 6  # words
_FIXED_CHOICES = {section.kind: section.keys for section in SECTIONS.values() if section.keys}


class CoffeeReader:
    def __init__(self, dictionaries: Dictionaries) -> None:
        self._dictionaries = dictionaries

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self._dictionaries)

    @cached_property
    def _read_option(self) -> Callable[[str, str], Option]:
        """A shop's products share a few sizes and grinds."""
        return lru_cache(_REMEMBERED_OPTIONS)(partial(read_option, self._vocabulary))

    def describe(self, item: CoffeeItem) -> CoffeeItem:
        """With its profile, flags, weights and grinds. What a scraper has set stays."""
        evidence = Evidence(item, self._vocabulary)
        profile = self._completed(item.profile, read_profile(evidence))
        variants = tuple(map(Packs(evidence, self._read_option).describe, item.variants))
        coffee = item.is_coffee
        if coffee is None:
            coffee = is_coffee(evidence, profile, variants)
        return replace(
            item,
            profile=profile,
            is_coffee=coffee,
            wholesale=item.wholesale or is_wholesale(evidence, variants),
            hidden=item.hidden or is_hidden(evidence),
            variants=variants,
        )

    def canonical(self, field: str, typed: str) -> str | None:
        """The profile's spelling of what a user typed: "ethiopian" is "Ethiopia"."""
        plain = words(typed)
        if "_".join(plain) in _FIXED_CHOICES.get(field, ()):
            return "_".join(plain)
        if field == "note" and " ".join(plain) in self._vocabulary.families:
            return " ".join(plain)
        sense = self._vocabulary.named(field, typed)
        if (
            not sense
            and 1 < len(plain) < _LONGEST_TYPED
            and self._vocabulary.named("label", plain[-1])
        ):
            return self.canonical(field, " ".join(plain[:-1]))  # "light roast"
        return sense.name if sense else None

    def choices(self, field: str) -> list[str]:
        if field in _FIXED_CHOICES:
            return list(_FIXED_CHOICES[field])
        names = {sense.name for sense in self._vocabulary.terms.all_senses() if sense.kind == field}
        families = sorted(self._vocabulary.families) if field == "note" else []
        return families + sorted(names.difference(families), key=fold)

    def note_families(self, notes: Iterable[str]) -> tuple[str, ...]:
        return self._vocabulary.note_families(notes)

    def _completed(self, given: CoffeeProfile, read: CoffeeProfile) -> CoffeeProfile:
        if given == _NO_PROFILE:
            return read
        kept = {f.name: value for f in fields(given) if (value := getattr(given, f.name))}
        profile = replace(read, **kept)
        return replace(profile, note_families=self.note_families(profile.notes))
