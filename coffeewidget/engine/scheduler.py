"""Runs each check when it is due, and delivers what the checks find.

Due times live in the database and are looked at on a short tick of the monotonic clock, so
sleep, a restart or a changed clock needs no special case.
"""

import asyncio
import logging
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, Protocol

from coffeewidget.core.errors import CoffeeWidgetError, Offline
from coffeewidget.core.memory import return_freed_memory
from coffeewidget.engine.courier import Courier
from coffeewidget.engine.engine import Engine
from coffeewidget.engine.housekeeping import tidy_if_due
from coffeewidget.engine.reading import Effort

TICK_S, STAGGER_S, MAX_RUNNING = 20.0, 0.5, 12
# A source this late was missed through sleep, a pause or a shutdown.
OVERDUE = timedelta(minutes=3)
LONGEST_CATCH_UP = timedelta(minutes=3)
# A check that could not be stored is still due, and must not be repeated without a pause.
FIRST_REST, LONGEST_REST = timedelta(minutes=2), timedelta(hours=1)

log = logging.getLogger(__name__)


class Listener(Protocol):
    def changed(self, *, products: bool) -> None:
        """The store has news: about sources and alerts, and perhaps about products too."""

    def settings_changed(self) -> None: ...

    def trouble(self, problems: tuple[str, ...]) -> None:
        """What is wrong with the app itself at present; empty once all is well again."""


class Scheduler:
    def __init__(
        self, engine: Engine, courier: Courier, listener: Listener, stagger_s: float = STAGGER_S
    ) -> None:
        self._engine, self._services, self._store = engine, engine.services, engine.store
        self._courier, self._listener, self._stagger_s = courier, listener, stagger_s
        self._wake = asyncio.Event()
        self._running: dict[int, asyncio.Task[None]] = {}
        self._sending: asyncio.Task[None] | None = None
        self._requested: dict[int, None] = {}
        self._resting: dict[int, tuple[datetime, timedelta]] = {}
        self._catching_up: set[int] = set()
        self._catch_up_began: datetime | None = None
        self._next_start = 0.0
        self._has_read = True  # Starting leaves as much behind.
        self._failures: dict[object, str] = {}
        self._storage_warning: str | None = None
        self._problems: tuple[str, ...] = ()
        self._outside_writes = self._store.database.outside_writes()

    @property
    def checking(self) -> frozenset[int]:
        return frozenset(self._running)

    def wake(self) -> None:
        """Something changed that may make a check or a delivery due."""
        self._wake.set()

    def check_now(self, source_ids: Iterable[int] | None = None) -> None:
        """Also while paused, and whatever the schedule."""
        if source_ids is None:
            source_ids = [source.id for source in self._store.sources.all() if source.active]
        self._requested |= dict.fromkeys(key for key in source_ids if key not in self._running)
        self.wake()

    def set_online(self, online: bool) -> None:
        self._services.system_offline = not online
        if online:
            self._retry_offline_sources()

    async def run(self) -> None:
        """Until cancelled."""
        try:
            while True:
                self._wake.clear()
                wait = await self.step()
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._wake.wait()
        finally:
            tasks = self._tasks()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def settle(self) -> None:
        """Does all that is due now, to its end."""
        await self.step()
        while (tasks := self._tasks()) or self._requested:
            await asyncio.gather(*tasks)
            await self.step()

    async def step(self) -> float:
        """Returns the seconds until there may be more to do."""
        wait = TICK_S
        try:
            self._notice_outside_changes()
            wait = self._start_checks()
            await self._deliver()
            if not self._running:
                self._storage_warning = tidy_if_due(self._services)
                self._release_memory()
            self._failures.pop("step", None)
        except Exception as error:
            self._fail("step", error)
        self._report_problems()
        return wait

    def _tasks(self) -> list[asyncio.Task[None]]:
        return [
            task for task in (*self._running.values(), self._sending) if task and not task.done()
        ]

    def _release_memory(self) -> None:
        if self._has_read:
            self._has_read = False
            self._store.database.release_memory()
            return_freed_memory()

    def _notice_outside_changes(self) -> None:
        if self._services.settings_file.reload():
            self._listener.settings_changed()
        if (writes := self._store.database.outside_writes()) != self._outside_writes:
            self._outside_writes = writes
            self._listener.changed(products=True)

    def _start_checks(self) -> float:
        now, sources = self._services.clock(), self._store.sources
        paused = self._store.state.paused
        resting = {key for key, (since, rest) in self._resting.items() if abs(now - since) < rest}
        due = [] if paused else [key for key in sources.due(now) if key not in resting]
        waiting = [
            key for key in {**self._requested, **dict.fromkeys(due)} if key not in self._running
        ]
        if due and (late := set(sources.due(now - OVERDUE)).intersection(waiting)):
            self._catch_up_with(late)
        self._catching_up &= {*waiting, *self._running}

        loop = asyncio.get_running_loop()
        for source_id in waiting:
            requested = source_id in self._requested
            if len(self._running) >= MAX_RUNNING:
                break
            if not requested and loop.time() < self._next_start:
                return self._next_start - loop.time()
            self._next_start = loop.time() + self._stagger_s
            self._requested.pop(source_id, None)
            self._running[source_id] = self._spawn(source_id, self._check(source_id, requested))
            self._listener.changed(products=False)
        soonest = None if paused else sources.next_due(now)
        return min(TICK_S, (soonest - now).total_seconds()) if soonest else TICK_S

    def _catch_up_with(self, source_ids: Iterable[int]) -> None:
        self._catching_up.update(source_ids)
        self._catch_up_began = self._catch_up_began or self._services.clock()

    def _retry_offline_sources(self) -> None:
        sources = [] if self._store.state.paused else self._store.sources.all()
        if ids := [s.id for s in sources if s.active and s.health.error_code == Offline.code]:
            self._catch_up_with(ids)
            self.check_now(ids)

    async def _check(self, source_id: int, requested: bool) -> None:
        checker, before = self._engine.checker, self._store.sources.get(source_id)
        report = await checker.check(source_id, Effort(), only_if_due=not requested)
        self._catching_up.discard(source_id)
        self._resting.pop(source_id, None)
        if report is None:
            return
        self._has_read |= report.run.bytes > 0
        if before and before.health.error_code == Offline.code != report.source.health.error_code:
            self._retry_offline_sources()
        self.wake()
        if report.products_changed:
            self._listener.changed(products=True)
        if await checker.refresh_reviews(report.source):
            self._listener.changed(products=True)

    async def _deliver(self) -> None:
        """After sleep, alerts wait until the overdue sources are checked, and come as one."""
        began = self._catch_up_began
        if began and self._catching_up and abs(self._services.clock() - began) < LONGEST_CATCH_UP:
            return
        self._catch_up_began = None
        self._catching_up.clear()
        if await self._courier.deliver(digest=began is not None):
            self._listener.changed(products=False)
        if (self._sending is None or self._sending.done()) and self._engine.away.has_work():
            self._sending = self._spawn("away", self._engine.away.send_waiting())

    def _spawn(self, name: int | str, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def finished(task: asyncio.Task[None]) -> None:
            if isinstance(name, int):
                self._running.pop(name, None)
                self.wake()  # Its place is free only now, and a source may be waiting for it.
            if not task.cancelled():
                self._listener.changed(products=False)

        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                self._fail(name, error)
                if not isinstance(name, int):
                    return  # The next tick tries again.
                rest = 2 * self._resting[name][1] if name in self._resting else FIRST_REST
                self._resting[name] = self._services.clock(), min(rest, LONGEST_REST)
            else:
                self._failures.pop(name, None)
            self.wake()

        task = asyncio.create_task(guarded())
        task.add_done_callback(finished)
        task.add_done_callback(lambda _: work.close())
        return task

    def _fail(self, name: object, error: Exception) -> None:
        expected = isinstance(error, CoffeeWidgetError)
        message = (
            str(error)
            if expected
            else f"coffeewidget hit an error ({type(error).__name__}); the log says more."
        )
        if self._failures.get(name) != message:
            log.error("%s", message, exc_info=None if expected else error)
        self._failures[name] = message

    def _report_problems(self) -> None:
        services = self._services
        for name in [name for name in self._failures if isinstance(name, int)]:
            with suppress(CoffeeWidgetError):
                if not ((source := self._store.sources.get(name)) and source.active):
                    del self._failures[name]
        found = [*self._failures.values(), services.settings_file.problem, self._storage_warning]
        problems = tuple(
            dict.fromkeys(filter(None, [*found, *services.dictionaries.problems.values()]))
        )
        if problems != self._problems:
            self._problems = problems
            self._listener.trouble(problems)
