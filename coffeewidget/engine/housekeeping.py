"""Keeps history within its days and the data within its cap, and says so before it costs any."""

from datetime import datetime, timedelta
from typing import NamedTuple

from coffeewidget.core.settings import Settings
from coffeewidget.core.text import counted
from coffeewidget.core.timing.sightings import (
    Sighting,
    believed_limit,
    believed_time,
    days_until_pruning,
    with_sighting,
)
from coffeewidget.engine.services import Services
from coffeewidget.store import retention
from coffeewidget.store.mishaps import Mishaps
from coffeewidget.store.store import Store

INTERVAL = timedelta(hours=6)
# Shares of the cap. The rest is for what is written during the week of warnings.
WARN_ABOVE = 0.9
PRUNE_TO = 0.8
_KEY = "tidying"


class _Tidying(NamedTuple):
    at: float = 0
    limits: tuple[int, int] = (0, 0)
    sightings: tuple[Sighting, ...] = ()
    warning: str | None = None


def tidy_if_due(services: Services) -> str | None:
    """A warning, for as long as history is about to be lost or the cap cannot be kept."""
    store = services.store
    settings = services.settings
    now = services.clock()
    limits = settings.history_days, settings.storage_mb
    last = store.state.get_as(_KEY, _Tidying, _Tidying())
    if last.limits == limits and 0 <= now.timestamp() - last.at < INTERVAL.total_seconds():
        return last.warning
    sightings, warning = _tidy(store, settings, last.sightings, now)
    store.state.set(_KEY, _Tidying(now.timestamp(), limits, tuple(sightings), warning))
    store.database.give_back_space()
    return warning


def storage_warning(store: Store) -> str | None:
    """As of the last tidying."""
    return store.state.get_as(_KEY, _Tidying, _Tidying()).warning


def _tidy(
    store: Store, settings: Settings, earlier: tuple[Sighting, ...], now: datetime
) -> tuple[list[Sighting], str | None]:
    database = store.database
    days = believed_limit("history_days", settings, earlier)
    cap_mb = believed_limit("storage_mb", settings, earlier)
    today = Sighting(now.timestamp(), settings.history_days, settings.storage_mb)
    believed = believed_time(with_sighting(earlier, today))
    if believed:
        retention.prune_by_age(database, believed, days)
    retention.prune_runs(database)
    beside = store.folder.size_beside_database()
    room = int(cap_mb * 1e6 * WARN_ABOVE) - beside
    retention.prune_replies(database, room)
    too_large = database.used_bytes() > room
    sightings = with_sighting(earlier, today._replace(too_large=too_large))
    if not too_large:
        return sightings, _fallen_back(settings, days)

    needed_mb = (database.used_bytes() + beside) / 1e6
    state = f"Your data takes {needed_mb:,.0f} MB, and the storage limit is {cap_mb:,} MB."
    remedy = "Raise the limit (storage_mb) or remove a roaster."
    if (days_left := days_until_pruning(sightings)) or not believed:
        when = counted(days_left, "more day")
        return sightings, f"{state} After {when} of use the oldest history may go. {remedy}"
    cutoff = retention.prune_to_fit(database, believed, days, int(cap_mb * 1e6 * PRUNE_TO) - beside)
    if cutoff is None:
        return sightings, f"{state} Deleting old history would not help, so it stays. {remedy}"
    Mishaps(database).add(
        f"History before {cutoff.astimezone():%Y-%m-%d} was deleted, to keep within the storage "
        f"limit of {cap_mb:,} MB. For a few days, the backups in {store.folder.backups} hold it.",
        now,
    )
    return with_sighting(earlier, today), None


def _fallen_back(settings: Settings, believed_days: int) -> str | None:
    if believed_days == settings.history_days:
        return None
    return (
        f"History was kept for {believed_days:,} days, but that setting (history_days) is back at "
        f"its default of {settings.history_days}. Older history goes within a week of use, unless "
        "you raise it again."
    )
