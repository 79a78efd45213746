import asyncio

import httpx
import pytest

from coffeewidget.core.errors import RateLimited, RobotsForbidden, ShopDown, Unreachable
from coffeewidget.net.robots import MAX_BYTES

pytestmark = pytest.mark.anyio

SHOP = "https://shop.example"
NO_JSON = "User-agent: *\nDisallow: /*.json\n"


@pytest.mark.parametrize(
    ("text", "path", "allowed"),
    [
        (NO_JSON, "/products.json?page=2", False),
        (NO_JSON, "/products/a", True),
        ("User-agent: *\nDisallow: /a\nAllow: /a/b", "/a/b/c", True),
        ("User-agent: *\nDisallow: /a\nAllow: /a", "/a", True),
        ("User-agent: *\nDisallow: /*.js$", "/a.json", True),
        ("User-agent: *\nDisallow: /*?format=json", "/shop?format=json", False),
        ("User-agent: *\nDisallow: /\n\nUser-agent: CoffeeWidget\nAllow: /", "/a", True),
        ("User-agent: coffeewidget\nDisallow: /", "/", False),
        ("\ufeffUser-agent: *\r\nDisallow: /café\r\n", "/caf%C3%A9", False),
        ("User-agent: *\nDisallow: /private", "/open/../private", False),
        ("<html>Opening soon</html>", "/a", True),
    ],
)
async def test_rules(web, text, path, allowed):
    web.routes["/robots.txt"] = text
    assert await web.visit().allows(SHOP + path) is allowed


async def test_a_redirect_is_judged_by_the_rules_of_where_it_leads(web):
    web.routes["https://other.example/robots.txt"] = NO_JSON
    web.routes["/a"] = httpx.Response(301, headers={"Location": "https://other.example/a.json"})
    with pytest.raises(RobotsForbidden, match=r"robots\.txt of other\.example"):
        await web.visit().get(f"{SHOP}/a")
    assert "/a.json" not in web.paths


async def test_it_is_asked_for_once_a_day_across_restarts(web, clock):
    for hours, asked in ((0, 1), (23, 1), (2, 2), (-30, 3)):
        clock.advance(hours=hours)
        await web.visit().get(SHOP)
        assert web.paths.count("/robots.txt") == asked


async def test_a_shop_that_forbade_everything_is_soon_seen_to_open(web, clock):
    web.routes["/robots.txt"] = ["User-agent: *\nDisallow: /", NO_JSON]
    for minutes, allowed in ((0, False), (1, False), (5, True)):
        clock.advance(minutes=minutes)
        assert await web.visit().allows(f"{SHOP}/a") is allowed


async def test_visits_at_the_same_time_ask_once(web):
    async def slowly(request):
        await asyncio.sleep(0)
        return NO_JSON

    web.routes["/robots.txt"] = slowly
    fetcher = web.fetcher()
    await asyncio.gather(*(fetcher.visit(SHOP).get(f"{SHOP}/{n}") for n in range(3)))
    assert web.paths.count("/robots.txt") == 1


@pytest.mark.parametrize("reply", [401, 403, 404, httpx.Response(302, headers={"Location": "?a"})])
async def test_an_unavailable_file_allows_all(web, reply):
    web.routes["/robots.txt"] = reply
    assert await web.visit().allows(f"{SHOP}/a")


@pytest.mark.parametrize(
    ("reply", "error"), [(500, ShopDown), (httpx.ConnectError(""), Unreachable), (429, RateLimited)]
)
async def test_a_failing_file_forbids_all_and_is_told_as_that_failure(web, reply, error):
    web.routes["/robots.txt"] = reply
    visit = web.visit()
    for path in ("/a", "/b"):
        with pytest.raises(error):
            await visit.get(SHOP + path)
    assert web.paths == ["/robots.txt"]
    assert not web.memory.copies


async def test_an_old_copy_serves_while_the_file_fails(web, clock):
    web.routes["/robots.txt"] = [NO_JSON, 500]
    await web.visit().get(SHOP)
    clock.advance(days=3)
    visit = web.visit(retries=5)
    assert await visit.allows(f"{SHOP}/a")
    assert not await visit.allows(f"{SHOP}/a.json")
    assert web.paths.count("/robots.txt") == 2


async def test_a_huge_file_is_read_up_to_its_last_whole_line(web):
    start = "User-agent: *\nDisallow: /a\n#"
    padding = "x" * (MAX_BYTES - len(start) - len("\nDisallow: /"))
    web.routes["/robots.txt"] = start + padding + "\nDisallow: /something\n"
    visit = web.visit()
    assert (await visit.allows(f"{SHOP}/a"), await visit.allows(f"{SHOP}/b")) == (False, True)


async def test_it_can_be_switched_off_and_still_names_sitemaps(web):
    web.routes["/robots.txt"] = NO_JSON + "Sitemap: /map.xml\nSitemap: ftp://x.example/map"
    visit = web.visit(obey_robots=False)
    await visit.get(f"{SHOP}/a.json")
    assert web.paths == ["/a.json"]
    assert await visit.sitemaps(SHOP) == [f"{SHOP}/map.xml"]


@pytest.mark.parametrize(("delay", "pause"), [("3", 3), ("0.5", 0.5), ("86400", 60)])
async def test_crawl_delay_counts_from_the_robots_request(web, clock, delay, pause):
    web.routes["/robots.txt"] = f"User-agent: *\nCrawl-delay: {delay}\n"
    await web.visit().get(SHOP)
    assert clock.slept == [pytest.approx(pause)]


@pytest.mark.parametrize("delay", ["nan", "-5", "soon"])
async def test_a_nonsense_crawl_delay_is_ignored(web, clock, delay):
    web.routes["/robots.txt"] = f"User-agent: *\nCrawl-delay: {delay}\n"
    await web.visit().get(SHOP)
    assert not clock.slept
