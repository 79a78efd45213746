"""What a snapshot changes, as a pure function of the known state and the time."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from msgspec import Struct

from coffeewidget.core.changes.absence import find_absences, not_missing
from coffeewidget.core.changes.identity import Pairing, pair_variants
from coffeewidget.core.changes.listings import Listings, is_unveiled, match_listings
from coffeewidget.core.changes.policy import Policy
from coffeewidget.core.changes.repricing import PriceMove, Repricing, find_repricing, tolerance_of
from coffeewidget.core.changes.variant_diff import VariantDiff
from coffeewidget.core.events import Candidate, EventKind, Excuse, StockChangeEvent, Verdict
from coffeewidget.core.known import KnownCatalogue, KnownProduct, KnownVariant
from coffeewidget.core.products import CoffeeItem, StockStatus
from coffeewidget.core.snapshots import Snapshot


@dataclass(slots=True)
class Changes:
    products: dict[str, KnownProduct] = field(default_factory=dict)  # only those that changed
    retired: list[KnownProduct] = field(default_factory=list)  # listings now of another coffee
    events: list[StockChangeEvent] = field(default_factory=list)
    doubted: int = 0  # products whose absence is not believed yet
    repriced: bool = False  # which concerns the products that were not read, too


class _Reading(Struct, frozen=True):
    old: KnownProduct
    item: CoffeeItem
    pairs: Pairing
    absent: list[KnownVariant]


def diff(known: KnownCatalogue, snapshot: Snapshot, now: datetime, policy: Policy) -> Changes:
    listings = match_listings(known, snapshot, now, policy)
    changes = Changes(retired=listings.retired)
    readings = []
    for key, item in listings.read.items():
        old = listings.known.get(key)
        if old is None:
            announce = known.has_baseline and key not in snapshot.quiet
            _add(changes, VariantDiff(item, 0, now, policy), (), announce=announce)
        elif is_unveiled(old, item):
            _add(changes, VariantDiff(item, old.id, now, policy), old.variants, announce=True)
        else:
            item = _with_its_sizes(old, item)
            readings.append(_Reading(old, item, *pair_variants(old.variants, item.variants)))

    repricing = _repricing(readings, known, snapshot, policy)
    if repricing:
        verdict = Verdict(False, Excuse.CONVERSION.value)
        detail = repricing.describe()
        changes.events.append(
            StockChangeEvent(EventKind.REPRICED, now, "", "", verdict, detail=detail)
        )
    for reading in readings:
        step = VariantDiff(reading.item, reading.old.id, now, policy, repricing)
        new = _step(reading, step)
        if new != known.products.get(reading.item.id):
            changes.products[reading.item.id] = new
        changes.events += sorted(step.events, key=lambda event: event.variant_key or "")

    _note_unread(changes, listings.known, snapshot, has_baseline=known.has_baseline)
    if snapshot.complete:
        absences = find_absences(known, listings.known, listings.present, now, policy.thresholds)
        changes.products |= absences.products
        changes.doubted = absences.doubted
        changes.events += [_removal(old, now, policy) for old in absences.removed if old.variants]
    if repricing:
        _note_repricing(changes, listings, repricing)
    return changes


def _with_its_sizes(old: KnownProduct, item: CoffeeItem) -> CoffeeItem:
    """A page that is sold out altogether may stop naming its sizes; each of them is sold out."""
    sizes = [known.variant for known in old.variants if not known.removed and known.variant.title]
    unnamed = len(item.variants) == 1 and not item.variants[0].title
    if not sizes or not unnamed or item.availability is not StockStatus.SOLD_OUT:
        return item
    sold_out = (replace(size, availability=StockStatus.SOLD_OUT) for size in sizes)
    return replace(item, variants=tuple(sold_out))


def _add(
    changes: Changes, step: VariantDiff, drafted: tuple[KnownVariant, ...], *, announce: bool
) -> None:
    """A product that is there for the first time. `drafted` are its sizes while it was hidden."""
    pairs, absent = pair_variants(drafted, step.item.variants)
    variants = [step.baseline(old, variant) for old, variant in pairs]
    untold_since = None
    if announce:
        event = step.arrival(variants)
        changes.events.append(event)
        untold_since = None if event.verdict.alert else step.now
    changes.products[step.item.id] = KnownProduct(
        item=step.item,
        variants=(*variants, *map(_dropped, absent)),
        untold_since=untold_since,
        id=step.product_id,
    )


def _dropped(known: KnownVariant) -> KnownVariant:
    return replace(known, misses=1, removed=True)


def _repricing(
    readings: list[_Reading], known: KnownCatalogue, snapshot: Snapshot, policy: Policy
) -> Repricing | None:
    tolerance = tolerance_of(policy.thresholds)
    stayed = known.other_products or any(not reading.old.removed for reading in readings)
    moves = [
        move
        for reading in readings
        if not reading.old.silent
        for old, new in reading.pairs
        if old and (move := PriceMove.between(reading.item.id, old, new, tolerance))
        # A new currency was told when the products that stayed took it.
        if not (move.currencies and reading.old.removed and stayed)
    ]
    named = not snapshot.currency_assumed and all(move.names_currency for move in moves)
    return find_repricing(
        moves, known.other_unchanged_prices, policy.thresholds, currency_named=named
    )


def _step(reading: _Reading, step: VariantDiff) -> KnownProduct:
    old = reading.old
    untold_since = old.untold_since
    if old.silent:
        variants = [step.baseline(before, read) for before, read in reading.pairs]
        variants += map(_dropped, reading.absent)
    else:
        variants = [
            step.continued(before, read) if before else step.arrived(read)
            for before, read in reading.pairs
        ]
        untold_since = _judge_again(old, variants, step)
        variants += map(step.missed, reading.absent)
    return KnownProduct(
        item=reading.item, variants=tuple(variants), untold_since=untold_since, id=old.id
    )


def _judge_again(
    old: KnownProduct, variants: list[KnownVariant], step: VariantDiff
) -> datetime | None:
    """Tells of a new coffee that has come to meet a rule. Returns its next `untold_since`."""
    span = timedelta(days=step.policy.thresholds.new_item_days)
    if old.untold_since is None or abs(step.now - old.untold_since) > span:
        return None
    event = step.arrival(variants)
    listed = [known for known in old.variants if not known.removed]
    # Where the shop says the same, or it met the rules as it stood before, then our reading or
    # the rules have changed, and not the coffee.
    is_same = bool(old.item.raw_hash) and old.item.raw_hash == step.item.raw_hash
    if event.verdict.alert and not (
        listed and (is_same or replace(step, item=old.item).arrival(listed).verdict.alert)
    ):
        step.events.append(event)
        return None
    return None if any(told.verdict.alert for told in step.events) else old.untold_since


def _note_unread(
    changes: Changes, known: Mapping[str, KnownProduct], snapshot: Snapshot, *, has_baseline: bool
) -> None:
    """A product that is there, though not read, is not missing; at a baseline it becomes known."""
    unread = {bad.id: "" for bad in snapshot.malformed if bad.id} | dict(snapshot.unread)
    for key in sorted(unread.keys() - changes.products.keys()):
        old = known.get(key)
        if old and old.misses and not old.removed:
            changes.products[key] = not_missing(old)
        elif not old and not has_baseline:
            item = CoffeeItem(key, "", unread[key], ())
            changes.products[key] = KnownProduct(item=item, silent=True)


def _note_repricing(changes: Changes, listings: Listings, repricing: Repricing) -> None:
    changes.repriced = True
    for key in sorted(listings.known.keys() - listings.read.keys()):
        old = changes.products.get(key, listings.known[key])
        if (variants := tuple(map(repricing.missed_by, old.variants))) != old.variants:
            changes.products[key] = replace(old, variants=variants)


def _removal(old: KnownProduct, now: datetime, policy: Policy) -> StockChangeEvent:
    item = old.item
    verdicts = [
        policy.judge(
            Candidate(
                kind=EventKind.REMOVED,
                item=item,
                variant=known.variant,
                price=known.variant.payable(policy.schemes),
                product_id=old.id,
                variant_id=known.id,
            )
        )
        for known in old.variants
    ]
    verdict = max(verdicts, key=lambda verdict: (verdict.alert, verdict.reason))
    return StockChangeEvent(EventKind.REMOVED, now, item.title, item.url, verdict, item.id)
