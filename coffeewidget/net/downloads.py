"""Gets one address for a visit: from the archive, or from the shop where robots.txt allows."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from coffeewidget.core.errors import BadInput, NotCached, RobotsForbidden, ShopDown, UnsafeAddress
from coffeewidget.core.replies import ReplyArchive, SavedReply
from coffeewidget.core.text import shorten
from coffeewidget.net.courier import Courier
from coffeewidget.net.reply import Reply
from coffeewidget.net.robots import Robots
from coffeewidget.net.targets import Target
from coffeewidget.net.validators import conditions
from coffeewidget.net.visit import MAX_BYTES, CacheUse
from coffeewidget.net.wire import Answer, Ask

# With the body and the validators, these are what a replay of a reply depends on.
_TELLING_HEADERS = ("content-type", "link", "x-wp-total", "x-wp-totalpages")


class Downloads:
    def __init__(
        self, courier: Courier, archive: ReplyArchive | None, cache: CacheUse, obey_robots: bool
    ) -> None:
        self.courier = courier
        self.cache = cache
        self._archive = archive
        self._obey_robots = obey_robots
        self._robots = Robots(courier, offline=cache is CacheUse.ONLY)

    async def get(self, url: str, max_bytes: int, accept: str | None) -> tuple[Reply, bool]:
        """The reply, and whether it is news to the archive."""
        target = Target.of(url)
        saved = self._archive.head(url) if self._archive else None
        if self.cache is CacheUse.ONLY:
            if saved and (reply := self._replay(saved)):
                return reply, False
            raise NotCached(
                f"There is no saved copy of {shorten(url, 80)}; download it once first."
            )
        ask = Ask({"Accept": accept or "*/*"}, min(max_bytes, MAX_BYTES))
        if self.cache is CacheUse.REFRESH:
            saved = None
        answer = await self._fetch(target, ask, saved)
        if answer.status == 304 and saved and _is_about(saved, answer.target):
            if reply := self._replay(_updated(saved, answer)):
                return reply, False
            saved = None
            answer = await self._fetch(target, ask, None)
        if not 200 <= answer.status < 300 and answer.status < 400:
            raise ShopDown(f"{answer.target.site} answered with no page (HTTP {answer.status}).")
        head = self._head(url, target, answer)
        if saved and _same(saved, head) and (reply := self._replay(head, answer.body)):
            return reply, False
        return Reply(head, body=answer.body, zlib_body=answer.packed), True

    async def post_json(
        self, url: str, payload: object, headers: Mapping[str, str], timeout_s: float, gap_s: float
    ) -> Reply:
        target = Target.of(url)
        if self.cache is CacheUse.ONLY:
            raise NotCached(f"{target.site} is not asked while the source uses the cache only.")
        ask = Ask(
            {"Accept": "application/json", "Content-Type": "application/json", **headers},
            MAX_BYTES,
            content=json.dumps(payload).encode(),
            patience_s=timeout_s,
        )
        answer = await self.courier.call_service(target, ask, gap_s)
        return Reply(self._head(url, target, answer), body=answer.body)

    async def allows(self, url: str) -> bool:
        try:
            target = Target.of(url)
            return not self._obey_robots or (await self._robots.rules(target)).allow(target)
        except (BadInput, UnsafeAddress):
            return False

    async def sitemaps(self, url: str) -> list[str]:
        target = Target.of(url)
        found = []
        for named in (await self._robots.rules(target)).sitemaps:
            with suppress(UnsafeAddress):
                found.append(str(target.redirected(named).url))
        return list(dict.fromkeys(found))

    async def is_private(self, url: str) -> bool:
        """True also for a name that does not resolve, of which nothing better is known."""
        try:
            return await self.courier.guard.is_private(Target.of(url))
        except OSError:
            return True

    def check_welcome(self, url: str) -> None:
        self.courier.waits.check(Target.of(url).site)

    async def _fetch(self, target: Target, ask: Ask, saved: SavedReply | None) -> Answer:
        async def before(hop: Target) -> dict[str, str]:
            await self._obey(hop)
            return conditions(saved) if saved and _is_about(saved, hop) else {}

        answer = await self.courier.fetch(target, ask, before)
        if answer.status < 400:
            self.courier.waits.succeeded(answer.target.site)
        return answer

    async def _obey(self, target: Target) -> None:
        if not self._obey_robots:
            return
        rules = await self._robots.rules(target)
        self.courier.crawl_delays[target.site] = rules.delay_s
        if not rules.allow(target):
            path = shorten(target.url.path, 60)
            raise RobotsForbidden(f"The robots.txt of {target.site} forbids reading {path}.")

    def _replay(self, head: SavedReply, body: bytes | None = None) -> Reply | None:
        packed = self._archive.zlib_body(head.url) if self._archive else None
        return Reply(head, body=body, zlib_body=packed) if packed else None

    def _head(self, url: str, target: Target, answer: Answer) -> SavedReply:
        return SavedReply(
            url=url,
            final_url=url if answer.target is target else str(answer.target.url),
            status=answer.status,
            headers=answer.headers,
            digest=hashlib.sha256(answer.body).hexdigest()[:32],
            size=len(answer.body),
            fetched_at=self.courier.network.clock(),
            seconds=answer.seconds,
        )


def _is_about(saved: SavedReply, hop: Target) -> bool:
    """Validators belong to the address that gave them, not to one that redirected there."""
    return saved.final_url == str(hop.url) or Target.of(saved.final_url).url == hop.url


def _updated(saved: SavedReply, not_modified: Answer) -> SavedReply:
    news = {k: v for k, v in not_modified.headers.items() if not k.startswith("content-")}
    return replace(saved, headers={**saved.headers, **news})


def _same(old: SavedReply, new: SavedReply) -> bool:
    return (
        (old.digest, old.status, old.final_url) == (new.digest, new.status, new.final_url)
        and conditions(old) == conditions(new)
        and all(old.headers.get(name) == new.headers.get(name) for name in _TELLING_HEADERS)
    )
