"""Takes waiting alerts to the person: at the desk, and through their channels."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta, tzinfo
from typing import Protocol

from coffeewidget.core.alerts.composing import compose
from coffeewidget.core.alerts.notices import MoneyFormat, Notice, in_quiet_hours, still_true
from coffeewidget.core.events import StockChangeEvent
from coffeewidget.engine.backdrop import backdrop_of
from coffeewidget.engine.outbox import queue_alerts
from coffeewidget.engine.services import Services

BusyTest = Callable[[], bool]

# Alerts that waited this long were held up by something, and arrive as one digest.
WAITED = timedelta(minutes=5)
# A game overlay can keep Windows saying "full screen" for as long as it runs.
LONGEST_HOLD = timedelta(minutes=3)


class AlertDisplay(Protocol):
    async def show_bubble(self, notice: Notice) -> None: ...

    def prepare_toasts(self, notices: Sequence[Notice]) -> list[Notice]:
        """Given all that wait, those that can be shown now. It asks for a delivery for the rest."""

    async def show_toast(self, notice: Notice) -> None: ...


class AlertDelivery:
    """The bubble comes at once. The toast may wait, and until it is shown its alert is pending."""

    def __init__(
        self,
        services: Services,
        display: AlertDisplay,
        user_is_busy: BusyTest,
        money: MoneyFormat = str,
        zone: tzinfo | None = None,
    ) -> None:
        self._services = services
        self._store = services.store
        self._display = display
        self._user_is_busy = user_is_busy
        self._money = money
        self._zone = zone
        self._in_bubble: set[int] = set()  # events whose toast is still to come
        self._in_digest: set[int] = set()
        self._held_since: datetime | None = None
        self._shown: list[int] = []  # and not yet marked so, for as long as the store refuses

    async def deliver(self, *, digest: bool = False, take_new: bool = True) -> bool:
        """Whether anything was shown or dropped. Waits for neither the user nor a picture.

        Without `take_new`, it only shows the toasts of what is in a bubble already.
        """
        self._mark_shown()
        if take_new:
            self._queue_for_channels(digest)
        elif not self._in_bubble:
            return False
        pending = [e for e in self._store.events.pending() if take_new or e.id in self._in_bubble]
        self._in_bubble &= {event.id for event in pending}
        self._in_digest &= self._in_bubble
        waiting = self._let_through(pending)
        unread = self._skip_read(waiting)
        true = self._still_true(unread)
        new = [event for event in true if event.id not in self._in_bubble]
        notices = self._notices(new, digest, self._money)
        await self._show_bubbles(notices, digest)
        if len(new) < len(true):
            in_digest = any(event.id in self._in_digest for event in true)
            notices = self._notices(true, in_digest, self._money)
        has_new_toast = await self._show_toasts(notices)
        return bool(new) or has_new_toast or len(true) < len(waiting)

    def _skip_read(self, events: list[StockChangeEvent]) -> list[StockChangeEvent]:
        """What the user has opened from its bubble needs no toast any more."""
        self._shown = [e.id for e in events if e.id in self._in_bubble and not e.unread]
        rest = [event for event in events if event.id not in self._shown]
        self._mark_shown()
        return rest

    async def _show_bubbles(self, notices: list[Notice], digest: bool) -> None:
        for notice in notices:
            await self._display.show_bubble(notice)
            self._in_bubble.update(event.id for event in notice.events)
            if digest:
                self._in_digest.update(event.id for event in notice.events)

    async def _show_toasts(self, notices: list[Notice]) -> bool:
        ready = self._display.prepare_toasts(notices)
        if self._is_held(has_toasts=bool(notices)):
            return False
        for notice in ready:
            # In this order a crash may repeat one toast, and never loses one.
            await self._display.show_toast(notice)
            self._shown = [event.id for event in notice.events]
            self._mark_shown()
        return bool(ready)

    def _is_held(self, *, has_toasts: bool) -> bool:
        """A busy state that has outlasted one hold is not believed again until it has ended."""
        if not (has_toasts or self._held_since) or not self._user_is_busy():
            self._held_since = None
            return False
        now = self._services.clock()
        self._held_since = min(self._held_since or now, now)  # The clock may be set back.
        return now - self._held_since < LONGEST_HOLD

    def _mark_shown(self) -> None:
        if self._shown:
            self._store.events.mark_delivered(self._shown)
            self._shown = []

    def _queue_for_channels(self, digest: bool) -> None:
        if not self._let_through(self._store.events.to_forward()):
            return
        with self._store.transaction():
            waiting = self._let_through(self._store.events.to_forward())
            true = self._still_true(waiting) if self._store.channels.all() else []
            queue_alerts(self._services, true, lambda some: self._notices(some, digest, str))
            self._store.events.mark_forwarded(event.id for event in waiting)

    def _let_through(self, events: list[StockChangeEvent]) -> list[StockChangeEvent]:
        if not events:
            return events
        settings = self._services.settings
        now = self._services.clock()
        if in_quiet_hours(now.astimezone(self._zone), settings) or self._store.state.snoozed_until(
            now
        ):
            return [e for e in events if e.verdict.starred and settings.stars_break_through]
        return events

    def _still_true(self, events: list[StockChangeEvent]) -> list[StockChangeEvent]:
        """With today's prices. The others are dropped."""
        settings = self._services.settings
        true = []
        stale = []
        for event in events:
            present = self._store.events.present(event, settings.loyalty_schemes)
            if current := still_true(event, present, settings.thresholds.min_drop_percent):
                true.append(current)
            else:
                stale.append(event.id)
        if stale:
            self._store.events.drop(stale)
        return true

    def _notices(
        self, events: list[StockChangeEvent], digest: bool, money: MoneyFormat
    ) -> list[Notice]:
        if not events:
            return []
        now = self._services.clock()
        digest = digest or any(now - event.at > WAITED for event in events)
        summary_above = 1 if digest else self._services.settings.thresholds.summary_above
        return compose(events, summary_above, money, backdrop_of(self._services, events))
