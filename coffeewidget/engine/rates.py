"""Keeps the exchange rates fresh, once the user has chosen a home currency."""

from datetime import datetime, timedelta

from msgspec import Struct

from coffeewidget.core.errors import (
    BadInput,
    LayoutChanged,
    Offline,
    Refused,
    ShopError,
    TooLarge,
)
from coffeewidget.core.rates import Rates
from coffeewidget.engine.services import Services
from coffeewidget.net.addresses import site_of
from coffeewidget.net.replies import http_date
from coffeewidget.scrapers.bank_rates import read_rates

# Counted from the fetch and not from the rates' own date, which stands still over a weekend.
FRESH_FOR = timedelta(days=1)
FIRST_REST = timedelta(minutes=2)
LONGEST_REST = timedelta(hours=3)
MAX_BYTES = 200_000  # The bank's file has about 2,000.
_LATEST_DATE = timedelta(days=7)  # ahead of today


class _Rest(Struct, frozen=True):
    """After a failure. It is not stored, so a `check` or a new start tries at once."""

    asked: tuple[str | None, str]
    since: datetime
    length: timedelta


class RateUpdater:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._stored = services.store.rates
        self._rest: _Rest | None = None

    def is_due(self) -> bool:
        home_currency, url = self._asked()
        if self._rest and self._rest.asked != (home_currency, url):
            self._rest = None
        if not home_currency or (self._rest and self._within(self._rest.since, self._rest.length)):
            return False
        fetched_at = self._stored.fetched_at(url)
        return not (fetched_at and self._within(fetched_at, FRESH_FOR))

    async def update(self) -> str | None:
        """What went wrong, if anything; the last good rates then stay."""
        asked = self._asked()
        home_currency, url = asked
        if not home_currency:
            return None
        # Set beforehand, so that a failure to store is not tried again without a pause either.
        length = min(2 * self._rest.length, LONGEST_REST) if self._rest else FIRST_REST
        self._rest = _Rest(asked, self._services.clock(), length)
        try:
            rates = await self._fetch(url)
        except (ShopError, BadInput) as error:
            self._stored.note_failure(url, _reason(error, url))
            if isinstance(error, Offline):
                self._rest = _Rest(asked, self._services.clock(), FIRST_REST)
        else:
            self._keep(rates, url)
            self._rest = None
        return self.trouble()

    def trouble(self) -> str | None:
        """Why prices are converted at old rates, or not at all."""
        home_currency, url = self._asked()
        if not home_currency:
            return None
        rates = self._stored.latest()
        failure = self._stored.failure(url)
        if rates and (lack := rates.lack(home_currency)):
            return lack
        if failure is None:
            return None
        meanwhile = f"Those of {rates.day} stay in use." if rates else "No price is converted yet."
        return f"The exchange rates could not be fetched. {failure} {meanwhile}"

    def _asked(self) -> tuple[str | None, str]:
        settings = self._services.settings
        return settings.home_currency, settings.rates_url

    def _within(self, since: datetime, length: timedelta) -> bool:
        """A time in the future was noted under a wrong clock, and holds nothing back."""
        return timedelta() <= self._services.clock() - since < length

    async def _fetch(self, url: str) -> Rates:
        # One file that is published for programs, and that the user asked for, is no crawl.
        visit = self._services.fetcher.visit(url, obey_robots=False, retries=0)
        reply = await visit.get(url, max_bytes=MAX_BYTES, keep=False)
        if not reply.ok:
            raise LayoutChanged(f"{site_of(url)} answered with HTTP {reply.status}.")
        rates = read_rates(reply.body)
        now = self._services.clock()
        # It is this computer's clock that may be wrong.
        today = max(now, http_date(reply.headers.get("date")) or now).date()
        if rates.day - today > _LATEST_DATE:
            raise LayoutChanged(f"The reply is dated {rates.day}, which is yet to come.")
        return rates

    def _keep(self, rates: Rates, url: str) -> None:
        now = self._services.clock()
        with self._services.store.transaction():
            old = self._stored.latest() if self._stored.fetched_at(url) else None
            is_stale_copy = old and rates.day < old.day <= now.date()
            if not is_stale_copy:
                self._stored.save(rates)
            self._stored.note_success(url, now)


def _reason(error: Exception, url: str) -> str:
    """The fetcher's own words for these two speak of a shop."""
    if isinstance(error, TooLarge):
        return f"The reply of {site_of(url)} is over {MAX_BYTES // 1_000} kB."
    if isinstance(error, Refused):
        return f"{site_of(url)} sent a block page."
    return str(error)
