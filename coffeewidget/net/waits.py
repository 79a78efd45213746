"""How long a shop asked us to stay away, kept across restarts."""

import math
import re
from collections.abc import Mapping
from datetime import datetime, timedelta

from coffeewidget.core.clock import Clock
from coffeewidget.core.errors import RateLimited
from coffeewidget.core.replies import HostMemory, HostWait
from coffeewidget.core.text import counted
from coffeewidget.net.http_dates import http_date

FIRST_WAIT = timedelta(minutes=15)
LONGEST_WAIT = timedelta(hours=24)
STRIKES_FOR_GOOD = 4
SLOWED_FOR = timedelta(minutes=30)
SLOWDOWNS = (8, 16, 32)  # times the usual gap

_SECONDS = re.compile(r"[0-9]{1,30}(\.[0-9]{0,30})?")
_UNIX_TIME_FROM = 1e9


def retry_after_s(headers: Mapping[str, str], now: datetime) -> float | None:
    """From Retry-After or WooCommerce's spelling of it: a second at least, a day at most."""
    text = (headers.get("retry-after") or headers.get("ratelimit-retry-after") or "").strip()
    server_now = http_date(headers.get("date")) or now  # Its clock may differ from ours.
    if _SECONDS.fullmatch(number := text.partition(",")[0]):  # A repeated header is joined by ",".
        seconds = float(number)
        if _UNIX_TIME_FROM < seconds < 10 * _UNIX_TIME_FROM:
            seconds -= server_now.timestamp()
    elif moment := http_date(text):
        seconds = (moment - server_now).total_seconds()
    else:
        return None
    return min(max(seconds, 1.0), LONGEST_WAIT.total_seconds())


class Waits:
    """One visit's view of the stored waits."""

    def __init__(self, memory: HostMemory, clock: Clock) -> None:
        self._memory = memory
        self._clock = clock
        self._met: dict[str, HostWait] = {}
        self._forgiven: dict[str, int] = {}

    def check(self, site: str) -> None:
        """Raises RateLimited. However short a wait, it ends the visit that met it."""
        wait = self._met.get(site) or self._in_force(site)
        if wait:
            raise self._error(wait)

    def throttled(self, site: str, asked_s: float | None) -> RateLimited:
        if current := self._in_force(site):  # Requests that were under way together count once.
            strikes = max(current.strikes, 1)
        else:
            stored = self._memory.wait(site)
            strikes = 1 + (stored.strikes if stored else self._forgiven.get(site, 0))
        grown = min(FIRST_WAIT * 2 ** min(strikes - 1, 10), LONGEST_WAIT)
        return self._keep(site, timedelta(seconds=asked_s) if asked_s else grown, strikes)

    def down_for(self, site: str, asked_s: float) -> RateLimited:
        return self._keep(site, timedelta(seconds=asked_s), strikes=0)

    def succeeded(self, site: str) -> None:
        if (stored := self._memory.wait(site)) and not self._is_running(stored):
            # If page one always works and page two never does, the wait must still grow.
            self._forgiven[site] = stored.strikes
            self._memory.clear_wait(site)

    def slow_down(self, budget: str) -> None:
        current = self._in_force(_budget_key(budget))
        strikes = 1 + (current.strikes if current else 0)
        self._memory.save_wait(HostWait(_budget_key(budget), self._clock() + SLOWED_FOR, strikes))

    def slowdown(self, budget: str) -> int:
        current = self._in_force(_budget_key(budget))
        return SLOWDOWNS[min(current.strikes, len(SLOWDOWNS)) - 1] if current else 1

    def _keep(self, site: str, span: timedelta, strikes: int) -> RateLimited:
        until = self._clock() + span
        if current := self._in_force(site):
            until = max(until, current.until)
        wait = self._met[site] = HostWait(site, until, strikes)
        self._memory.save_wait(wait)
        return self._error(wait)

    def _in_force(self, key: str) -> HostWait | None:
        wait = self._memory.wait(key)
        return wait if wait and self._is_running(wait) else None

    def _is_running(self, wait: HostWait) -> bool:
        # One that ends too far ahead was stored while the clock was wrong.
        return timedelta(0) < wait.until - self._clock() <= LONGEST_WAIT + FIRST_WAIT

    def _error(self, wait: HostWait) -> RateLimited:
        minutes = max(1, math.ceil((wait.until - self._clock()).total_seconds() / 60))
        span = counted(minutes, "minute") if minutes < 120 else counted(round(minutes / 60), "hour")
        if not wait.strikes:
            message = f"{wait.key} is down for now, and asked us to wait {span}."
        elif wait.strikes < STRIKES_FOR_GOOD:
            message = f"{wait.key} is limiting requests, so it is left alone for {span}."
        else:
            message = (
                f"{wait.key} has turned away {wait.strikes} checks in a row and seems to throttle "
                "this app for good. Check it less often, switch off any VPN, or use the shop's own "
                f"restock emails; the next try is in {span}."
            )
        return RateLimited(message, wait.until)


def _budget_key(budget: str) -> str:
    return f"budget {budget}"  # No host has a space in it.
