"""Alerts that one run of checks finds in quick succession."""

import asyncio
import threading
from contextlib import ExitStack

import pytest

from coffeewidget.engine import scheduler
from tests.support.engine import Desk, follow
from tests.support.shops import WooShop

pytestmark = pytest.mark.anyio


class SlowShop:
    """Has a restock, and tells of it once it may answer."""

    def __init__(self, shop, source):
        self.id = source.id
        self.may_answer = threading.Event()
        shop.items[0].bags[0].available = True
        shop.fault = lambda request, good: self.may_answer.wait(30) and good


class WatchedDesk(Desk):
    def __init__(self, engine):
        super().__init__(engine)
        self._news = asyncio.Event()

    def changed(self, *, products):
        self._news.set()

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                self._news.clear()
                await self._news.wait()


@pytest.fixture
async def shops(engine, monkeypatch):
    monkeypatch.setattr(scheduler, "TICK_S", 3_600.0)
    with ExitStack() as stack:
        slow = []
        for _ in range(3):
            shop = stack.enter_context(WooShop(coffees=1))
            shop.items[0].bags[0].available = False
            slow.append(SlowShop(shop, await follow(engine, shop)))
            stack.callback(slow[-1].may_answer.set)
        yield slow


async def test_the_first_comes_at_once_and_the_rest_when_the_run_ends(engine, shops, monkeypatch):
    monkeypatch.setattr(scheduler, "GATHER_S", 3_600.0)
    first, second, last = shops
    async with WatchedDesk(engine).running() as desk:
        desk.scheduler.check_now()
        first.may_answer.set()
        await desk.until(lambda: len(desk.notices) == 1)
        second.may_answer.set()
        await desk.until(lambda: desk.scheduler.checking == {last.id})
        assert len(desk.bubbles) == 1
        last.may_answer.set()
        await desk.until(lambda: len(desk.notices) == 3)


async def test_a_shop_that_hangs_holds_up_no_alert(engine, shops):
    first, second, last = shops
    async with WatchedDesk(engine).running() as desk:
        desk.scheduler.check_now()
        first.may_answer.set()
        await desk.until(lambda: len(desk.notices) == 1)
        second.may_answer.set()
        await desk.until(lambda: len(desk.notices) == 2)
        assert last.id in desk.scheduler.checking
