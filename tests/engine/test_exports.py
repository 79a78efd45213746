import csv
import io
import json
from datetime import date
from decimal import Decimal

import pytest

from coffeewidget.core.rates import Rates
from coffeewidget.engine.export.schema import Artifact
from coffeewidget.engine.export.spreadsheets import SPREADSHEETS
from tests.support.catalogues import usd
from tests.support.engine import check, follow, product_id

pytestmark = pytest.mark.anyio

NOTE = '=cmd|"/c calc"!A1;@SUM(1)\n+1 <b>珈琲</b>'


@pytest.fixture
async def source(engine, shop, clock):
    """One bag has been $10, is $20, and is starred, bought and in a basket."""
    bag = shop.items[0].bags[1]
    bag.cents = 1000
    source = await follow(engine, shop)
    bag.cents = 2000
    clock.advance(hours=1)
    await check(engine, source)
    key = product_id(engine, source, shop.items[0])
    variant = engine.queries.detail(key).variants[1]
    grams = variant.variant.weight_g
    engine.services.settings_file.change(
        my_sizes=f"{grams}g-{grams + 1}g", rates_url=f"{shop.url}/?key=hush", home_currency="EUR"
    )
    engine.store.rates.save(Rates(date(2026, 3, 2), {"EUR": Decimal(1), "USD": Decimal(2)}))
    engine.products.star(key, variant.id, usd(15))
    engine.baskets.add(key, variant.id, 2)
    engine.baskets.set_free_shipping(source.id, usd(55))
    engine.purchases.add(key, variant.id, liked=True, note=NOTE)
    return source


def documents(engine):
    return [json.loads(line) for line in engine.exports.artifact_lines()]


async def text_of(engine, name, tmp_path):
    await engine.exports.spreadsheet(name, tmp_path / "out.csv")
    return (tmp_path / "out.csv").read_bytes().decode("utf-8-sig")


async def rows_of(engine, name, tmp_path):
    text = await text_of(engine, name, tmp_path)
    assert len({len(row) for row in csv.reader(io.StringIO(text))}) == 1
    return list(csv.DictReader(io.StringIO(text)))


async def test_the_artifact_has_all_that_is_mine(engine, source):
    buying = documents(engine)[0]["buying"]
    other, mine = buying["variants"][:2]
    prices = [tuple(mine[name].values()) for name in ("lowest_price", "home_price", "target")]
    assert prices == [("10.00", "USD"), ("10.00", "EUR"), ("15.00", "USD")]
    assert (mine["fits_my_bag"], mine["starred"], mine["basket_quantity"]) == (True, True, 2)
    assert (other["fits_my_bag"], other["starred"], other["basket_quantity"]) == (False, False, 0)
    assert (buying["free_shipping"]["amount"], buying["rates_date"]) == ("55.00", "2026-03-02")
    assert buying["my_bag"]["min_weight_g"] == engine.shopper.bag.least_g
    assert [(one["thumb"], one["note"]) for one in buying["purchases"]] == [("up", NOTE)]


async def test_a_purchase_stays_in_it_without_its_listing_or_roaster(engine, source, shop, clock):
    gone = [shop.items.pop(0).title, shop.items.pop(0).title]
    for _ in range(4):
        clock.advance(hours=12)
        await check(engine, source)
    listed = {one["product"]["title"]: one["buying"]["listed"] for one in documents(engine)}
    assert [listed.get(title) for title in gone] == [False, None]
    engine.sources.remove(source.id)
    [left] = map(Artifact.model_validate, documents(engine))
    assert (left.product.title, left.buying.roaster) == (gone[0], source.name)
    assert (left.roaster_domain, left.buying.purchases[0].note) == ("127.0.0.1", NOTE)


async def test_a_document_of_release_1_is_still_valid(engine, source):
    document = documents(engine)[0]
    del document["buying"]
    del document["normalization"]["producers"]
    del document["normalization"]["tasting_notes"]
    assert Artifact.model_validate(document).buying is None


async def test_the_spreadsheets_have_all_that_is_mine(engine, source, tmp_path):
    wanted = {
        "catalogue": {
            "Lowest price": "10.00",
            "Home price": "10.00",
            "Rates of": "2026-03-02",
            "Fits my bag": "yes",
            "Target": "15.00",
            "In basket": "2",
        },
        "baskets": {"Cost": "40.00", "Home cost": "20.00", "To free shipping": "15.00"},
        "purchases": {"Price": "20.00", "Thumb": "up", "Roaster": source.name},
        "sources": {"Free shipping from": "55.00", "Free shipping currency": "USD"},
    }
    for name, cells in wanted.items():
        rows = await rows_of(engine, name, tmp_path)
        assert sum(row.items() >= cells.items() for row in rows) == 1, name


async def test_no_note_or_name_is_a_formula(engine, source, tmp_path):
    engine.store.database.run("UPDATE sources SET name = ?", NOTE)
    for name in SPREADSHEETS:
        text = await text_of(engine, name, tmp_path)
        assert "<b>珈琲</b>" in text
        for delimiter in ",;":
            rows = csv.reader(io.StringIO(text), delimiter=delimiter)
            assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


async def test_the_diagnostics_count_what_is_mine_and_quote_none_of_it(engine, source, shop):
    report = engine.exports.diagnostics()
    assert "Purchases: 1; bags in baskets: 2" in report
    for private in ("calc", "hush", shop.items[0].title):
        assert private not in report
