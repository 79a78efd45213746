import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coffeewidget.core.errors import LayoutChanged, ShopDown, TooLarge
from coffeewidget.scrapers.crawler import sitemaps
from coffeewidget.scrapers.crawler.sitemaps import parse_sitemap
from tests.support.crawling import key
from tests.support.shops import Response, coffee, page


def xml(locations, root="urlset", entry="url"):
    rows = "".join(
        f"<{entry}><loc> {url} </loc><i:image><i:loc>/a.jpg</i:loc></i:image></{entry}>"
        for url in locations
    )
    return f'\n<?xml version="1.0"?><{root} xmlns:i="urn:i">{rows}</{root}>'.encode()


SAMPLE = xml(["https://a.example/p/1?a=1&amp;b=2", "<![CDATA[https://a.example/p/2]]>"])


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_addresses_are_read_plain_or_packed(pack):
    entries = parse_sitemap(pack(SAMPLE)).entries
    assert list(entries) == ["https://a.example/p/1?a=1&b=2", "https://a.example/p/2"]


@pytest.mark.parametrize(
    "body",
    [
        b'<!DOCTYPE u [<!ENTITY a "x">]><urlset><url><loc>&a;</loc></url></urlset>',
        b"<html><body/></html>",
        b"<urlset>" + b"<a>" * 5_000,
        b'<?xml version="1.0" encoding="nonsense"?><urlset/>',
        gzip.compress(SAMPLE)[:60],
    ],
    ids=["entity", "html", "deep", "encoding", "cut-gzip"],
)
def test_what_is_no_plain_sitemap_is_refused(body):
    with pytest.raises(LayoutChanged):
        parse_sitemap(body)


def test_unpacking_is_bounded(monkeypatch):
    monkeypatch.setattr(sitemaps, "MAX_SITEMAP_BYTES", 1_000)
    with pytest.raises(TooLarge):
        parse_sitemap(gzip.compress(b" " * 100_000))


@given(st.integers(0, len(SAMPLE) - 1))
def test_a_cut_sitemap_is_never_a_shorter_one(length):
    with pytest.raises(LayoutChanged):
        parse_sitemap(SAMPLE[:length])


def publish(shop):
    children = ["/maps/blog.xml", "/maps/products.xml.gz", "/maps/fr/products.xml"]
    index = xml([shop.url + path for path in children], "sitemapindex", "sitemap")
    urls = [shop.url + path for path in ("/", "/shop/", *map(key, shop.items))]
    products = gzip.compress(xml([*urls, "https://elsewhere.example/product/x"]))
    shop.routes["/maps/index.xml"] = Response(200, index, "text/xml")
    shop.routes["/maps/products.xml.gz"] = Response(200, products, "application/gzip")
    shop.routes["/"] = page("Shop", '<div id="root"></div><script src="/app.js"></script>')
    shop.robots = f"Sitemap: {shop.url}/maps/index.xml\nSitemap: https://elsewhere.example/s.xml\n"


@pytest.mark.anyio
async def test_a_headless_shop_is_read_through_its_sitemap(shop, follower):
    publish(shop)
    assert (await follower.follow()).present == set(map(key, shop.items))
    assert {"/maps/blog.xml", "/maps/fr/products.xml"}.isdisjoint(shop.paths)
    shop.items.append(coffee(9))
    publish(shop)
    shop.items[0].listed = False  # The sitemap lags behind.
    snapshot = await follower.check()
    assert (snapshot.present, snapshot.problem) == (set(map(key, shop.listed)), None)


@pytest.mark.anyio
async def test_a_failing_sitemap_is_no_empty_shop(shop, follower):
    publish(shop)
    await follower.follow()
    shop.routes["/maps/products.xml.gz"] = page("Error", "", 500)
    with pytest.raises(ShopDown):
        await follower.check()
