import struct
import zlib

import pytest

from coffeewidget.coffee.reader import CoffeeReader
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.demo.roaster import RATES_PATH, DemoRoaster
from coffeewidget.scrapers.bank_rates import read_rates
from tests.support.following import Follower

pytestmark = pytest.mark.anyio


@pytest.fixture
async def demo(clock):
    roaster = DemoRoaster(clock)
    try:
        async with Follower(clock) as follower:
            await follower.follow(roaster.start())
            yield roaster, follower
    finally:
        roaster.close()


async def news(follower):
    before = dict(follower.items)
    kinds = set()
    for item in (await follower.check()).items:
        if (old := before.get(item.id)) is None:
            kinds.add("release")
        elif item.availability.buyable and not old.availability.buyable:
            kinds.add("restock")
        elif (
            item.availability.buyable
            and item.variants[0].price.amount < old.variants[0].price.amount
        ):
            kinds.add("discount")
    return kinds


async def test_the_first_minute(demo, clock):
    _, follower = demo
    assert "Demo" in follower.source.name
    for seconds, expected in [(9, set()), (1, {"restock"}), (15, {"release"}), (15, {"discount"})]:
        clock.advance(seconds=seconds)
        assert await news(follower) == expected


async def test_it_goes_on_without_growing(demo, clock):
    roaster, follower = demo
    for kind in ["restock", "release", "discount"] * 14:
        roaster.step()
        assert await news(follower) == {kind}
    clock.advance(days=300)
    assert len((await follower.check()).present) == 13


async def test_every_coffee_reads_as_one(demo):
    reader = CoffeeReader(Dictionaries())
    for item in map(reader.describe, demo[1].items.values()):
        assert item.is_coffee and item.profile.countries and item.profile.notes
        assert all(variant.weight_g and variant.grind for variant in item.variants)


async def test_its_links_lead_to_pages_that_say_demo_and_to_pictures(demo):
    follower = demo[1]
    item = follower.items["1010"]
    visit = follower.fetcher.visit(follower.source.url, obey_robots=False)
    for url in (item.variants[1].url, item.variants[1].checkout_url, follower.source.url):
        assert b"demo" in (await visit.get(url)).body
    png = (await visit.get(item.images[0])).body
    width, height = struct.unpack(">II", png[16:24])
    assert len(zlib.decompress(png[png.index(b"IDAT") + 4 : -16])) == height * (1 + 3 * width)


async def test_its_cart_holds_what_the_link_names_and_can_be_bought(demo):
    follower = demo[1]
    visit = follower.fetcher.visit(follower.source.url, obey_robots=False)
    sold_out = "1001:1"
    cart = await visit.get(f"{follower.source.url}/cart/1012:2,1041:1,{sold_out}?storefront=true")
    assert "2 × 250g / Filter: $52.00" in cart.body.decode()
    assert b"Total: $69.50" in cart.body


async def test_it_serves_rates_of_its_own(demo, clock):
    follower = demo[1]
    visit = follower.fetcher.visit(follower.source.url)
    rates = read_rates((await visit.get(follower.source.url + RATES_PATH)).body)
    assert rates.day == clock().date()
    assert rates.factor("USD", "GBP")
