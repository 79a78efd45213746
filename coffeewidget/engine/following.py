"""Adding, changing and removing sources."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlsplit

from coffeewidget.core.cadence import CLOSE_WATCH_SPAN
from coffeewidget.core.errors import BadInput, Closed, CoffeeWidgetError, ShopError, StorageError
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.schedules import validate_schedule
from coffeewidget.core.snapshots import PageReading
from coffeewidget.core.sources import MAX_CONCURRENCY, RunKind, Source, SourceOptions, market_code
from coffeewidget.core.text import one_line
from coffeewidget.engine.address_list import AddressLine
from coffeewidget.engine.reading import Attempt, Effort, Progress, SourceReader
from coffeewidget.engine.recording import Recorder
from coffeewidget.engine.services import Services
from coffeewidget.net.addresses import address_key, normalise_address

PREVIEW_PAGES = 6
# Someone is waiting for the answer, so a dead host is not tried for half a minute.
INTERACTIVE_RETRIES = 1


@dataclass(frozen=True, slots=True)
class Preview:
    source: Source
    items: tuple[CoffeeItem, ...] = ()  # those read so far
    listed: int = 0  # all products seen, read or not
    closed: bool = False
    already_followed: bool = False


@dataclass(frozen=True, slots=True)
class Added:
    source: Source
    new: bool  # False if it was followed already


@dataclass(frozen=True, slots=True)
class LineResult:
    line: AddressLine
    added: Added | None = None
    error: str | None = None


class Following:
    def __init__(self, services: Services, reader: SourceReader, recorder: Recorder) -> None:
        self._services, self._store = services, services.store
        self._reader, self._recorder = reader, recorder

    async def preview(self, typed: str) -> Preview:
        """What adding would find. Stores no source."""
        effort = Effort(retries=0, page_budget=PREVIEW_PAGES)
        found = await self._first_reading(typed, None, {}, effort)
        if isinstance(found, Source):
            return Preview(found, already_followed=True)
        if found.snapshot is None:
            return Preview(found.source, closed=True)
        listed = len(found.snapshot.present)
        return Preview(found.source, found.snapshot.items, listed, closed=not listed)

    async def add(
        self,
        typed: str,
        *,
        scraper: str | None = None,
        progress: Progress = lambda message: None,
        **options: Any,
    ) -> Added:
        """Follows a shop, with its first reading as the baseline; or raises, and stores nothing.

        `options` are fields of SourceOptions.
        """
        effort = Effort(retries=INTERACTIVE_RETRIES, progress=progress)
        found = await self._first_reading(typed, scraper, options, effort)
        if isinstance(found, Source):
            return Added(found, new=False)
        key = address_key(found.source.url)
        with self._store.transaction():
            if twin := self._store.sources.by_key(key):
                return Added(twin, new=False)
            source = self._store.sources.add(found.source, key)
            self._recorder.record(replace(found, source=source), self._services.fingerprint())
        return Added(self._services.source(source.id), new=True)

    async def add_many(self, lines: Iterable[AddressLine]) -> AsyncIterator[LineResult]:
        for line in lines:
            try:
                yield LineResult(line, await self.add(line.address))
            except StorageError:
                raise
            except CoffeeWidgetError as error:
                yield LineResult(line, error=str(error))

    async def inspect(self, typed: str, saved: bytes | None = None) -> PageReading:
        """What is read at one address, or in a saved reply from it."""
        address, scrapers = normalise_address(typed), self._services.scrapers
        if saved is None:
            effort = Effort(retries=INTERACTIVE_RETRIES)
            visit = self._reader.visit(Source(address, ""), RunKind.FULL, effort)
            reading = await scrapers.inspect(address, visit)
        else:
            reading = scrapers.read(address, saved)
        return replace(reading, products=await self._reader.describe(reading.products))

    def remove(self, source_id: int) -> None:
        self._store.sources.remove(source_id)
        self._store.leases.forget(source_id)
        self._store.database.give_back_space()

    def configure(self, source_id: int, **changes: Any) -> Source:
        """`changes` are fields of SourceOptions."""
        with self._store.transaction():
            before = self._services.source(source_id)
            old, new = before.options, _valid(replace(before.options, **changes))
            after = replace(before, options=new)
            if (old.action, old.schedule, old.firecrawl) != (
                new.action,
                new.schedule,
                new.firecrawl,
            ):
                after = replace(after, health=replace(after.health, next_due=None))
            if old.market != new.market or (old.archived and not new.archived):
                # Another market has other prices, and what happened while archived is no news.
                health = replace(after.health, next_due=None, last_full_run=None)
                after = replace(after, has_baseline=False, health=health)
                self._store.catalogue.silence(source_id)
            elif old.firecrawl and not new.firecrawl and before.usual_interval_s:
                self._store.catalogue.silence(source_id)  # Direct reading names sizes its own way.
            self._store.sources.save(before, after)
        return after

    def watch_closely(self, source_id: int, *, on: bool = True) -> Source:
        """Checks the source every minute for the next hour."""
        now = self._services.clock()
        with self._store.transaction():
            before = self._services.source(source_id)
            if on and not before.active:
                raise BadInput(f"{before.name} is skipped or archived; make it active first.")
            until = now + CLOSE_WATCH_SPAN if on else None
            due = now if on else before.health.next_due
            after = replace(before, health=replace(before.health, watch_until=until, next_due=due))
            self._store.sources.save(before, after)
        return after

    async def _first_reading(
        self, typed: str, scraper: str | None, options: dict[str, Any], effort: Effort
    ) -> Attempt | Source:
        """The source itself if it is followed already."""
        services, address = self._services, normalise_address(typed)
        if twin := self._store.sources.by_key(address_key(address)):
            return twin
        wanted = _valid(replace(SourceOptions(market=services.settings.country), **options))
        visit = self._reader.visit(Source(address, "", options=wanted), RunKind.FULL, effort)
        effort.progress(f"Looking at {urlsplit(address).netloc}")
        source = await services.scrapers.detect(address, visit, named=scraper, market=wanted.market)
        if twin := self._store.sources.by_key(address_key(source.url)):
            return twin
        source = replace(
            source,
            name=one_line(source.name) or urlsplit(source.url).netloc,
            options=replace(source.options, **{name: getattr(wanted, name) for name in options}),
        )
        attempt = await self._reader.read(source, RunKind.FULL, effort, visit)
        if attempt.snapshot is None and not isinstance(attempt.error, Closed):
            raise attempt.error or ShopError("The shop could not be read.")
        return attempt


def _valid(options: SourceOptions) -> SourceOptions:
    for schedule in filter(None, (options.schedule, options.full_schedule)):
        validate_schedule(schedule)
    if not 1 <= options.concurrency <= MAX_CONCURRENCY:
        raise BadInput(f"A source may make 1 to {MAX_CONCURRENCY} requests at a time.")
    return replace(options, market=market_code(options.market))
