"""Whether two shops name the same producer, however each spells it."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from msgspec import Struct

from coffeewidget.core.products import CoffeeProfile
from coffeewidget.core.taste.words import shipped_table
from coffeewidget.core.text import fold, words

# Letters that shops swap or drop. Vowels stay, since Mario is not María.
_SOUNDS = str.maketrans({"z": "s", "y": "i", "k": "c", "q": "c", "v": "b", "h": None})
_DOUBLED = re.compile(r"(\D)\1+")
_INITIALS_DOT = re.compile(r"(?<=\b\w)\.(?=\w\b)")
_ENTRY_BREAK = re.compile("[,/]")


class Producer(Struct, frozen=True):
    name: str  # as the shop wrote it
    sounds: tuple[str, ...]  # of the words that tell it from others
    region: frozenset[str] | None  # for a name that many bear: the words of where this one is

    @property
    def key(self) -> str:
        return " ".join([_joined(self.sounds), *sorted(self.region or ())])

    def is_same(self, other: "Producer") -> bool:
        if self.region and other.region and self.region.isdisjoint(other.region):
            return False
        if _joined(self.sounds) == _joined(other.sounds):
            return True
        short, full = sorted((self.sounds, other.sounds), key=len)
        if len(short) == len(full):
            return sorted(short) == sorted(full)
        # A middle name or a second surname comes and goes.
        is_a_person = short[0] in _names().given and not (self.region or other.region)
        return is_a_person and len(short) > 1 and short[0] == full[0] and {*short} < {*full}


@lru_cache(256)
def producers_of(profile: CoffeeProfile, roaster: str = "") -> tuple[Producer, ...]:
    """Those that name somebody: not "smallholders", a place, or the roaster itself."""
    found = []
    for name in profile.producers:
        names = _names()
        sounds = _telling(name)
        joined = _joined(sounds)
        places = names.places_in(profile.countries)
        is_a_place = joined in places or places.issuperset(sounds)
        is_a_place |= words(name) == words(profile.region or "")
        if len(joined) < 2 or (is_a_place and joined not in names.known_farms):
            continue
        if {*sounds} <= {*_telling(roaster)} or joined == _joined(_telling(roaster)):
            continue
        has_surname = len(sounds) > 1 and sounds[-1] in names.common
        is_common = joined in names.common or (names.given.issuperset(sounds) and not has_surname)
        region = frozenset(_telling(profile.region or ""))
        if region or not is_common:
            found.append(Producer(name, sounds, region if is_common else None))
    return tuple(found)


def shared_producer(bought: CoffeeProfile, roaster: str, offered: CoffeeProfile) -> str | None:
    """As `offered` names it. `roaster` sold the one that was bought."""
    if bought.countries and offered.countries and {*bought.countries}.isdisjoint(offered.countries):
        return None
    known = producers_of(bought, roaster)
    return next((one.name for one in producers_of(offered) if any(map(one.is_same, known))), None)


class _Names(Struct, frozen=True):
    countries: frozenset[str]
    regions: dict[str, frozenset[str]]  # by country
    known_farms: frozenset[str]
    common: frozenset[str]  # farms and surnames
    given: frozenset[str]

    def places_in(self, countries: Iterable[str]) -> frozenset[str]:
        """Anywhere, if none is known. A Kenyan factory may share its name with a Tanzanian town."""
        regions = (self.regions.get(country, ()) for country in countries or self.regions)
        return self.countries.union(*regions)


@cache
def _names() -> _Names:
    origins = shipped_table("coffee/origins.toml")
    cues = shipped_table("coffee/producers.toml")["cues"]
    countries = origins["countries"]
    return _Names(
        _keys(*countries, *countries.values()),
        {country: _keys(regions) for country, regions in origins["regions"].items()},
        _keys(cues["known_farm"]),
        _keys(shipped_table("taste/producers.toml")["common_farms"], cues["surname"]),
        _keys(cues["given_name"]),
    )


@cache
def _generic() -> tuple[frozenset[str], re.Pattern[str]]:
    table = shipped_table("taste/producers.toml")
    return frozenset(words(table["generic"])), re.compile("|".join(words(table["generic_endings"])))


def _keys(*lists: str) -> frozenset[str]:
    return frozenset(_joined(_telling(entry)) for entry in _ENTRY_BREAK.split(",".join(lists)))


def _telling(name: str) -> tuple[str, ...]:
    generic, endings = _generic()
    plain = endings.sub(" ", _INITIALS_DOT.sub("", fold(name)))
    kept = [word for word in words(plain) if word not in generic]
    while kept and kept[0].isdecimal():  # "350 smallholders"
        del kept[0]
    return tuple(filter(None, (_joined([word.translate(_SOUNDS)]) for word in kept)))


def _joined(sounds: Iterable[str]) -> str:
    return _DOUBLED.sub(lambda letters: letters[1], "".join(sounds))
