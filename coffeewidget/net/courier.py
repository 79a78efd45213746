"""Carries one visit's requests: turns, waits, retries and redirects."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from coffeewidget.core.errors import Refused, ShopDown, Unreachable
from coffeewidget.net.failures import PROXY_SIGN_IN, Transient, translate
from coffeewidget.net.guard import Guard
from coffeewidget.net.libraries import httpx
from coffeewidget.net.network import Network
from coffeewidget.net.targets import Target
from coffeewidget.net.waits import Waits, retry_after_s
from coffeewidget.net.wire import REDIRECTS, Answer, Ask, Tally, exchange

MAX_REDIRECTS = 10
LONGEST_PAUSE_S = 16.0
GAP_JITTER = 0.4
RETRY_JITTER = 0.25

# Called before each hop. It may refuse it, or give headers that are for that address alone.
BeforeHop = Callable[[Target], Awaitable[dict[str, str]]]
# Given an address, a body and its content type.
BlockPageTest = Callable[[str, bytes, str], bool]


class EndlessRedirects(ShopDown):
    pass


class Courier:
    def __init__(
        self, network: Network, home: str, agent: str, gap_s: float, retries: int, concurrency: int
    ) -> None:
        self.network = network
        self.guard = Guard(home, network.lookup, network.proxied)
        self.waits = Waits(network.memory, network.clock)
        self.tally = Tally()
        self.concurrency = concurrency
        self.is_block_page: BlockPageTest = lambda url, body, content_type: False
        self.budget: str | None = None
        self.least_gap_s = 0.0
        self.crawl_delays: dict[str, float] = {}
        self._headers = {"User-Agent": agent, "Accept-Encoding": "gzip, deflate"}
        self._gap_s = gap_s
        self._retries = retries
        self._given_up: set[str] = set()

    async def fetch(
        self, target: Target, ask: Ask, before: BeforeHop | None = None, *, retry: bool = True
    ) -> Answer:
        """The answer at the end of the redirects. Cookies last for this one chain."""
        jar: httpx.Cookies | None = None
        for _ in range(MAX_REDIRECTS + 1):
            headers = {**ask.headers, **(await before(target) if before else {})}
            if jar:
                headers |= _cookie_header(jar, target)
            answer = await self._persist(target, replace(ask, headers=headers), retry)
            if answer.status not in REDIRECTS or not answer.headers.get("location"):
                return answer
            if answer.cookies:
                jar = _with_cookies(jar or httpx.Cookies(), answer)
            location = answer.headers["location"].encode("latin-1").decode(errors="replace")
            target = target.redirected(location)
        raise EndlessRedirects(f"{target.site} redirects in a circle.")

    async def call_service(self, target: Target, ask: Ask, gap_s: float) -> Answer:
        """One try, since each may be billed. The user chose the address, so it is not guarded."""
        self.waits.check(target.site)
        async with self.network.gate(target.site).slot(gap_s, 1):
            self.waits.check(target.site)
            try:
                answer = await self._send(target, ask, guarded=False)
            except Transient as failure:
                raise failure.error from None
        if answer.status == 429:
            raise self.waits.throttled(target.site, self._asked_s(answer))
        self.waits.succeeded(target.site)
        return answer

    async def _persist(self, target: Target, ask: Ask, retry: bool) -> Answer:
        # Once a site has used up its retries, its other pages get one try each until one works.
        retries = self._retries if retry and target.site not in self._given_up else 0
        tries = 0
        while True:
            try:
                answer = await self._try(target, ask, last=tries >= retries)
            except Transient as failure:
                if tries >= retries:
                    if retry:
                        self._given_up.add(target.site)
                    raise failure.error from None
                pause_s = min(2.0 ** min(tries, 8), LONGEST_PAUSE_S) * self._jitter(RETRY_JITTER)
                await self.network.sleep(max(pause_s, failure.at_least_s))
                tries += 1
            else:
                self._given_up.discard(target.site)
                return answer

    async def _try(self, target: Target, ask: Ask, last: bool) -> Answer:
        site = target.site
        self.waits.check(site)
        gap_s = self._gap_s * self._jitter(GAP_JITTER)
        own_gap_s = max(gap_s, self.least_gap_s, self.crawl_delays.get(site, 0.0))
        async with self.network.gate(site).slot(own_gap_s, self.concurrency):
            if self.budget:
                shared = self.network.gate(f"budget {self.budget}")
                await shared.pace(gap_s * self.waits.slowdown(self.budget))
            self.waits.check(site)  # One may have come while we queued.
            answer = await self._send(target, ask, guarded=True)
            self._judge(answer, last)
            return answer

    async def _send(self, target: Target, ask: Ask, guarded: bool) -> Answer:
        ask = replace(ask, headers={**self._headers, **ask.headers})
        try:
            if guarded:
                await self.guard.check(target)
            return await exchange(self.network.transport, target, ask, self.tally)
        except (httpx.RequestError, OSError) as error:
            raise translate(error, target.site, self.network.proxied(target)) from None

    def _judge(self, answer: Answer, last: bool) -> None:
        site, status = answer.target.site, answer.status
        if status == 429 or (status == 400 and b'"rate_limit_exceeded"' in answer.body[:500]):
            if self.budget:
                self.waits.slow_down(self.budget)
            raise self.waits.throttled(site, self._asked_s(answer))
        if status == 407:
            raise Unreachable(PROXY_SIGN_IN)
        if status < 500 and status != 408:
            return
        if answer.headers.get("cf-mitigated") == "challenge":
            raise Refused(f"{site} asks for a browser check, which this app does not attempt.")
        content_type = answer.headers.get("content-type", "")
        if answer.body and self.is_block_page(str(answer.target.url), answer.body, content_type):
            raise Refused(f"This shop refuses automated checks ({site} sent a block page).")
        asked_s = self._asked_s(answer) if status == 503 else None
        if asked_s and (last or asked_s > LONGEST_PAUSE_S):
            raise self.waits.down_for(site, asked_s)
        raise Transient(ShopDown(f"{site} has a server error (HTTP {status})."), asked_s or 0.0)

    def _asked_s(self, answer: Answer) -> float | None:
        return retry_after_s(answer.headers, self.network.clock())

    def _jitter(self, share: float) -> float:
        return self.network.rng.uniform(1 - share, 1 + share)


def _with_cookies(jar: httpx.Cookies, answer: Answer) -> httpx.Cookies:
    lines = [("set-cookie", line) for line in answer.cookies if line.isascii()]
    request = httpx.Request("GET", answer.target.url)
    jar.extract_cookies(httpx.Response(answer.status, headers=lines, request=request))
    return jar


def _cookie_header(jar: httpx.Cookies, target: Target) -> dict[str, str]:
    cookie = httpx.Request("GET", target.url, cookies=jar).headers.get("cookie")
    return {"Cookie": cookie} if cookie else {}
