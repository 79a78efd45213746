"""What pruning may be sure of. It goes by a week of use, and never by one look."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from coffeewidget.core.settings import Settings

DAYS = 7
_APART_S = timedelta(hours=20).total_seconds()


class Sighting(NamedTuple):
    """The clock and the limits, on one day on which the app ran."""

    at: float
    history_days: int
    storage_mb: int
    too_large: bool = False


def with_sighting(earlier: Sequence[Sighting], latest: Sighting) -> list[Sighting]:
    """One a day. Those that lie ahead were made while the clock was wrong."""
    kept = [sighting for sighting in earlier if sighting.at <= latest.at]
    if kept and latest.at - kept[-1].at < _APART_S:
        today = kept.pop()
        latest = latest._replace(at=today.at)
    return [*kept, latest][-DAYS - 1 :]


def believed_time(sightings: Sequence[Sighting]) -> datetime | None:
    """A time that has surely passed. None until the clock has run on for a week of use."""
    return datetime.fromtimestamp(sightings[0].at, UTC) if len(sightings) > DAYS else None


def believed_limit(name: str, settings: Settings, sightings: Sequence[Sighting]) -> int:
    """A limit that has fallen to its default may only have been lost."""
    limit: int = getattr(settings, name)
    if limit != getattr(Settings(), name):
        return limit
    return max([limit, *(getattr(sighting, name) for sighting in sightings)])


def days_until_pruning(sightings: Sequence[Sighting]) -> int:
    """Of use, if the data stays too large."""
    fitted = [day for day, sighting in enumerate(sightings) if not sighting.too_large]
    warned = len(sightings) - 1 - max(fitted, default=-1)
    return max(DAYS + 1 - warned, 0)
