"""Holds products to the limits. One that is too much spoils only itself."""

from dataclasses import replace

from coffeewidget.core.errors import TooLarge
from coffeewidget.core.products import CoffeeItem, Variant
from coffeewidget.core.snapshots import Malformed, PageKind, PageReading, Snapshot
from coffeewidget.core.text import first_few, shorten
from coffeewidget.scrapers.limits import (
    MAX_ADDRESS,
    MAX_DESCRIPTION,
    MAX_FACT,
    MAX_NAME,
    MAX_OPTIONS,
    MAX_PICTURES,
    MAX_SOURCE_CHARACTERS,
    MAX_SOURCE_VARIANTS,
    MAX_TAGS,
    MAX_VARIANTS,
    too_much,
)
from coffeewidget.scrapers.shapes import ShapeError

_NOT_WHOLE = "Too long to be kept whole"
_CUT = {
    "description_html": "description",
    "product_type": "type",
    "tags": "tags",
    "facts": "facts",
    "images": "pictures",
}


class Load:
    """What a reading holds in memory so far."""

    def __init__(self) -> None:
        self.variants = 0
        self._characters = 0

    def admit(self, item: CoffeeItem) -> CoffeeItem:
        """As `within_limits`; raises TooLarge once the whole is too much."""
        item = within_limits(item)
        self.variants += len(item.variants)
        facts = (value for _, value in item.facts)
        names = (variant.title for variant in item.variants)
        self.add_text(item.description_html, *item.tags, *item.images, *facts, *names)
        if self.variants > MAX_SOURCE_VARIANTS:
            raise too_much("This shop lists", f"{MAX_SOURCE_VARIANTS:,} variants")
        return item

    def add_text(self, *texts: str) -> None:
        self._characters += sum(map(len, texts))
        if self._characters > MAX_SOURCE_CHARACTERS:
            raise too_much("This shop's products have", f"{MAX_SOURCE_CHARACTERS:,} characters")


def within_limits(item: CoffeeItem) -> CoffeeItem:
    """Raises ShapeError, or leaves out the end of what only describes the product."""
    if len(item.variants) > MAX_VARIANTS:
        raise ShapeError(f"it has over {MAX_VARIANTS:,} variants")
    _refuse_long("its title", MAX_NAME, item.title)
    _refuse_long("its code, brand or handle", MAX_NAME, item.sku, item.brand, item.handle)
    _refuse_long("its address", MAX_ADDRESS, item.url)
    for variant in item.variants:
        _check_variant(variant)
    kept = replace(
        item,
        description_html=item.description_html[:MAX_DESCRIPTION],
        product_type=item.product_type[:MAX_FACT],
        tags=tuple(tag[:MAX_NAME] for tag in item.tags[:MAX_TAGS]),
        facts=tuple((name[:MAX_NAME], value[:MAX_FACT]) for name, value in item.facts[:MAX_TAGS]),
        images=tuple(url for url in item.images[:MAX_PICTURES] if len(url) <= MAX_ADDRESS),
    )
    cut = [name for field, name in _CUT.items() if getattr(kept, field) != getattr(item, field)]
    if not cut:
        return item
    warning = f"{_NOT_WHOLE}: its {', '.join(cut)}."
    return replace(kept, warnings=(*item.warnings, warning))


def bounded_snapshot(snapshot: Snapshot) -> Snapshot:
    """For products that no `Load` has admitted."""
    items, refused = _sorted_out(snapshot.items)
    return replace(snapshot, items=items, malformed=(*snapshot.malformed, *refused))


def with_cuts_told(snapshot: Snapshot) -> Snapshot:
    items = snapshot.items
    cut = [item.title for item in items if any(w.startswith(_NOT_WHOLE) for w in item.warnings)]
    if not cut:
        return snapshot
    warning = f"{_NOT_WHOLE}, though price and stock are read: {first_few(cut, 3)}."
    return replace(snapshot, warning=" ".join(filter(None, [snapshot.warning, warning])))


def bounded_reading(reading: PageReading) -> PageReading:
    items, refused = _sorted_out(reading.products)
    if refused and reading.kind is PageKind.PRODUCT:
        raise TooLarge(f"The product cannot be read: {refused[0].reason}.")
    return replace(reading, products=items, warnings=(*reading.warnings, *map(left_out, refused)))


def refusal(item: CoffeeItem, cause: ShapeError) -> Malformed:
    return Malformed(item.id, str(cause), shorten(item.url, MAX_NAME))


def left_out(bad: Malformed) -> str:
    return f"Product {bad.id or '?'} is left out: {bad.reason}."


def _sorted_out(items: tuple[CoffeeItem, ...]) -> tuple[tuple[CoffeeItem, ...], list[Malformed]]:
    kept = []
    refused = []
    for item in items:
        try:
            kept.append(within_limits(item))
        except ShapeError as cause:
            refused.append(refusal(item, cause))
    return tuple(kept), refused


def _check_variant(variant: Variant) -> None:
    if len(variant.options) > MAX_OPTIONS:
        raise ShapeError(f"a variant has over {MAX_OPTIONS} options")
    options = (text for pair in variant.options for text in pair)
    codes = (variant.sku, variant.barcode, variant.multibuy)
    _refuse_long("a variant's name or code", MAX_NAME, variant.title, *options, *codes)
    _refuse_long("a variant's address", MAX_ADDRESS, variant.id, variant.url, variant.checkout_url)


def _refuse_long(what: str, limit: int, *texts: str | None) -> None:
    for text in texts:
        if text and len(text) > limit:
            raise ShapeError(f"{what} is over {limit:,} characters long")
