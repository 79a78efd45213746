"""Asks a platform's API, and says why a reply is not the JSON that was asked for."""

from collections.abc import Mapping
from urllib.parse import urlencode, urlsplit

from coffeewidget.core.errors import (
    Closed,
    LayoutChanged,
    NotFound,
    Refused,
    RobotsForbidden,
    ShopDown,
    ShopError,
)
from coffeewidget.core.snapshots import Obstacle
from coffeewidget.net.addresses import site_of
from coffeewidget.net.replies import Reply
from coffeewidget.net.visit import Visit
from coffeewidget.scrapers.shapes import parse_json

Query = Mapping[str, str | int | tuple[str, ...]]

_REFUSAL_ADVICE = "coffeewidget does not disguise itself, so try later or ask the shop to allow it."


async def ask(visit: Visit, url: str, query: Query | None = None, *, keep: bool = True) -> Reply:
    # A rule such as `Disallow: /*.json$` is meant for the file, whatever our query adds to it.
    if query and not await visit.allows(url):
        raise RobotsForbidden(
            f"The robots.txt of {site_of(url)} forbids reading {urlsplit(url).path}; "
            "ask the shop to allow it."
        )
    return await visit.get(with_query(url, query), keep=keep)


def with_query(url: str, query: Query | None) -> str:
    if not query:
        return url
    return url + ("&" if "?" in url else "?") + urlencode(query, doseq=True, safe=",")


def obstacle_in(reply: Reply) -> Obstacle | None:
    if reply.status == 401 or urlsplit(reply.url).path.rstrip("/").endswith("/password"):
        return Obstacle.PASSWORD
    return _obstacle_on_page(reply.url, reply.body, reply.content_type)


def is_block_page(url: str, body: bytes, content_type: str) -> bool:
    return _obstacle_on_page(url, body, content_type) is Obstacle.CHALLENGE


def _obstacle_on_page(url: str, body: bytes, content_type: str) -> Obstacle | None:
    if not body.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        return None
    from coffeewidget.scrapers.pages.document import parse_document
    from coffeewidget.scrapers.pages.obstacles import find_obstacle

    return find_obstacle(parse_document(url, body, content_type))


def explain(reply: Reply) -> ShopError:
    site = site_of(reply.url)
    match reply.status:
        case 402:
            return ShopDown(f"{site} is frozen by its host (402); only its owner can reopen it.")
        case 423:
            return ShopDown(f"{site} is locked by its host (423); only its owner can reopen it.")
        case 430:
            return Refused(f"The security system of {site} refused us (430); {_REFUSAL_ADVICE}")
    obstacle = obstacle_in(reply)
    if obstacle is Obstacle.PASSWORD:
        return Closed(f"{site} is locked with a password; it will be read when it opens.")
    if obstacle is Obstacle.CHALLENGE:
        return Refused(f"{site} answered with a check for robots; {_REFUSAL_ADVICE}")
    if reply.status in (403, 406, 451):
        return Refused(f"{site} refused the request ({reply.status}); {_REFUSAL_ADVICE}")
    if reply.status in (404, 410) or obstacle is Obstacle.NOT_FOUND:
        path = urlsplit(reply.url).path or "/"
        return NotFound(f"{site} has nothing at {path}; check the address in a browser.")
    start = reply.body[:64].lstrip(b"\xef\xbb\xbf \t\r\n")
    if reply.ok and start[:1] in (b"", b"{", b"[") and parse_json(reply.body) is None:
        return ShopDown(f"The reply from {site} broke off; try again later.")
    return layout_changed(site, "it is no list of products" if reply.ok else f"HTTP {reply.status}")


def rejected(visit: Visit, reply: Reply) -> ShopError:
    """The error to raise. The reply is kept for a bug report, and never as the last good one."""
    visit.keep_failed(reply)
    return explain(reply)


def layout_changed(site: str, cause: str) -> LayoutChanged:
    return LayoutChanged(
        f"The reply from {site} cannot be read ({cause}); if this lasts, detect the shop afresh."
    )
