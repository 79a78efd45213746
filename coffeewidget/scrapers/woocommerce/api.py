"""Where a shop's Store API answers, and how it is paged."""

import html
import re
from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from coffeewidget.core.errors import (
    Closed,
    NotCached,
    Refused,
    RobotsForbidden,
    ShopDown,
    ShopError,
    TooLarge,
)
from coffeewidget.core.snapshots import Obstacle
from coffeewidget.core.sources import MAX_PRODUCTS
from coffeewidget.core.text import shorten
from coffeewidget.net.addresses import origin_of, resolve_link, site_of
from coffeewidget.net.replies import Reply
from coffeewidget.net.visit import Visit
from coffeewidget.scrapers.limits import refuse_long_listing
from coffeewidget.scrapers.refusals import (
    Query,
    ask,
    explain,
    layout_changed,
    obstacle_in,
    rejected,
)
from coffeewidget.scrapers.shapes import parse_json
from coffeewidget.scrapers.tally import ids_in, repeats_its_pages, too_many_products
from coffeewidget.scrapers.woocommerce.products import is_product

PAGE_SIZE = 100
_SPELLINGS = ("/wp-json/wc/store/v1", "/wp-json/wc/store", "/?rest_route=/wc/store/v1")
# Without this, a shop that hides sold-out items leaves them out, and a restock looks new.
_EVERY_STOCK = {"stock_status[]": ("instock", "outofstock", "onbackorder")}
_API_LINK = re.compile(r"""https://api\.w\.org/["'] {1,3}href=["']([^"'<>]{1,500})""")
_API_HEADER = re.compile(r'<([^<>]{1,500})>; ?rel="https://api\.w\.org/"')
_SITE_NAME = re.compile(r"""og:site_name["'] {1,3}content="([^"<>]{1,200})""")
_MARKS = (b"woocommerce", b"WooCommerce", b"/wp-content/")


@dataclass(frozen=True)
class StoreApi:
    root: str  # with its folder, if the shop is in one
    spelling: str
    filters_stock: bool = True  # early releases refuse a list of stock statuses

    @classmethod
    def recall(cls, notes: Mapping[str, str]) -> "StoreApi | None":
        if "root" not in notes or notes.get("route") not in _SPELLINGS:
            return None
        return cls(notes["root"], notes["route"], "old release" not in notes)

    @property
    def home(self) -> str:
        return f"{self.root}/" if urlsplit(self.root).path else self.root

    def notes(self) -> dict[str, str]:
        age = {} if self.filters_stock else {"old release": "yes"}
        return {"root": self.root, "route": self.spelling, **age}

    async def get(self, visit: Visit, route: str, query: Query) -> Reply:
        stock = _EVERY_STOCK if self.filters_stock and route == "products" else {}
        return await ask(visit, f"{self.root}{self.spelling}/{route}", {**query, **stock})

    async def pages(
        self, visit: Visit, query: Query
    ) -> AsyncGenerator[tuple[Reply, list[object]], None]:
        """By id, since products that share a date change places from one request to the next."""
        seen: set[str] = set()
        limit = MAX_PRODUCTS * (10 if query.get("type") == "variation" else 1)
        for number in range(1, limit // PAGE_SIZE + 2):
            paging: Query = {"per_page": PAGE_SIZE, "page": number, "orderby": "id", "order": "asc"}
            reply = await self.get(visit, "products", {**query, **paging})
            entries = entries_of(visit, reply)
            ids = ids_in(entries)
            if ids and seen.issuperset(ids) and len(entries) >= PAGE_SIZE:
                visit.keep_failed(reply)
                raise repeats_its_pages(site_of(self.root))
            seen.update(ids)
            if max(len(seen), _count(reply, "x-wp-total") or 0) > limit:
                break
            yield reply, entries
            # Plugins drop rows after counting, so that a short page need not be the last.
            last = _count(reply, "x-wp-totalpages")
            if len(entries) < PAGE_SIZE if last is None else number >= last:
                return
            if not entries:
                raise layout_changed(site_of(self.root), f"page {number} of {last} is empty")
        raise too_many_products(site_of(self.root))

    async def shop_name(self, visit: Visit, page: Reply | None) -> str | None:
        if page and (match := _SITE_NAME.search(_head(page))):
            return shorten(html.unescape(match[1]), 100) or None
        index = self.spelling.partition("wc/")[0]
        try:
            data = parse_json((await ask(visit, self.root + index, {"_fields": "name"})).body)
        except (NotCached, RobotsForbidden, ShopDown, TooLarge):
            return None  # a name is not worth failing for
        name = data.get("name") if isinstance(data, dict) else None
        return shorten(html.unescape(name), 100) or None if isinstance(name, str) else None


@dataclass(frozen=True)
class LocatedShop:
    api: StoreApi
    page: Reply | None  # the address itself, unless robots.txt forbids it
    sample: list[object]


async def locate(address: str, visit: Visit) -> LocatedShop | None:
    """Raises Closed if the site is locked, whatever it runs on."""
    try:
        page = await visit.get(address)
    except RobotsForbidden:
        page = None
    for root in _roots(address, page):
        # A shop that turns us away from one spelling is not asked under another.
        with suppress(RobotsForbidden, Refused):
            for spelling in _SPELLINGS:
                if found := await _probe(StoreApi(root, spelling), visit, page):
                    return found
    if page and obstacle_in(page) is Obstacle.PASSWORD:
        raise explain(page)
    return None


def rows_in(reply: Reply) -> list[object] | None:
    if not reply.ok:
        return None
    data = parse_json(reply.body)
    if data is None and "json" in reply.content_type:  # PHP prints its warnings ahead of the JSON
        data = parse_json(reply.body[max(reply.body.find(b'[{"'), 0) :])
    if not isinstance(data, list):
        return None
    refuse_long_listing(len(data))
    return data


def entries_of(visit: Visit, reply: Reply) -> list[object]:
    if (entries := rows_in(reply)) is not None:
        return entries
    error: ShopError = rejected(visit, reply)
    if isinstance(error, Closed) and _error_code(reply):  # a plugin's doing, and no locked shop
        error = layout_changed(site_of(reply.url), "its Store API now wants a login")
    raise error


async def _probe(api: StoreApi, visit: Visit, page: Reply | None) -> LocatedShop | None:
    reply = await api.get(visit, "products", {"per_page": 5})
    if reply.status == 400 and _error_code(reply) == "rest_invalid_param":
        api = replace(api, filters_stock=False)
        reply = await api.get(visit, "products", {"per_page": 5})
    if reply.status in (401, 403):
        raise Refused(f"{site_of(api.root)} does not open its Store API to visitors.")
    sample = rows_in(reply)
    if sample is None:
        if reply.ok and reply.body.startswith(b'[{"'):
            raise explain(reply)  # cut off
        return None
    # Any server may answer an unknown address with an empty list.
    if any(map(is_product, sample)) or (not sample and "x-wp-total" in reply.headers):
        return LocatedShop(api, page, sample)
    return None


def _roots(address: str, page: Reply | None) -> list[str]:
    """WordPress names its own root. Failing that, the shop may be in the address's first folder."""
    url = page.url if page else address
    if page:
        named = _API_HEADER.search(page.headers.get("link", "")) or _API_LINK.search(_head(page))
        link = resolve_link(url, named[1]) if named else None
        if link and site_of(link) == site_of(url):
            folder = urlsplit(link).path.partition("/wp-json")[0].partition("/index.php")[0]
            return [origin_of(url) + folder.rstrip("/")]
    folder = urlsplit(url).path.strip("/").partition("/")[0]
    if folder and (page is None or any(mark in page.body for mark in _MARKS)):
        return [origin_of(url), f"{origin_of(url)}/{folder}"]
    return [origin_of(url)]


def _head(page: Reply) -> str:
    return page.body.partition(b"</head>")[0].decode(errors="replace")


def _count(reply: Reply, header: str) -> int | None:
    text = reply.headers.get(header, "")
    return int(text) if text.isdecimal() and len(text) < 12 else None


def _error_code(reply: Reply) -> object:
    data = parse_json(reply.body)
    return data.get("code") if isinstance(data, dict) else None
