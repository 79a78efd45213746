"""Keeps the tables that searches and filters read in step with a product."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from coffeewidget.core.known import KnownProduct, KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.products import Roast, StockStatus, unit_price
from coffeewidget.core.text import fold, words
from coffeewidget.core.traits import TRAITS, haystack, searchable
from coffeewidget.store.database import Database

STOCK_RANKS = {status: rank for rank, status in enumerate(StockStatus)}
_ROAST_RANKS = {roast: rank for rank, roast in enumerate(Roast)}
_SORTED_CHARACTERS = 60
_LARGEST = 2**62  # that a column holds, with room to spare


class _Offer(NamedTuple):
    product_id: int
    tier: int
    place: int
    scheme: str | None
    stock: int
    weight_g: int | None
    grind: str | None
    currency: str | None
    price: int | None
    per_100g: int | None
    per_lb: int | None
    title: str


def index_product(database: Database, source_id: int, product: KnownProduct) -> None:
    """`product` is stored already, and has the user's corrections applied."""
    item = product.item
    profile = item.profile
    lowest_m, highest_m = profile.altitude_m or (None, None)
    offered = any(known.availability.buyable for known in product.variants)
    row = {
        "product_id": product.id,
        "source_id": source_id,
        "retail": not item.wholesale and not item.hidden,
        "retail_coffee": item.retail_coffee,
        "hidden": item.hidden,
        "gear": item.is_coffee is False,
        "listed": not product.removed,
        # What is missing from the shop cannot be bought, even before its absence is believed.
        "buyable": offered and not product.removed and not product.doubted,
        "decaf": profile.decaf,
        "blend": profile.blend,
        "lowest_m": lowest_m,
        "highest_m": highest_m,
        "by_name": " ".join(words(item.title))[:_SORTED_CHARACTERS],
        "by_origin": _sort_key(profile.countries),
        "by_process": profile.process,
        "by_variety": _sort_key(profile.varieties),
        "by_roast": _ROAST_RANKS[profile.roast] if profile.roast else None,
        "by_notes": _sort_key(profile.notes),
    }
    database.insert("product_index", row, replace=True)
    texts = {name: trait.text(profile) for name, trait in TRAITS.items()}
    texts["text"] = searchable(item)
    database.insert("product_texts", {"product_id": product.id, **texts}, replace=True)
    offers = set(_offers(product))
    _write_offers(database, product.id, offers)

    traits = {("country", name) for name in profile.countries}
    traits |= {("variety", name) for name in profile.varieties}
    named = (("process", profile.process), ("roast", profile.roast))
    traits |= {(field, str(value)) for field, value in named if value}
    traits |= {("currency", offer.currency) for offer in offers if offer.currency}
    _write_traits(database, product.id, traits)


def hundredths(price: Money | None) -> int | None:
    return min(round(price.amount * 100), _LARGEST) if price else None


def _sort_key(values: Iterable[str]) -> str | None:
    return fold(", ".join(values))[:_SORTED_CHARACTERS] or None


def _offers(product: KnownProduct) -> Iterator[_Offer]:
    """In tiers as `Shopper.choose` ranks them, so that SQL finds a card's bag at the top."""
    listed = [known for known in product.variants if not known.removed] or product.variants
    priced = [(known, scheme, price) for known in listed for scheme, price in _prices(known)]
    ranks = [
        (not known.availability.buyable, price is None, price.amount if price else Decimal(0))
        for known, _, price in priced
    ]
    tiers = {rank: tier for tier, rank in enumerate(sorted(set(ranks)))}
    for place, (known, scheme, price) in enumerate(priced):
        variant = known.variant
        yield _Offer(
            product_id=product.id,
            tier=tiers[ranks[place]],
            place=place,
            scheme=scheme,
            stock=STOCK_RANKS[StockStatus.SOLD_OUT if product.doubted else known.availability],
            weight_g=variant.weight_g or None,
            grind=variant.grind,
            currency=price.currency if price else None,
            price=hundredths(price),
            per_100g=hundredths(unit_price(price, variant.weight_g, "100g")),
            per_lb=hundredths(unit_price(price, variant.weight_g, "lb")),
            title=haystack([variant.title]),
        )


def _prices(known: KnownVariant) -> Iterator[tuple[str | None, Money | None]]:
    variant = known.variant
    yield None, variant.price
    if (scheme := variant.loyalty_scheme) and variant.payable([scheme]) != variant.price:
        yield scheme, variant.payable([scheme])


def _write_offers(database: Database, product_id: int, offers: set[_Offer]) -> None:
    stored = database.rows("SELECT * FROM offers WHERE product_id = ?", product_id)
    old = {_Offer(*row) for row in stored}
    for offer in old - offers:
        sql = "DELETE FROM offers WHERE product_id = ? AND tier = ? AND place = ?"
        database.rows(sql, product_id, offer.tier, offer.place)
    for offer in offers - old:
        database.insert("offers", offer._asdict(), replace=True)


def _write_traits(database: Database, product_id: int, traits: set[tuple[str, str]]) -> None:
    stored = database.rows("SELECT field, value FROM traits WHERE product_id = ?", product_id)
    old = {(field, value) for field, value in stored}
    for field, value in old - traits:
        sql = "DELETE FROM traits WHERE field = ? AND value = ? AND product_id = ?"
        database.rows(sql, field, value, product_id)
    for field, value in traits - old:
        database.insert("traits", {"field": field, "value": value, "product_id": product_id})
