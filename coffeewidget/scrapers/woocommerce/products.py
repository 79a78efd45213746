"""Reads the Store API's products and variations."""

import html
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from urllib.parse import unquote, urlencode

from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, Pairs, StockStatus, Variant
from coffeewidget.core.text import one_line
from coffeewidget.net.addresses import resolve_link
from coffeewidget.scrapers.shapes import Row, currency_code, fingerprint, pictures

# Only what is read is hashed: price_html and add_to_cart carry tokens that change every time.
_OFFER_FIELDS = (
    *("permalink", "sku", "prices", "on_sale", "variation", "type"),
    *("is_in_stock", "is_purchasable", "is_on_backorder"),
)
_PRODUCT_FIELDS = (
    *("name", "slug", "description", "short_description", "categories", "tags", "brands"),
    *("attributes", "average_rating", "review_count", "is_password_protected"),
)
_BOUGHT_ELSEWHERE = ("external", "grouped")  # never "purchasable", though on sale


def is_product(entry: object) -> bool:
    return isinstance(entry, dict) and "prices" in entry and "permalink" in entry


def is_variation(entry: object) -> bool:
    return isinstance(entry, dict) and entry.get("type") == "variation"


def has_variations(entry: object) -> bool:
    """A product whose sizes are all sold out and hidden names none, but has them."""
    return isinstance(entry, dict) and bool(
        entry.get("variations") or "variable" in str(entry.get("type"))
    )


def by_parent(entries: Sequence[object]) -> dict[str, list[object]]:
    families: dict[str, list[object]] = {}
    for entry in entries:
        if isinstance(entry, dict) and isinstance(parent := entry.get("parent"), int | str):
            families.setdefault(str(parent), []).append(entry)
    return families


def parent_from(variation: object) -> dict[str, object]:
    """Stands in for a product of which only the variations are at hand."""
    fields = Row(variation).fields
    link = str(fields.get("permalink", "")).partition("?")[0]
    return fields | {"id": fields.get("parent"), "permalink": link, "slug": "", "sku": ""}


def rating_of(product: Row) -> tuple[float | None, int | None]:
    rating = product.number("average_rating")
    count = product.number("review_count")
    return rating if rating and rating <= 5 else None, None if count is None else int(count)


@dataclass(frozen=True)
class StoreApiParser:
    root: str
    variations: Mapping[str, Sequence[object]]  # by the id of their product

    def hash_of(self, product: Row) -> str:
        declared = {row.id(): row.pick("attributes") for row in product.rows("variations")}
        offers = {id_: row.pick(*_OFFER_FIELDS) for id_, row in self._own(product).items()}
        return fingerprint(
            product.pick(*_PRODUCT_FIELDS, *_OFFER_FIELDS),
            [image.pick("src") for image in product.rows("images")],
            sorted(declared.items()),
            sorted(offers.items()),
        )

    def parse(self, product: Row) -> CoffeeItem:
        url = resolve_link(self.root, product.fields.get("permalink"))
        if url is None:
            raise product.wrong("permalink", "a web address")
        if not (title := _plain(product, "name")):
            raise product.wrong("name", "text")
        rating, review_count = rating_of(product)
        variants, guessed = self._variants(product, url)
        descriptions = map(product.markup, ("short_description", "description"))
        return CoffeeItem(
            id=product.id(),
            title=title,
            url=url,
            variants=variants,
            handle=unquote(product.text("slug")) or None,
            sku=product.text("sku") or None,
            brand=next(iter(_names(product, "brands")), None),
            product_type=", ".join(_names(product, "categories")),
            tags=_names(product, "tags"),
            description_html="\n".join(dict.fromkeys(filter(None, descriptions))),
            facts=_facts(product),
            images=pictures(url, product.values("images")),
            rating=rating,
            review_count=review_count,
            hidden=bool(product.fields.get("is_password_protected")),
            warnings=("The price and stock of each variation are not given.",) if guessed else (),
            provenance=(("product", "WooCommerce's Store API"),),
        )

    def _own(self, product: Row) -> dict[str, Row]:
        rows = (Row(entry, "variation.") for entry in self.variations.get(product.id(), ()))
        return {row.id(): row for row in rows}

    def _variants(self, product: Row, url: str) -> tuple[tuple[Variant, ...], bool]:
        """The variants, and whether the stock of none of them is known."""
        declared = {row.id(): row for row in product.rows("variations")}
        offers = self._own(product)
        whole = _offer(product, url)
        if not declared and not offers:
            is_simple = product.text("type") == "simple"
            return (_with_cart_link(whole, product.id()) if is_simple else whole,), False
        terms = _term_names(product)
        variants = []
        for id_ in declared | offers:
            if id_ in offers:
                variant = _offer(offers[id_], url)
            else:
                variant = _implied(id_, whole, product, alone=len(declared) == 1 and not offers)
            options = _options(declared[id_], terms) if id_ in declared else ()
            if not options and id_ in offers:
                options = _labelled_options(_plain(offers[id_], "variation"))
            title = " / ".join(value for _, value in options)
            # Where a variation stands for any grind, the buyer must still choose one on the page.
            if id_ in declared and len(options) == len(declared[id_].rows("attributes")):
                variant = _with_cart_link(variant, product.id())
            variants.append(replace(variant, title=title, options=options))
        unknown = all(variant.availability is StockStatus.UNKNOWN for variant in variants)
        return tuple(variants), unknown and not offers


def _offer(row: Row, product_url: str) -> Variant:
    prices = row.row("prices")
    if "price" not in prices.fields:
        raise prices.wrong("price", "a price")
    price = _money(prices, "price")
    regular = _money(prices, "regular_price")
    reduced = price and regular and regular.amount > price.amount
    return Variant(
        row.id(),
        price=price,
        availability=_stock(row),
        was_price=regular if reduced and row.flag("on_sale") is not False else None,
        sku=row.text("sku") or None,
        url=resolve_link(product_url, row.fields.get("permalink")) or product_url,
    )


def _with_cart_link(variant: Variant, product_id: str) -> Variant:
    """A variation's own address names its attributes already."""
    page = (variant.url or "").partition("#")[0]
    wanted = {"add-to-cart": product_id}
    if variant.id != product_id:
        wanted["variation_id"] = variant.id
    link = f"{page}{'&' if '?' in page else '?'}{urlencode(wanted, errors='replace')}"
    return replace(variant, checkout_url=link)


def _implied(id_: str, whole: Variant, product: Row, *, alone: bool) -> Variant:
    """A variation that has no row of its own: only what its product proves of it."""
    if alone:
        return replace(whole, id=id_, sku=None)
    sold_out = whole.availability is StockStatus.SOLD_OUT
    one_price = not product.row("prices").fields.get("price_range")
    return Variant(
        id_,
        price=whole.price if one_price else None,
        availability=StockStatus.SOLD_OUT if sold_out else StockStatus.UNKNOWN,
        url=whole.url,
    )


def _stock(row: Row) -> StockStatus:
    in_stock = row.flag("is_in_stock")
    if in_stock is None:
        return StockStatus.UNKNOWN
    withheld = row.flag("is_purchasable") is False and row.text("type") not in _BOUGHT_ELSEWHERE
    if withheld or not in_stock:
        return StockStatus.SOLD_OUT
    return StockStatus.PREORDER if row.flag("is_on_backorder") else StockStatus.IN_STOCK


def _money(prices: Row, name: str) -> Money | None:
    if not (text := prices.text(name)):
        return None
    places = prices.number("currency_minor_unit")
    if places is None or places not in range(9):
        raise prices.wrong("currency_minor_unit", "a number of decimal places")
    try:
        amount = Decimal(text).scaleb(-int(places))
    except ArithmeticError:
        raise prices.wrong(name, "a price") from None
    return Money.of(amount, currency_code(prices.fields.get("currency_code")))


def _plain(row: Row, name: str) -> str:
    """WordPress writes names as HTML, some of them with a line break in."""
    text = row.text(name)
    for tag in ("<br>", "<br/>", "<br />"):
        text = text.replace(tag, " ")
    try:
        return one_line(html.unescape(text))
    except ValueError:  # a character reference of thousands of digits
        raise row.wrong(name, "text") from None


def _names(row: Row, name: str) -> tuple[str, ...]:
    return tuple(text for term in row.rows(name) if (text := _plain(term, "name")))


def _facts(product: Row) -> Pairs:
    """The attributes that describe the product. A choice among several does not."""
    facts = []
    for attribute in product.rows("attributes"):
        label = _plain(attribute, "name")
        values = _names(attribute, "terms")
        if label and values and (len(values) == 1 or not attribute.fields.get("has_variations")):
            facts.append((label, ", ".join(values)))
    return tuple(facts)


def _term_names(product: Row) -> dict[tuple[str, str], str]:
    return {
        (_plain(attribute, "name"), unquote(_plain(term, "slug"))): _plain(term, "name")
        for attribute in product.rows("attributes")
        for term in attribute.rows("terms")
    }


def _options(declared: Row, terms: Mapping[tuple[str, str], str]) -> Pairs:
    """A value may be a slug, or null for "any"."""
    pairs = (
        (_plain(choice, "name"), unquote(_plain(choice, "value")))
        for choice in declared.rows("attributes")
    )
    return tuple((name, terms.get((name, value)) or value) for name, value in pairs if value)


def _labelled_options(label: str) -> Pairs:
    """From "Size: 250g, Grind: Fine, for espresso"."""
    options: list[tuple[str, list[str]]] = []
    for part in filter(None, label.split(", ")):
        name, colon, value = part.partition(": ")
        if colon or not options:
            options.append((name, [value]) if colon else ("", [part]))
        else:
            options[-1][1].append(part)
    return tuple((name, ", ".join(values)) for name, values in options)
