"""One check's traffic: all that a scraper gets of the network."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING

from coffeewidget.core.replies import PackedReply
from coffeewidget.net.reply import Reply

if TYPE_CHECKING:
    from coffeewidget.net.courier import BlockPageTest
    from coffeewidget.net.downloads import Downloads

MAX_BYTES = 20_000_000
MAX_HELD_BYTES = 48_000_000  # packed; past this, replies are read but not kept


class CacheUse(Enum):
    REVALIDATE = auto()  # conditional requests
    ONLY = auto()  # no network
    REFRESH = auto()  # unconditional requests


class Visit:
    def __init__(self, downloads: "Downloads") -> None:
        self._downloads = downloads
        self._courier = downloads.courier
        self._seen: dict[str, PackedReply] = {}
        self._fresh: dict[str, PackedReply] = {}
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._held_bytes = 0
        self.concurrency = self._courier.concurrency
        self.failed: PackedReply | None = None

    @property
    def requests(self) -> int:
        return self._courier.tally.requests

    @property
    def bytes(self) -> int:
        return self._courier.tally.bytes

    @property
    def fresh(self) -> list[PackedReply]:
        """The good replies that differ from the archive's."""
        return list(self._fresh.values())

    @property
    def cache(self) -> CacheUse:
        return self._downloads.cache

    async def get(
        self, url: str, *, max_bytes: int = MAX_BYTES, keep: bool = True, accept: str | None = None
    ) -> Reply:
        """Any 2xx or 4xx reply; a 304 comes back as the archived one. Else raises a ShopError."""
        if not keep:
            return (await self._downloads.get(url, max_bytes, accept))[0]
        async with self._locks[url]:
            if seen := self._seen.get(url):
                return Reply(seen.head, zlib_body=seen.zlib_body)
            reply, is_news = await self._downloads.get(url, max_bytes, accept)
            if self._held_bytes < MAX_HELD_BYTES:
                packed = self._seen[url] = reply.packed()
                self._held_bytes += len(packed.zlib_body)
                if is_news and reply.ok:
                    self._fresh[url] = packed
            return reply

    async def post_json(
        self,
        url: str,
        payload: object,
        *,
        headers: Mapping[str, str],
        timeout_s: float,
        gap_s: float = 0.0,
    ) -> Reply:
        """For a service that the user chose. One try; any status but 429 is returned."""
        return await self._downloads.post_json(url, payload, headers, timeout_s, gap_s)

    async def allows(self, url: str) -> bool:
        return await self._downloads.allows(url)

    async def sitemaps(self, url: str) -> list[str]:
        """Those that the robots.txt of this address names."""
        return await self._downloads.sitemaps(url)

    async def is_private(self, url: str) -> bool:
        return await self._downloads.is_private(url)

    def check_welcome(self, url: str) -> None:
        """Raises RateLimited if this address's site has asked us to wait."""
        self._downloads.check_welcome(url)

    def share_budget(self, name: str) -> None:
        """From now on this visit is paced with all others of that name."""
        self._courier.budget = name

    def know_block_pages_by(self, test: "BlockPageTest") -> None:
        """A 503 that passes the test is a refusal, and is not tried again."""
        self._courier.is_block_page = test

    def slow_to(self, seconds: float) -> None:
        self._courier.least_gap_s = max(self._courier.least_gap_s, seconds)

    def keep_failed(self, reply: Reply) -> None:
        """It did not parse: keep it for a bug report, and not in place of the last good one."""
        self.failed = reply.packed()
        self._fresh.pop(reply.head.url, None)
