"""Squarespace's `?format=json` replies."""

from coffeewidget.core.products import CoffeeItem, StockStatus, Variant
from coffeewidget.scrapers.pages.currencies import currency_code
from coffeewidget.scrapers.pages.listing_addresses import product_key, resolve
from coffeewidget.scrapers.pages.loose_json import (
    Json,
    as_dict,
    as_list,
    as_markup,
    as_text,
    dig,
    objects,
)
from coffeewidget.scrapers.pages.prices import data_price

_SOURCE = "Squarespace JSON"


def read_items(url: str, data: object) -> tuple[CoffeeItem, ...] | None:
    """None unless this is a store's reply and every product in it reads."""
    reply = as_dict(data)
    rows = reply.get("items", as_list(reply.get("item")) or None)
    if not isinstance(rows, list):
        return None
    if not rows:
        return () if dig(reply, "collection", "typeName") == "products" else None
    items = tuple(filter(None, (_item(url, row) for row in objects(rows))))
    return items if len(items) == len(rows) else None


def next_page(url: str, data: object) -> str | None:
    return resolve(url, dig(data, "pagination", "nextPageUrl"))


def _item(page_url: str, row: Json) -> CoffeeItem | None:
    url, title = resolve(page_url, row.get("fullUrl")), as_text(row.get("title"))
    content = as_dict(row.get("structuredContent"))
    offers = objects(row.get("variants") or content.get("variants"))
    if not offers and "priceMoney" in content:  # a download, which never runs out
        offers = [content | {"unlimited": True}]
    if not url or not title or not offers:
        return None
    pictures = (resolve(url, each.get("assetUrl")) for each in objects(row.get("items")) or [row])
    categories = [as_text(name) for name in as_list(row.get("categories"))]
    return CoffeeItem(
        id=product_key(url),
        title=title,
        url=url,
        variants=tuple(map(_variant, offers)),
        handle=as_text(row.get("urlId")) or None,
        product_type=next(iter(categories), ""),
        tags=tuple(filter(None, (*categories[1:], *map(as_text, as_list(row.get("tags")))))),
        description_html=as_markup(row.get("excerpt")) + as_markup(row.get("body")),
        images=tuple(filter(None, pictures)),
        provenance=tuple((field, _SOURCE) for field in ("title", "price", "availability")),
    )


def _variant(offer: Json) -> Variant:
    currency = currency_code(dig(offer, "priceMoney", "currency"))
    usual = data_price(dig(offer, "priceMoney", "value"), currency)
    sale = (
        data_price(dig(offer, "salePriceMoney", "value"), currency) if offer.get("onSale") else None
    )
    options = tuple((as_text(k), as_text(v)) for k, v in as_dict(offer.get("attributes")).items())
    title, sku = " / ".join(value for _, value in options), as_text(offer.get("sku"))
    quantity = offer.get("qtyInStock")
    if offer.get("unlimited") is True:
        stock = StockStatus.IN_STOCK
    elif isinstance(quantity, int):
        stock = StockStatus.IN_STOCK if quantity > 0 else StockStatus.SOLD_OUT
    else:
        stock = StockStatus.UNKNOWN
    return Variant(
        id=as_text(offer.get("id")) or sku or title or "default",
        title=title,
        price=sale or usual,
        was_price=usual if sale else None,
        availability=stock,
        options=options,
        sku=sku or None,
    )
