"""The engine's thread: an asyncio loop with the engine, its scheduler and the interface's jobs."""

import asyncio
import inspect
import logging
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from coffeewidget.core.alerts.toast_links import ToastLink
from coffeewidget.engine.engine import Engine
from coffeewidget.engine.scheduler import Scheduler
from coffeewidget.ui.bridge.announcer import Announcer, MakeToaster
from coffeewidget.ui.bridge.host import EngineHost
from coffeewidget.ui.bridge.jobs import Job, explain
from coffeewidget.ui.bridge.pictures import Pictures
from coffeewidget.ui.look import formats

CLOSE_TIMEOUT_S = 0.4
LOCK_POLL_S = 0.2
MOMENT_S = 1.0
LOCKED = (
    "Another program is using the database. Your changes wait, and are saved as soon as it lets go."
)

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class EngineParts:
    """Each is called on the engine's thread."""

    engine: Callable[[], Engine]
    toaster: MakeToaster
    user_is_busy: Callable[[], bool]


def serve(parts: EngineParts, host: EngineHost) -> None:
    """Until the host stops."""

    async def main() -> None:
        await Worker(parts, host).run()

    asyncio.run(main())


class Worker:
    """The `EngineSide` that jobs are given, and the scheduler's listener."""

    def __init__(self, parts: EngineParts, host: EngineHost) -> None:
        self._host = host
        self._loop = asyncio.get_running_loop()
        self._tasks: set[asyncio.Task[None]] = set()
        self._has_work = asyncio.Event()
        self.engine = parts.engine()
        self.engine.writes.limit_waiting(self._patience_s)
        self._turn_to_write = asyncio.Lock()
        self._problems: tuple[str, ...] = ()
        self._lock_is_told = False
        self.pictures = Pictures(self.engine)
        self._announcer = Announcer(
            host,
            self.engine,
            self.pictures,
            make_toaster=parts.toaster,
            wake=lambda: self.scheduler.wake(),
        )
        self.scheduler: Scheduler = self.engine.scheduler(
            self._announcer, self, parts.user_is_busy, formats.money
        )

    async def run(self) -> None:
        host = self._host
        self._loop.set_exception_handler(self._on_stray_error)
        host.wake_worker = partial(self._from_outside, self._on_wake)
        scheduling = asyncio.create_task(self.scheduler.run())
        scheduling.add_done_callback(lambda _: self._has_work.set())
        if self.engine.writes.are_waiting():
            self._start(Job(lambda _: None, writes=True))
        try:
            while not scheduling.done():
                self._has_work.clear()
                last_round = host.stopping
                while host.inbox:
                    self._start(host.inbox.popleft())
                if last_round:
                    scheduling.cancel()
                    await asyncio.sleep(0)  # A job that is only a write ends in its first step.
                    async with self._turn_to_write:  # Those that wait for the lock have a last try.
                        return
                await self._has_work.wait()
            scheduling.result()
        finally:
            host.wake_worker = None
            await self._close([scheduling, *self._tasks])

    async def show_test_toast(self) -> None:
        await self._announcer.test()

    def follow_link(self, link: ToastLink) -> None:
        self._announcer.follow(link)

    def changed(self, *, products: bool, by_user: bool = False) -> None:
        checking = self.scheduler.checking
        self._host.post(
            partial(self._host.note_change, checking, products=products, by_user=by_user)
        )

    def settings_changed(self) -> None:
        self._host.post(partial(self._host.note_settings, self.engine.settings.current))

    def trouble(self, problems: tuple[str, ...]) -> None:
        self._problems = problems
        told = (LOCKED, *problems) if self._lock_is_told else problems
        self._host.post(lambda: self._host.trouble.emit(told))

    def _patience_s(self) -> float:
        """How long a write may hold up this thread while another program has the database."""
        if self._host.stopping:
            return 0.0
        return MOMENT_S if self._host.inbox else math.inf

    async def _wait_to_write(self) -> None:
        """In the order in which they were asked for, and without holding up anything else."""
        async with self._turn_to_write:
            began = self._loop.time()
            try:
                while not self._host.stopping and self.engine.writes.are_blocked():
                    self._tell_of_lock(self._loop.time() - began > MOMENT_S)
                    await asyncio.sleep(LOCK_POLL_S)
            finally:
                self._tell_of_lock(False)
            self.engine.writes.catch_up()

    def _tell_of_lock(self, is_locked: bool) -> None:
        if is_locked != self._lock_is_told:
            self._lock_is_told = is_locked
            self.trouble(self._problems)

    def _start(self, job: Job) -> None:
        task = asyncio.create_task(self._do(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        job.interrupt = partial(self._from_outside, task.cancel)

    async def _do(self, job: Job) -> None:
        if job.cancelled:
            return
        result = None
        problem = None
        try:
            if job.writes:
                await self._wait_to_write()
            result = job.work(self)
            if inspect.isawaitable(result):
                result = await result
        except Exception as error:
            problem = explain(error)
            if self._host.stopping:  # No window is left to show it.
                log.warning("At Exit: %s", problem)
        finally:
            job.interrupt = None
            if job.writes:
                self.settings_changed()
                self.changed(products=True, by_user=True)
                self.scheduler.wake()
        self._host.post(partial(self._host.finish, job, result, problem))

    def _on_wake(self) -> None:
        self._has_work.set()
        self._host.give_way()

    def _from_outside(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(call)

    def _on_stray_error(self, loop: asyncio.AbstractEventLoop, details: dict[str, Any]) -> None:
        error = details.get("exception")
        # A connection that breaks while it is being closed is no news for the user.
        if error is None or isinstance(error, OSError):
            loop.default_exception_handler(details)
        else:
            message = explain(error)
            self._host.post(lambda: self._host.failed.emit(message))

    async def _close(self, tasks: list[asyncio.Task[None]]) -> None:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=CLOSE_TIMEOUT_S)
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_TIMEOUT_S):
                await asyncio.gather(self.engine.close(), self._announcer.close())
