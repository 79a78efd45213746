"""Cut, mistyped and deeply nested replies give a result or a typed error, never a crash."""

import asyncio
import json
from pathlib import Path

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.errors import ShopError
from coffeewidget.scrapers.registry import Scrapers
from tests.support.clock import FakeClock
from tests.support.following import Follower

CASES = Path(__file__).with_name("cases")
SAMPLES = [
    "shopify/catalogue/products.json",
    "shopify/one-product-in-yen/product.js",
    "black-and-white/twins-under-another-address/products.json",
    "woocommerce/variations/products.json",
    "woocommerce/variations/variations.json",
]
ODD_VALUES = [
    None, True, -1, 10**400, 1e308, float("nan"), "", "sNaN", "1e999999999", "²", "\ud800\x00",
    "http://[", "javascript:x", "&#" + "9" * 5000 + ";", [], [None], [[1]], {}, {"id": {}},
]  # fmt: skip
SCRAPERS = Scrapers(Dictionaries())
every_sample = pytest.mark.parametrize("sample", SAMPLES)


def places(value):
    """Each container with each of its keys."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def assert_sound(items):
    for item in items:
        assert item.variants and item.url.startswith("https://")
        assert (item.id + item.title + item.description_html + "".join(item.tags)).encode()
        assert all(v.price is None or v.price.amount > 0 for v in item.variants)


def read(body):
    try:
        reading = SCRAPERS.read("https://shop.example/products.json", body)
    except ShopError:
        return
    assert_sound(reading.products)


@every_sample
def test_every_odd_value_in_every_place_of_a_product(sample):
    data = json.loads((CASES / sample).read_bytes())
    product = data[0] if isinstance(data, list) else data.get("products", [data])[0]
    for container, key in list(places(product)):
        original = container[key]
        for container[key] in ODD_VALUES:
            read(json.dumps(data).encode())
        container[key] = original


@every_sample
@given(start=st.integers(0, 2500), length=st.integers(1, 2500), junk=st.binary(max_size=3))
def test_a_piece_cut_out(sample, start, length, junk):
    body = (CASES / sample).read_bytes()
    read(body[:start] + junk + body[start + length :])


@every_sample
@pytest.mark.parametrize("field", [b'"title"', b'"name"', b'"price"', b'"type"', b'"permalink"'])
def test_deep_nesting(sample, field):
    body = (CASES / sample).read_bytes()
    for depth in (50, 900, 950, 990, 100_000):
        read(body.replace(field, field + b":" + b"[" * depth + b"]" * depth + b', "x"', 1))


@pytest.mark.parametrize(
    ("address", "files"),
    [
        ("a.example", {"/products.json": SAMPLES[0], "/meta": "shopify/catalogue/meta.json"}),
        ("a.example/products/x?variant=51", {"/products.json": SAMPLES[0], "/x.js": SAMPLES[1]}),
        ("a.example/produkt/1/", {"variation": SAMPLES[4], "/wp-json": SAMPLES[3]}),
        ("a.example", {"variation": SAMPLES[4], "/wp-json": SAMPLES[3]}),
    ],
)
@settings(max_examples=40)
@given(data=st.data())
def test_following_a_damaged_shop(address, files, data):
    replies = {mark: json.loads((CASES / file).read_bytes()) for mark, file in files.items()}
    for container, key in data.draw(st.lists(st.sampled_from([*places(replies)]), max_size=4)):
        container[key] = data.draw(st.sampled_from(ODD_VALUES))

    def answer(request):
        found = [reply for mark, reply in replies.items() if mark in str(request.url)]
        body = json.dumps(found[0]).encode() if found else b""
        return httpx.Response(200 if found else 404, stream=httpx.ByteStream(body))

    async def follow():
        async with Follower(FakeClock(), transport=httpx.MockTransport(answer)) as follower:
            try:
                first = await follower.follow(address)
            except ShopError:
                return
            assert_sound(first.items)
            assert " ".join(["notes", *follower.notes.values()]).encode()
            again = await follower.check()
            assert (again.items, again.present) == ((), first.present)

    asyncio.run(follow())
