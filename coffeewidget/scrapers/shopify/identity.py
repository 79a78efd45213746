"""A shop's name, the market that is pinned, and the currency that it serves there."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace

from coffeewidget.core.errors import RobotsForbidden, ShopDown
from coffeewidget.core.sources import MAX_PRODUCTS, Scope
from coffeewidget.core.text import shorten
from coffeewidget.net.addresses import site_of
from coffeewidget.net.visit import CacheUse, Visit
from coffeewidget.scrapers.refusals import ask, rejected
from coffeewidget.scrapers.shapes import Row, ShapeError, currency_code, parse_json
from coffeewidget.scrapers.shopify.address import Place
from coffeewidget.scrapers.shopify.products import ProductParser, listed_products
from coffeewidget.scrapers.tally import too_many_products

_THEME_CURRENCY = re.compile(rb'Shopify\.currency ?= ?\{"active": ?"([A-Z]{3})"')


@dataclass(frozen=True)
class Identity:
    """Kept in the notes, so that a light check asks for nothing but products."""

    name: str = ""
    home: str = ""  # the shop's own country
    base_currency: str = ""
    market: str = ""  # as pinned
    currency: str = ""  # as served in that market; empty without evidence

    @classmethod
    def recall(cls, notes: Mapping[str, str]) -> "Identity | None":
        names = [field.name for field in fields(cls)]
        return cls(*(notes[name] for name in names)) if notes.keys() >= set(names) else None

    def notes(self) -> dict[str, str]:
        return asdict(self)

    @property
    def pins(self) -> dict[str, str]:
        """Without these, prices and the products listed follow the user's IP address."""
        pins = {"country": self.market, "currency": self.currency}
        return {name: value for name, value in pins.items() if value}


async def identify(
    visit: Visit, place: Place, market: str | None, before: Identity | None = None
) -> Identity:
    if before and visit.cache is CacheUse.ONLY:
        return before
    shop = await _meta(visit, place, before) or before or Identity()
    shop = replace(shop, market=market or shop.home, currency="")
    # The base currency can always be asked for, so pinning it makes it the one served.
    if shop.base_currency and shop.market == shop.home and not place.locale:
        return replace(shop, currency=shop.base_currency)
    # A currency that was pinned once stays so: with no market known, the IP would choose anew.
    earlier = before.currency if before and before.market == shop.market else ""
    asking = shop if shop.market else replace(shop, currency=earlier)
    try:
        served = await _served_currency(visit, place, asking.pins)
    except ShopDown:
        if not earlier:
            raise
        served = None
    return replace(shop, currency=served or earlier)


async def _meta(visit: Visit, place: Place, before: Identity | None) -> Identity | None:
    try:
        reply = await visit.get(f"{place.origin}/meta.json")
        meta = Row(parse_json(reply.body) if reply.ok else None)
        name, country = meta.text("name"), meta.text("country").upper()
    except (RobotsForbidden, ShapeError):
        return None
    except ShopDown:
        if before is None:
            raise
        return None
    if place.scope is Scope.SHOP and (meta.number("published_products_count") or 0) > MAX_PRODUCTS:
        raise too_many_products(site_of(place.origin))
    currency = currency_code(meta.fields.get("currency"))
    if not name and not currency:
        return None
    return Identity(shorten(name, 100), country if len(country) == 2 else "", currency or "")


async def _served_currency(visit: Visit, place: Place, pins: Mapping[str, str]) -> str | None:
    """One product's JSON or page names it. So does /cart.js, but robots.txt forbids that."""
    url = f"{place.root}/products/{place.product}"
    if not place.product:
        reply = await ask(visit, place.listing, {"limit": 5, **pins})
        entries = listed_products(parse_json(reply.body)) if reply.ok else None
        if entries is None:
            raise rejected(visit, reply)
        if not (url := _first_url(place, entries)):
            return None
    try:
        reply = await ask(visit, f"{url}.json", pins)
        variants = Row(parse_json(reply.body)).row("product").rows("variants")
        if variants and (code := currency_code(variants[0].fields.get("price_currency"))):
            return code
    except (RobotsForbidden, ShapeError):
        pass  # the page may still say
    try:
        match = _THEME_CURRENCY.search((await ask(visit, url, pins)).body)
    except RobotsForbidden:
        return None
    return match[1].decode() if match else None


def _first_url(place: Place, entries: list[object]) -> str:
    for entry in entries:
        try:
            return ProductParser(place.root).parse(Row(entry)).url
        except ShapeError:
            continue
    return ""
