"""Adding, changing and removing sources."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Struct

from coffeewidget.core.errors import (
    BadInput,
    Closed,
    CoffeeWidgetError,
    NotFound,
    Offline,
    RateLimited,
    ShopError,
    StorageError,
    Unreachable,
)
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.snapshots import PageReading
from coffeewidget.core.sources import (
    CLOSE_WATCH_SPAN,
    MAX_CONCURRENCY,
    MAX_NAME,
    UNDETECTED,
    RunKind,
    Source,
    SourceOptions,
    checked_name,
    market_code,
)
from coffeewidget.core.text import shorten
from coffeewidget.core.timing.schedules import validate_schedule
from coffeewidget.core.views import Suggestion
from coffeewidget.engine.large_readings import is_large
from coffeewidget.engine.leasing import lease_of
from coffeewidget.engine.lists.lines import AddressLine
from coffeewidget.engine.moving import Moved, Mover
from coffeewidget.engine.reading import (
    INTERACTIVE_RETRIES,
    NAMED_SCRAPER,
    Attempt,
    Effort,
    Progress,
    SourceReader,
)
from coffeewidget.engine.recording import Recorder
from coffeewidget.engine.services import Services
from coffeewidget.net.addresses import address_key, normalise_address, site_of

ROASTERS_FILE = "roasters.tsv"
MAX_PICTURE_BYTES = 3_000_000
PREVIEW_PAGES = 6
PREVIEW_KEPT_S = 60.0  # for the add that may follow, which then needs no request

_RESCHEDULING = ("action", "schedule", "firecrawl")

log = logging.getLogger(__name__)


class Preview(Struct, frozen=True):
    source: Source
    items: tuple[CoffeeItem, ...] = ()  # those read so far
    listed: int = 0  # all products seen, read or not
    closed: bool = False
    already_followed: bool = False
    waits_because: str | None = None  # It can be added, but not read just now.


@dataclass(frozen=True, slots=True)
class Added:
    source: Source
    new: bool  # False if it was followed already


class LineResult(Struct, frozen=True):
    line: AddressLine
    added: Added | None = None
    error: str | None = None


class SourceCommands:
    def __init__(self, services: Services, reader: SourceReader, recorder: Recorder) -> None:
        self._services = services
        self._store = services.store
        self._reader = reader
        self._recorder = recorder
        self._mover = Mover(services, reader, recorder)
        self._previewed: dict[str, Attempt] = {}

    async def preview(self, typed: str) -> Preview:
        """What adding would find. Stores no source."""
        effort = Effort(retries=0, page_budget=PREVIEW_PAGES)
        found = await self._first_reading(typed, None, {}, effort)
        if isinstance(found, Source):
            return Preview(found, already_followed=True)
        if self._must_wait(found):
            return Preview(found.source, waits_because=str(found.error))
        if found.snapshot is None:
            return Preview(found.source, closed=True)
        if found.snapshot.complete and not found.snapshot.unread and not found.error:
            self._previewed = {typed: found}
            asyncio.get_running_loop().call_later(PREVIEW_KEPT_S, self._previewed.clear)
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

        One that throttles us, or any while we are offline, is kept as waiting.
        `options` are fields of SourceOptions.
        """
        effort = Effort(retries=INTERACTIVE_RETRIES, progress=progress)
        previewed = None if scraper or options else self._previewed.pop(typed, None)
        found = previewed or await self._first_reading(typed, scraper, options, effort)
        if isinstance(found, Source):
            return Added(found, new=False)
        fingerprint = self._services.fingerprint()
        with self._store.transaction():
            added = self._store_source(found.source)
            generation = self._services.healer.generation  # The reading used no stored ids.
            attempt = replace(found, source=added.source, generation=generation)
            if added.new and scraper and added.source.scraper == UNDETECTED:
                self._store.sources.save_notes(added.source.id, {NAMED_SCRAPER: scraper})
            if added.new and not is_large(attempt):
                self._recorder.commit(attempt, fingerprint)
        if added.new and is_large(attempt):
            # From here on it is followed: if this is cut short, its next check does the rest.
            progress("Storing its products")
            with await lease_of(self._store, added.source.id):
                await self._recorder.record(attempt, fingerprint)
        return replace(added, source=self._services.source(added.source.id))

    def add_waiting(self, typed: str, name: str = "") -> Added:
        """Stores the address without a request. Its first check detects it, and is silent."""
        address = normalise_address(typed)
        with self._store.transaction():
            return self._store_source(self._undetected(address, {}, name))

    def withdraw(self, source_ids: Iterable[int]) -> list[int]:
        """Removes those of them that are still waiting, and returns their ids."""
        with self._store.transaction():
            sources = filter(None, map(self._store.sources.get, source_ids))
            waiting = [source.id for source in sources if source.is_waiting]
            for source_id in waiting:
                self._store.sources.remove(source_id)
        for source_id in waiting:
            self._store.leases.forget(source_id)
        return waiting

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
        address = normalise_address(typed)
        scrapers = self._services.scrapers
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

    def rename(self, source_id: int, typed: str | None) -> Source:
        """The name stays, whatever the shop calls itself. Without one, the shop's own is back."""
        name = checked_name(typed)
        with self._store.transaction():
            before = self._services.source(source_id)
            after = before.renamed(name)
            self._store.sources.save(before, after)
        return after

    async def move(
        self,
        source_id: int,
        typed: str | None = None,
        *,
        scraper: str | None = None,
        progress: Progress = lambda message: None,
    ) -> Moved:
        """To a new address; without one, the source is detected afresh where it is."""
        return await self._mover.move(source_id, typed, scraper, progress)

    def configure(self, source_id: int, **changes: Any) -> Source:
        """`changes` are fields of SourceOptions."""
        with self._store.transaction():
            before = self._services.source(source_id)
            old = before.options
            new = checked_options(replace(old, **changes))
            after = replace(before, options=new)
            if any(getattr(old, name) != getattr(new, name) for name in _RESCHEDULING):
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

    def pause(self, *, paused: bool = True) -> None:
        """The scheduler's checks of all sources."""
        self._store.state.pause(paused)

    def suggested(self) -> list[Suggestion]:
        """The roasters that the app knows of and that are not followed, in the file's order."""
        try:
            text = (self._services.dictionaries.bundled / ROASTERS_FILE).read_text("utf-8-sig")
        except OSError as error:
            log.warning("No roasters can be suggested: %s", error)
            return []
        rows = [line.split("\t")[:3] for line in text.splitlines()[1:] if "\t" in line]
        listed = [Suggestion(*row) for row in rows]
        followed = self._store.sources.all()
        sites = {site_of(source.url) for source in followed}
        keys = {address_key(source.url) for source in followed}
        return [s for s in listed if site_of(s.url) not in sites or address_key(s.url) not in keys]

    async def picture(self, source_id: int, url: str) -> bytes:
        """A product's picture, fetched with the same manners as its shop."""
        source = self._services.source(source_id)
        visit = self._services.fetcher.visit(
            source.url, obey_robots=source.options.obey_robots, retries=0
        )
        reply = await visit.get(url, max_bytes=MAX_PICTURE_BYTES, keep=False, accept="image/*")
        if not reply.ok:
            raise NotFound(f"The shop has no picture there (status {reply.status}).")
        return reply.body

    def watch_closely(self, source_id: int, *, on: bool = True) -> Source:
        """Checks the source as often as it may be, for the next hour."""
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
        address = normalise_address(typed)
        if twin := self._store.sources.by_key(address_key(address)):
            return twin
        waiting = self._undetected(address, options)
        attempt = self._reader.begin(waiting, RunKind.FULL, effort)
        effort.progress(f"Looking at {site_of(address)}")
        found = await self._reader.detect(attempt, named=scraper)
        if twin := self._store.sources.by_key(address_key(found.source.url)):
            return twin
        if found.error is None:
            found = await self._reader.scrape(found, effort)
        if self._must_wait(found):
            return replace(attempt, error=found.error)
        if found.snapshot is None and not isinstance(found.error, Closed):
            raise found.error or ShopError("The shop could not be read.")
        return replace(found, market=found.source.options.market)

    def _must_wait(self, attempt: Attempt) -> bool:
        offline = Unreachable if self._services.system_offline else Offline
        return attempt.snapshot is None and isinstance(attempt.error, RateLimited | offline)

    def _undetected(self, address: str, options: dict[str, Any], name: str = "") -> Source:
        chosen = checked_options(
            replace(SourceOptions(market=self._services.settings.country), **options)
        )
        return Source(
            address, UNDETECTED, shorten(name, MAX_NAME) or site_of(address), options=chosen
        )

    def _store_source(self, source: Source) -> Added:
        key = address_key(source.url)
        if twin := self._store.sources.by_key(key):
            return Added(twin, new=False)
        return Added(self._store.sources.add(source, key), new=True)


def checked_options(options: SourceOptions) -> SourceOptions:
    for schedule in filter(None, (options.schedule, options.full_schedule)):
        validate_schedule(schedule)
    if not 1 <= options.concurrency <= MAX_CONCURRENCY:
        raise BadInput(f"A source may make 1 to {MAX_CONCURRENCY} requests at a time.")
    return replace(options, market=market_code(options.market))
