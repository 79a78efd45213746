"""The second half of a check: one transaction for state, events, replies and the next due time."""

from dataclasses import replace
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from msgspec import Struct

from coffeewidget.core.changes.diff import Changes
from coffeewidget.core.errors import (
    Closed,
    DatabaseFault,
    NotFound,
    Offline,
    RateLimited,
    ShopifyPaused,
    Unreachable,
)
from coffeewidget.core.events import EventKind, StockChangeEvent, Verdict
from coffeewidget.core.snapshots import Snapshot
from coffeewidget.core.sources import (
    UNDETECTED,
    Action,
    Health,
    Run,
    RunKind,
    Scope,
    Source,
    SourceOptions,
    Status,
)
from coffeewidget.core.text import counted, first_few
from coffeewidget.core.timing import health as transitions
from coffeewidget.core.timing.cadence import next_due
from coffeewidget.core.timing.freshness import is_stale
from coffeewidget.core.timing.shopify_pace import ShopifyPace
from coffeewidget.engine.changes import ChangeRecorder
from coffeewidget.engine.large_readings import is_large, without_bulk
from coffeewidget.engine.reading import Attempt, is_read_anew, with_choices
from coffeewidget.engine.services import Services
from coffeewidget.net.addresses import address_key
from coffeewidget.store.moves import Moves
from coffeewidget.store.told import note_told

SOONEST_RETRY = timedelta(minutes=1)
IF_MOVED = "If it has a new address, move the roaster there: its stars and history stay."


class CheckReport(Struct, frozen=True):
    source: Source
    run: Run
    events: tuple[StockChangeEvent, ...] = ()
    differences: tuple[StockChangeEvent, ...] = ()  # what a verifying run found, and did not store
    products_changed: bool = False


class Recorder:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store
        self._changes = ChangeRecorder(services)
        self.moves = Moves(self._store, lambda title: services.reader.read_title(title))

    async def record(self, attempt: Attempt, fingerprint: str) -> CheckReport | None:
        """As `commit`, without holding up the rest of the app. It needs the source's lease."""
        if attempt.snapshot and is_large(attempt):
            with self._store.transaction():
                if (before := self._stored(attempt)) is None:
                    return None
                source = self._prepare(before, attempt, attempt.snapshot)
                self._store.sources.save(before, source.named_as(before))
            bulky = attempt.snapshot
            attempt = replace(attempt, market=source.options.market, moves=False)
            attempt = replace(attempt, snapshot=await without_bulk(self._services, attempt, bulky))
        return self.commit(attempt, fingerprint)

    def commit(self, attempt: Attempt, fingerprint: str) -> CheckReport | None:
        """None if the source is gone, or was given another market while it was being read."""
        store = self._store
        now = self._services.clock()
        with store.transaction():
            if (before := self._stored(attempt)) is None:
                return None
            source = before
            changes = Changes()
            events: list[StockChangeEvent] = []
            verifying = attempt.kind is RunKind.VERIFY
            if attempt.snapshot and verifying:
                changes = self._changes.diff(source, attempt.snapshot, now)[1]
            elif attempt.snapshot:
                source = self._prepare(source, attempt, attempt.snapshot)
                source, changes, events = self._changes.apply(
                    source, attempt, attempt.snapshot, now
                )
                source = self._with_lost_stars(source.named_as(before))
            elif isinstance(attempt.error, Closed) and store.catalogue.is_empty(source.id):
                source = replace(source, has_baseline=True)
            if not verifying:
                store.replies(source.id).save(attempt.visit.fresh, attempt.visit.failed)

            source = replace(
                source,
                health=self._health(source, attempt, changes, now),
                shopify_cost=_shopify_cost(source, attempt),
            )
            is_failing = self._has_begun_failing(before, source, attempt, now)
            if is_failing:
                source = replace(source, health=replace(source.health, failure_told=True))
            source = self._schedule(source, attempt, changes, fingerprint, now)
            failing = self._tell_failing(source, attempt, now) if is_failing else []
            if before.health.failure_told and not source.health.failure_told:
                store.events.clear_failing(source.id)
            last_read = before.health.last_success
            if last_read and source.health.last_success != last_read and is_stale(last_read, now):
                store.browse.note_gap(source.id, last_read, now)
            store.sources.save(before, source)
            differences = tuple(changes.events) if verifying else ()
            run = _run(attempt, source.health, differences, now)
            store.sources.log_run(source.id, run)
        note_told(store.folder, source, (*events, *failing))
        changed = bool(changes.products) and not verifying
        return CheckReport(source, run, (*events, *failing), differences, changed)

    def _stored(self, attempt: Attempt) -> Source | None:
        """The source that the attempt is for, if it is still wanted."""
        if attempt.generation != self._services.healer.generation:  # Ids may mean other shops now.
            raise DatabaseFault("The data was mended or restored during the check; check again.")
        source = self._store.sources.get(attempt.source.id)
        if source is None or source.options.market != attempt.market:
            return None
        if attempt.snapshot and source.is_waiting and self._twin(attempt.source):
            self._store.sources.remove(source.id)  # Its address has led to a shop that is followed.
            return None
        return source

    def _prepare(self, source: Source, attempt: Attempt, snapshot: Snapshot) -> Source:
        """A new address, or a new way of reading a shop, is no change in the shop."""
        read_as = attempt.source
        if not (attempt.moves or is_read_anew(source, read_as)):
            if attempt.kind is not RunKind.CACHE:
                self.moves.take_up(source.id, snapshot)
            return source
        if read_as.url != source.url:
            self._store.preferences.move_roaster(source.url, read_as.url)
            if not self._twin(read_as):
                self._store.sources.set_key(source.id, address_key(read_as.url))
        if attempt.moves:
            self.moves.forget_old_address(source.id)
        if source.scope is Scope.PRODUCT and read_as.scope is not Scope.PRODUCT:
            read_as = replace(read_as, product_id=None)
        source = replace(
            read_as,
            options=_options_after(source, read_as, moves=attempt.moves),
            health=source.health,
            has_baseline=source.has_baseline and not attempt.moves,
        )
        if not self._store.catalogue.is_empty(source.id):
            source = replace(source, has_baseline=False)
            self.moves.carry_over(source.id, snapshot, self._services.clock())
        return source

    def _with_lost_stars(self, source: Source) -> Source:
        """A star that can no longer alert must not look as if it could."""
        if not (titles := self.moves.starred_left_behind(source.id)):
            return source
        lost = f"Starred, but not listed since the shop moved: {first_few(titles)}."
        warning = " ".join(filter(None, [source.health.warning, lost]))
        return replace(source, health=replace(source.health, warning=warning))

    def _twin(self, source: Source) -> bool:
        other = self._store.sources.by_key(address_key(source.url))
        return other is not None and other.id != source.id

    def _health(self, source: Source, attempt: Attempt, changes: Changes, now: datetime) -> Health:
        health = source.health
        error = attempt.error
        snapshot = attempt.snapshot
        if isinstance(error, Closed):
            return transitions.after_success(health, now, Status.CLOSED, str(error))
        if error and self._offline(source, attempt, now):
            return transitions.while_offline(health, now)
        if error or not snapshot:
            assert error
            failure = Unreachable(str(error)) if isinstance(error, Offline) else error
            if isinstance(error, NotFound) and not snapshot and source.has_baseline:
                failure = NotFound(f"{error} {IF_MOVED}")
            is_early = health.next_due is not None and now < health.next_due
            kept_waiting = isinstance(error, RateLimited) and not attempt.visit.requests
            known_wait = kept_waiting and is_early and health.status is Status.THROTTLED
            return transitions.after_failure(health, now, failure, counts=not known_wait)
        status = Status.COMPLETED
        note = None
        if snapshot.complete and not snapshot.present:
            what = (
                "does not list this product" if source.scope is Scope.PRODUCT else "lists nothing"
            )
            status = Status.CLOSED
            note = snapshot.warning or f"The shop {what} at the moment."
            health = replace(health, warning=None)
        elif changes.doubted:
            hours = self._services.settings.thresholds.mass_absence_hours
            status = Status.NEEDS_REFRESH
            note = f"{counted(changes.doubted, 'product')} went missing at once, "
            note += f"which is believed only after {hours:g} hours."
        elif not snapshot.complete:
            status = Status.NEEDS_REFRESH
            note = snapshot.warning or "Only a part of the shop was read."
        if attempt.kind is RunKind.CACHE and source.options.action is not Action.CACHE_ONLY:
            # One look at old replies does not show that a failing shop has recovered.
            return replace(health, status=status, error=note, error_code=None)
        return transitions.after_success(health, now, status, note)

    def _offline(self, source: Source, attempt: Attempt, now: datetime) -> bool:
        if not isinstance(attempt.error, Unreachable):
            return False
        host = urlsplit(source.url).netloc
        others = [s.health for s in self._store.sources.all() if urlsplit(s.url).netloc != host]
        # The system's word is weighed like a missing route: it can be wrong behind a VPN.
        error = Offline() if self._services.system_offline else attempt.error
        return transitions.seems_offline(error, source.health, others, now)

    def _has_begun_failing(
        self, before: Source, source: Source, attempt: Attempt, now: datetime
    ) -> bool:
        health = source.health
        if health.failure_told or health.failures <= before.health.failures:
            return False
        never_served = isinstance(attempt.error, ShopifyPaused) and attempt.error.never_served
        thresholds = self._services.settings.thresholds
        return never_served or transitions.is_failing(health, now, thresholds)

    def _tell_failing(
        self, source: Source, attempt: Attempt, now: datetime
    ) -> list[StockChangeEvent]:
        health = source.health
        verdict = Verdict(True, f"{counted(health.failures, 'check')} in a row failed")
        if isinstance(attempt.error, ShopifyPaused) and any(
            other.shopify_cost
            and other.health.failure_told
            and other.health.error_code == ShopifyPaused.code
            for other in self._store.sources.all()
        ):
            verdict = Verdict(False, "Shopify's refusal was told for another shop")
        # The event outlives the next try, so it names none.
        detail = attempt.error.reason if isinstance(attempt.error, RateLimited) else health.error
        event = StockChangeEvent(EventKind.SOURCE_FAILING, now, "", "", verdict, detail=detail)
        return self._store.events.add(source, [event], {})

    def _schedule(
        self, source: Source, attempt: Attempt, changes: Changes, fingerprint: str, now: datetime
    ) -> Source:
        services = self._services
        health = source.health
        if attempt.kind is RunKind.FULL and attempt.snapshot:
            health = replace(health, last_full_run=now)
            source = replace(source, dictionaries=fingerprint)
            if source.options.action is attempt.source.options.action is Action.FORCE_REFRESH:
                source = replace(source, options=replace(source.options, action=Action.DOWNLOAD))
        elif attempt.kind is RunKind.LIGHT and changes.repriced:
            health = replace(health, last_full_run=None)  # A full run asks for the currency again.
        snapshot = attempt.snapshot
        partly_read = bool(snapshot and (snapshot.items or snapshot.unchanged))
        pace = services.shopify_pace() if source.shopify_cost else ShopifyPace()
        chance = services.rng.random()
        due = next_due(source, now, services.settings, chance, partly_read=partly_read, pace=pace)
        if snapshot and snapshot.follow_up and source.has_baseline:
            due = now
        if isinstance(error := attempt.error, RateLimited):
            due = _after_wait(error, source, due, now)
            health = replace(health, error=str(RateLimited(error.reason, until=due, now=now)))
        return replace(source, health=replace(health, next_due=due))


def _options_after(source: Source, read_as: Source, *, moves: bool) -> SourceOptions:
    if source.scraper == UNDETECTED:
        return with_choices(read_as.options, source.options)
    options = replace(source.options, market=read_as.options.market) if moves else source.options
    # A product that is followed alone is followed whatever it is.
    is_alone = read_as.scope is Scope.PRODUCT
    if is_alone != (source.scope is Scope.PRODUCT):
        return replace(options, all_products=is_alone)
    return options


def _after_wait(error: RateLimited, source: Source, usual: datetime, now: datetime) -> datetime:
    if isinstance(error, ShopifyPaused):
        return error.until
    if not source.has_baseline and source.health.failures <= 1:
        return max(error.until, now + SOONEST_RETRY)  # The user is waiting for its first reading.
    return max(error.until, usual)


def _shopify_cost(source: Source, attempt: Attempt) -> int:
    requests = attempt.visit.shopify_requests
    if requests is None:
        return 0
    # Other runs ask for more, or for less, than the next check will.
    is_usual = attempt.kind is RunKind.LIGHT and attempt.error is None
    return max(requests if is_usual else source.shopify_cost, 1)


def _run(
    attempt: Attempt, health: Health, differences: tuple[StockChangeEvent, ...], now: datetime
) -> Run:
    detail = health.error
    if attempt.kind is RunKind.VERIFY and not detail:
        named = [f"{e.kind.replace('_', ' ')} {e.title}".strip() for e in differences[:10]]
        detail = f"{counted(len(differences), 'difference')} from the store"
        detail += f": {'; '.join(named)}" if named else ""
    return Run(
        attempt.started,
        attempt.kind,
        Offline.code if health.error_code == Offline.code else health.status,
        max((now - attempt.started).total_seconds(), 0),
        attempt.visit.requests,
        attempt.visit.bytes_received,
        len(attempt.snapshot.present) if attempt.snapshot else 0,
        detail,
    )
