"""When a read fails in a way that damage would explain, has the store mended and tries again."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from coffeewidget.core.clock import Clock
from coffeewidget.core.errors import may_be_damage
from coffeewidget.core.system.threads import in_thread
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.safekeeping.opening import heal, needs_healing

Result = TypeVar("Result")

# A bug fails again and again, and each look reads the whole database.
REST_AFTER_FINDING_NOTHING_S = 300.0


class Healer:
    def __init__(self, folder: DataFolder, clock: Clock) -> None:
        self._folder = folder
        self._clock = clock
        self._turn = asyncio.Lock()
        self._rest_until = 0.0
        self.generation = 0  # It grows whenever the data was mended or restored.

    async def heal(self) -> bool:
        """Whether anything was mended. On a thread and a connection of its own."""
        before = self.generation
        async with self._turn:
            is_resting = time.monotonic() < self._rest_until and not needs_healing(self._folder)
            if self.generation == before and not is_resting:
                if await in_thread(lambda: heal(self._folder, self._clock())):
                    self.generation += 1
                else:
                    self._rest_until = time.monotonic() + REST_AFTER_FINDING_NOTHING_S
        return self.generation != before

    async def retrying(self, work: Callable[[], Awaitable[Result]]) -> Result:
        """`work` must have changed nothing when it fails."""
        before = self.generation
        try:
            return await work()
        except Exception as error:
            if not may_be_damage(error) or not (self.generation != before or await self.heal()):
                raise
        return await work()
