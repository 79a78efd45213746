"""A household's line to many Shopify shops, which share one allowance, in virtual time."""

import asyncio
import functools
import inspect
import json
from collections import defaultdict
from contextlib import asynccontextmanager
from unittest import mock

import httpx

from coffeewidget.core.hosts import SHOPIFY_GAP_S
from coffeewidget.engine.commands.backups import BackupCommands
from coffeewidget.store.paths import DataFolder
from tests.support.clock import FakeClock
from tests.support.engine import Desk, quick_engine
from tests.support.virtual_time import LoopClock, run_in_virtual_time

ALLOWANCE = 35
REFILL_S = 10
REFUSAL = {"Retry-After": "60", "x-dc": "edge-1"}


def now_s():
    return asyncio.get_running_loop().time()


class Household:
    """Hosts named `shopN.example` are on Shopify. `woo.example` is not."""

    def __init__(self, root):
        self.folder = DataFolder.open(root)
        self.clock = LoopClock(FakeClock()())
        self.left = ALLOWANCE
        self.shut = False
        self.refused_paths = set()  # (host, path)
        self.sold_out = set()  # hosts
        self.sent = []  # (seconds, host, path), to Shopify only
        self.refusals = []  # seconds
        self.reads = defaultdict(list)  # a host, and when its catalogue was served
        self._counted_s = 0
        self._engines = []
        self.engine = self.start_process()

    def start_process(self):
        engine = quick_engine(
            self.folder,
            self.clock,
            transport=httpx.MockTransport(self._answer),
            retries=5,
            shopify_gap_s=SHOPIFY_GAP_S,
        )
        self._engines.append(engine)
        return engine

    async def close(self):
        for engine in self._engines:
            await engine.close()

    async def follow(self, count):
        """At leisure, so that the queue and the allowance are whole again afterwards."""
        sources = [(await self.engine.sources.add(url)).source for url in addresses(count)]
        await asyncio.sleep(ALLOWANCE * REFILL_S)
        self.sent.clear()
        return sources

    @asynccontextmanager
    async def widget(self):
        async with Desk(self.engine).running() as desk:
            yield desk
        assert desk.problems == ()

    async def _answer(self, request):
        await asyncio.sleep(0.2)
        host = request.url.host
        path = request.url.path
        if host == "woo.example":
            return self._woo(request)
        self.sent.append((now_s(), host, path))
        self.left = min(self.left + (now_s() - self._counted_s) / REFILL_S, ALLOWANCE)
        self._counted_s = now_s()
        if self.left < 1 or self.shut or (host, path) in self.refused_paths:
            self.refusals.append(now_s())
            return reply(429, "local_rate_limited", REFUSAL)
        self.left -= 1
        headers = {"powered-by": "Shopify"}
        if path == "/meta.json":
            return reply(200, {"name": host, "country": "US", "currency": "USD"}, headers)
        if path != "/products.json":
            return reply(404, "", headers)
        self.reads[host].append(now_s())
        available = host not in self.sold_out
        headers["ETag"] = f'"{available}"'
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return reply(304, "", headers)
        bag = {"id": 2, "title": "250g", "price": "18.00", "available": available}
        coffee = {"id": 1, "title": f"Kenya at {host}", "handle": "kenya", "variants": [bag]}
        return reply(200, {"products": [coffee]}, headers)

    def _woo(self, request):
        if request.url.path != "/wp-json/wc/store/v1/products":
            return reply(404, "")
        self.reads["woo.example"].append(now_s())
        prices = {"price": "1800", "currency_code": "USD", "currency_minor_unit": 2}
        link = "https://woo.example/product/peru"
        coffee = {"id": 1, "name": "Peru", "permalink": link, "prices": prices, "is_in_stock": True}
        return reply(200, [coffee], {"X-WP-Total": "1", "X-WP-TotalPages": "1"})


def addresses(count):
    return [f"https://shop{number}.example" for number in range(count)]


def reply(status, body, headers=None):
    text = body if isinstance(body, str) else json.dumps(body)
    return httpx.Response(status, headers=headers, stream=httpx.ByteStream(text.encode()))


def at_home(story):
    """Makes a test of a coroutine whose first argument is a Household."""

    async def play(root, arguments):
        home = Household(root)
        try:
            await story(home, **arguments)
        finally:
            await home.close()

    def test(tmp_path, **arguments):
        # A backup runs on a thread, which virtual time cannot wait for.
        with mock.patch.object(BackupCommands, "is_due", return_value=False):
            run_in_virtual_time(play(tmp_path, arguments))

    signature = inspect.signature(story)
    first, *others = signature.parameters.values()
    functools.update_wrapper(test, story)
    del test.__wrapped__
    test.__signature__ = signature.replace(parameters=[first.replace(name="tmp_path"), *others])
    return test
