"""BigCommerce's BCData, with the choices of its buy form."""

from dataclasses import replace

from coffeewidget.core.money import Money
from coffeewidget.core.products import Variant
from coffeewidget.scrapers.pages.currencies import currency_code
from coffeewidget.scrapers.pages.document import Document, attribute, text_of
from coffeewidget.scrapers.pages.draft import Draft, stock_of
from coffeewidget.scrapers.pages.loose_json import Json, as_dict, as_list, as_text, dig
from coffeewidget.scrapers.pages.prices import data_price


def read_bigcommerce(document: Document, currency: str | None) -> Draft | None:
    product = as_dict(dig(document.script_json("BCData"), "product_attributes"))
    if not product:
        return None
    prices = as_dict(product.get("price"))
    tax = "with_tax" if prices.get("with_tax") else "without_tax"
    whole = Variant(
        "",
        price=_price(prices.get(tax), currency),
        availability=stock_of(product.get("purchasable") is not False and product.get("instock")),
        was_price=_price(prices.get(f"non_sale_price_{tax}"), currency),
        barcode=as_text(product.get("upc") or product.get("gtin")) or None,
    )
    return Draft(
        "BigCommerce's data",
        exact=True,
        variants=_choices(document, product, whole) or [whole],
        sku=as_text(product.get("sku")),
    )


def _price(given: object, currency: str | None) -> Money | None:
    return data_price(dig(given, "value"), currency_code(dig(given, "currency")) or currency)


def _choices(document: Document, product: Json, whole: Variant) -> list[Variant]:
    """The page tells the stock of each choice, but the price only of the one that it opens on."""
    real = {as_text(value) for value in as_list(product.get("available_variant_values"))}
    stocked = {as_text(value) for value in as_list(product.get("in_stock_attributes"))}
    for group in document.tree.css("[data-product-attribute]"):
        preset = attribute(group.css_first("[checked],[selected]"), "value")
        titles = {
            attribute(node, "data-product-attribute-value"): text_of(node)
            for node in group.css("[data-product-attribute-value]")
        }
        if len(titles) < 2 or (real | stocked).isdisjoint(titles):
            continue
        variants = [
            Variant(
                value, title, availability=stock_of(whole.availability.buyable and value in stocked)
            )
            for value, title in titles.items()
        ]
        first, *rest = sorted(variants, key=lambda variant: variant.id != preset)
        return [replace(first, price=whole.price, was_price=whole.was_price), *rest]
    return []
