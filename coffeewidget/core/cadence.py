"""When a source is checked next, and how deeply."""

from datetime import datetime, timedelta

from coffeewidget.core.errors import Offline, Refused
from coffeewidget.core.schedules import next_time, parse_span
from coffeewidget.core.settings import Settings
from coffeewidget.core.sources import Action, RunKind, Source, Status

JITTER = 0.1
CLOSE_WATCH_INTERVAL, CLOSE_WATCH_SPAN = timedelta(minutes=1), timedelta(hours=1)
OFFLINE_RETRY = timedelta(minutes=2)
LONGEST_REST, SHORTEST_REFUSED_REST = timedelta(days=1), timedelta(hours=1)


def schedule_of(source: Source, settings: Settings) -> str:
    usual = f"{source.usual_interval_s}s" if source.usual_interval_s else settings.schedule
    return source.options.schedule or usual


def next_due(
    source: Source, now: datetime, settings: Settings, chance: float, *, partly_read: bool = False
) -> datetime:
    """After a check that left the source with this health. `chance` is random, from 0 to 1.

    A shop that was partly read does not rest, so that one broken page costs no other alerts.
    """
    health, schedule = source.health, schedule_of(source, settings)
    span = parse_span(schedule)
    wait = span * (1 + JITTER * (2 * chance - 1)) if span else next_time(schedule, now) - now
    if health.error_code == Offline.code:
        return now + min(wait, OFFLINE_RETRY)
    if health.error_code == Refused.code:
        rest = max(SHORTEST_REFUSED_REST, 2 * wait) * 2 ** min(max(health.failures - 1, 0), 10)
        return now + min(rest, max(LONGEST_REST, 3 * wait))
    if health.watch_until and now < health.watch_until:
        # Shops often buckle under a drop, which is just when a rest would miss it.
        return now + min(wait, CLOSE_WATCH_INTERVAL)
    limits = settings.thresholds
    if health.failures >= limits.failing_checks and health.failing_since and not partly_read:
        base = span or max(wait, timedelta(minutes=10))
        rest = min(base * 2 ** min(health.failures - limits.failing_checks + 1, 12), LONGEST_REST)
        if not health.failure_told:
            rest = min(rest, health.failing_since + timedelta(hours=limits.failing_hours) - now)
        wait = max(wait, rest)
    return now + wait


def run_kind(source: Source, now: datetime, settings: Settings, dictionaries: str) -> RunKind:
    action, health = source.options.action, source.health
    if action is Action.CACHE_ONLY:
        return RunKind.CACHE
    if action is Action.VERIFY:
        return RunKind.VERIFY
    schedule = source.options.full_schedule or settings.full_schedule
    if (
        action is Action.FORCE_REFRESH
        or health.last_full_run is None
        or source.dictionaries != dictionaries
        or not health.last_full_run <= now < next_time(schedule, health.last_full_run)
    ):
        return RunKind.FULL
    return RunKind.LIGHT


def shown_status(source: Source, *, checking: bool) -> Status:
    """The stored status is the last outcome; the rest follows from the present."""
    if source.options.archived:
        return Status.ARCHIVED
    if checking:
        return Status.IN_PROGRESS
    stale = source.options.action is Action.FORCE_REFRESH or not source.has_baseline
    if source.health.status is Status.COMPLETED and stale:
        return Status.NEEDS_REFRESH
    return source.health.status
