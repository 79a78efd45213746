"""Checks sources: lease, read, record."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from coffeewidget.core.errors import BadInput, ShopError, ShopifyPaused, StorageError
from coffeewidget.core.sources import Action, Run, RunKind, Source, Status
from coffeewidget.core.timing.cadence import run_kind
from coffeewidget.engine.housekeeping import tidy_if_due
from coffeewidget.engine.lanes import PLACES, Lane, in_turn
from coffeewidget.engine.leasing import lease_of
from coffeewidget.engine.reading import Effort, SourceReader
from coffeewidget.engine.recording import CheckReport, Recorder
from coffeewidget.engine.services import Services
from coffeewidget.engine.writes import Writes
from coffeewidget.net.shopify_traffic import NeedsShopifyQueue, Urgency

REVIEWS_PER_CHECK = 3

log = logging.getLogger(__name__)


class Checker:
    def __init__(self, services: Services, reader: SourceReader, recorder: Recorder) -> None:
        self._services = services
        self._store = services.store
        self._reader = reader
        self._recorder = recorder
        self._writes = Writes(services)

    async def check(
        self,
        source_id: int,
        effort: Effort,
        *,
        kind: RunKind | None = None,
        only_if_due: bool = False,
    ) -> CheckReport | None:
        """Waits for any other check of the source. None if there is nothing to check after all.

        Raises NeedsShopifyQueue only for an effort that is to stay outside that queue.
        """
        work = partial(self._check, source_id, effort, kind, only_if_due=only_if_due)
        return await self._services.healer.retrying(work)  # A bad stored value is mended first.

    async def _check(
        self, source_id: int, effort: Effort, kind: RunKind | None, *, only_if_due: bool
    ) -> CheckReport | None:
        services = self._services
        with await lease_of(self._store, source_id):
            self._writes.catch_up()  # A star that waited decides what alerts.
            source = self._store.sources.get(source_id)
            now = services.clock()
            if source is None or (only_if_due and not self._store.sources.is_due(source_id, now)):
                return None
            fingerprint = services.fingerprint()
            kind = kind or run_kind(source, now, services.settings, fingerprint)
            try:
                attempt = await self._reader.read(source, kind, effort)
            except NeedsShopifyQueue:
                self._store.sources.save(source, replace(source, shopify_cost=1))
                raise
            report = await self._recorder.record(attempt, fingerprint)
        if report and report.source.health.error_code:
            log.warning("%s: %s", source.url, report.source.health.error)
        return report

    async def check_all(
        self, sources: Sequence[Source], effort: Effort, *, kind: RunKind | None = None
    ) -> list[CheckReport]:
        """Each with its reviews. The reports are in the order of `sources`."""
        places = {lane: asyncio.Semaphore(count) for lane, count in PLACES.items()}
        reports: dict[int, CheckReport] = {}

        async def check_one(source: Source) -> None:
            def progress(message: str) -> None:
                effort.progress(f"[{len(reports)}/{len(sources)}] {source.name}: {message}")

            async with places[Lane.of(source, asked=True)]:
                progress("in Shopify's queue" if source.shopify_cost else "checking")
                try:
                    report = await self.check(
                        source.id, replace(effort, progress=progress), kind=kind
                    )
                    if report:
                        reports[source.id] = report
                    if report and report.run.kind not in (RunKind.CACHE, RunKind.VERIFY):
                        await self.refresh_reviews(report.source)
                except StorageError as error:
                    # What the other sources found is stored, and must still be reported.
                    reports.setdefault(source.id, self._unsaved(source, error))

        await asyncio.gather(*map(check_one, in_turn(sources, self._services)))
        return [reports[source.id] for source in sources if source.id in reports]

    async def probe_shopify(self, effort: Effort) -> CheckReport | None:
        """Checks one Shopify shop without sitting out our own pause. None if none is followed."""
        sources = [
            source
            for source in self._store.sources.all()
            if source.shopify_cost and source.active and source.options.action is Action.DOWNLOAD
        ]
        if not sources:
            return None
        self._services.fetcher.shopify.cut_pause_short()
        report = await self.check(in_turn(sources, self._services)[0].id, effort)
        with self._store.transaction():
            for source in self._store.sources.all():
                # Their next check finds the pause over, or says how long the new one is.
                if source.shopify_cost and source.health.error_code == ShopifyPaused.code:
                    due = replace(source, health=replace(source.health, next_due=None))
                    self._store.sources.save(source, due)
        return report

    def tidy_if_due(self) -> str | None:
        """A warning for as long as the data cannot be kept under its cap."""
        return tidy_if_due(self._services)

    async def refresh_reviews(self, source: Source) -> bool:
        """Apart from the check, so that no alert waits for it. Whether any were read."""
        return await self._services.healer.retrying(lambda: self._refresh_reviews(source))

    async def _refresh_reviews(self, source: Source) -> bool:
        clock = self._services.clock
        was_downloaded = source.options.action is Action.DOWNLOAD
        if source.health.status is not Status.COMPLETED or not was_downloaded:
            return False
        due = self._store.reviews.due(source.id, clock(), REVIEWS_PER_CHECK)
        effort = Effort(retries=0, urgency=Urgency.ROUTINE)
        for product_id in due:
            if (product := self._store.catalogue.product(product_id)) is None:
                continue
            item = product.item
            visit = self._reader.visit(replace(source, id=0), RunKind.FULL, effort)
            try:
                item = await self._services.scrapers.reviews(source, item, visit)
            except (ShopError, BadInput) as error:
                log.info("No reviews for %s this week: %s", item.url, error)
            except StorageError:
                raise
            except Exception:
                log.exception("Reading the reviews of %s failed", item.url)
            self._store.reviews.save(product_id, item, clock())
        return bool(due)

    def _unsaved(self, source: Source, error: StorageError) -> CheckReport:
        failed = Status.FAILED
        health = replace(source.health, status=failed, error=str(error), error_code=error.code)
        run = Run(self._services.clock(), RunKind.LIGHT, failed, detail=str(error))
        return CheckReport(replace(source, health=health), run)
