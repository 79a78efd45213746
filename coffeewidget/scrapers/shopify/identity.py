"""A shop's name, the market that is pinned, and the currency that it serves there.

products.json names none of them. Each is asked for apart, and a reading can do without.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace

from coffeewidget.core.errors import TooLarge
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.sources import MAX_PRODUCTS, Scope
from coffeewidget.core.text import shorten
from coffeewidget.net.addresses import site_of
from coffeewidget.net.replies import Reply
from coffeewidget.net.visit import Visit
from coffeewidget.scrapers.refusals import Query, with_query
from coffeewidget.scrapers.shapes import Row, ShapeError, currency_code, parse_json
from coffeewidget.scrapers.shopify.address import Place
from coffeewidget.scrapers.shopify.listing import PAGE_SIZE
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

    def at_home(self) -> "Identity":
        """The base currency can always be asked for, so pinning it makes it the one served."""
        return replace(self, market=self.home, currency=self.base_currency)

    def is_at_home(self, place: Place) -> bool:
        return bool(self.base_currency) and self.market == self.home and not place.locale


async def identify(
    visit: Visit, place: Place, market: str | None, before: Identity | None = None
) -> Identity:
    """Chooses the market, for one request at most. Abroad, the currency stays open."""
    shop = await _with_meta(visit, place, before or Identity())
    shop = replace(shop, market=market or shop.home, currency="")
    return shop.at_home() if shop.is_at_home(place) else shop


async def identify_again(
    visit: Visit, place: Place, before: Identity, items: Sequence[CoffeeItem]
) -> Identity:
    """For the market in which these items were read. What is not answered stays as it was."""
    shop = before
    # An open currency is asked for first: a refusal of meta.json would pause that question too.
    if not before.currency and (served := await _named_currency(visit, before, items)):
        shop = replace(before, currency=served)
        if shop.name:
            return shop
    shop = await _with_meta(visit, place, shop)
    if shop.is_at_home(place):
        return shop.at_home()
    if before.currency:
        # A currency that was pinned once stays so: with no market known, the IP would choose anew.
        asking = replace(shop, currency="") if shop.market else shop
        served = await _named_currency(visit, asking, items)
        return replace(shop, currency=served or before.currency)
    if not shop.currency and await _costs_the_same_at_home(visit, place, shop, items):
        return replace(shop, currency=shop.base_currency)
    return shop


async def meta_reply(visit: Visit, place: Place) -> Reply | None:
    return await visit.get_optional(f"{place.origin}/meta.json")


async def _with_meta(visit: Visit, place: Place, shop: Identity) -> Identity:
    try:
        meta = Row(_json_in(await meta_reply(visit, place)))
        name = shorten(meta.text("name"), 100)
        country = meta.text("country").upper()
    except ShapeError:
        return shop
    if place.scope is Scope.SHOP and (meta.number("published_products_count") or 0) > MAX_PRODUCTS:
        raise too_many_products(site_of(place.origin))
    currency = currency_code(meta.fields.get("currency"))
    if not name and not currency:
        return shop
    home = country if len(country) == 2 else ""
    return replace(shop, name=name, home=home, base_currency=currency or "")


async def _named_currency(visit: Visit, shop: Identity, items: Sequence[CoffeeItem]) -> str | None:
    """One product's JSON or page names it. So does /cart.js, but robots.txt forbids that."""
    if not items:
        return None
    url = items[0].url
    try:
        data = _json_in(await visit.get_optional(with_query(f"{url}.json", shop.pins)))
        variants = Row(data).row("product").rows("variants")
        if variants and (code := currency_code(variants[0].fields.get("price_currency"))):
            return code
    except ShapeError:
        pass  # the page may still say
    page = await visit.get_optional(with_query(url, shop.pins))
    match = _THEME_CURRENCY.search(page.body) if page else None
    return match[1].decode() if match else None


async def _costs_the_same_at_home(
    visit: Visit, place: Place, shop: Identity, items: Sequence[CoffeeItem]
) -> bool:
    """A shop that converts nothing serves every market in its base currency."""
    if not shop.base_currency or not items:
        return False
    home = replace(place, locale="")
    query: Query = {"limit": PAGE_SIZE, "page": 1, **shop.at_home().pins}
    data = _json_in(await visit.get_optional(with_query(home.listing, query)))
    try:
        entries = listed_products(data)
        at_home = _amounts([ProductParser(home.root).parse(Row(entry)) for entry in entries or ()])
    except (ShapeError, TooLarge):
        return False
    served = _amounts(items)
    shared = served.keys() & at_home.keys()
    return bool(shared) and all(served[key] == at_home[key] for key in shared)


def _amounts(items: Sequence[CoffeeItem]) -> dict[str, object]:
    variants = (variant for item in items for variant in item.variants)
    return {variant.id: variant.price.amount for variant in variants if variant.price}


def _json_in(reply: Reply | None) -> object:
    try:
        return parse_json(reply.body) if reply and reply.ok else None
    except TooLarge:
        return None  # These questions are optional.
