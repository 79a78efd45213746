import json

import pytest

from coffeewidget.core.products import StockStatus
from coffeewidget.core.snapshots import PageKind
from coffeewidget.scrapers.crawler.scraper import SquarespaceScraper
from tests.support.crawling import READER, Follower, key
from tests.support.shops import as_json


def row(path, **variant):
    offer = {
        "id": "a1",
        "attributes": {"Size": "250g"},
        "priceMoney": {"currency": "NZD", "value": "21.00"},
        "salePriceMoney": {"currency": "NZD", "value": "18.00"},
        "qtyInStock": 0,
    }
    return {"title": "Huila &amp; Co", "fullUrl": path, "variants": [offer | variant]}


@pytest.fixture
def follower(shop, clock):
    def serve_json(request, response):
        if request.query.get("format") != ["json"]:
            return response
        if "offset" in request.query:
            return as_json({"items": [row(key(item)) for item in shop.items[3:]]})
        more = {"nextPageUrl": "/shop?offset=3"}
        return as_json({"items": [row(key(item)) for item in shop.items[:3]], "pagination": more})

    shop.head = "<!-- This is Squarespace. -->"
    shop.fault = serve_json
    return Follower(shop, clock, scraper=SquarespaceScraper)


@pytest.mark.parametrize(
    ("variant", "price", "was", "stock"),
    [
        ({}, "NZ$21.00", "None", StockStatus.SOLD_OUT),
        ({"unlimited": True}, "NZ$21.00", "None", StockStatus.IN_STOCK),
        ({"onSale": True, "qtyInStock": 2}, "NZ$18.00", "NZ$21.00", StockStatus.IN_STOCK),
        ({"qtyInStock": None}, "NZ$21.00", "None", StockStatus.UNKNOWN),
    ],
)
def test_a_saved_reply_is_read(variant, price, was, stock):
    body = json.dumps({"items": [row("/shop/p/huila", **variant)]}).encode()
    reading = READER.read("https://a.example/shop", body)
    assert (reading.kind, reading.links) == (PageKind.LISTING, ("https://a.example/shop/p/huila",))
    item = reading.products[0]
    read = item.variants[0]
    assert (item.title, read.title) == ("Huila & Co", "250g")
    assert (str(read.price), str(read.was_price), read.availability) == (price, was, stock)


def test_a_blog_reply_is_no_listing():
    body = json.dumps({"items": [{"title": "News", "fullUrl": "/news/1"}]}).encode()
    assert READER.read("https://a.example/news", body).kind is PageKind.OTHER


@pytest.mark.anyio
async def test_json_where_it_is_allowed_and_pages_with_the_same_ids_where_not(shop, follower):
    first = await follower.follow()
    assert (len(first.items), first.complete, follower.products_asked) == (5, True, [])
    shop.robots = "User-agent: *\nDisallow: /*?format=json\nDisallow: /*&format=json\n"
    snapshot = await follower.check(exhaustive=True)
    assert (snapshot.present, len(follower.products_asked)) == (first.present, 5)
    assert not any("format" in request.query for request in shop.requests)


@pytest.mark.anyio
async def test_another_platform_is_not_claimed(shop, follower):
    shop.head = ""
    assert await follower.detect() is None
