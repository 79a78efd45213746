"""What one layer of a page says about its product, before the layers are put together."""

from dataclasses import dataclass, field

from coffeewidget.core.products import StockStatus, Variant


@dataclass(slots=True)
class Draft:
    source: str  # as `inspect` names it: "JSON-LD"
    # The page is drawn from this very data, so that nothing shown can overrule it.
    exact: bool = False
    title: str = ""
    # A variant's id is the platform's, or empty until one is derived.
    variants: list[Variant] = field(default_factory=list)
    selected: str = ""  # the id of the variant that the platform shows first
    sku: str = ""
    other_code: str = ""  # a product id or maker's number, for want of a SKU
    brand: str = ""
    category: str = ""
    tags: list[str] = field(default_factory=list)
    description_html: str = ""
    facts: list[tuple[str, str]] = field(default_factory=list)
    images: list[str] = field(default_factory=list)


def stock_of(available: object) -> StockStatus:
    """From a platform's flag; anything but true or false is unknown."""
    if not isinstance(available, bool):
        return StockStatus.UNKNOWN
    return StockStatus.IN_STOCK if available else StockStatus.SOLD_OUT
