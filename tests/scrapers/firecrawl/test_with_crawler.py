"""Through the registry and the real crawler, as a check goes."""

from dataclasses import replace

import pytest

from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.errors import FirecrawlUnavailable, LayoutChanged
from coffeewidget.core.products import StockStatus
from coffeewidget.core.sources import Health
from coffeewidget.scrapers.registry import Scrapers

pytestmark = pytest.mark.anyio

GUJI, HUILA = "/products/guji", "/products/huila"
APP = '<html><body><div id="root"></div><script src="/app.js"></script></body></html>'


def page(body):
    return f"<html><head><title>Shop</title></head><body><main>{body}</main></body></html>"


def product(name, offer=""):
    data = f'{{"@type": "Product", "name": "{name}"{offer}}}'
    return page(f'<h1>{name}</h1><script type="application/ld+json">{data}</script>')


def priced(name):
    return product(
        name, ', "offers": {"price": 12, "priceCurrency": "GBP", "availability": "InStock"}'
    )


@pytest.fixture
def scrape():
    return Scrapers(Dictionaries()).scrape


@pytest.fixture
def listed(service):
    cards = "".join(
        f'<li class="product"><a href="{path}"><img src="/a.png">{path[10:]} coffee</a> £12.00</li>'
        for path in (GUJI, HUILA)
    )
    service.html |= {"/": page('<a href="/shop">Shop</a>'), "/shop": page(f"<ul>{cards}</ul>")}
    service.html |= {GUJI: priced("Guji"), HUILA: priced("Huila")}
    service.stock("guji", small=(18, False), large=(60, True))
    service.stock("huila")


async def test_a_script_only_shop_can_be_added(service, follower, scrape):
    service.html["/"] = APP
    service.stock("guji")
    visit = follower.fetcher.visit(service.url)
    follower.source = await Scrapers(Dictionaries()).detect(service.url, visit)
    snapshot = await follower.check(scrape)
    assert ([item.id for item in snapshot.items], snapshot.problem) == ([GUJI], None)


async def test_a_shop_that_reads_directly_costs_nothing(service, listed, follower, scrape):
    assert len((await follower.check(scrape)).items) == 2
    assert (await follower.check(scrape)).unchanged == {GUJI, HUILA}
    assert not service.calls


@pytest.mark.parametrize("html", [APP, product("Guji")], ids=["script", "no price"])
async def test_an_unchanged_page_hides_no_restock(service, listed, follower, scrape, clock, html):
    service.html[GUJI] = html
    first = await follower.check(scrape)
    assert (first.problem, first.warning, len(first.items)) == (None, None, 2)
    assert (await follower.check(scrape)).present == {GUJI, HUILA}
    service.stock("guji", small=(18, True), large=(60, True))
    clock.advance(hours=7)
    snapshot = await follower.check(scrape)
    assert [item.variants[0].availability for item in snapshot.items] == [StockStatus.IN_STOCK]
    assert (service.scraped(), snapshot.quiet) == (["guji", "guji"], set())


async def test_a_shop_whose_every_page_needs_it_fails_only_without_it(
    service, listed, follower, scrape, clock
):
    service.html |= {GUJI: APP, HUILA: APP}
    assert [(await follower.check(scrape)).problem for _ in range(2)] == [None, None]
    service.errors = [402]
    clock.advance(hours=7)
    assert isinstance((await follower.check(scrape)).problem, FirecrawlUnavailable)


async def test_a_page_that_stays_unreadable_is_taken_over_quietly(
    service, listed, follower, scrape
):
    await follower.check(scrape)
    service.html[GUJI] = APP
    assert isinstance((await follower.check(scrape)).problem, LayoutChanged)
    assert not service.calls
    healthy = follower.source
    follower.source = replace(healthy, health=Health(failures=3))
    snapshot = await follower.check(scrape)
    assert (snapshot.problem, snapshot.quiet) == (None, {GUJI})
    follower.source = healthy
    assert (await follower.check(scrape)).problem is None


async def test_going_back_to_direct_reading_is_quiet(service, listed, follower, scrape, clock):
    service.html[GUJI] = APP
    await follower.check(scrape)
    service.html[GUJI] = priced("Guji")
    clock.advance(hours=2)
    assert (await follower.check(scrape)).quiet == {GUJI}
