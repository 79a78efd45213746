"""Watch rules: which coffees, sizes and prices a person wants to hear of."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from coffeewidget.core.errors import BadInput
from coffeewidget.core.events import EventKind
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, Grind, Variant, unit_price
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.text import fold, words

USUAL_EVENTS = (EventKind.NEW_ITEM, EventKind.RESTOCK, EventKind.PRICE_DROP)
RULE_EVENTS = (*USUAL_EVENTS, EventKind.PRICE_RISE, EventKind.SOLD_OUT, EventKind.REMOVED)


@dataclass(frozen=True, slots=True)
class Rule:
    """Every field that is set must hold; within a field, any one value will do."""

    name: str = ""
    countries: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    producers: tuple[str, ...] = ()
    processes: tuple[str, ...] = ()
    varieties: tuple[str, ...] = ()
    roasts: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # notes, or families of them
    brews: tuple[str, ...] = ()
    decaf: bool | None = None
    blend: bool | None = None
    min_altitude_m: int | None = None
    max_altitude_m: int | None = None
    roasters: tuple[str, ...] = ()  # sources' addresses, which outlast removing and adding again
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    min_weight_g: int | None = None
    max_weight_g: int | None = None
    grinds: tuple[str, ...] = ()
    max_price: Money | None = None
    max_unit_price: Money | None = None
    unit: str = "100g"
    min_drop_percent: Decimal | None = None
    events: tuple[EventKind, ...] = USUAL_EVENTS
    enabled: bool = True
    id: int = 0

    def validate(self) -> None:
        if not self.events:
            raise BadInput("Choose at least one kind of event for the rule.")
        if any(limit and not limit.currency for limit in (self.max_price, self.max_unit_price)):
            raise BadInput("Name the currency of the price limit, as in 12 USD.")
        if self.min_drop_percent is not None and not 0 <= self.min_drop_percent < 100:
            raise BadInput("The least drop must be from 0 to under 100 percent.")
        for name, low, high in (
            ("size", self.min_weight_g, self.max_weight_g),
            ("altitude", self.min_altitude_m, self.max_altitude_m),
        ):
            if low and high and low > high:
                raise BadInput(f"The least {name} is above the greatest, so nothing could match.")

    def miss(
        self,
        item: CoffeeItem,
        variant: Variant,
        price: Money | None,
        source_url: str,
        shopper: Shopper = ANYONE,
    ) -> str | None:
        """The first thing that does not fit, or None if all does."""
        return self.product_miss(item, source_url) or self.variant_miss(
            item, variant, price, shopper
        )

    def product_miss(self, item: CoffeeItem, source_url: str) -> str | None:
        profile = item.profile
        if self.roasters and source_url not in self.roasters:
            return "another roaster"
        brews = ["filter", "espresso", "omni"] if profile.brew == "omni" else [profile.brew]
        found: Sequence[str | None]
        for label, wanted, found in (
            ("origin", self.countries, profile.countries),
            ("process", self.processes, [profile.process]),
            ("roast", self.roasts, [profile.roast]),
            ("brew method", self.brews, brews),
        ):
            if wanted and not {*map(fold, wanted)} & {fold(value) for value in found if value}:
                return _differs(label, any(found))
        for label, wanted, found in (
            ("variety", self.varieties, profile.varieties),
            ("region", self.regions, [profile.region]),
            ("producer", self.producers, profile.producers),
            ("tasting note", self.notes, profile.notes + profile.note_families),
        ):
            if wanted and not _mentions(filter(None, found), wanted):
                return _differs(label, any(found))
        if self.decaf is not None and self.decaf != profile.decaf:
            return "it is decaf" if profile.decaf else "it is not decaf"
        if self.blend is not None and self.blend != profile.blend:
            return "it is a blend" if profile.blend else "it is not a blend"
        if self.min_altitude_m or self.max_altitude_m:
            low, high = profile.altitude_m or (0, 0)
            if not high or high < (self.min_altitude_m or 0) or low > (self.max_altitude_m or low):
                return _differs("altitude", bool(high))
        return None

    def variant_miss(
        self, item: CoffeeItem, variant: Variant, price: Money | None, shopper: Shopper = ANYONE
    ) -> str | None:
        if self.include and not _mentions([*searchable(item), variant.title], self.include):
            return "none of its words"
        if self.exclude and _mentions([*searchable(item), variant.title], self.exclude):
            return "an excluded word"
        if self.min_weight_g or self.max_weight_g:
            grams = variant.weight_g
            if not grams or not (self.min_weight_g or 0) <= grams <= (self.max_weight_g or grams):
                return _differs("size", bool(grams))
        if self.grinds and not _grinds_of(variant) & set(self.grinds):
            return "another grind"
        return self.price_miss(variant, price, shopper)

    def price_miss(
        self, variant: Variant, price: Money | None, shopper: Shopper = ANYONE
    ) -> str | None:
        for label, limit, cost in (
            ("price", self.max_price, price),
            ("unit price", self.max_unit_price, unit_price(price, variant.weight_g, self.unit)),
        ):
            if not limit:
                continue
            if not cost:
                return f"its {label} is unknown"
            if not (cost := shopper.in_currency(cost, limit.currency)):
                return f"it is not priced in {limit.currency}"
            if not cost.at_most(limit):
                return f"its {label} is above {limit}"
        return None

    def describe(self) -> str:
        lists = (self.processes, self.countries, self.regions, self.producers, self.varieties)
        parts = [" or ".join(values).replace("_", "-") for values in lists if values]
        for label, values in (
            ("{} roast", self.roasts),
            ("notes of {}", self.notes),
            ("for {}", self.brews),
            ("with {}", self.include),
            ("without {}", self.exclude),
            ("{}", self.grinds),
            ("at {}", [url.partition("//")[2].removeprefix("www.") for url in self.roasters]),
        ):
            if values:
                parts.append(label.format(" or ".join(values).replace("_", " ")))
        for label, flag in (("decaf", self.decaf), ("a blend", self.blend)):
            if flag is not None:
                parts.append(label if flag else f"not {label}")
        for label, limit in (
            ("from {} m", self.min_altitude_m),
            ("up to {} m", self.max_altitude_m),
            ("{} g or more", self.min_weight_g),
            ("{} g or less", self.max_weight_g),
            ("up to {}", self.max_price),
            ("up to {} per " + ("lb" if self.unit == "lb" else "100 g"), self.max_unit_price),
            ("drops of {}% or more", self.min_drop_percent),
        ):
            if limit:
                parts.append(label.format(limit))
        return ", ".join(parts) or "any coffee"

    @property
    def label(self) -> str:
        return self.name or self.describe()


def searchable(item: CoffeeItem) -> Iterator[str]:
    """The texts in which words are looked for. The description would mislead: "also as decaf"."""
    profile = item.profile
    yield from (item.title, item.product_type, item.brand or "", *item.tags)
    yield from (*profile.countries, profile.region or "", *profile.producers, *profile.varieties)
    yield from (profile.process or "", profile.roast or "", *profile.notes, *profile.note_families)


def _mentions(texts: Iterable[str], phrases: Iterable[str]) -> bool:
    """Whole words only, but for scripts that are written without spaces."""
    haystack = "|".join(f" {' '.join(words(text))} " for text in texts)
    needles = filter(None, (" ".join(words(phrase)) for phrase in phrases))
    return any(
        (needle if needle[0] >= "\u3000" else f" {needle} ") in haystack for needle in needles
    )


def _grinds_of(variant: Variant) -> set[str]:
    # Roasters who name no grind sell whole beans.
    if variant.grind in (None, Grind.WHOLE_BEAN):
        return {Grind.WHOLE_BEAN}
    return {Grind.GROUND, variant.grind}


def _differs(label: str, known: bool) -> str:
    return f"another {label}" if known else f"its {label} is unknown"
