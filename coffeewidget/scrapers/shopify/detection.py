"""Finds out whether an address belongs to a Shopify shop whose JSON may be read.

It asks for just what the first reading needs, which then finds the replies in the same visit.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlsplit

from msgspec import Struct

from coffeewidget.core.errors import Closed, NotFound, RobotsForbidden, ShopDown
from coffeewidget.net.addresses import origin_of, site_of
from coffeewidget.net.replies import Reply
from coffeewidget.net.visit import Visit
from coffeewidget.scrapers.refusals import ask, explain
from coffeewidget.scrapers.shapes import parse_json
from coffeewidget.scrapers.shopify.address import Place
from coffeewidget.scrapers.shopify.identity import Identity, identify, meta_reply
from coffeewidget.scrapers.shopify.listing import PAGE_SIZE, find_product
from coffeewidget.scrapers.shopify.products import is_product, listed_products
from coffeewidget.scrapers.tally import ids_in

_MARKS = (b"cdn.shopify.com", b"/cdn/shop/", b".myshopify.com", b"storefront_password")


class Sighting(Struct, frozen=True):
    place: Place  # where the shop really answers
    shop: Identity
    sample: list[object]  # some of its products
    locked: bool = False


async def sight(
    address: str, visit: Visit, market: str | None, *, may_move: bool = True
) -> Sighting | None:
    place = Place.of(address)
    if not place.product and not await visit.allows(place.listing):
        return None
    shop = await identify(visit, place, market)
    if shop.name and (meta := await meta_reply(visit, place)):
        place = replace(place, origin=origin_of(meta.url))
    try:
        reply = await _sample(visit, place, shop.pins)
        if place.locale and _products(reply) is None:
            place = replace(place, locale="")  # a market's prefix need not serve the JSON
            shop = await identify(visit, place, market)
            reply = await _sample(visit, place, shop.pins)
    except RobotsForbidden:
        return None
    moved = replace(place, origin=origin_of(reply.url))
    if (sample := _products(reply)) is not None:
        return Sighting(moved, shop, sample)
    error = explain(reply)
    if reply.status == 430 or (isinstance(error, ShopDown) and (reply.body or not reply.ok)):
        raise error
    if isinstance(error, Closed) and _made_by_shopify(reply):
        return Sighting(moved, shop, [], locked=True)
    is_forwarder = moved.origin != place.origin and urlsplit(reply.url).path in ("", "/")
    if may_move and is_forwarder:  # It drops the path.
        return await sight(moved.url, visit, market, may_move=False)
    return None


async def confirm(visit: Visit, place: Place, pins: Mapping[str, str]) -> bool:
    """Raises NotFound for a mistyped handle. False if only the collection's pages can be read."""
    missing = NotFound(
        f"{site_of(place.origin)} has no such {place.scope}; check the address in a browser."
    )
    if place.product:
        if (found := await find_product(visit, place, pins)) is None:
            raise missing
        variants = found.entry.get("variants")
        if place.variant and isinstance(variants, list) and place.variant not in ids_in(variants):
            raise NotFound(
                "That product no longer has the variant in the address; "
                "open its page, choose a size and copy the address again."
            )
    elif place.collection:
        try:
            entries = _products(await _first_page(visit, place, pins))
            # A collection that does not exist reads as an empty one; only its page tells.
            if not entries and (await visit.get(place.url)).status in (404, 410):
                raise missing
        except RobotsForbidden:
            return False
        return entries is not None
    return True


async def _sample(visit: Visit, place: Place, pins: Mapping[str, str]) -> Reply:
    """The place's own JSON if it has any, else the whole shop's."""
    with suppress(RobotsForbidden):
        if place.product:
            reply = await ask(visit, f"{place.root}/products/{place.product}.js", pins)
        else:
            reply = await _first_page(visit, place, pins)
        if _products(reply) is not None:
            return reply
    return await _first_page(visit, Place(place.origin, place.locale), pins)


async def _first_page(visit: Visit, place: Place, pins: Mapping[str, str]) -> Reply:
    return await ask(visit, place.listing, {"limit": PAGE_SIZE, "page": 1, **pins})


def _products(reply: Reply) -> list[object] | None:
    """Other software serves a products.json too, in shapes of its own."""
    data = parse_json(reply.body) if reply.ok else None
    entries = [data] if is_product(data) else listed_products(data)
    return entries if not entries or any(map(is_product, entries)) else None


def _made_by_shopify(reply: Reply) -> bool:
    return (
        "x-shopid" in reply.headers
        or "shopify" in reply.headers.get("powered-by", "").lower()
        or origin_of(reply.url).endswith(".myshopify.com")
        or any(mark in reply.body for mark in _MARKS)
    )
