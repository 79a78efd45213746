"""What a visitor sees of the product."""

from dataclasses import dataclass, field

from coffeewidget.scrapers.pages.choices import read_choices
from coffeewidget.scrapers.pages.document import Document, text_of
from coffeewidget.scrapers.pages.draft import Draft
from coffeewidget.scrapers.pages.neighbours import Neighbours
from coffeewidget.scrapers.pages.phrases import Phrases
from coffeewidget.scrapers.pages.region import read_region
from coffeewidget.scrapers.pages.shown_details import (
    find_heading,
    labelled_codes,
    read_description,
    read_facts,
)
from coffeewidget.scrapers.pages.shown_prices import ShownPrices, read_shown_prices
from coffeewidget.scrapers.pages.shown_stock import ShownStock, read_shown_stock

SOURCE = "the visible page"


@dataclass(frozen=True, slots=True)
class Shown:
    details: Draft = field(default_factory=lambda: Draft(SOURCE))
    prices: ShownPrices = field(default_factory=ShownPrices)
    stock: ShownStock = field(default_factory=ShownStock)
    choices: Draft | None = None
    codes: list[str] = field(default_factory=list)
    cards: int = 0  # of other products


def read_shown(document: Document, phrases: Phrases, name: str, hint: str | None) -> Shown:
    heading = find_heading(document, name)
    start = heading or document.visible.css_first("main") or document.visible.body
    if not start:
        return Shown()
    region = read_region(heading or start.first_child or start, phrases)
    neighbours = Neighbours(document, region)
    prices = read_shown_prices(region, neighbours, phrases, hint)
    details = Draft(
        SOURCE,
        title=text_of(heading),
        description_html=read_description(document, neighbours, region),
        facts=read_facts(document, region, neighbours),
    )
    return Shown(
        details,
        prices,
        read_shown_stock(document, region, neighbours, phrases),
        read_choices(document, region, neighbours, phrases, prices.price, hint),
        labelled_codes(region, neighbours, phrases),
        neighbours.count,
    )
