"""The engine without a window or pauses, for filling data folders. Run these with `in_child`."""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path

from coffeewidget.app import build_services
from coffeewidget.core.clock import Clock, utc_now
from coffeewidget.core.settings import Settings
from coffeewidget.engine.engine import Engine
from coffeewidget.engine.reading import Effort
from coffeewidget.engine.services import Services
from coffeewidget.net.fetcher import UNPACED
from coffeewidget.store.paths import DataFolder


class OpenEngine(Engine):
    """With the parts that a front end cannot reach, so that they can be measured."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.services = services
        self.store = services.store


def hurried_engine(folder: Path, clock: Clock = utc_now) -> OpenEngine:
    return OpenEngine(build_services(DataFolder.open(folder), clock=clock, fetch_options=UNPACED))


def follow(folder: Path, urls: Sequence[str], retries: int = Settings().retries) -> float:
    """Returns the CPU seconds that adding took."""

    async def add_all() -> float:
        engine = hurried_engine(folder)
        started = time.process_time()
        for url in urls:
            await engine.sources.add(url)
        spent = time.process_time() - started
        # Checks then come only when the benchmark asks for them.
        engine.services.settings_file.change(
            schedule="1d", retries=retries, rates_url=f"{urls[0]}/rates.xml"
        )
        for source in engine.store.sources.all():
            await engine.checks.check(source.id, Effort())
        await engine.close()
        return spent

    return asyncio.run(add_all())
