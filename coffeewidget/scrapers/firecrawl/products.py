"""Firecrawl's readings as products. Anything of the wrong shape counts as not known."""

from dataclasses import replace
from html import escape
from typing import Any

from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, StockStatus, Variant
from coffeewidget.core.text import shorten, words
from coffeewidget.scrapers.limits import MAX_VARIANTS
from coffeewidget.scrapers.pages.prices import data_price
from coffeewidget.scrapers.shapes import currency_code

ONLY_VARIANT = "default"

_TEXT = {"type": ["string", "null"]}
# The same shape as the product format's, so that one reader serves both.
_VARIANT_SCHEMA = {
    "title": _TEXT,
    "price": {
        "type": "object",
        "properties": {"amount": {"type": ["number", "null"]}, "currency": _TEXT},
    },
    "availability": {"type": "object", "properties": {"inStock": {"type": ["boolean", "null"]}}},
}
MODEL_FORM = {
    "type": "json",
    "prompt": (
        "Read the one product that this page sells, not related or recommended ones. List each "
        "size or grind as a variant, with its title exactly as the page writes it, the price that "
        "anyone pays today for one purchase, its ISO 4217 currency, and whether it can be bought. "
        "Use null for whatever the page does not show, and never guess. If this is not the page "
        "of one product, give a null title and no variants."
    ),
    "schema": {
        "type": "object",
        "properties": {
            "title": _TEXT,
            "description": _TEXT,
            "variants": {
                "type": "array",
                "items": {"type": "object", "properties": _VARIANT_SCHEMA},
            },
        },
    },
}


def read_product(
    found: object, key: str, url: str, currency: str | None, *, by_model: bool
) -> CoffeeItem | None:
    """None unless it tells a price or stock."""
    product = _object(found)
    rows = product.get("variants")  # One too many is enough to have the product refused.
    rows = [_object(row) for row in rows[: MAX_VARIANTS + 1]] if isinstance(rows, list) else []
    variants: dict[str, Variant] = {}
    for row in rows:
        variant = _variant(row, currency)
        variants.setdefault(variant.id, variant)
    if not any(v.price or v.availability is not StockStatus.UNKNOWN for v in variants.values()):
        return None
    text = product.get("description")
    lines = text[:20_000].splitlines() if isinstance(text, str) else []
    return CoffeeItem(
        id=key,
        title=_line(product.get("title") or product.get("name")),
        url=url,
        variants=tuple(variants.values()),
        description_html="".join(f"<p>{escape(shorten(line, 5000))}</p>" for line in lines if line),
        provenance=(("price", "Firecrawl's model" if by_model else "Firecrawl"),),
        llm_enriched=by_model,
    )


def is_shell(item: CoffeeItem) -> bool:
    """The page named a product, and showed nothing of its offer."""
    return len(item.variants) == 1 and item.availability is StockStatus.UNKNOWN


def filled_in(direct: CoffeeItem, seen: CoffeeItem) -> CoffeeItem:
    """The direct reading, with only its gaps taken from Firecrawl's."""
    variants = seen.variants
    if not is_shell(direct):
        variants = tuple(_fill(variant, direct, seen) for variant in direct.variants)
    return replace(
        direct,
        variants=variants,
        description_html=direct.description_html or seen.description_html,
        provenance=(*(p for p in direct.provenance if p[0] != "price"), *seen.provenance),
        llm_enriched=seen.llm_enriched,
    )


def _fill(variant: Variant, direct: CoffeeItem, seen: CoffeeItem) -> Variant:
    twins = [
        other
        for other in seen.variants
        if len(direct.variants) == len(seen.variants) == 1
        or other.id == _variant_id(variant.title)
        or (variant.sku and other.sku == variant.sku)
    ]
    if not twins and len(direct.variants) == 1:
        # The page shows one offer for all sizes, so its price is the lowest, as in "from £9".
        twins = sorted((v for v in seen.variants if v.price), key=_amount)
    if not twins:
        return variant
    unknown = variant.availability is StockStatus.UNKNOWN
    availability = twins[0].availability if unknown else variant.availability
    return replace(variant, price=twins[0].price, availability=availability)


def _amount(variant: Variant) -> float:
    return float(variant.price.amount) if variant.price else 0.0


def _variant(row: dict[str, Any], currency: str | None) -> Variant:
    values = [_line(value) for value in _object(row.get("values")).values()]
    title = _line(row.get("title") or row.get("name")) or " / ".join(filter(None, values))
    sku = _line(row.get("sku")) or None
    in_stock = _object(row.get("availability")).get("inStock")
    availability = StockStatus.UNKNOWN
    if isinstance(in_stock, bool):
        availability = StockStatus.IN_STOCK if in_stock else StockStatus.SOLD_OUT
    price = _price(_object(row.get("price")), currency)
    return Variant(
        id=_variant_id(title or sku or ""),
        title=title,
        price=price,
        availability=availability,
        sku=sku,
    )


def _variant_id(title: str) -> str:
    """From the name alone, which both of Firecrawl's formats give: "250 g" is "250g"."""
    return "".join(words(title)) or ONLY_VARIANT


def _price(price: dict[str, Any], currency: str | None) -> Money | None:
    amount = price.get("amount")
    if type(amount) not in (str, int, float):
        return None
    return data_price(amount, currency_code(price.get("currency")) or currency)


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _line(value: object) -> str:
    return shorten(value, 300) if isinstance(value, str) else ""
