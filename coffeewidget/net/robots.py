"""robots.txt, as in RFC 9309."""

import math
from datetime import datetime, timedelta
from functools import lru_cache

from coffeewidget.core.errors import Offline, ShopDown, Unreachable
from coffeewidget.core.replies import RobotsCopy
from coffeewidget.core.user_text import decode_user_text
from coffeewidget.net.courier import Courier, EndlessRedirects
from coffeewidget.net.targets import Target
from coffeewidget.net.wire import Ask

AGENT = "coffeewidget"
FRESH_FOR = timedelta(hours=24)
# A shop that is locked before a drop may forbid everything, and its opening must not be missed.
SHUT_FRESH_FOR = timedelta(minutes=5)
MAX_BYTES = 512 * 1024
MAX_CRAWL_DELAY_S = 60.0


class Rules:
    def __init__(self, text: str) -> None:
        from protego import Protego

        self._parsed = Protego.parse(text)
        delay = self._parsed.crawl_delay(AGENT) or 0.0
        self.delay_s = 0.0 if math.isnan(delay) else min(delay, MAX_CRAWL_DELAY_S)
        self.shut = not self._parsed.can_fetch("/", AGENT)
        self.sitemaps = tuple(self._parsed.sitemaps)

    def allow(self, target: Target) -> bool:
        return self._parsed.can_fetch(str(target.url), AGENT)


_rules = lru_cache(maxsize=16)(Rules)


def _is_fresh(copy: RobotsCopy, now: datetime) -> bool:
    life = SHUT_FRESH_FOR if _rules(copy.text).shut else FRESH_FOR
    return timedelta(0) <= now - copy.fetched_at < life


class Robots:
    """One visit's view: each origin's rules are settled once, even if they could not be had."""

    def __init__(self, courier: Courier, offline: bool) -> None:
        self._courier = courier
        self._network = courier.network
        self._offline = offline
        self._settled: dict[str, Rules | ShopDown | Unreachable] = {}

    async def rules(self, target: Target) -> Rules:
        origin = target.origin
        if origin not in self._settled:
            async with self._network.gate(target.site).robots_lock:
                if origin not in self._settled:
                    try:
                        self._settled[origin] = _rules(await self._text(origin))
                    except (ShopDown, Unreachable) as error:
                        self._settled[origin] = error
        outcome = self._settled[origin]
        if isinstance(outcome, Rules):
            return outcome
        raise outcome

    async def _text(self, origin: str) -> str:
        memory, now = self._network.memory, self._network.clock()
        old = memory.robots(origin)
        if self._offline or (old and _is_fresh(old, now)):
            return old.text if old else ""
        try:
            text = await self._download(origin, retry=old is None)
        except (ShopDown, Unreachable) as error:
            if old and not isinstance(error, Offline):
                return old.text
            if isinstance(error, ShopDown):
                raise ShopDown(f"{error} Nothing is read until its robots.txt can be.") from None
            raise
        memory.save_robots(RobotsCopy(origin, text, now))
        return text

    async def _download(self, origin: str, retry: bool) -> str:
        ask = Ask({"Accept": "text/plain, */*"}, MAX_BYTES, truncate=True)
        try:
            answer = await self._courier.fetch(Target.of(f"{origin}/robots.txt"), ask, retry=retry)
        except EndlessRedirects:
            return ""
        if answer.status >= 300:
            return ""
        body = answer.body
        if len(body) == MAX_BYTES:  # Half a rule would say something else.
            body = body[: max(body.rfind(b"\n"), body.rfind(b"\r"), 0)]
        text = decode_user_text(body)
        return (
            text if any(word in text.lower() for word in ("disallow", "agent", "sitemap")) else ""
        )
