"""The first half of a check: reading a source, without changing the store."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from datetime import datetime

from coffeewidget.core.errors import (
    BadInput,
    KeyringUnavailable,
    NoProductAfterAll,
    ShopError,
    StorageError,
    TooLarge,
)
from coffeewidget.core.products import CoffeeItem, Variant
from coffeewidget.core.snapshots import Snapshot
from coffeewidget.core.sources import (
    MAX_NAME,
    MAX_PRODUCTS,
    UNDETECTED,
    RunKind,
    Scope,
    Source,
    SourceOptions,
)
from coffeewidget.core.system.threads import in_thread
from coffeewidget.core.text import one_line, shorten
from coffeewidget.core.timing.health import stopped_for_good
from coffeewidget.engine.services import Services
from coffeewidget.net.addresses import is_web_link, site_of
from coffeewidget.net.shopify_traffic import NeedsShopifyQueue, Urgency
from coffeewidget.net.visit import CacheUse, Visit
from coffeewidget.scrapers.base import SHOPIFY_SCRAPERS, FirecrawlAccess, ScrapeJob
from coffeewidget.scrapers.refusals import is_block_page

FIRECRAWL_KEY = "firecrawl"
NAMED_SCRAPER = "named scraper"  # in the notes of a source that waits to be detected
# Someone is waiting for the answer, so a dead host is not tried for half a minute.
INTERACTIVE_RETRIES = 1

Progress = Callable[[str], None]

log = logging.getLogger(__name__)

_CACHE_USE = {RunKind.LIGHT: CacheUse.REVALIDATE, RunKind.CACHE: CacheUse.ONLY}
_LARGEST_NUMBER = 10**9


@dataclass(frozen=True, slots=True, kw_only=True)
class Effort:
    exhaustive: bool = False  # every known product, not a rotation's share
    retries: int | None = None
    page_budget: int | None = None
    urgency: Urgency = Urgency.ASKED
    progress: Progress = lambda message: None


@dataclass(frozen=True, slots=True)
class Attempt:
    source: Source  # with another scraper, if the old one had stopped working
    kind: RunKind
    started: datetime
    visit: Visit
    generation: int  # of the data, which a repair or a restore replaces
    snapshot: Snapshot | None = None
    market: str | None = None  # as the user had set it when the attempt began
    error: ShopError | None = None  # why nothing was read, or not all
    moves: bool = False  # The user has given the source this address, or had it detected afresh.


class SourceReader:
    def __init__(self, services: Services) -> None:
        self._services = services

    def visit(self, source: Source, kind: RunKind, effort: Effort) -> Visit:
        services = self._services
        fetcher = services.fetcher
        settings = services.settings
        fetcher.options = replace(
            fetcher.options, contact=settings.contact, retries=settings.retries
        )
        visit = fetcher.visit(
            source.url,
            archive=services.store.replies(source.id) if source.id else None,
            cache=_CACHE_USE.get(kind, CacheUse.REFRESH),
            obey_robots=source.options.obey_robots,
            concurrency=source.options.concurrency,
            retries=0 if services.system_offline else effort.retries,
            urgency=effort.urgency,
        )
        if source.scraper in SHOPIFY_SCRAPERS:
            visit.expect_shopify(source.url)
        visit.know_block_pages_by(is_block_page)
        return visit

    def begin(self, source: Source, kind: RunKind, effort: Effort) -> Attempt:
        visit = self.visit(source, kind, effort)
        services = self._services
        generation = services.healer.generation
        market = source.options.market
        return Attempt(source, kind, services.clock(), visit, generation, market=market)

    async def read(self, source: Source, kind: RunKind, effort: Effort) -> Attempt:
        attempt = self.begin(source, kind, effort)
        may_change = kind in (RunKind.LIGHT, RunKind.FULL)
        if may_change and source.scraper == UNDETECTED:
            named = self._services.store.sources.notes(source.id).get(NAMED_SCRAPER)
            detected = await self.detect(attempt, named=named)
            return detected if detected.error else await self.scrape(detected, effort)
        first = await self.scrape(attempt, effort)
        if not may_change or not _way_is_gone(first):
            return first
        other = await self.detect(attempt)
        if other.source.scraper != UNDETECTED and is_read_anew(source, other.source):
            second = await self.scrape(other, effort)
            if second.snapshot and second.snapshot.present and not second.error:
                log.info("%s is now read as %s", source.url, other.source.scraper)
                return second
        return first

    async def describe(self, items: Iterable[CoffeeItem]) -> tuple[CoffeeItem, ...]:
        described = []
        for item in items:
            described.append(_storable(self._services.reader.describe(item)))
            await asyncio.sleep(0)  # A large catalogue must not hold up toasts or quitting.
        return tuple(described)

    async def scrape(self, attempt: Attempt, effort: Effort) -> Attempt:
        try:
            snapshot = await self._services.scrapers.scrape(await self._job(attempt, effort))
            if len(snapshot.present) > MAX_PRODUCTS:
                raise TooLarge(
                    f"This shop lists over {MAX_PRODUCTS:,} products; follow a part of it."
                )
            name = snapshot.shop_name and shorten(snapshot.shop_name, MAX_NAME)
            snapshot = replace(snapshot, items=await self.describe(snapshot.items), shop_name=name)
        except ShopError as error:
            return replace(attempt, error=error.with_traceback(None))
        except (BadInput, KeyringUnavailable) as error:
            return replace(attempt, error=ShopError(str(error)))
        except (StorageError, NeedsShopifyQueue):
            raise
        except Exception as error:
            if await self._services.healer.heal():
                raise  # A stored value was damaged, and the check is tried again.
            log.exception("Reading %s failed", attempt.source.url)
            cause = f"coffeewidget failed on this shop ({type(error).__name__}); the log says more."
            return replace(attempt, error=ShopError(cause))
        return replace(attempt, snapshot=snapshot, error=snapshot.problem)

    async def _job(self, attempt: Attempt, effort: Effort) -> ScrapeJob:
        source = attempt.source
        store = self._services.store
        stored = store.sources.get(source.id)
        continues = stored is not None and not is_read_anew(stored, source)
        return ScrapeJob(
            source=source,
            visit=attempt.visit,
            now=attempt.started,
            known=store.catalogue.listed(source.id) if continues else {},
            notes=store.sources.notes(source.id) if continues else {},
            full=attempt.kind is not RunKind.LIGHT,
            exhaustive=effort.exhaustive,
            first_reading=not source.has_baseline,
            page_budget=effort.page_budget,
            progress=effort.progress,
            firecrawl=await self._firecrawl(attempt),
        )

    async def _firecrawl(self, attempt: Attempt) -> FirecrawlAccess | None:
        if not attempt.source.options.firecrawl or attempt.kind is RunKind.CACHE:
            return None
        services = self._services
        key = await in_thread(lambda: services.secrets.get(FIRECRAWL_KEY))
        if not key:
            raise BadInput(
                "Firecrawl is on for this source, but has no key; set one or switch it off."
            )
        return FirecrawlAccess(
            key, services.settings.firecrawl_monthly_credits, services.store.credits
        )

    async def detect(self, attempt: Attempt, *, named: str | None = None) -> Attempt:
        """The attempt with the scraper that suits the source now, or with why none was found."""
        source = attempt.source
        try:
            found = await self._services.scrapers.detect(
                source.url, attempt.visit, named=named, market=source.options.market
            )
        except ShopError as error:
            return replace(attempt, error=error.with_traceback(None))
        other = replace(
            source,
            scraper=found.scraper,
            url=found.url,
            scope=found.scope,
            currency=found.currency,
            usual_interval_s=found.usual_interval_s,
            caution=found.caution,
        )
        if source.scraper == UNDETECTED:
            has_own_name = found.name != site_of(found.url)
            name = shorten(found.name, MAX_NAME) if has_own_name else source.name
            other = replace(other, name=name, options=with_choices(found.options, source.options))
        return replace(attempt, source=other, kind=RunKind.FULL)


def with_choices(detected: SourceOptions, chosen: SourceOptions) -> SourceOptions:
    """What detection suggests, but for the options that the user has changed."""
    changed = {
        field.name: value
        for field in fields(chosen)
        if (value := getattr(chosen, field.name)) != field.default
    }
    return replace(detected, **changed)


def is_read_anew(before: Source, after: Source) -> bool:
    """By another scraper, or as a listing where it was taken for one product."""
    was_no_product = before.scope is Scope.PRODUCT and after.scope is Scope.COLLECTION
    return before.scraper != after.scraper or was_no_product


def _way_is_gone(attempt: Attempt) -> bool:
    if attempt.error is None or attempt.snapshot:
        return False
    if isinstance(attempt.error, NoProductAfterAll):
        return True
    return stopped_for_good(attempt.source.health, attempt.started, attempt.error)


def _storable(item: CoffeeItem) -> CoffeeItem:
    """The last gate for what a shop sent: one-line names, web links, and sane numbers."""
    return replace(
        item,
        title=one_line(item.title),
        url=item.url if is_web_link(item.url) else "",
        review_count=_sane(item.review_count),
        variants=tuple(map(_storable_variant, item.variants)),
    )


def _storable_variant(variant: Variant) -> Variant:
    return replace(
        variant,
        title=one_line(variant.title),
        price=variant.price if variant.price and variant.price.amount > 0 else None,
        weight_g=_sane(variant.weight_g),
        pack_count=_sane(variant.pack_count),
    )


def _sane(number: int | None) -> int | None:
    return number if number is not None and 0 <= number < _LARGEST_NUMBER else None
