"""The generic reading of a product page."""

from dataclasses import replace

from coffeewidget.core.products import CoffeeItem, Variant
from coffeewidget.scrapers.pages.document import Document
from coffeewidget.scrapers.pages.phrases import Phrases
from coffeewidget.scrapers.pages.schema import read_schema


def read_product(document: Document, phrases: Phrases) -> CoffeeItem | None:
    draft = read_schema(document.json_ld, document, "JSON-LD")
    if not draft or not draft.title:
        return None
    variants = [replace(v, id=v.id or v.sku or v.title or "default") for v in draft.variants]
    url = document.canonical or document.url
    return CoffeeItem(
        url,
        draft.title,
        url,
        tuple(variants) or (Variant("default"),),
        product_type=draft.category,
        description_html=draft.description_html,
    )


def looks_like_product(document: Document) -> bool:
    return read_schema(document.json_ld, document, "JSON-LD") is not None
