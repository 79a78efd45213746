"""CSV files that open cleanly in Excel, where shop text never becomes a formula."""

import codecs
import csv
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

from coffeewidget.core.bag import Bag
from coffeewidget.core.known import KnownProduct
from coffeewidget.core.money import Money
from coffeewidget.core.products import unit_price
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.text import one_line
from coffeewidget.engine.export.buying import Mine
from coffeewidget.store.files import replacing
from coffeewidget.store.queries import Queries
from coffeewidget.store.store import Store

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_SOURCES = "Name,URL,Scraper,Status,Last success,Error,Free shipping from,Free shipping currency"
_CATALOGUE = (
    "Roaster,Product,Variant,Stock,Price,Was price,Member price,Currency,Weight (g),"
    "Price per 100 g,Grind,Coffee,Countries,Region,Producers,Process,Varieties,Roast,"
    "Lowest altitude (m),Highest altitude (m),Notes,Rating,Reviews,URL,"
    "Lowest price,Home price,Home currency,Rates of,Fits my bag,My grind,My sizes,Starred,Target,"
    "In basket"
)
_HISTORY = "Time,Roaster,Product,Variant,Stock,Price,Currency,URL"
_PURCHASES = (
    "Bought,Roaster,Product,Variant,Weight (g),Price,Currency,Thumb,My note,"
    "Countries,Region,Producers,Process,Varieties,Roast,Notes,URL"
)
_BASKETS = (
    "Roaster,Product,Variant,Quantity,Price,Cost,Currency,Home cost,Home currency,Rates of,"
    "Changes,Basket total,Free shipping from,To free shipping,URL"
)


def write_sources(store: Store, shopper: Shopper, path: Path) -> int:
    """In a form that can be imported again."""
    free_shipping = store.baskets.free_shipping()
    rows = (
        (
            *(s.name, s.url, s.scraper, s.health.status, s.health.last_success, s.health.error),
            *_with_currency(free_shipping.get(s.id)),
        )
        for s in Queries(store).shown_sources()
    )
    return _write(path, _SOURCES, rows)


def write_catalogue(store: Store, shopper: Shopper, path: Path) -> int:
    """A row for each variant that is listed."""
    return _write(path, _CATALOGUE, _catalogue_rows(store, shopper))


def write_history(store: Store, shopper: Shopper, path: Path) -> int:
    """A row for each time that a variant's price or stock changed."""
    rows = (
        (
            *(point.at, roaster, product.item.title, known.variant.title, point.availability),
            *(point.price, point.price and point.price.currency, product.item.url),
        )
        for roaster, product in _products(store)
        for known in product.variants
        for point in store.browse.history(known.id)
    )
    return _write(path, _HISTORY, rows)


def write_purchases(store: Store, shopper: Shopper, path: Path) -> int:
    rows = (
        (
            *(p.at, p.roaster, p.title, p.size, p.weight_g, *_with_currency(p.price)),
            *(p.thumb, p.note, p.profile.countries, p.profile.region, p.profile.producers),
            *(p.profile.process, p.profile.varieties, p.profile.roast, p.profile.notes, p.url),
        )
        for p in store.purchases.all()
    )
    return _write(path, _PURCHASES, rows)


def write_baskets(store: Store, shopper: Shopper, path: Path) -> int:
    """A row for each line, with its basket's figures."""
    rows = (
        (
            *(basket.roaster, line.offer.title, line.offer.size, line.quantity, line.offer.price),
            *_with_currency(line.cost),
            *_at_home(shopper.at_home(line.cost), shopper),
            line.obstacle or ". ".join(line.changes),
            *(basket.total, basket.free_shipping, basket.to_free_shipping, line.url),
        )
        for basket in store.baskets.all(shopper)
        for line in basket.lines
    )
    return _write(path, _BASKETS, rows)


SPREADSHEETS = {
    "catalogue": write_catalogue,
    "history": write_history,
    "sources": write_sources,
    "purchases": write_purchases,
    "baskets": write_baskets,
}


def _products(store: Store) -> Iterator[tuple[str, KnownProduct]]:
    for source in store.sources.all():
        for _, product in store.browse.products(store.browse.ever_listed(source.id)):
            yield source.name, product


def _catalogue_rows(store: Store, shopper: Shopper) -> Iterator[Sequence[object]]:
    mine = Mine(store, shopper)
    bag = shopper.bag
    for roaster, product in _products(store):
        item = product.item
        profile = product.item.profile
        for own in (one for one in mine.variants(product) if not one.known.removed):
            variant = own.known.variant
            price = variant.price
            yield (
                *(roaster, item.title, variant.title, variant.availability, price),
                *(variant.was_price, variant.loyalty_price, price and price.currency),
                *(variant.weight_g, unit_price(price, variant.weight_g), variant.grind),
                *(item.is_coffee is not False, profile.countries, profile.region),
                *(profile.producers, profile.process, profile.varieties, profile.roast),
                *(profile.altitude_m or (None, None)),
                *(profile.notes, item.rating, item.review_count, variant.url or item.url),
                *(own.lowest_price, *_at_home(own.home_price, shopper)),
                *(own.fits_bag, bag.grind, _sizes(bag)),
                *(own.star is not None, own.target, own.in_basket or None),
            )


def _with_currency(price: Money | None) -> tuple[object, ...]:
    return price, price and price.currency


def _at_home(price: Money | None, shopper: Shopper) -> tuple[object, ...]:
    return *_with_currency(price), price and shopper.rates and shopper.rates.day


def _sizes(bag: Bag) -> str:
    ends = (("from", bag.least_g), ("up to", bag.most_g))
    return " ".join(f"{word} {grams} g" for word, grams in ends if grams)


def _write(path: Path, headings: str, rows: Iterable[Sequence[object]]) -> int:
    count = 0
    with replacing(path) as file:
        file.write(codecs.BOM_UTF8)  # Without it, Excel guesses a code page.
        writer = csv.writer(codecs.getwriter("utf-8")(file))
        writer.writerow(headings.split(","))
        for row in rows:
            writer.writerow(map(_cell, row))
            count += 1
    return count


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Money):
        return str(value.amount)
    if isinstance(value, datetime):
        return value.astimezone().strftime("%Y-%m-%d %H:%M:%S")
    text = one_line(", ".join(value) if isinstance(value, tuple) else str(value))
    # In much of Europe, Excel starts a new cell after each semicolon.
    pieces = text.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in pieces)
