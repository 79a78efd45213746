"""`inspect --from-file` on each kind of JSON."""

import codecs
import json
from pathlib import Path

import pytest

from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.errors import LayoutChanged
from coffeewidget.core.products import StockStatus
from coffeewidget.core.snapshots import PageKind
from coffeewidget.scrapers.registry import Scrapers

CASES = Path(__file__).with_name("cases")
SCRAPERS = Scrapers(Dictionaries())


def read(data, url="https://shop.example/products.json"):
    return SCRAPERS.read(url, json.dumps(data).encode())


def saved(name):
    return json.loads((CASES / name).read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_products_json_as_an_editor_saves_it(encoding):
    text = (CASES / "shopify/catalogue/products.json").read_text(encoding="utf-8")
    reading = SCRAPERS.read("https://shop.example/products.json", codecs.encode(text, encoding))
    assert (reading.kind, len(reading.products)) == (PageKind.LISTING, 2)
    assert reading.links[0] == "https://shop.example/products/kiln-lane"
    assert reading.warnings == ("Product 3 is left out: variants is missing.",)
    assert reading.products[0].variants[0].price.currency is None


def test_a_stray_byte_costs_one_character():
    body = (CASES / "shopify/catalogue/products.json").read_bytes().replace(b"Kiln", b"K\xefln")
    assert SCRAPERS.read("https://shop.example", body).products[0].title.startswith("K\ufffdln")


def test_a_product_json_has_a_currency_and_no_stock():
    variant = {"id": 2, "title": "1kg", "price": "30.00", "price_currency": "CAD"}
    product = {"id": 1, "title": "A", "handle": "a", "tags": "x, y z", "variants": [variant]}
    reading = read({"product": product})
    (item,) = reading.products
    assert (reading.kind, item.tags) == (PageKind.PRODUCT, ("x", "y z"))
    assert (str(item.variants[0].price), item.availability) == ("CA$30.00", StockStatus.UNKNOWN)


def test_a_product_js_shows_the_chosen_variant_first():
    data = saved("shopify/one-product-in-yen/product.js") | {"requires_selling_plan": True}
    (item,) = read(data, "https://shop.example/products/a.js?variant=52").products
    assert [variant.price.amount for variant in item.variants] == [3800, 1600]
    assert item.images == ("https://cdn.example/a.jpg",)
    assert item.variants[0].checkout_url is None  # a cart link cannot start a subscription


def test_black_and_white_is_known_by_its_host_too():
    card = {"id": 2, "title": "Brew Card", "price": "0.00", "available": True}
    product = {"id": 1, "title": "A", "handle": "w-a", "tags": ["wholesale"], "variants": [card]}
    (item,) = read({"products": [product]}, "https://www.blackwhiteroasters.com/").products
    assert item.wholesale and item.hidden
    assert not read({"products": [product]}).products[0].wholesale


def test_woocommerce_products_do_not_guess_each_variation_s_stock():
    item = read(saved("woocommerce/variations/products.json")).products[0]
    assert [(v.id, v.title) for v in item.variants] == [("11", "250 g"), ("12", "1 kg")]
    assert item.availability is StockStatus.UNKNOWN and item.warnings


def test_woocommerce_variations_read_as_their_product():
    reading = read(saved("woocommerce/variations/variations.json"))
    (item,) = reading.products
    assert (reading.kind, item.id, len(item.variants)) == (PageKind.PRODUCT, "1", 3)


def test_an_error_names_the_field():
    with pytest.raises(LayoutChanged, match=r"prices\.currency_minor_unit is missing"):
        read([{"id": 1, "name": "A", "permalink": "/a", "prices": {"price": "100"}}])
