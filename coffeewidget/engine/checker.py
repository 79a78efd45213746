"""One check of one source: lease, read, record."""

import asyncio
import logging
from dataclasses import replace

from coffeewidget.core.cadence import run_kind
from coffeewidget.core.errors import BadInput, ShopError, StorageError
from coffeewidget.core.sources import Action, RunKind, Source, Status
from coffeewidget.engine.reading import Effort, SourceReader
from coffeewidget.engine.recording import CheckReport, Recorder
from coffeewidget.engine.services import Services

REVIEWS_PER_CHECK = 3
LEASE_POLL_S = 0.1

log = logging.getLogger(__name__)


class Checker:
    def __init__(self, services: Services, reader: SourceReader, recorder: Recorder) -> None:
        self._services, self._reader, self._recorder = services, reader, recorder

    async def check(
        self,
        source_id: int,
        effort: Effort,
        *,
        kind: RunKind | None = None,
        only_if_due: bool = False,
    ) -> CheckReport | None:
        """Waits for any other check of the source. None if there is nothing to check after all."""
        services, store = self._services, self._services.store
        while (lease := store.leases.take(source_id)) is None:
            await asyncio.sleep(LEASE_POLL_S)
        with lease:
            source, now = store.sources.get(source_id), services.clock()
            if source is None or (only_if_due and source_id not in store.sources.due(now)):
                return None
            fingerprint = services.fingerprint()
            kind = kind or run_kind(source, now, services.settings, fingerprint)
            attempt = await self._reader.read(source, kind, effort)
            report = self._recorder.record(attempt, fingerprint)
        if report and report.source.health.error_code:
            log.warning("%s: %s", source.url, report.source.health.error)
        return report

    async def refresh_reviews(self, source: Source) -> bool:
        """Apart from the check, so that no alert waits for it. Whether any were read."""
        store, clock = self._services.store, self._services.clock
        if (
            source.health.status is not Status.COMPLETED
            or source.options.action is not Action.DOWNLOAD
        ):
            return False
        due = store.reviews.due(source.id, clock(), REVIEWS_PER_CHECK)
        for product_id in due:
            if (product := store.catalogue.product(product_id)) is None:
                continue
            item = product.item
            visit = self._reader.visit(replace(source, id=0), RunKind.FULL, Effort(retries=0))
            try:
                item = await self._services.scrapers.reviews(source, item, visit)
            except (ShopError, BadInput) as error:
                log.info("No reviews for %s this week: %s", item.url, error)
            except StorageError:
                raise
            except Exception:
                log.exception("Reading the reviews of %s failed", item.url)
            store.reviews.save(product_id, item, clock())
        return bool(due)
