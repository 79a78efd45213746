"""What the first release stored opens whole, and raises nothing by itself."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from coffeewidget.core.money import Money
from coffeewidget.core.sources import RunKind, Status
from coffeewidget.store.schema import MIGRATIONS
from tests.support import released
from tests.support.engine import alerts, check, product_id, quick_engine
from tests.support.shop_transport import shop_transport

pytestmark = pytest.mark.anyio

DERIVED = ("product_index", "traits", "signatures", "match_keys")  # A migration may rebuild them.


@pytest.fixture
def folder(tmp_path):
    released.unpack(tmp_path / "data")
    return tmp_path / "data"


@pytest.fixture
def shops():
    shops = released.open_shops()
    released.trade(shops)
    for shop in shops:
        shop.close()
    return shops


@pytest.fixture
async def engine(folder, shops, clock):
    addresses = {}
    engine = quick_engine(folder, clock, transport=shop_transport(addresses))
    for shop, source in zip(shops, sources(engine), strict=False):
        shop.url = source.url.rstrip("/")
        addresses[shop.url] = shop
    last_check = engine.store.database.value("SELECT max(last_check) FROM sources")
    clock.now = datetime.fromtimestamp(last_check, UTC)
    yield engine
    await engine.close()


def sources(engine):
    return sorted(engine.store.sources.all(), key=lambda source: source.id)


async def check_all(engine, clock, **options):
    clock.advance(hours=2)
    reports = [await check(engine, source, **options) for source in sources(engine)]
    assert {report.source.health.status for report in reports} == {Status.COMPLETED}
    return reports


async def test_every_stored_value_is_kept(folder, clock):
    with closing(sqlite3.connect(folder / "coffeewidget.db")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)
        before = {}
        for [table] in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            if table in DERIVED:
                continue
            rows = database.execute(f"SELECT * FROM {table}")
            columns = ", ".join(column[0] for column in rows.description)
            if table == "variants":  # A reference that nobody could pay is dropped.
                columns = columns.replace(
                    "reference", "iif(availability = 'sold_out', 0, reference)"
                )
                rows = database.execute(f"SELECT {columns} FROM {table}")
            before[f"SELECT {columns} FROM {table}"] = set(rows)
    engine = quick_engine(folder, clock)
    database = engine.store.database
    assert database.value("PRAGMA user_version") == len(MIGRATIONS)
    assert {query: set(map(tuple, database.rows(query))) for query in before} == before
    assert database.damage() == []
    await engine.close()


async def test_what_the_user_chose_reads_back(engine, shops):
    store = engine.store
    assert [source.scraper for source in sources(engine)] == [
        *("shopify", "woocommerce", "generic", "generic", "shopify")
    ]
    kenyans, cheap = store.preferences.rules()
    assert (kenyans.max_price, kenyans.min_drop_percent) == (Money(Decimal(30), "USD"), 10)
    assert cheap.max_unit_price == Money(Decimal(20), "USD")
    assert {star.target for star in store.preferences.stars()} == {None, Money(Decimal(19), "USD")}
    corrected = product_id(engine, sources(engine)[0], shops[0].items[4])
    assert store.preferences.corrections() == {corrected: {"process": "anaerobic"}}
    assert store.database.column("SELECT same FROM match_decisions") == [1]
    assert {"new_item", "restock", "price_drop"} <= {e.kind for e in store.events.recent(100)}
    assert all(map(store.catalogue.product, store.database.column("SELECT id FROM products")))
    settings = engine.services.settings
    assert (settings.unit, settings.thresholds.min_drop_percent) == ("lb", 1.5)


async def test_the_history_says_what_could_be_paid(engine, shops, clock):
    plain = shops[3]
    # The release gave this sold-out size the price of another.
    plain.items[0].bags[0].available = True
    told = [alert for report in await check_all(engine, clock) for alert in alerts(report)]
    assert told == [("restock", plain.items[0].title)]
    variants = engine.store.catalogue.product(
        product_id(engine, sources(engine)[1], shops[1].items[4])
    ).variants
    assert [past.price for past in variants[0].past_prices] == [Money(Decimal("12.50"), "USD")]


async def test_a_light_check_uses_the_stored_hashes_and_notes(engine, clock):
    reports = await check_all(engine, clock, kind=RunKind.LIGHT)
    assert [report.events for report in reports] == [()] * 5
    assert not any(report.products_changed for report in reports[:3])


@pytest.mark.parametrize("first", [RunKind.LIGHT, RunKind.FULL])
async def test_checks_raise_nothing_until_a_shop_changes(engine, shops, clock, first):
    for kind in (first, RunKind.FULL, RunKind.LIGHT):
        reports = await check_all(engine, clock, kind=kind)
        assert [alert for report in reports for alert in alerts(report)] == []
    for shop in shops[:3]:
        shop.items[2].bags[0].available = True
    reports = await check_all(engine, clock)
    told = [alert for report in reports for alert in alerts(report)]
    assert told == [("restock", shop.items[2].title) for shop in shops[:3]]
