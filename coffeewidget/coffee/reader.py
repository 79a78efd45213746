"""Reads what a product is from what its shop says: the package's way in."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from functools import cached_property, lru_cache, partial

from coffeewidget.coffee.altitude import read_altitude
from coffeewidget.coffee.audience import is_hidden, is_wholesale
from coffeewidget.coffee.dictionary_files import SECTIONS
from coffeewidget.coffee.evidence import Evidence
from coffeewidget.coffee.goods import is_coffee
from coffeewidget.coffee.notes import read_notes
from coffeewidget.coffee.origin import read_countries, read_region
from coffeewidget.coffee.packs import Option, Packs, read_option
from coffeewidget.coffee.preparation import read_brew, read_process, read_roast
from coffeewidget.coffee.producers import read_producers
from coffeewidget.coffee.titles import read_title
from coffeewidget.coffee.varieties import read_varieties
from coffeewidget.coffee.vocabulary import Vocabulary
from coffeewidget.core.changes.titles import TitleTerm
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
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._dictionaries)

    @cached_property
    def _read_option(self) -> Callable[[str, str], Option]:
        """A shop's products share a few sizes and grinds."""
        return lru_cache(_REMEMBERED_OPTIONS)(partial(read_option, self.vocabulary))

    @cached_property
    def _names_by_kind(self) -> defaultdict[str, set[str]]:
        names = defaultdict(set)
        for sense in self.vocabulary.terms.all_senses():
            names[sense.kind].add(sense.name)
        return names

    def describe(self, item: CoffeeItem) -> CoffeeItem:
        """With its profile, flags, weights and grinds. What a scraper has set stays."""
        evidence = Evidence(item, self.vocabulary)
        profile = self._completed(item.profile, _read_profile(evidence))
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

    def read_title(self, title: str) -> list[TitleTerm]:
        return read_title(title, self.vocabulary)

    def canonical(self, field: str, typed: str) -> str | None:
        """The profile's spelling of what a user typed: "ethiopian" is "Ethiopia"."""
        plain = words(typed)
        if "_".join(plain) in _FIXED_CHOICES.get(field, ()):
            return "_".join(plain)
        if field == "note" and " ".join(plain) in self.vocabulary.families:
            return " ".join(plain)
        sense = self.vocabulary.named(field, typed)
        if (
            not sense
            and 1 < len(plain) < _LONGEST_TYPED
            and self.vocabulary.named("label", plain[-1])
        ):
            return self.canonical(field, " ".join(plain[:-1]))  # "light roast"
        return sense.name if sense else None

    def choices(self, field: str) -> list[str]:
        if field in _FIXED_CHOICES:
            return list(_FIXED_CHOICES[field])
        names = self._names_by_kind[field]
        families = sorted(self.vocabulary.families) if field == "note" else []
        return families + sorted(names.difference(families), key=fold)

    def note_families(self, notes: Iterable[str]) -> tuple[str, ...]:
        return self.vocabulary.note_families(notes)

    def _completed(self, given: CoffeeProfile, read: CoffeeProfile) -> CoffeeProfile:
        if given == _NO_PROFILE:
            return read
        kept = {f.name: value for f in fields(given) if (value := getattr(given, f.name))}
        profile = replace(read, **kept)
        return replace(profile, note_families=self.note_families(profile.notes))


def _read_profile(evidence: Evidence) -> CoffeeProfile:
    names = (evidence.title, evidence.tags)
    blend = _is_blend(evidence)
    countries = read_countries(evidence, blend)
    blend = blend or len(countries) > 1
    notes = read_notes(evidence)
    return CoffeeProfile(
        countries=countries,
        region=read_region(evidence, countries),
        producers=read_producers(evidence, blend=blend, has_origin=bool(countries)),
        process=read_process(evidence, blend),
        roast=read_roast(evidence),
        varieties=read_varieties(evidence, countries),
        altitude_m=read_altitude(evidence),
        notes=notes,
        note_families=evidence.vocabulary.note_families(notes),
        decaf=any(passage.says("decaf") for passage in (*names, *evidence.labelled("process"))),
        blend=blend,
        brew=read_brew(evidence),
    )


def _is_blend(evidence: Evidence) -> bool:
    title = evidence.title
    tags = evidence.tags
    prose = evidence.prose
    if title.says("blend"):
        return True
    if title.of("country") or title.says("single_origin") or title.cues("farm_after"):
        return False
    if tags.says("blend") != tags.says("single_origin"):
        return tags.says("blend")
    if "%" in prose.words:  # "60% Brazil, 40% Colombia", and not "100% Colombian"
        shares = {
            sense.name
            for hit, sense in prose.of("country")
            if "%" in prose.tokens[slice(*prose.sentence(hit))]
        }
        if len(shares) > 1:
            return True
    # "A blend of peach and jasmine" is about the taste.
    notes = [hit.start for hit, _ in prose.of("note")]
    return not prose.says("single_origin") and any(
        sense.name == "blend"
        and not (prose.token(hit.end) == "of" and any(0 < n - hit.end < 4 for n in notes))
        for hit, sense in prose.of("cue")
    )
