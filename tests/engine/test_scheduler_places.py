import asyncio

import pytest

from coffeewidget.engine import scheduler
from tests.support.engine import Desk, quick_engine
from tests.support.shops import ShopifyShop

pytestmark = pytest.mark.anyio


async def test_a_waiting_check_starts_when_the_last_place_is_freed(tmp_path, clock, monkeypatch):
    monkeypatch.setattr(scheduler, "MAX_RUNNING", 1)
    monkeypatch.setattr(scheduler, "TICK_S", 3_600.0)
    engine, waiting, both = quick_engine(tmp_path, clock), set(), asyncio.Event()
    for _ in range(2):
        with ShopifyShop(coffees=1) as shop:
            waiting.add((await engine.following.add(shop.url)).source.id)

    async def check(source_id, *_, **__):
        await asyncio.sleep(0)
        waiting.discard(source_id)
        if not waiting:
            both.set()

    monkeypatch.setattr(engine.checker, "check", check)
    desk = Desk(engine)
    desk.scheduler.check_now()
    running = asyncio.create_task(desk.scheduler.run())
    try:
        await asyncio.wait_for(both.wait(), 10)
    finally:
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
        await engine.close()
