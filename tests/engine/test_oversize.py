import json
import unicodedata

import pytest

from coffeewidget.core.changes.identity import pair_variants
from coffeewidget.core.errors import TooLarge
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.products import Variant
from coffeewidget.core.sources import Status
from coffeewidget.core.text import fold, plain_forms
from coffeewidget.scrapers import limits, oversize, tally
from coffeewidget.scrapers.firecrawl.products import read_product
from coffeewidget.scrapers.pages.document import Document
from coffeewidget.scrapers.shapes import ShapeError
from tests.support.engine import alerts, check, follow, product_id
from tests.support.shops import Bag, HtmlShop, Response, ShopifyShop, WooShop

pytestmark = pytest.mark.anyio

CROWD = [Bag(50_000 + n, f"{n + 1}g", 1800) for n in range(limits.MAX_VARIANTS + 1)]


@pytest.mark.parametrize(
    ("platform", "field", "value", "cause"),
    [
        (ShopifyShop, "title", "e" * 1001, "title is over 1,000"),
        (WooShop, "title", "e" * 1001, "title is over 1,000"),
        (ShopifyShop, "bags", [Bag(1, "g" * 1001, 100)], "variant's name or code"),
        (ShopifyShop, "tags", ("a",) * 2501, "2,500 tags"),
        (ShopifyShop, "bags", CROWD, "2,500 variants"),
        (WooShop, "bags", CROWD, "2,500 variations"),
        (HtmlShop, "bags", CROWD, "2,500 variants"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
async def test_an_oversize_product_spoils_only_itself(engine, clock, platform, field, value, cause):
    with platform(coffees=3) as shop:
        source = await follow(engine, shop)
        usual = getattr(shop.items[0], field)
        setattr(shop.items[0], field, value)
        shop.items[1].bags[0].cents -= 200
        assert alerts(await check(engine, source)) == [("price_drop", shop.items[1].title)]
        clock.advance(days=2)
        report = await check(engine, source)
        assert (report.source.health.status, report.events) == (Status.COMPLETED, ())
        assert cause in report.source.health.warning

        setattr(shop.items[0], field, usual)
        report = await check(engine, source)
    assert (report.source.health.warning, report.events) == (None, ())


async def test_a_long_description_is_cut_and_its_product_still_alerts(engine, shop):
    source = await follow(engine, shop)
    item = shop.items[0]
    item.description += "a " * limits.MAX_DESCRIPTION
    item.bags[0].cents -= 200
    report = await check(engine, source)
    assert alerts(report) == [("price_drop", item.title)]
    assert item.title in report.source.health.warning
    kept = engine.store.catalogue.product(product_id(engine, source, item)).item
    assert len(kept.description_html) == limits.MAX_DESCRIPTION
    assert kept.warnings == ("Too long to be kept whole: its description.",)


@pytest.mark.parametrize(("count", "cause"), [(2_501, "2,500 products"), (750_001, "1,500,000")])
@pytest.mark.parametrize(("platform", "form"), [(ShopifyShop, '{"products":%s}'), (WooShop, "%s")])
async def test_a_crowded_reply_fails_by_name(engine, platform, form, count, cause):
    body = (form % f"[{','.join(['{}'] * count)}]").encode()
    with platform() as shop:
        source = await follow(engine, shop)
        shop.fault = lambda *_: Response(200, body, "application/json")
        health = (await check(engine, source)).source.health
    assert health.error_code == TooLarge.code
    assert cause in health.error


@pytest.mark.parametrize(
    ("module", "limit"),
    [
        (tally, "MAX_REPLY_VARIANTS"),
        (oversize, "MAX_SOURCE_VARIANTS"),
        (oversize, "MAX_SOURCE_CHARACTERS"),
    ],
)
async def test_products_that_are_too_much_together(engine, shop, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 10)
    with pytest.raises(TooLarge, match="over 10 "):
        await follow(engine, shop)
    assert not engine.store.sources.all()


async def test_a_saved_reply_is_held_to_the_same_limits(engine, shop):
    shop.items[0].title = "e" * 1001
    saved = json.dumps({"products": [*map(shop.row, shop.items)]}).encode()
    reading = await engine.sources.inspect("shop.test", saved)
    assert len(reading.products) == 4
    assert "title is over" in reading.warnings[0]
    with pytest.raises(TooLarge, match="values"):
        await engine.sources.inspect("shop.test", b"[" + b"0," * limits.MAX_JSON_VALUES + b"0]")


def test_firecrawls_variants_are_refused_and_not_cut():
    rows = [{"title": bag.size, "price": {"amount": 18}} for bag in CROWD]
    item = read_product({"title": "Kenya", "variants": rows}, "k", "", "USD", by_model=False)
    with pytest.raises(ShapeError, match="variants"):
        oversize.within_limits(item)


def test_a_tag_of_endless_attributes_is_refused_but_long_values_and_scripts_are_not():
    words = " ".join(f"a{n}" for n in range(3_000))
    with pytest.raises(TooLarge, match="attributes"):
        Document("", f"<p {words}>")
    page = Document("", f"<script>a<b {words}</script><!-- <b {words} --><p title='{words}'>ok</p>")
    assert page.visible_text == "ok"


@pytest.mark.parametrize("word", ["Cafe\u0301 ", "ｶﾞ", "か\u3099", "커피", "ﬁn½ "])
def test_long_text_is_normalised_as_if_in_one_piece(word):
    for lead in ("", "x", "xx"):
        text = lead + word * 100
        assert plain_forms(text) == unicodedata.normalize("NFKC", text)
        assert fold(text) == lead + fold(word) * 100


def test_a_crowd_of_variants_under_new_ids_and_names_is_still_paired():
    known = [KnownVariant(variant=Variant(f"a{n}", f"A {n}", weight_g=250)) for n in range(2_000)]
    read = [Variant(f"b{n}", f"B {n}", weight_g=250) for n in range(2_000)]
    assert pair_variants(known, read)[1] == []
