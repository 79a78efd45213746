"""Replies that are too much: what one check of each costs, and what it says."""

import asyncio
import json
import re
import signal
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any

from benchmarks.engines import hurried_engine
from benchmarks.processes import in_child, scratch_folder
from benchmarks.report import Row, Table
from coffeewidget.core.text import shorten
from coffeewidget.demo.server import Request, Response
from coffeewidget.engine.reading import Effort
from tests.support.shops import HtmlShop, ShopifyShop, WooShop

GIVE_UP_S = 15
TARGET_S = 5
TARGET_MIB = 400
ACCENTS = "e" + "\u0301\u0316" * 100_000  # Unicode's normal forms sort these pair by pair.

Spoil = Callable[[bytes], bytes]


def _first_product(**fields: Callable[[], object]) -> Spoil:
    def spoil(body: bytes) -> bytes:
        data = json.loads(body)
        products = data["products"] if isinstance(data, dict) else data
        products[0] |= {name: make() for name, make in fields.items()}
        return json.dumps(data, ensure_ascii=False).encode()

    return spoil


def _bags(count: int, title: str = "{}g") -> list[dict[str, Any]]:
    bag = {"price": "18.00", "available": True}
    return [bag | {"id": 10**6 + n, "title": title.format(n + 1)} for n in range(count)]


def _products(count: int, bags: int) -> Spoil:
    def spoil(body: bytes) -> bytes:
        product = {"title": "Kenya", "handle": "kenya", "variants": _bags(bags)}
        return json.dumps({"products": [product | {"id": n} for n in range(count)]}).encode()

    return spoil


def _in_page(markup: Callable[[], str]) -> Spoil:
    return lambda body: re.sub(b"<h1", lambda _: markup().encode() + b"<h1", body, count=1)


def _page_of(**fields: Callable[[], object]) -> Spoil:
    def spoil(body: bytes) -> bytes:
        product = {
            "@context": "https://schema.org",
            "@type": "Product",
            "name": "Kenya",
            "offers": _offers(1),
        }
        product |= {name: make() for name, make in fields.items()}
        data = json.dumps(product, ensure_ascii=False)
        script = f'<script type="application/ld+json">{data}</script>'
        shown = f"<h1>{product['name']}</h1><p>$18.00</p><button>Add to cart</button>"
        return f"<html><body>{script}{shown}</body></html>".encode()

    return spoil


def _offers(count: int) -> list[dict[str, Any]]:
    offer = {"@type": "Offer", "price": "18", "priceCurrency": "USD", "availability": "InStock"}
    return [offer | {"sku": str(n), "name": f"{n + 1}g"} for n in range(count)]


CASES: dict[str, tuple[Any, Spoil]] = {
    "Shopify: a title of 200,000 accents": (ShopifyShop, _first_product(title=lambda: ACCENTS)),
    "Shopify: such a size": (ShopifyShop, _first_product(variants=lambda: _bags(9, ACCENTS))),
    "Shopify: such a description": (ShopifyShop, _first_product(body_html=lambda: ACCENTS * 40)),
    "Shopify: 500,000 tags": (
        ShopifyShop,
        _first_product(tags=lambda: [f"tag {n}" for n in range(500_000)]),
    ),
    "Shopify: 500,000 pictures": (
        ShopifyShop,
        _first_product(images=lambda: [f"/{n}.jpg" for n in range(500_000)]),
    ),
    "Shopify: 45,000 variants": (ShopifyShop, _first_product(variants=lambda: _bags(45_000))),
    "Shopify: 2,000 products of 100 variants": (ShopifyShop, _products(2_000, 100)),
    "Shopify: 24,000 products in one reply": (ShopifyShop, _products(24_000, 1)),
    "Shopify: 18 MB of empty products": (
        ShopifyShop,
        lambda _: b'{"products":[' + b"{}," * 6_000_000 + b"{}]}",
    ),
    "Shopify: lists nested a million deep": (ShopifyShop, lambda _: b"[" * 1_000_000),
    "WooCommerce: a name of 200,000 accents": (WooShop, _first_product(name=lambda: ACCENTS)),
    "WooCommerce: 100,000 variations": (
        WooShop,
        _first_product(variations=lambda: [{"id": n} for n in range(100_000)]),
    ),
    "WooCommerce: 18 MB of empty products": (WooShop, lambda _: b"[" + b"{}," * 6_000_000 + b"{}]"),
    "Page: a name of 200,000 accents": (HtmlShop, _page_of(name=lambda: ACCENTS)),
    "Page: 8 MB of accents": (HtmlShop, _in_page(lambda: f"<h1>{ACCENTS}</h1>" * 20)),
    "Page: 4,000 offers": (HtmlShop, _page_of(offers=lambda: _offers(4_000))),
    "Page: a choice of 45,000 sizes": (
        HtmlShop,
        lambda _: (
            b"<html><body><main><h1>Kenya</h1><p>$18.00</p><form><select name=size>"
            + b"".join(b"<option>%dg</option>" % (n + 1) for n in range(45_000))
            + b"</select><button>Add to cart</button></form></main></body></html>"
        ),
    ),
    "Page: 45,000 offers": (HtmlShop, _page_of(offers=lambda: _offers(45_000))),
    "Page: 9 MB of empty offers": (HtmlShop, _page_of(offers=lambda: [{}] * 2_300_000)),
    "Page: 190,000 prices": (HtmlShop, _in_page(lambda: "<p>$1.00</p>" * 190_000)),
    "Page: 190,000 links": (
        HtmlShop,
        _in_page(lambda: "".join(f'<a href="/product/{n}">$1</a>' for n in range(190_000))),
    ),
    "Page: 190,000 scripts": (
        HtmlShop,
        _in_page(lambda: '<script type="application/ld+json">{a}</script>' * 190_000),
    ),
    "Page: a tag of 200,000 attributes": (
        HtmlShop,
        _in_page(lambda: "<p " + " ".join(f"a{n}" for n in range(200_000)) + ">"),
    ),
    "Page: boxes nested 7,900 deep": (HtmlShop, _in_page(lambda: "<div>$1" * 7_900)),
}


def measure(quick: bool) -> list[Table]:
    names = list(CASES)[:: 6 if quick else 1]
    return [Table("One check", ("CPU", "Peak memory", "It says"), [*map(measure_case, names)])]


def measure_case(name: str) -> Row:
    kind, spoil = CASES[name]
    target = f"{TARGET_S} s, {TARGET_MIB} MiB"
    with scratch_folder() as folder, kind() as shop:
        in_child(_follow, folder, shop.url)

        def fault(request: Request, reply: Response) -> Response:
            is_listing = request.path.endswith(("/products.json", "/products"))
            is_page = request.path.endswith(shop.items[0].handle)
            if not (is_page or (is_listing and "type" not in request.query)):
                return reply
            return Response(200, spoil(reply.body), reply.content_type)

        shop.sends_etags = False
        shop.fault = fault
        try:
            seconds, peak_mib, said = in_child(_check, folder)
        except BrokenProcessPool:
            return Row(name, (f"over {GIVE_UP_S} s", "", ""), target, False)
    said = shorten(said.replace(shop.url.partition("//")[2], "the shop"), 110)
    met = seconds <= TARGET_S and peak_mib <= TARGET_MIB
    return Row(name, (f"{seconds:.1f} s", f"{peak_mib:.0f} MiB", said), target, met)


def _follow(folder: Path, url: str) -> None:
    async def follow() -> None:
        engine = hurried_engine(folder)
        await engine.sources.add(url)
        await engine.close()

    asyncio.run(follow())


def _check(folder: Path) -> tuple[float, float, str]:
    async def check() -> str:
        engine = hurried_engine(folder)
        effort = Effort(exhaustive=True, retries=0)
        [report] = await engine.checks.check_all(engine.queries.sources(), effort)
        await engine.close()
        return report.source.health.error or report.source.health.warning or "Nothing: it is read."

    signal.setitimer(signal.ITIMER_PROF, GIVE_UP_S)  # This ends the process.
    began = time.process_time()
    said = asyncio.run(check())
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return time.process_time() - began, int(peak) / 1024, said
