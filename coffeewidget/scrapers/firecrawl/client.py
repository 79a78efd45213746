"""Firecrawl's v2 API. Every call is booked in the ledger before it is made."""

import re
from typing import Any

from coffeewidget.core.errors import (
    BadInput,
    FirecrawlUnavailable,
    Offline,
    RateLimited,
    ShopDown,
    TooLarge,
    Unreachable,
)
from coffeewidget.net.replies import Reply
from coffeewidget.scrapers.base import FirecrawlAccess, ScrapeJob
from coffeewidget.scrapers.firecrawl.budget import CreditBudget, Priority
from coffeewidget.scrapers.shapes import parse_json

MAX_LINKS = 2000
PLAIN_CREDITS = 1
MODEL_CREDITS = 5
SCRAPE_GAP_S = 6.5  # The free plan allows ten a minute.
TIMEOUT_S = 75.0  # The service itself gives up after 60.
TRIES = 2

_TOO_LARGE = "Firecrawl's reply was too large to read."
_KEY = re.compile(r"[!-~]{1,300}")


class CallFailed(FirecrawlUnavailable):
    """This address could not be read, though others may be."""


class Client:
    def __init__(self, job: ScrapeJob, access: FirecrawlAccess) -> None:
        self._visit = job.visit
        self._access = access
        self._market = job.source.options.market
        self._budget = CreditBudget(access, job.now)

    async def map(self, url: str, priority: Priority) -> list[str]:
        # Without ignoreCache the sitemap may be a week old.
        payload = {"url": url, "limit": MAX_LINKS, "ignoreCache": True}
        answer = await self._call("map", payload, PLAIN_CREDITS, priority)
        if not isinstance(links := answer.get("links"), list):
            raise CallFailed("Firecrawl's list of the shop's pages could not be read.")
        named = (link.get("url") if isinstance(link, dict) else link for link in links[:MAX_LINKS])
        return [link for link in named if isinstance(link, str)]

    async def scrape(
        self, url: str, form: str | dict[str, Any], priority: Priority
    ) -> dict[str, Any]:
        """The reply's `data`. A form with a schema is read by Firecrawl's model, and costs more."""
        # Without maxAge the answer may be two days old. `proxy` is deprecated, but must stay:
        # its default retries a refused page through anti-bot proxies.
        payload: dict[str, Any] = {"url": url, "formats": [form], "maxAge": 0, "proxy": "basic"}
        if self._market:
            payload["location"] = {"country": self._market}
        credits = PLAIN_CREDITS if isinstance(form, str) else MODEL_CREDITS
        data = (await self._call("scrape", payload, credits, priority)).get("data")
        if not isinstance(data, dict):
            raise CallFailed("Firecrawl's reading of a page could not be understood.")
        return data

    async def _call(
        self, route: str, payload: object, credits: int, priority: Priority
    ) -> dict[str, Any]:
        url = f"{self._access.base_url}/v2/{route}"
        key = self._access.key.strip()
        if not _KEY.fullmatch(key):
            raise FirecrawlUnavailable("The Firecrawl key has stray characters; paste it again.")
        try:
            for _ in range(TRIES):
                self._visit.check_welcome(url)
                self._budget.book(credits, priority)
                reply = await self._visit.post_json(
                    url,
                    payload,
                    headers={"Authorization": f"Bearer {key}"},
                    timeout_s=TIMEOUT_S,
                    gap_s=SCRAPE_GAP_S,
                )
                if reply.status != 408 and reply.status < 500:
                    break
        except Offline:
            raise
        except TooLarge:
            raise CallFailed(_TOO_LARGE) from None
        except (RateLimited, Unreachable, ShopDown, BadInput) as error:
            raise FirecrawlUnavailable(f"Firecrawl cannot be used just now: {error}") from None
        return _answer(reply)


def _answer(reply: Reply) -> dict[str, Any]:
    """The service's own error text is never passed on, since it may quote the key."""
    match reply.status:
        case 401:
            raise FirecrawlUnavailable("Firecrawl does not accept the key; set a valid one.")
        case 402:
            raise FirecrawlUnavailable(
                "The Firecrawl account has no credits left; add some, or switch Firecrawl off."
            )
        case 403:
            raise FirecrawlUnavailable(
                "Firecrawl declines to read this shop; switch it off for this source."
            )
    try:
        answer = parse_json(reply.body)
    except TooLarge:
        raise CallFailed(_TOO_LARGE) from None
    if not reply.ok or not isinstance(answer, dict) or answer.get("success") is not True:
        raise CallFailed(f"Firecrawl failed to read a page of this shop (HTTP {reply.status}).")
    return answer
