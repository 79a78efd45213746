"""Reads a product from products.json, /products/HANDLE.json or /products/HANDLE.js."""

from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from urllib.parse import quote

from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, StockStatus, Variant
from coffeewidget.core.text import one_line
from coffeewidget.net.addresses import origin_of
from coffeewidget.scrapers.limits import MAX_VARIANTS, refuse_long_listing
from coffeewidget.scrapers.shapes import Row, currency_code, fingerprint, pictures

_PLACEHOLDER = "Default Title"
_OPTION_FIELDS = ("option1", "option2", "option3")
# Only what is read is hashed: updated_at and the like move with no edit.
_PRODUCT_FIELDS = ("title", "handle", "vendor", "body_html", "description", "product_type", "type")
_VARIANT_FIELDS = ("title", "sku", "barcode", "price", "compare_at_price", "available")
_STOCK = {True: StockStatus.IN_STOCK, False: StockStatus.SOLD_OUT, None: StockStatus.UNKNOWN}


def listed_products(data: object) -> list[object] | None:
    """The entries of a products.json, or None if this is something else."""
    products = data.get("products") if isinstance(data, dict) else None
    if not isinstance(products, list):
        return None
    refuse_long_listing(len(products))
    return products


def is_product(entry: object) -> bool:
    return isinstance(entry, dict) and "handle" in entry and "variants" in entry


@dataclass(frozen=True)
class ProductParser:
    root: str
    currency: str | None = None
    in_cents: bool = False  # as .js writes prices, in every currency

    def hash_of(self, product: Row) -> str:
        variants = {
            variant.id(): variant.pick(*_VARIANT_FIELDS, *_OPTION_FIELDS)
            for variant in product.rows("variants")
        }
        images = product.values("images")
        return fingerprint(
            self.root,
            self.currency,
            product.pick(*_PRODUCT_FIELDS, "requires_selling_plan"),
            sorted(_tags(product)),
            _option_names(product),
            [image.get("src") if isinstance(image, dict) else image for image in images],
            sorted(variants.items()),
        )

    def parse(self, product: Row) -> CoffeeItem:
        handle = product.text("handle", required=True)
        url = f"{self.root}/products/{quote(handle, safe='%')}"
        names = _option_names(product)
        subscription = bool(product.fields.get("requires_selling_plan"))
        variants = {
            row.id(): self._variant(row, url, names, subscription)
            for row in product.rows("variants")
        }
        if not variants:
            raise product.wrong("variants", "a list")
        return CoffeeItem(
            product.id(),
            product.text("title", required=True),
            url,
            tuple(variants.values()),
            handle=handle,
            sku=next(iter(variants.values())).sku,
            brand=product.text("vendor") or None,
            product_type=product.text("product_type") or product.text("type"),
            tags=_tags(product),
            description_html=product.markup("body_html") or product.markup("description"),
            images=pictures(url, product.values("images")),
            provenance=(("product", "Shopify's JSON"),),
        )

    def _variant(self, row: Row, url: str, names: list[str], subscription: bool) -> Variant:
        if "price" not in row.fields:
            raise row.wrong("price", "a price")
        price = self._money(row, "price")
        was = self._money(row, "compare_at_price")
        title = row.text("title")
        variant_id = quote(row.id(), safe="")
        options = zip(names, map(row.text, _OPTION_FIELDS), strict=False)
        return Variant(
            row.id(),
            "" if title == _PLACEHOLDER else title,
            price,
            _STOCK[row.flag("available")],
            was_price=was if price and was and was.amount > price.amount else None,
            options=tuple(pair for pair in options if pair[1] not in ("", _PLACEHOLDER)),
            sku=row.text("sku") or None,
            barcode=row.text("barcode") or None,
            url=f"{url}?variant={variant_id}",
            checkout_url=None if subscription else f"{origin_of(url)}/cart/{variant_id}:1",
        )

    def _money(self, row: Row, name: str) -> Money | None:
        if not (text := row.text(name)):
            return None
        try:
            amount = Decimal(text)
        except InvalidOperation:
            raise row.wrong(name, "a price") from None
        in_cents = self.in_cents and isinstance(row.fields[name], int)
        currency = currency_code(row.fields.get("price_currency")) or self.currency
        return Money.of(amount / 100 if in_cents else amount, currency)


def _tags(product: Row) -> tuple[str, ...]:
    joined = product.fields.get("tags")
    tags = joined.split(",", MAX_VARIANTS) if isinstance(joined, str) else product.values("tags")
    return tuple(text for tag in tags if isinstance(tag, str) and (text := one_line(tag)))


def _option_names(product: Row) -> list[str]:
    return [
        one_line(option) if isinstance(option, str) else Row(option, "options.").text("name")
        for option in product.values("options")
    ]
