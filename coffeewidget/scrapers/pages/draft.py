"""What one layer of a page says about its product, before the layers are put together."""

from dataclasses import dataclass, field

from coffeewidget.core.products import Variant


@dataclass(slots=True)
class Draft:
    source: str  # as `inspect` names it: "JSON-LD"
    title: str = ""
    # A variant's id is the platform's, or empty until one is derived.
    variants: list[Variant] = field(default_factory=list)
    selected: str = ""  # the id of the variant that the platform shows first
    sku: str = ""
    brand: str = ""
    category: str = ""
    tags: list[str] = field(default_factory=list)
    description_html: str = ""
    facts: list[tuple[str, str]] = field(default_factory=list)
    images: list[str] = field(default_factory=list)
