"""A Squarespace store's `?format=json` reply, as a page of its listing."""

from dataclasses import replace

from coffeewidget.core.products import CoffeeItem
from coffeewidget.scrapers.limits import refuse_long_listing
from coffeewidget.scrapers.pages.listing.addresses import page_address, product_key
from coffeewidget.scrapers.pages.loose_json import as_list, dig
from coffeewidget.scrapers.pages.platforms.squarespace import read_squarespace_items


def read_items(url: str, data: object) -> tuple[CoffeeItem, ...] | None:
    """None unless this is a store's reply and every product in it reads."""
    rows = as_list(dig(data, "items") or dig(data, "item"))
    if not rows:
        is_store = dig(data, "collection", "typeName") == "products" and dig(data, "items") == []
        return () if is_store else None
    refuse_long_listing(len(rows))
    items = read_squarespace_items(data, url)
    if len(items) < len(rows):
        return None
    return tuple(replace(item, id=product_key(item.url)) for item in items)


def next_page(url: str, data: object) -> str | None:
    return page_address(url, dig(data, "pagination", "nextPageUrl"))
