"""The latest alerts, noted outside the database, so that a restored one does not repeat them."""

import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from coffeewidget.core.errors import StorageError
from coffeewidget.core.events import EventKind, StockChangeEvent, Verdict
from coffeewidget.core.snapshots import Snapshot
from coffeewidget.core.sources import Source
from coffeewidget.store.cells import to_json
from coffeewidget.store.files import write_atomically
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.state import AppState

MAX_BYTES = 400_000
# A shop that is read page by page takes many checks to catch up.
LONGEST_CATCH_UP = timedelta(days=7)
_KEY = "told_since_backup"
_REPEATED = Verdict(False, "You were told of it before the backup was restored")

_Told = dict[str, list[str]]  # by the source's address

log = logging.getLogger(__name__)


def note_told(folder: DataFolder, source: Source, events: Iterable[StockChangeEvent]) -> None:
    """Once the events are committed."""
    lines = [to_json([e.at.timestamp(), source.url, _gist(e)]) for e in events if e.verdict.alert]
    if not lines:
        return
    try:
        with folder.told.open("a", encoding="ascii") as file:
            file.write("\n" + "\n".join(lines))
        if folder.told.stat().st_size > MAX_BYTES:
            write_atomically(folder.told, folder.told.read_bytes()[-MAX_BYTES // 2 :])
    except (OSError, StorageError) as error:
        log.warning("Alerts could be repeated after a restore: %s", error)


def expect_repeats(folder: DataFolder, state: AppState, since: datetime, now: datetime) -> None:
    """`state` is that of a backup, made at `since`."""
    told: _Told = {}
    lines = folder.told.read_bytes().splitlines() if folder.told.exists() else []
    for line in lines:
        with suppress(ValueError, TypeError):  # A line may be cut.
            at, url, gist = json.loads(line)
            if at > since.timestamp():
                told.setdefault(url, []).append(gist)
    state.set(_KEY, [now.timestamp(), told])


def without_repeats(
    state: AppState, source: Source, snapshot: Snapshot, events: list[StockChangeEvent]
) -> list[StockChangeEvent]:
    """What a restored database finds again stays in the activity, but does not alert."""
    restored_at, told = state.get_as(_KEY, tuple[float, _Told], (0.0, {}))
    gists = set(told.pop(source.url, ()))
    if not gists:
        return events
    if (snapshot.unread or not snapshot.complete) and (rest := gists - {*map(_gist, events)}):
        told[source.url] = sorted(rest)
    state.set(_KEY, [restored_at, told])
    until = restored_at + LONGEST_CATCH_UP.total_seconds()
    return [
        replace(event, verdict=_REPEATED)
        if event.verdict.alert and _gist(event) in gists and event.at.timestamp() < until
        else event
        for event in events
    ]


def _gist(event: StockChangeEvent) -> str:
    """A new coffee is the same news in any size, and a restock at any price."""
    variant = None if event.kind is EventKind.NEW_ITEM else event.variant_key
    price = None if event.kind in (EventKind.NEW_ITEM, EventKind.RESTOCK) else event.new_price
    return f"{event.kind} {event.product_key} {variant} {price}"
