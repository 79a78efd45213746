"""Runs each check when it is due, and delivers what the checks find.

Due times live in the database and are looked at on a short tick of the monotonic clock, so they
outlast sleep, a restart and a changed clock.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Protocol

from coffeewidget.core.errors import CoffeeWidgetError, Offline, may_be_damage
from coffeewidget.core.sources import Source
from coffeewidget.core.system.memory import return_freed_memory
from coffeewidget.engine.channels import ChannelSender
from coffeewidget.engine.checker import Checker
from coffeewidget.engine.commands.backups import BackupCommands
from coffeewidget.engine.delivery import AlertDelivery
from coffeewidget.engine.lanes import PLACES, Lane, in_turn
from coffeewidget.engine.rates import RateUpdater
from coffeewidget.engine.reading import INTERACTIVE_RETRIES, Effort
from coffeewidget.engine.services import Services
from coffeewidget.net.shopify_traffic import NeedsShopifyQueue
from coffeewidget.store.safekeeping.opening import needs_healing
from coffeewidget.store.settings import SAVE_GRACE

TICK_S = 20.0
STAGGER_S = 0.5
# In a run of checks, what is due, the data folder and the chores are looked at no more often.
ROUND_S = 2.0
# What a run of checks finds this soon after an alert comes together, when that time is up.
GATHER_S = 0.6
# More than this, asked for at once, take their usual turns in Shopify's queue.
MOST_ASKED = 20
# A source this late was missed through sleep, a pause or a shutdown.
OVERDUE = timedelta(minutes=3)
LONGEST_CATCH_UP = timedelta(minutes=3)
# A check that could not be stored is still due, and must not be repeated without a pause.
FIRST_REST = timedelta(minutes=2)
LONGEST_REST = timedelta(hours=1)
CHORES_WHEN_IDLE = timedelta(minutes=2)
BACKUP_RETRY = timedelta(minutes=30)

log = logging.getLogger(__name__)


class Listener(Protocol):
    def changed(self, *, products: bool) -> None:
        """The store has news: about sources and alerts, and perhaps about products too."""

    def settings_changed(self) -> None: ...

    def trouble(self, problems: tuple[str, ...]) -> None:
        """What is wrong with the app itself at present; empty once all is well again."""


@dataclass
class _Running:
    task: asyncio.Task[None]
    lane: Lane
    has_read: bool = False  # Only its reviews are left.


class Scheduler:
    def __init__(
        self,
        services: Services,
        checker: Checker,
        delivery: AlertDelivery,
        channels: ChannelSender,
        listener: Listener,
        stagger_s: float = STAGGER_S,
    ) -> None:
        self._services = services
        self._store = services.store
        self._checker = checker
        self._delivery = delivery
        self._channels = channels
        self._rates = RateUpdater(services)
        self._updating_rates: asyncio.Task[None] | None = None
        self._backups = BackupCommands(services)
        self._backing_up: asyncio.Task[None] | None = None
        self._backup_began: datetime | None = None
        self._generation = services.healer.generation
        self._mishaps: list[str] = []
        self._listener = listener
        self._stagger_s = stagger_s
        self._idle = asyncio.Event()
        self._wake = asyncio.Event()
        self._running: dict[int, _Running] = {}
        self._sending: asyncio.Task[None] | None = None
        self._requested: dict[int, bool] = {}  # True for those that go first
        self._last_active: datetime | None = None
        self._resting: dict[int, tuple[datetime, timedelta]] = {}
        self._catching_up: set[int] = set()
        self._catch_up_began: datetime | None = None
        self._next_start = 0.0
        self._next_round = 0.0
        self._gathering_until = 0.0
        self._chores_done: datetime | None = None  # None once anything has happened since
        self._has_news_of_checks = False  # One has begun or ended.
        self._waiting: list[Source] = []  # due but not started, in their order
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
        self._next_round = 0.0
        self._chores_done = None
        self._wake.set()

    def check_now(self, source_ids: Iterable[int] | None = None) -> None:
        """Also while paused, and whatever the schedule."""
        if source_ids is None:
            source_ids = [source.id for source in self._store.sources.all() if source.active]
        being_read = {key for key, running in self._running.items() if not running.has_read}
        wanted = [key for key in source_ids if key not in being_read]
        self._requested = dict.fromkeys(wanted, len(wanted) <= MOST_ASKED) | {
            key: first for key, first in self._requested.items() if key not in wanted
        }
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
                wait = await self._step()
                self._notice_idleness()
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._wake.wait()
        finally:
            tasks = self._tasks()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def idle(self) -> None:
        """Returns once `run` has done all that is due now."""
        self._idle.clear()
        self.wake()
        await self._idle.wait()

    async def _step(self) -> float:
        """Returns the seconds until there may be more to do."""
        wait = TICK_S
        is_round = self._begin_round_if_due()
        try:
            if is_round:
                await self._look_around()
            self._notice_mending()
            if is_round or not self._waiting:
                wait = self._line_up()
                wait = min(wait, self._start_checks())
                self._tell_of_checks()
            else:  # It only fills the places that have come free.
                wait = min(ROUND_S, self._start_checks())
            if self._services.settings_file.may_be_in_mid_save:
                wait = min(wait, SAVE_GRACE.total_seconds())
            wait = min(wait, await self._deliver())
            if is_round or not self._running:
                self._do_chores()
            self._failures.pop("step", None)
        except Exception as error:
            self._next_round = 0.0
            self._chores_done = None
            self._waiting = []
            self._tell_of_checks()
            await self._heal_or_fail("step", error)
        self._report_problems()
        return wait

    def _begin_round_if_due(self) -> bool:
        now = asyncio.get_running_loop().time()
        if (self._running or self._waiting) and now < self._next_round:
            return False
        self._next_round = now + ROUND_S
        return True

    async def _look_around(self) -> None:
        """For what the user and other programs have done."""
        services = self._services
        self._store.database.require_in_place()
        if needs_healing(self._store.folder):
            await services.healer.heal()
        if services.settings_file.reload(services.clock()):
            self._listener.settings_changed()
        if (writes := self._store.database.outside_writes()) != self._outside_writes:
            self._outside_writes = writes
            self._listener.changed(products=True)
        self._mishaps = self._backups.mishaps.recent(services.clock())
        self._cancel_removed()

    def _do_chores(self) -> None:
        now = self._services.clock()
        if self._chores_done and abs(now - self._chores_done) < CHORES_WHEN_IDLE:
            return
        self._update_rates_if_due()
        self._back_up_if_due()
        if not self._running:
            self._storage_warning = self._checker.tidy_if_due()
            self._release_memory()
            self._chores_done = now

    def _tell_of_checks(self) -> None:
        if self._has_news_of_checks:
            self._has_news_of_checks = False
            self._listener.changed(products=False)

    def _notice_idleness(self) -> None:
        if not (self._wake.is_set() or self._running or self._waiting or self._tasks()):
            self._idle.set()

    def _tasks(self) -> list[asyncio.Task[None]]:
        tasks = [*(running.task for running in self._running.values()), self._sending]
        tasks += [self._updating_rates, self._backing_up]
        return [task for task in tasks if task and not task.done()]

    def _release_memory(self) -> None:
        if self._has_read:
            self._has_read = False
            self._store.database.release_memory()
            return_freed_memory()

    def _notice_mending(self) -> None:
        if self._generation != self._services.healer.generation:
            self._generation = self._services.healer.generation
            self._last_active = None  # What has changed since a backup comes as one digest.
            self._resting.clear()
            self._waiting = []  # Ids may mean other shops now.
            self._listener.changed(products=True)

    def _cancel_removed(self) -> None:
        for source_id, running in self._running.items():
            if not running.task.cancelling() and self._store.sources.get(source_id) is None:
                running.task.cancel()

    def _line_up(self) -> float:
        """Returns the seconds until the next source is due."""
        self._services.clock_watch.look()
        now = self._services.clock()
        paused = self._store.state.paused
        due = [] if paused else [s for s in self._store.sources.due(now) if not self._rests(s, now)]
        self._notice_absence(due, now)
        self._last_active = None if paused else now
        self._waiting = self._in_order(due)
        self._catching_up &= {*(source.id for source in self._waiting), *self._running}
        soonest = None if paused else self._store.sources.next_due(now)
        return min(TICK_S, (soonest - now).total_seconds()) if soonest else TICK_S

    def _start_checks(self) -> float:
        wait_s = TICK_S
        loop = asyncio.get_running_loop()
        taken = Counter(running.lane for running in self._running.values())
        for source in self._waiting:
            lane = Lane.of(source, asked=self._requested.get(source.id, False))
            if taken[lane] >= PLACES[lane]:
                continue
            if self._is_staggered(source):
                if (early_s := self._next_start - loop.time()) > 0:
                    wait_s = min(wait_s, early_s)
                    continue
                self._next_start = loop.time() + self._stagger_s
            taken[lane] += 1
            check = self._check(source, lane, self._requested.pop(source.id, None))
            self._running[source.id] = _Running(self._spawn(source.id, check), lane)
            self._has_news_of_checks = True
        self._waiting = [source for source in self._waiting if source.id not in self._running]
        return wait_s

    def _is_staggered(self, source: Source) -> bool:
        if source.shopify_cost:
            return False  # Their queue keeps them apart.
        # New shops start one by one, so that the first is read before the rest use up the queue.
        return source.is_waiting or source.id not in self._requested

    def _rests(self, source: Source, now: datetime) -> bool:
        since, rest = self._resting.get(source.id, (now, timedelta()))
        return abs(now - since) < rest

    def _in_order(self, due: list[Source]) -> list[Source]:
        """Those that wait to be started, with what the user asked for last at the head."""
        stored = self._store.sources.with_ids(self._requested) if self._requested else {}
        self._requested = {key: first for key, first in self._requested.items() if key in stored}
        requested = [stored[key] for key in self._requested]
        first = [source for source in requested if self._requested[source.id]]
        others = {source.id: source for source in (*due, *requested)}
        ordered = [*first, *in_turn(others.values(), self._services)] if others else []
        return [s for key, s in {s.id: s for s in ordered}.items() if key not in self._running]

    def _notice_absence(self, due: list[Source], now: datetime) -> None:
        """A source that is late only through Shopify's queue was not missed."""
        if self._last_active is None or now - self._last_active > OVERDUE:
            missed = [s.id for s in due if s.health.next_due and now - s.health.next_due > OVERDUE]
            if missed:
                self._catch_up_with(missed)

    def _catch_up_with(self, source_ids: Iterable[int]) -> None:
        self._catching_up.update(source_ids)
        self._catch_up_began = self._catch_up_began or self._services.clock()

    def _retry_offline_sources(self) -> None:
        sources = [] if self._store.state.paused else self._store.sources.all()
        if ids := [s.id for s in sources if s.active and s.health.error_code == Offline.code]:
            self._catch_up_with(ids)
            self.check_now(ids)

    async def _check(self, before: Source, lane: Lane, request: bool | None) -> None:
        """`request` is its entry in `_requested`, if it had one."""
        source_id = before.id
        retries = INTERACTIVE_RETRIES if before.is_waiting else None
        effort = Effort(retries=retries, urgency=lane.urgency)
        try:
            report = await self._checker.check(source_id, effort, only_if_due=request is None)
        except NeedsShopifyQueue:
            if request is not None:
                self._requested[source_id] = request
            self.wake()
            return
        self._running[source_id].has_read = True
        self._catching_up.discard(source_id)
        self._resting.pop(source_id, None)
        if report is None:
            return
        self._has_read |= report.run.bytes > 0
        was_offline = before.health.error_code == Offline.code
        if was_offline and report.source.health.error_code != Offline.code:
            self._retry_offline_sources()
        self._wake.set()
        if report.products_changed:
            self._listener.changed(products=True)
        if await self._checker.refresh_reviews(report.source):
            self._listener.changed(products=True)

    async def _deliver(self) -> float:
        """Returns the seconds until alerts that are being gathered are due.

        After sleep, alerts wait until the overdue sources are checked, and come as one.
        """
        began = self._catch_up_began
        if began and self._catching_up and abs(self._services.clock() - began) < LONGEST_CATCH_UP:
            return TICK_S
        self._catch_up_began = None
        self._catching_up.clear()
        loop = asyncio.get_running_loop()
        left_s = self._gathering_until - loop.time()
        is_gathering = left_s > 0 and bool(self._running) and began is None
        if await self._delivery.deliver(digest=began is not None, take_new=not is_gathering):
            self._listener.changed(products=False)
            if not is_gathering:
                self._gathering_until = loop.time() + GATHER_S
        if (self._sending is None or self._sending.done()) and self._channels.has_work():
            self._sending = self._spawn("away", self._channels.send_waiting())
        return left_s if is_gathering else TICK_S

    def _update_rates_if_due(self) -> None:
        async def update() -> None:
            await self._rates.update()
            self._listener.changed(products=True)

        if (self._updating_rates is None or self._updating_rates.done()) and self._rates.is_due():
            self._updating_rates = self._spawn("rates", update())

    def _back_up_if_due(self) -> None:
        now = self._services.clock()
        began = self._backup_began
        if began and "backup" in self._failures and abs(now - began) < BACKUP_RETRY:
            return
        if self._backing_up and not self._backing_up.done():
            return
        # A shop that is being read for the first time is worth waiting for.
        is_first = bool(self._running) and self._backups.last_automatic() is None
        if not is_first and self._backups.is_due():
            self._backup_began = now
            self._backing_up = self._spawn("backup", self._back_up())
        else:
            self._failures.pop("backup", None)

    async def _back_up(self) -> None:
        await self._backups.back_up_if_due()
        self._has_read = True

    def _spawn(self, name: int | str, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def finished(task: asyncio.Task[None]) -> None:
            self._chores_done = None
            if isinstance(name, int):
                self._running.pop(name, None)
                self._has_news_of_checks = True
                self._wake.set()  # Its place is free only now, and a source may be waiting for it.
            else:
                self._listener.changed(products=False)
            self._notice_idleness()

        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                if await self._heal_or_fail(name, error):
                    return
                if not isinstance(name, int):
                    return  # The next tick tries again.
                rest = 2 * self._resting[name][1] if name in self._resting else FIRST_REST
                self._resting[name] = self._services.clock(), min(rest, LONGEST_REST)
            else:
                self._failures.pop(name, None)
            self._wake.set()

        task = asyncio.create_task(guarded())
        task.add_done_callback(finished)
        task.add_done_callback(lambda _: work.close())
        return task

    async def _heal_or_fail(self, name: object, error: Exception) -> bool:
        """Whether damage was found and mended, so that the work can be tried again at once."""
        try:
            if may_be_damage(error) and await self._services.healer.heal():
                self.wake()
                return True
        except Exception as obstacle:
            error = obstacle
        self._fail(name, error)
        return False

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
            with suppress(Exception):  # The next step meets it too, and tells.
                if not ((source := self._store.sources.get(name)) and source.active):
                    del self._failures[name]
        found = [*self._failures.values(), services.settings_file.problem, self._storage_warning]
        found += self._mishaps
        problems = tuple(
            dict.fromkeys(filter(None, [*found, *services.dictionaries.problems.values()]))
        )
        if problems != self._problems:
            self._problems = problems
            self._listener.trouble(problems)
