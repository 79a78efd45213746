"""What a Shopify address points at."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs, quote, unquote, urlsplit

from coffeewidget.core.sources import Scope
from coffeewidget.net.addresses import origin_of

_LOCALE = re.compile(r"[a-z]{2}(?:-[a-z]{2,4})?")
_DATA_SUFFIX = re.compile(r"\.(?:json|js|atom|oembed|xml)$")
_WHOLE_SHOP = ("all", "vendors", "types")


@dataclass(frozen=True)
class Place:
    origin: str
    locale: str = ""  # "en-ca"
    collection: str | None = None
    product: str | None = None
    variant: str | None = None
    filtered: bool = False  # the page showed less than the JSON can be asked for

    @classmethod
    def of(cls, url: str) -> "Place":
        """Any page that is no collection and no product stands for the whole shop."""
        parts = urlsplit(url)
        query = parse_qs(parts.query)
        path = _DATA_SUFFIX.sub("", unquote(parts.path).lower())
        steps = [quote(step) for step in path.split("/") if step]
        locale = steps.pop(0) if steps and _LOCALE.fullmatch(steps[0]) else ""
        origin = origin_of(url)
        filtered = "q" in query or any(name.startswith("filter.") for name in query)
        match steps:
            case ["products", handle, *_] | ["collections", _, "products", handle, *_]:
                variant = query.get("variant", [""])[0]
                return cls(origin, locale, None, handle, variant if variant.isdecimal() else None)
            case ["collections", handle, *tags]:
                collection = None if handle in _WHOLE_SHOP else handle
                filtered = filtered or tags not in ([], ["products"])
                return cls(origin, locale, collection, filtered=filtered)
        return cls(origin, locale, filtered=filtered)

    @property
    def root(self) -> str:
        return f"{self.origin}/{self.locale}" if self.locale else self.origin

    @property
    def market(self) -> str | None:
        region = self.locale.partition("-")[2].upper()
        # "en-eu" names a group of countries, and "zh-hant" a script.
        return {"UK": "GB", "EU": None}.get(region, region) if len(region) == 2 else None

    @property
    def scope(self) -> Scope:
        if self.product:
            return Scope.PRODUCT
        return Scope.COLLECTION if self.collection else Scope.SHOP

    @property
    def url(self) -> str:
        if self.product:
            page = f"{self.root}/products/{self.product}"
            return f"{page}?variant={self.variant}" if self.variant else page
        return f"{self.root}/collections/{self.collection}" if self.collection else self.root

    @property
    def listing(self) -> str:
        return f"{self.url if self.collection else self.root}/products.json"
