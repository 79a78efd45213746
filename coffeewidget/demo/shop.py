"""A shop on loopback that answers as Shopify does."""

import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote

from coffeewidget.demo.catalogue import Bag, Item, decimal
from coffeewidget.demo.pages import Storefront, not_found
from coffeewidget.demo.pictures import bag_picture
from coffeewidget.demo.server import LoopbackServer, Request, Response, as_json

_ROBOTS = "User-agent: *\nDisallow: /cart\nDisallow: /checkout\nDisallow: /collections/*sort_by*\n"
_CREATED = "2026-01-05T09:00:00-05:00"
_MAX_LISTED = 25_000
_MAX_CACHED_PAGES = 256


class LoopbackShop(LoopbackServer):
    notice = ""
    product_path = "/products/"
    head = '<script>var Shopify = Shopify || {}; Shopify.shop = "test.myshopify.com";</script>'

    def __init__(
        self, items: Iterable[Item] = (), name: str = "Test Roasters", currency: str = "USD"
    ) -> None:
        self.items = list(items)
        self.name = name
        self.currency = currency
        self.robots = _ROBOTS
        self._pages: dict[tuple[str, int, int], tuple[object, Response]] = {}
        super().__init__()

    @property
    def listed(self) -> list[Item]:
        return [item for item in self.items if item.listed]

    def answer(self, request: Request) -> Response:
        if request.path == "/robots.txt":
            return Response(200, self.robots.encode(), "text/plain")
        return self.api(request) or self._storefront(request) or not_found()

    def api(self, request: Request) -> Response | None:
        match request.path.strip("/").split("/"):
            case ["meta.json"]:
                return as_json({"name": self.name, "country": "US", "currency": self.currency})
            case ["products.json"]:
                return self._products("all", request)
            case ["collections", collection, "products.json"]:
                return self._products(collection, request)
            case ["products", file] if file.endswith(".js") and (item := self._item(file[:-3])):
                return Response(200, as_json(self._ajax_row(item)).body, "text/javascript")
        return None

    def _storefront(self, request: Request) -> Response | None:
        front = Storefront(
            url=self.url,
            name=self.name,
            currency=self.currency,
            notice=self.notice,
            head=self.head,
            product_path=self.product_path,
        )
        match request.path.strip("/").split("/"):
            case [""] | ["shop"]:
                return front.listing(self.listed)
            case ["collections", collection] if items := self._collection(collection):
                return front.listing(items)
            case ["cart", "add"]:
                return front.cart(self._in_cart(f"{request.number('id', 0)}:1"))
            case ["cart", *permalink]:
                return front.cart(self._in_cart("".join(permalink)))
            case ["cdn", "shop", file] if (item := self._item(file[:-4])) and item.colour:
                return Response(200, bag_picture(item.colour, item.id // 10), "image/png")
        if item := self._item(request.path.removeprefix(self.product_path).rstrip("/")):
            return front.product(item, request.query.get("variant", [""])[0])
        return None

    def _in_cart(self, permalink: str) -> list[tuple[Item, Bag, int]]:
        """From "VARIANT:QUANTITY,…", without what cannot be bought."""
        wanted = dict(re.findall(r"([0-9]+):([0-9]{1,4})", unquote(permalink)))
        return [
            (item, bag, int(wanted[str(bag.id)]))
            for item in self.listed
            for bag in item.bags
            if bag.available and str(bag.id) in wanted
        ]

    def _item(self, handle: str) -> Item | None:
        return next((item for item in self.listed if item.handle == handle), None)

    def _collection(self, handle: str) -> list[Item]:
        return [item for item in self.listed if handle == "all" or handle in item.collections]

    def _products(self, collection: str, request: Request) -> Response:
        size = min(request.number("limit", 30), 250)
        number = request.number("page", 1)
        if size * number > _MAX_LISTED:
            return as_json({"errors": "Page is too deep"}, 400)
        items = self._collection(collection)[(number - 1) * size : number * size]
        key = (collection, size, number)
        state = (self.name, [item.state() for item in items])
        cached = self._pages.get(key)
        if cached is None or cached[0] != state:
            if len(self._pages) >= _MAX_CACHED_PAGES:
                self._pages.clear()
            cached = state, as_json({"products": [*map(self.row, items)]})
            self._pages[key] = cached
        return cached[1]

    def row(self, item: Item) -> dict[str, Any]:
        """The product as products.json lists it."""
        return {
            "id": item.id,
            "title": item.title,
            "handle": item.handle,
            "body_html": item.description,
            "published_at": _CREATED,
            "updated_at": _CREATED,
            "vendor": self.name,
            "product_type": item.category,
            "tags": list(item.tags),
            "variants": [_variant_row(bag, place) for place, bag in enumerate(item.bags, 1)],
            "images": [{"src": url} for url in self._pictures(item)],
            "options": _options(item),
        }

    def _ajax_row(self, item: Item) -> dict[str, Any]:
        row = self.row(item)
        row["description"] = row.pop("body_html")
        row["type"] = row.pop("product_type")
        row["images"] = [url.removeprefix("http:") for url in self._pictures(item)]
        for variant, bag in zip(row["variants"], item.bags, strict=True):
            variant |= {"price": bag.cents, "compare_at_price": bag.was_cents}
        return row

    def _pictures(self, item: Item) -> list[str]:
        return [f"{self.url}/cdn/shop/{item.handle}.png"] if item.colour else []


def _options(item: Item) -> list[dict[str, Any]]:
    options = {
        "Size": [bag.size for bag in item.bags],
        "Grind": [bag.grind for bag in item.bags if bag.grind],
    }
    return [
        {"name": name, "position": place, "values": list(dict.fromkeys(values))}
        for place, (name, values) in enumerate(options.items(), 1)
        if values
    ]


def _variant_row(bag: Bag, position: int) -> dict[str, Any]:
    return {
        "id": bag.id,
        "title": bag.title,
        "option1": bag.size,
        "option2": bag.grind,
        "option3": None,
        "sku": f"SKU{bag.id}",
        "available": bag.available,
        "price": decimal(bag.cents),
        "compare_at_price": decimal(bag.was_cents) if bag.was_cents else None,
        "grams": 0,
        "position": position,
        "updated_at": _CREATED,
    }
