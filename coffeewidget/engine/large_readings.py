"""Takes the bulk out of a large reading, slice by slice, so that its transaction is short.

Between two slices a star can be written, other shops are checked, and the app can end.
"""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace

from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.snapshots import Snapshot
from coffeewidget.core.sources import RunKind, Source
from coffeewidget.engine.changes import ChangeRecorder
from coffeewidget.engine.reading import Attempt
from coffeewidget.engine.services import Services

SLICE_ROWS = 400  # products and their variants
LARGE_ROWS = 5 * SLICE_ROWS
PAUSE_S = 0.01  # long enough for another process to get the lock


def is_large(attempt: Attempt) -> bool:
    if attempt.snapshot is None or attempt.kind is RunKind.VERIFY:
        return False
    return sum(map(_rows, attempt.snapshot.items)) > LARGE_ROWS


async def without_bulk(services: Services, attempt: Attempt, snapshot: Snapshot) -> Snapshot:
    """With what is stored by now, and can be no news, named as unchanged."""
    store = services.store
    settled: set[str] = set()
    # The last slice stays, so that the check still has products to show for itself.
    for items in list(_slices(snapshot.items))[:-1]:
        with store.transaction():
            source = store.sources.get(attempt.source.id)
            is_restored = services.healer.generation != attempt.generation
            if is_restored or source is None or source.options.market != attempt.market:
                break
            if source.has_baseline:
                settled |= _as_stored(services, source, items) - snapshot.quiet
            else:
                settled |= _store_baseline(services, source, items)
        await asyncio.sleep(PAUSE_S)
    left = tuple(item for item in snapshot.items if item.id not in settled)
    return replace(snapshot, items=left, unchanged=snapshot.unchanged | settled)


def _as_stored(services: Services, source: Source, items: Sequence[CoffeeItem]) -> set[str]:
    """A full run reads every product again, and nearly all are as they were."""
    stored = services.store.catalogue.with_keys(source.id, [item.id for item in items])
    return {
        item.id
        for item in items
        if (old := stored.get(item.id)) and old.settled and old.item == item
    }


def _store_baseline(services: Services, source: Source, items: Sequence[CoffeeItem]) -> set[str]:
    """The source has no baseline until its last transaction, so a kill here raises no alert."""
    catalogue = services.store.catalogue
    stored = catalogue.with_keys(source.id, [item.id for item in items])
    silent = {key for key, old in stored.items() if old.silent and not old.removed}
    first = tuple(item for item in items if item.id not in stored or item.id in silent)
    now = services.clock()
    known, changes = ChangeRecorder(services).diff(source, Snapshot(first, complete=False), now)
    catalogue.save(source.id, known, changes, now)
    same = {item.id for item in items if item.id in stored and stored[item.id].item == item}
    return changes.products.keys() | {key for key in same if stored[key].settled}


def _slices(items: Sequence[CoffeeItem]) -> Iterator[Sequence[CoffeeItem]]:
    start = 0
    rows = 0
    for end, item in enumerate(items, 1):
        rows += _rows(item)
        if rows >= SLICE_ROWS or end == len(items):
            yield items[start:end]
            start = end
            rows = 0


def _rows(item: CoffeeItem) -> int:
    return 1 + len(item.variants)
