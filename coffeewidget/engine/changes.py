"""Compares a snapshot with the store, and stores what changed."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import cache

from coffeewidget.core.alerts.interests import Interests
from coffeewidget.core.bag import Bag
from coffeewidget.core.changes.diff import Changes, diff
from coffeewidget.core.changes.echoes import told_first, was_there_before
from coffeewidget.core.changes.listings import without_stand_ins
from coffeewidget.core.changes.policy import Policy
from coffeewidget.core.changes.titles import TitleTerm
from coffeewidget.core.events import NEW_HARVEST, Candidate, EventKind, StockChangeEvent, Verdict
from coffeewidget.core.known import KnownCatalogue, KnownProduct
from coffeewidget.core.matching import is_new_harvest
from coffeewidget.core.snapshots import Snapshot
from coffeewidget.core.sources import RunKind, Scope, Source
from coffeewidget.core.text import counted, one_line
from coffeewidget.engine.reading import Attempt
from coffeewidget.engine.services import Services
from coffeewidget.store.store import Store
from coffeewidget.store.told import without_repeats
from coffeewidget.store.twins import find_twins, sources_of_the_shop


class ChangeRecorder:
    """Works inside the transaction of a check."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def diff(
        self, source: Source, snapshot: Snapshot, now: datetime
    ) -> tuple[KnownCatalogue, Changes]:
        settings = self._services.settings
        catalogue = self._store.catalogue
        limits = settings.thresholds
        if source.scope is Scope.PRODUCT:
            limits = replace(limits, mass_absence_percent=100)  # One product is no catalogue.
        shopper = self._services.shopper

        @cache  # Most checks have nothing to judge.
        def interests() -> Interests:
            wishes = self._store.preferences.interests(source, limits.min_drop_percent)
            return replace(wishes, shopper=shopper, purchases=self._store.purchases.all())

        def judge(change: Candidate) -> Verdict:
            return interests().judge(change)

        policy = Policy(judge, self._read_title, limits, shopper.schemes, shopper.bag)
        known = catalogue.known(source, snapshot)
        changes = diff(known, snapshot, now, policy)
        if changes.repriced:
            known = catalogue.known(source, snapshot, repriced=True)
            changes = diff(known, snapshot, now, policy)
        return known, changes

    def apply(
        self, source: Source, attempt: Attempt, snapshot: Snapshot, now: datetime
    ) -> tuple[Source, Changes, list[StockChangeEvent]]:
        store = self._store
        catalogue = self._store.catalogue
        replayed = attempt.kind is RunKind.CACHE
        if replayed:
            # Old replies are no new sign of absence, nor of a return.
            gone = catalogue.removed_keys(source.id)
            items = tuple(item for item in snapshot.items if item.id not in gone)
            snapshot = replace(snapshot, items=items, complete=False)
        if not source.has_baseline:
            catalogue.carry_over(source.id, snapshot)
        elif source.product_id and (followed := catalogue.product(source.product_id)):
            snapshot = without_stand_ins(snapshot, followed.item, source.url)
        known, changes = self.diff(source, snapshot, now)
        last_seen = self._last_seen(source, known, changes)
        saved = catalogue.save(source.id, known, changes, now)
        found = mark_new_harvests(
            store, source.id, changes.events, saved, self._services.shopper.bag
        )
        found = self._silence_duplicates(attempt, source, found, known, saved, last_seen)
        found = without_repeats(store.state, source, snapshot, found)
        events = store.events.add(source, found, {**known.products, **saved})
        if source.usual_interval_s and not replayed:
            # Shops that are read page by page take their products in turn.
            catalogue.mark_read(source.id, snapshot.unchanged | {i.id for i in snapshot.items}, now)
        if snapshot.malformed or (snapshot.complete and not snapshot.unread):
            catalogue.keep_malformed(source.id, snapshot.malformed)
        if snapshot.notes is not None:
            store.sources.save_notes(source.id, snapshot.notes)

        renamed = snapshot.shop_name if source.scope is Scope.SHOP else None
        listing_read = snapshot.complete or not (snapshot.problem or replayed)
        source = replace(
            source,
            name=one_line(renamed or source.name),
            currency=snapshot.currency or source.currency,
            has_baseline=source.has_baseline or listing_read,
            health=replace(source.health, warning=self._warning(source, snapshot)),
        )
        if source.scope is Scope.PRODUCT and snapshot.items:
            source = replace(
                source, product_id=catalogue.product_id(source.id, snapshot.items[0].id)
            )
        return source, changes, events

    def _read_title(self, title: str) -> list[TitleTerm]:
        """The coffee reader is loaded only when a title has changed."""
        return self._services.reader.read_title(title)

    def _last_seen(
        self, source: Source, known: KnownCatalogue, changes: Changes
    ) -> dict[str, datetime]:
        """When this source last saw each product that has an event, or else its shop."""
        checked_at = source.health.last_success
        if checked_at is None or not changes.events:
            return {}
        # A shop that is read page by page may have left a product unread for many checks.
        listed = self._store.catalogue.listed(source.id) if source.usual_interval_s else {}
        seen = {}
        for key in filter(None, (event.product_key for event in changes.events)):
            missing_since = known.products[key].missing_since if key in known.products else None
            read_at = listed[key].read_at if key in listed else None
            seen[key] = min(filter(None, (checked_at, missing_since, read_at)))
        return seen

    def _silence_duplicates(
        self,
        attempt: Attempt,
        source: Source,
        events: list[StockChangeEvent],
        known: KnownCatalogue,
        saved: Mapping[str, KnownProduct],
        last_seen: Mapping[str, datetime],
    ) -> list[StockChangeEvent]:
        """A shop's sources tell each change once."""
        store = self._store
        alerted = {event.product_key for event in events if event.verdict.alert}
        products = {**known.products, **saved}
        items = {key: products[key].item for key in last_seen if key in alerted}
        if not items:
            return events
        reached = (reply.head.final_url for reply in attempt.visit.fresh)
        twins = find_twins(store, sources_of_the_shop(store, source, reached), items)

        def judged(event: StockChangeEvent) -> StockChangeEvent:
            key = event.product_key or ""
            if not event.verdict.alert or not twins.get(key):
                return event
            returned = key in known.products and known.products[key].removed
            if first := told_first(event, twins[key], last_seen[key]):
                if event.verdict.starred:
                    store.events.mark_starred(first.id)  # It may be waiting out the quiet hours.
                reason = "Another source of this shop told it first"
            elif was_there_before(event, twins[key], last_seen[key], returned=returned):
                reason = "Another source of this shop had it all along"
            else:
                return event
            return replace(event, verdict=Verdict(False, reason))

        return [*map(judged, events)]

    def _warning(self, source: Source, snapshot: Snapshot) -> str | None:
        warnings = [snapshot.warning, snapshot.currency_note]
        if malformed := self._store.catalogue.malformed(source.id):
            count = counted(max(len(malformed), len(snapshot.malformed)), "product")
            warnings.append(f"{count} could not be read: {malformed[0].reason}")
        return " ".join(filter(None, warnings)) or None


def mark_new_harvests(
    store: Store,
    source_id: int,
    events: list[StockChangeEvent],
    saved: Mapping[str, KnownProduct],
    bag: Bag,
) -> list[StockChangeEvent]:
    """`saved` holds the events' products as just stored."""
    arrivals = {
        e.product_key: saved[e.product_key]
        for e in events
        if e.product_key and e.kind is EventKind.NEW_ITEM
    }
    new_ids = {product.id for product in arrivals.values()}

    def marked(event: StockChangeEvent) -> StockChangeEvent:
        product = arrivals.get(event.product_key or "")
        signature = product and product.item.retail_coffee and store.matches.signature(product.id)
        if not product or not signature:
            return event
        earlier = [
            key
            for key, old, still_sold in store.matches.namesakes(source_id, signature)
            if key not in new_ids and is_new_harvest(old, signature, still_sold=still_sold)
        ]
        fits = any(map(bag.fits, product.item.variants))
        if fits and any(store.preferences.stars(key) for key in earlier):
            event = replace(event, verdict=Verdict(True, "You starred its earlier harvest", True))
            store.catalogue.mark_announced(product.id)
        return replace(event, detail=NEW_HARVEST) if earlier else event

    return [*map(marked, events)]
