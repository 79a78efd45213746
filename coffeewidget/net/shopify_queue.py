"""The one queue for all Shopify traffic.

Shopify counts requests by IP address across all its shops. The allowance that is left, and any
pause, are stored on the wall clock, so that every process on this data folder shares them.
"""

import asyncio
import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import timedelta

from msgspec import Struct

from coffeewidget.core.clock import Clock
from coffeewidget.core.errors import ShopifyPaused
from coffeewidget.core.hosts import HostMemory, ShopifyState
from coffeewidget.net.pacing import Sleep

BURST = 5
# Turns that hosts of an unknown platform may take ahead of time, so that none has to wait.
OVERDRAFT = 15
PAUSES_S = (120.0, 300.0, 900.0, 1800.0)
# Longer than any request, and all that a probe blocks if its process dies.
PROBE_LEASE_S = 65.0
PROBE_POLL_S = 0.5
RESERVATION_MARGIN_S = 2.0


class Ticket(Struct, frozen=True, order=True):
    """A place in line: the lowest goes first."""

    routine: bool  # False if the user has just asked for it
    number: int


@dataclass(eq=False)
class _Waiter:
    ticket: Ticket
    called: asyncio.Event = field(default_factory=asyncio.Event)


class ShopifyQueue:
    def __init__(self, memory: HostMemory, clock: Clock, sleep: Sleep, gap_s: float) -> None:
        self._memory = memory
        self._clock = clock
        self._sleep = sleep
        self.gap_s = gap_s
        self._numbers = itertools.count()
        self._line: list[_Waiter] = []

    def ticket(self, *, routine: bool) -> Ticket:
        return Ticket(routine, next(self._numbers))

    async def take_turn(self, ticket: Ticket) -> None:
        """Raises ShopifyPaused. A turn that is given while `is_refusing` is the probe."""
        waiter = _Waiter(ticket)
        self._line.append(waiter)
        try:
            while True:
                if self._first() is not waiter:
                    waiter.called.clear()
                    await waiter.called.wait()
                elif wait_s := self._claim(ticket):
                    await self._sleep(wait_s)
                else:
                    return
        finally:
            self._line.remove(waiter)
            if self._line:
                self._first().called.set()

    def borrow_turn(self) -> bool:
        """For a request that may prove not to be Shopify's, and so goes even during a pause."""
        with self._editing() as (state, now):
            if state.spent_until - now > (BURST + OVERDRAFT - 1) * self.gap_s:
                return False
            self._spend(state, now, 1)
            return True

    def charge(self, turns: int) -> None:
        """For requests that were sent outside the queue. A negative number gives turns back."""
        with self._editing() as (state, now):
            self._spend(state, now, turns)

    def answered(self) -> None:
        if (stored := self._memory.shopify()).has_answered and not stored.refusals:
            return
        with self._editing() as (state, now):
            state.has_answered = True
            # A request that was under way when the pause began says nothing of its end.
            if state.refusals and now >= state.paused_until:
                state.refusals = 0
                state.spent_until = max(state.spent_until, now + BURST * self.gap_s)  # no burst

    def end_probe(self) -> None:
        """If it was neither answered nor refused, the next request is the probe."""
        with self._editing() as (state, _):
            state.probing_until = 0

    def refused(self, retry_after_s: float | None) -> ShopifyPaused:
        with self._editing() as (state, now):
            if now >= state.paused_until:  # Requests that were under way together count once.
                state.paused_until = now + PAUSES_S[min(state.refusals, len(PAUSES_S) - 1)]
                state.refusals += 1
            state.retry_after = max(state.retry_after, now + (retry_after_s or 0))
            state.paused_until = max(state.paused_until, state.retry_after)
        return self._paused(state)

    def cut_pause_short(self) -> None:
        """Our own part of it. What Shopify asked for still holds."""
        with self._editing() as (state, _):
            state.paused_until = min(state.paused_until, state.retry_after)

    @property
    def is_refusing(self) -> bool:
        """From a refusal until a probe has been answered."""
        return self._memory.shopify().refusals > 0

    def _first(self) -> _Waiter:
        return min(self._line, key=lambda waiter: waiter.ticket)

    def _claim(self, ticket: Ticket) -> float:
        """Takes a turn and returns 0, or returns the seconds after which to ask again."""
        with self._editing() as (state, now):
            if now >= state.paused_until:
                return self._take_or_reserve(state, now, ticket)
        raise self._paused(state)

    def _take_or_reserve(self, state: ShopifyState, now: float, ticket: Ticket) -> float:
        if state.refusals and now < state.probing_until:
            return PROBE_POLL_S
        free_at = state.spent_until - (BURST - 1) * self.gap_s
        if ticket.routine:
            free_at = max(free_at, state.reserved_until)
        if (wait_s := min(free_at - now, self.gap_s)) > 0.001:
            if not ticket.routine:
                state.reserved_until = now + wait_s + RESERVATION_MARGIN_S
            return wait_s
        self._spend(state, now, 1)
        state.reserved_until = 0
        if state.refusals:
            state.probing_until = now + PROBE_LEASE_S
        return 0

    def _spend(self, state: ShopifyState, now: float, turns: int) -> None:
        state.spent_until = max(state.spent_until, now) + turns * self.gap_s

    @contextmanager
    def _editing(self) -> Iterator[tuple[ShopifyState, float]]:
        with self._memory.transaction():
            now = self._clock().timestamp()
            stored = self._memory.shopify()
            state = stored.after_clock_set_back(now) if now < stored.saved_at else replace(stored)
            yield state, now
            if state != stored:
                state.saved_at = now
                self._memory.save_shopify(state)

    def _paused(self, state: ShopifyState) -> ShopifyPaused:
        now = self._clock()
        until = now + timedelta(seconds=state.paused_until - now.timestamp())
        never_served = not state.has_answered and state.refusals > 1
        return ShopifyPaused(until=until, now=now, never_served=never_served)
