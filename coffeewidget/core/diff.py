"""What a snapshot changes, as a pure function of the known state and the time."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from coffeewidget.core.events import Candidate, EventKind, StockChangeEvent, Verdict
from coffeewidget.core.identity import Pairing, is_another_coffee, pair_variants
from coffeewidget.core.known import KnownCatalogue, KnownProduct, KnownVariant
from coffeewidget.core.products import CoffeeItem, StockStatus
from coffeewidget.core.repricing import PriceMove, Repricing, find_repricing, tolerance_of
from coffeewidget.core.snapshots import Snapshot
from coffeewidget.core.variant_diff import Policy, VariantDiff


@dataclass(slots=True)
class Changes:
    products: dict[str, KnownProduct] = field(default_factory=dict)  # only those that changed
    retired: list[KnownProduct] = field(default_factory=list)  # listings now of another coffee
    events: list[StockChangeEvent] = field(default_factory=list)
    doubted: int = 0  # products whose absence is not believed yet
    repriced: bool = False  # which concerns the products that were not read, too


@dataclass(frozen=True, slots=True)
class _Reading:
    old: KnownProduct
    item: CoffeeItem
    pairs: Pairing
    absent: list[KnownVariant]


def diff(known: KnownCatalogue, snapshot: Snapshot, now: datetime, policy: Policy) -> Changes:
    changes = Changes()
    items, readings = _items(known, snapshot), []
    for key, item in sorted(items.items()):
        old, quiet = known.products.get(key), key in snapshot.quiet
        if old and (quiet or (old.removed and not known.has_baseline)):
            old = replace(old, silent=True)
        if old and not old.silent and is_another_coffee(old.item, item):
            changes.retired.append(old)
            _add(changes, item, VariantDiff(item, 0, now, policy), announce=True)
        elif old:
            item = _with_its_sizes(old, item)
            readings.append(_Reading(old, item, *pair_variants(old.variants, item.variants)))
        else:
            _add(
                changes,
                item,
                VariantDiff(item, 0, now, policy),
                announce=known.has_baseline and not quiet,
            )

    repricing = _repricing(readings, known, policy)
    if repricing:
        verdict = Verdict(False, "A shop-wide conversion is no price change")
        detail = repricing.describe()
        changes.events.append(
            StockChangeEvent(EventKind.REPRICED, now, "", "", verdict, detail=detail)
        )
    for reading in readings:
        _step(changes, reading, VariantDiff(reading.item, reading.old.id, now, policy, repricing))

    _note_unread(changes, known, snapshot)
    if snapshot.complete:
        _note_absence(changes, known, _present(known, snapshot), now, policy)
    if repricing:
        _note_repricing(changes, known, items.keys(), repricing)
    return changes


def _items(known: KnownCatalogue, snapshot: Snapshot) -> dict[str, CoffeeItem]:
    """What was read, with an unchanged product standing as its own last reading."""
    items = {item.id: item for item in snapshot.items if item.variants}
    for key in snapshot.unchanged - items.keys():
        old = known.products.get(key)
        if old and (listed := tuple(v.variant for v in old.variants if not v.misses)):
            items[key] = replace(old.item, variants=listed)
    return items


def _with_its_sizes(old: KnownProduct, item: CoffeeItem) -> CoffeeItem:
    """A page that is sold out altogether may stop naming its sizes; each of them is sold out."""
    sizes = [known.variant for known in old.variants if not known.removed and known.variant.title]
    unnamed = len(item.variants) == 1 and not item.variants[0].title
    if not sizes or not unnamed or item.availability is not StockStatus.SOLD_OUT:
        return item
    sold_out = (replace(size, availability=StockStatus.SOLD_OUT) for size in sizes)
    return replace(item, variants=tuple(sold_out))


def _add(changes: Changes, item: CoffeeItem, step: VariantDiff, *, announce: bool) -> None:
    pairs, _ = pair_variants((), item.variants)
    variants = [step.baseline(None, variant) for _, variant in pairs]
    if announce:
        step.announce_product(variants)
    changes.products[item.id] = KnownProduct(item, tuple(variants))
    changes.events += step.events


def _repricing(readings: list[_Reading], known: KnownCatalogue, policy: Policy) -> Repricing | None:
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
    return find_repricing(moves, known.other_unchanged_prices, policy.thresholds)


def _step(changes: Changes, reading: _Reading, step: VariantDiff) -> None:
    old = reading.old
    if old.silent:
        variants = [step.baseline(before, read) for before, read in reading.pairs]
        variants += [replace(gone, misses=1, removed=True) for gone in reading.absent]
    else:
        variants = [
            step.continued(before, read) if before else step.arrived(read)
            for before, read in reading.pairs
        ]
        if _unveiled(old.item, reading.item) and not any(e.verdict.alert for e in step.events):
            step.announce_product(variants)
        variants += [step.missed(absent) for absent in reading.absent]
    new = KnownProduct(reading.item, tuple(variants), id=old.id)
    if new != old:
        changes.products[reading.item.id] = new
    changes.events += sorted(step.events, key=lambda event: event.variant_key or "")


def _unveiled(old: CoffeeItem, new: CoffeeItem) -> bool:
    """The shop, and not a new dictionary, has brought a hidden product into view."""
    return old.hidden and not new.hidden and old.raw_hash != new.raw_hash


def _note_unread(changes: Changes, known: KnownCatalogue, snapshot: Snapshot) -> None:
    """A product that is there, though not read, is not missing; at a baseline it becomes known."""
    unread = {bad.id: "" for bad in snapshot.malformed if bad.id} | dict(snapshot.unread)
    for key in sorted(unread.keys() - changes.products.keys()):
        old = known.products.get(key)
        if old and old.misses and not old.removed:
            changes.products[key] = _not_missing(old)
        elif not old and not known.has_baseline:
            changes.products[key] = KnownProduct(CoffeeItem(key, "", unread[key], ()), silent=True)


def _note_repricing(
    changes: Changes, known: KnownCatalogue, read: Set[str], repricing: Repricing
) -> None:
    changes.repriced = True
    for key in sorted(known.products.keys() - read):
        old = changes.products.get(key, known.products[key])
        if (variants := tuple(map(repricing.missed_by, old.variants))) != old.variants:
            changes.products[key] = replace(old, variants=variants)


def _present(known: KnownCatalogue, snapshot: Snapshot) -> set[str]:
    """An entry whose very id cannot be read may still name its handle."""
    texts = {text for bad in snapshot.malformed if not bad.id for text in bad.raw.split('"')}
    return snapshot.present | {k for k, old in known.products.items() if old.item.handle in texts}


def _note_absence(
    changes: Changes, known: KnownCatalogue, present: set[str], now: datetime, policy: Policy
) -> None:
    limits = policy.thresholds
    listed = {key: old for key, old in known.products.items() if not old.removed}
    missing = {key: old for key, old in sorted(listed.items()) if key not in present}
    catalogue = len(listed) + known.other_products
    most = len(missing) * 100 > limits.mass_absence_percent * catalogue
    refilled = not most and any(old.doubted for key, old in listed.items() if key in present)
    for key, old in missing.items():
        # Once the shop is back, what is still missing goes the usual way, counted from now.
        new = _not_missing(old) if refilled and old.doubted else old
        since = min(new.missing_since or now, now)
        new = replace(new, misses=new.misses + 1, missing_since=since, doubted=new.doubted or most)
        in_doubt = new.doubted and now - since < timedelta(hours=limits.mass_absence_hours)
        if not known.has_baseline:
            new = _removed(new)
        elif in_doubt:
            changes.doubted += 1
            new = replace(new, misses=min(new.misses, limits.misses_before_removed))
        elif new.misses >= limits.misses_before_removed:
            new = _removed(new)
            if old.variants:
                changes.events.append(_removal(old, now, policy))
        if new != old:
            changes.products[key] = new


def _not_missing(product: KnownProduct) -> KnownProduct:
    return replace(product, misses=0, missing_since=None, doubted=False)


def _removed(product: KnownProduct) -> KnownProduct:
    variants = tuple(replace(v, removed=True, restock_held=False) for v in product.variants)
    return replace(product, variants=variants, removed=True, doubted=False, silent=False)


def _removal(old: KnownProduct, now: datetime, policy: Policy) -> StockChangeEvent:
    item = old.item
    verdicts = [
        policy.judge(
            Candidate(
                EventKind.REMOVED,
                item,
                known.variant,
                known.variant.payable(policy.schemes),
                product_id=old.id,
                variant_id=known.id,
            )
        )
        for known in old.variants
    ]
    verdict = max(verdicts, key=lambda verdict: (verdict.alert, verdict.reason))
    return StockChangeEvent(EventKind.REMOVED, now, item.title, item.url, verdict, item.id)
