"""What coffees can have in common, each as a text such as "origin:Kenya".

A nearer likeness shares more traits: two Kenyans share their origin, country and area, a blend
with some Kenyan in it only the country, and a Rwandan only the area.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, CoffeeProfile, Process, Roast, Variant
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.taste.producers import producers_of
from coffeewidget.core.taste.words import taste_words

COFFEE = "coffee:"  # as against gear, which has no traits at all
BLEND = "blend:"
DECAF = "decaf:"

USUAL_BAG_G = 250
PRICE_STEP = 1.1  # from one band of prices to the next
NEAR_BANDS = 2
MOST_OF_A_KIND = 6

_SHADES = {
    Roast.LIGHT: ["lighter"],
    Roast.MEDIUM_LIGHT: ["lighter", "middling"],
    Roast.MEDIUM: ["middling"],
    Roast.MEDIUM_DARK: ["middling", "darker"],
    Roast.DARK: ["darker"],
}


def traits_of_item(item: CoffeeItem, variants: Sequence[Variant]) -> list[str]:
    """Prices are those of the bag nearest the usual size, so that like is compared with like."""
    if item.is_coffee is False:
        return []
    bags = [(v.price, v.weight_g) for v in variants if v.price and v.weight_g]
    bag = min(bags, key=lambda bag: abs(bag[1] - USUAL_BAG_G), default=(None, None))
    return traits_of(item.profile, *bag)


def traits_of(
    profile: CoffeeProfile, price: Money | None = None, weight_g: int | None = None
) -> list[str]:
    known = taste_words()
    is_fermented = profile.process in (Process.ANAEROBIC, Process.CO_FERMENT)
    is_single = len(profile.countries) == 1 and not profile.blend
    country = profile.countries[0] if profile.countries else ""
    kinds: dict[str, Iterable[str | None]] = {
        "origin": profile.countries if is_single else (),
        "country": profile.countries,
        "area": [known.areas.get(country)] if is_single else (),
        "region": [profile.region] if is_single else (),
        "producer": (f"{producer.key} {country}" for producer in producers_of(profile)),
        "process": [profile.process] if profile.process != Process.OTHER else (),
        "ferment": ["fermented"] if is_fermented else (),
        "variety": profile.varieties,
        "roast": [profile.roast],
        "shade": _SHADES[profile.roast] if profile.roast else (),
        "brew": [profile.brew],
        "family": (name for name in profile.note_families if name in known.families),
        "price": [_band(price, weight_g)] if price and weight_g else (),
    }
    return [COFFEE, *[BLEND] * profile.blend, *[DECAF] * profile.decaf, *named_traits(kinds)]


def named_traits(kinds: Mapping[str, Iterable[str | None]]) -> list[str]:
    traits = []
    for kind, values in kinds.items():
        distinct = list(dict.fromkeys(filter(None, values)))
        traits += [f"{kind}:{value}" for value in distinct[:MOST_OF_A_KIND]]
    return traits


def kind_of(trait: str) -> str:
    return trait.partition(":")[0]


def value_of(trait: str) -> str:
    return trait.partition(":")[2]


def counting_as(trait: str, shopper: Shopper, currencies: Iterable[str]) -> list[str]:
    """The trait itself; for a price, those near it, in each currency that there is a rate for."""
    if kind_of(trait) != "price":
        return [trait]
    own, _, band = value_of(trait).rpartition(" ")
    factors = {own: Decimal(1)}
    for currency in currencies:
        if shopper.rates and (factor := shopper.rates.factor(own, currency)):
            factors[currency] = factor
    return [
        f"price:{currency} {int(band) + round(math.log(factor, PRICE_STEP)) + step}"
        for currency, factor in factors.items()
        for step in range(-NEAR_BANDS, NEAR_BANDS + 1)
    ]


def _band(price: Money, weight_g: int) -> str | None:
    per_gram = float(price.amount) / weight_g
    if per_gram <= 0:
        return None
    return f"{price.currency or ''} {round(math.log(per_gram, PRICE_STEP))}"
