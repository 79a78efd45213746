"""How often Shopify shops can be checked, given that they share one queue."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec import Struct

from coffeewidget.core.hosts import SHOPIFY_GAP_S
from coffeewidget.core.settings import Settings
from coffeewidget.core.sources import CLOSE_WATCH_INTERVAL, Source
from coffeewidget.core.text import counted
from coffeewidget.core.timing.schedules import next_time

# The rest is left for robots.txt, retries and what the user asks for.
SCHEDULED_SHARE = 0.9
WATCHED_SHARE = 0.45


class ShopifyLoad(Struct, frozen=True, kw_only=True):
    """The Shopify sources that are checked equally often."""

    schedule: str | None  # None for the default
    watched: bool
    sources: int
    turns: int  # for one check of each


class ShopifyPace(Struct, frozen=True):
    shops: int = 0
    stretched_to: timedelta | None = None  # the least between checks, if a schedule asks for less
    watched_every: timedelta = CLOSE_WATCH_INTERVAL

    def watch_interval(self, source: Source) -> timedelta:
        return self.watched_every if source.shopify_cost else CLOSE_WATCH_INTERVAL

    def least_interval(self, source: Source) -> timedelta | None:
        return self.stretched_to if source.shopify_cost else None

    @property
    def note(self) -> str | None:
        if self.stretched_to is None:
            return None
        return (
            f"Shopify limits requests across all its shops, so your {self.shops} Shopify sources "
            f"are checked {every(self.stretched_to)} at most."
        )


def every(interval: timedelta) -> str:
    minutes = round(interval.total_seconds() / 60)
    return "every minute" if minutes <= 1 else f"every {counted(minutes, 'minute')}"


def shopify_pace(
    loads: Sequence[ShopifyLoad], settings: Settings, now: datetime, gap_s: float = SHOPIFY_GAP_S
) -> ShopifyPace:
    watched_s = sum(load.turns * gap_s for load in loads if load.watched)
    watched_every_s = max(watched_s / WATCHED_SHARE, CLOSE_WATCH_INTERVAL.total_seconds())
    scheduled = [
        (_interval_s(load.schedule or settings.schedule, now), load.turns * gap_s)
        for load in loads
        if not load.watched
    ]
    return ShopifyPace(
        shops=sum(load.sources for load in loads),
        stretched_to=_least_interval(scheduled, SCHEDULED_SHARE - watched_s / watched_every_s),
        watched_every=timedelta(seconds=watched_every_s),
    )


def _least_interval(loads: list[tuple[float, float]], share: float) -> timedelta | None:
    """From each source's interval and cost, in seconds. Only the most frequent ones give way."""
    round_s = sum(cost_s for _, cost_s in loads)
    for interval_s, cost_s in sorted(loads, reverse=True):
        if round_s > interval_s * share:
            return timedelta(seconds=round_s / share)
        share -= cost_s / interval_s
        round_s -= cost_s
    return None


def _interval_s(schedule: str, now: datetime) -> float:
    first = next_time(schedule, now)
    return (next_time(schedule, first) - first).total_seconds()
