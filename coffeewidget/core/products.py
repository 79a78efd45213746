"""What a shop sells, as one reading saw it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from msgspec import Struct

from coffeewidget.core.money import Money

Pairs = tuple[tuple[str, str], ...]
GRAMS_PER_POUND = Decimal("453.59237")

LOYALTY_SCHEMES = {
    "clubcard": "Tesco Clubcard",
    "nectar": "Nectar",
    "asda_rewards": "Asda Rewards",
    "my_morrisons": "My Morrisons",
    "subscribe_and_save": "Subscribe & Save",
}


class StockStatus(StrEnum):
    """In order from best to worst."""

    IN_STOCK = "in_stock"
    PREORDER = "preorder"
    SOLD_OUT = "sold_out"
    UNKNOWN = "unknown"

    @property
    def buyable(self) -> bool:
        return self in (StockStatus.IN_STOCK, StockStatus.PREORDER)

    @classmethod
    def best(cls, statuses: Iterable["StockStatus"]) -> "StockStatus":
        present = set(statuses)
        return next((status for status in cls if status in present), cls.UNKNOWN)


class Process(StrEnum):
    WASHED = "washed"
    NATURAL = "natural"
    HONEY = "honey"
    ANAEROBIC = "anaerobic"
    CO_FERMENT = "co_ferment"
    WET_HULLED = "wet_hulled"
    MONSOONED = "monsooned"
    MIXED = "mixed"
    OTHER = "other"


class Roast(StrEnum):
    LIGHT = "light"
    MEDIUM_LIGHT = "medium_light"
    MEDIUM = "medium"
    MEDIUM_DARK = "medium_dark"
    DARK = "dark"


class Brew(StrEnum):
    FILTER = "filter"
    ESPRESSO = "espresso"
    OMNI = "omni"


class Grind(StrEnum):
    WHOLE_BEAN = "whole_bean"
    GROUND = "ground"  # with no word on how finely
    TURKISH = "turkish"
    ESPRESSO = "espresso"
    MOKA_POT = "moka_pot"
    AEROPRESS = "aeropress"
    FILTER = "filter"
    FRENCH_PRESS = "french_press"
    COLD_BREW = "cold_brew"


@dataclass(frozen=True, slots=True)
class CoffeeProfile:
    countries: tuple[str, ...] = ()
    region: str | None = None
    producers: tuple[str, ...] = ()
    process: Process | None = None
    roast: Roast | None = None
    varieties: tuple[str, ...] = ()
    altitude_m: tuple[int, int] | None = None  # lowest and highest; equal for one figure
    notes: tuple[str, ...] = ()
    note_families: tuple[str, ...] = ()  # "berry" and "fruit" for blackcurrant
    decaf: bool = False
    blend: bool = False
    brew: Brew | None = None


class Review(Struct, frozen=True):
    id: str  # the shop's own, else a hash of what does not change
    rating: float | None = None  # out of 5
    author: str | None = None
    title: str | None = None
    text: str = ""
    written_on: date | None = None
    verified: bool | None = None
    helpful_votes: int | None = None


@dataclass(frozen=True, slots=True)
class Variant:
    """One size and grind: the unit of stock and price."""

    id: str
    title: str = ""  # empty for a product's only, unnamed variant
    price: Money | None = None  # what anyone pays today
    availability: StockStatus = StockStatus.UNKNOWN
    was_price: Money | None = None
    loyalty_price: Money | None = None
    loyalty_scheme: str | None = None  # a key of LOYALTY_SCHEMES
    multibuy: str | None = None  # as the shop words it: "Any 2 for £9"
    options: Pairs = ()  # ("Size", "250g")
    sku: str | None = None
    barcode: str | None = None
    url: str | None = None  # opens the page on this variant
    checkout_url: str | None = None
    weight_g: int | None = None  # net, of the whole pack
    pack_count: int | None = None
    grind: Grind | None = None

    def payable(self, schemes: Collection[str]) -> Money | None:
        """What a member of these loyalty schemes pays."""
        member = self.loyalty_price if self.loyalty_scheme in schemes else None
        return member if member and (not self.price or member.at_most(self.price)) else self.price


@dataclass(frozen=True, slots=True)
class CoffeeItem:
    """A product, coffee or not. It has one variant at least; the default one is first."""

    id: str
    title: str
    url: str
    variants: tuple[Variant, ...]
    handle: str | None = None
    sku: str | None = None
    brand: str | None = None
    product_type: str = ""
    tags: tuple[str, ...] = ()
    description_html: str = ""
    facts: Pairs = ()  # labelled values from outside the description: ("Origin", "Kenya")
    images: tuple[str, ...] = ()
    rating: float | None = None  # out of 5
    review_count: int | None = None
    reviews: tuple[Review, ...] = ()
    is_coffee: bool | None = None  # None until a scraper or the coffee reader decides
    wholesale: bool = False
    hidden: bool = False  # a helper product that the shop does not offer by itself
    profile: CoffeeProfile = CoffeeProfile()
    raw_hash: str = ""  # of what the shop sent, without its volatile parts
    warnings: tuple[str, ...] = ()
    provenance: Pairs = ()  # ("price", "JSON-LD")
    llm_enriched: bool = False  # Firecrawl's model supplied the values
    llm_confidence: float | None = None

    @property
    def availability(self) -> StockStatus:
        return StockStatus.best(variant.availability for variant in self.variants)

    @property
    def says_something(self) -> bool:
        """It has a price, or a word on stock."""
        return self.availability is not StockStatus.UNKNOWN or any(v.price for v in self.variants)

    @property
    def retail_coffee(self) -> bool:
        return self.is_coffee is not False and not self.wholesale and not self.hidden


def unit_price(price: Money | None, weight_g: int | None, unit: str = "100g") -> Money | None:
    """The price per "100g" or per "lb"."""
    if not price or not weight_g:
        return None
    return price.times((GRAMS_PER_POUND if unit == "lb" else Decimal(100)) / weight_g)
