"""Watch rules: searches that are saved, for the coffees that a person wants to hear of."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from coffeewidget.core.bag import Bag
from coffeewidget.core.errors import BadInput
from coffeewidget.core.events import EventKind
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, Grind, Variant, unit_price
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.traits import RULE_TRAITS, UNSTATED, haystack, holds_any, needles, searchable
from coffeewidget.core.words import Term, Words

USUAL_EVENTS = (EventKind.NEW_ITEM, EventKind.RESTOCK, EventKind.PRICE_DROP)
RULE_EVENTS = (*USUAL_EVENTS, EventKind.PRICE_RISE, EventKind.SOLD_OUT, EventKind.REMOVED)
MAX_VALUES = 500  # in one field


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
    words: Words | None = None  # as typed into a search field

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.words.terms if self.words else ()

    @property
    def search(self) -> "Rule":
        """Only what picks coffees, so that two which pick alike are equal."""
        unit = self.unit if self.max_unit_price else Rule().unit
        return replace(
            self, name="", unit=unit, min_drop_percent=None, events=USUAL_EVENTS, enabled=True, id=0
        )

    @property
    def gist(self) -> object:
        """Equal for two searches that differ only in order, or in how a word was typed."""
        unordered: dict[str, Any] = {name: frozenset(getattr(self, name)) for name in RULE_TRAITS}
        meant = {frozenset(term.meanings or term.spellings) for term in self.terms}
        return replace(self.search, words=None, **unordered), meant

    def validate(self) -> None:
        if not self.events:
            raise BadInput("Choose at least one kind of event for the rule.")
        for field in (*RULE_TRAITS, "include", "exclude"):
            if len(getattr(self, field)) > MAX_VALUES:
                raise BadInput(f"A rule takes up to {MAX_VALUES} values in one field.")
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
        roaster: str = "",
    ) -> str | None:
        """The first thing that does not fit, or None if all does."""
        return self.product_miss(item, source_url, roaster) or self.variant_miss(
            item, variant, price, shopper
        )

    def product_miss(self, item: CoffeeItem, source_url: str, roaster: str = "") -> str | None:
        profile = item.profile
        if self.roasters and source_url not in self.roasters:
            return "another roaster"
        for field, trait in RULE_TRAITS.items():
            if (wanted := getattr(self, field)) and not trait.fits(profile, wanted):
                return _differs(trait.label, any(trait.of(profile)))
        if self.decaf is not None and self.decaf != profile.decaf:
            return "it is decaf" if profile.decaf else "it is not decaf"
        if self.blend is not None and self.blend != profile.blend:
            return "it is a blend" if profile.blend else "it is not a blend"
        if self.min_altitude_m or self.max_altitude_m:
            low, high = profile.altitude_m or (0, 0)
            if not high or high < (self.min_altitude_m or 0) or low > (self.max_altitude_m or low):
                return _differs("altitude", bool(high))
        if self.words and (term := self.words.missing(item, roaster)):
            return f"it has no “{term.text}”"
        return None

    def variant_miss(
        self, item: CoffeeItem, variant: Variant, price: Money | None, shopper: Shopper = ANYONE
    ) -> str | None:
        if self.include and not _mentions(item, variant, self.include):
            return "none of its words"
        if self.exclude and _mentions(item, variant, self.exclude):
            return "an excluded word"
        if self.min_weight_g or self.max_weight_g:
            grams = variant.weight_g
            if not grams or not (self.min_weight_g or 0) <= grams <= (self.max_weight_g or grams):
                return _differs("size", bool(grams))
        if self.grinds and not self.takes_grind(variant.grind):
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

    def takes_grind(self, grind: Grind | None) -> bool:
        # Roasters who name no grind sell whole beans.
        if grind in (None, Grind.WHOLE_BEAN):
            return Grind.WHOLE_BEAN in self.grinds
        return Grind.GROUND in self.grinds or grind in self.grinds

    def outside(self, bag: Bag) -> str | None:
        """A warning, if it asks for what someone with this bag is not told of."""
        least, most = bag.grams
        if (self.min_weight_g or 0) > most or (self.max_weight_g or least) < least:
            return "Its sizes are outside those of your bag, so it can never alert."
        if self.grinds and not any(map(self.takes_grind, bag.grinds)):
            return "Its grind is not that of your bag, so it will hardly alert."
        return None

    def describe(self) -> str:
        parts = [str(self.words)] if self.words else []
        for field in ("processes", "countries", "regions", "producers", "varieties"):
            unstated = f"{UNSTATED} {RULE_TRAITS[field].label}"
            if named := [unstated if v == UNSTATED else v for v in getattr(self, field)]:
                parts.append(" or ".join(named).replace("_", "-"))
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


def _mentions(item: CoffeeItem, variant: Variant, phrases: tuple[str, ...]) -> bool:
    return holds_any(f"{searchable(item)}|{haystack([variant.title])}", needles(phrases))


def _differs(label: str, known: bool) -> str:
    return f"another {label}" if known else f"its {label} is unknown"
