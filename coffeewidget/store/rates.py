"""The last good exchange rates, and how fetching them went."""

from datetime import date, datetime
from decimal import Decimal
from typing import Any

import msgspec

from coffeewidget.core.rates import Rates
from coffeewidget.store.cells import moment, stamp
from coffeewidget.store.state import AppState


class StoredRates:
    def __init__(self, state: AppState) -> None:
        self._state = state
        self._stored: Any = None
        self._rates: Rates | None = None

    def latest(self) -> Rates | None:
        """The same object for as long as no process has saved others."""
        stored = self._state.get("rates")
        if stored != self._stored:
            self._stored = stored
            self._rates = _rates_from(stored)
        return self._rates

    def save(self, rates: Rates) -> None:
        self._state.set("rates", msgspec.to_builtins([rates.day, rates.per_euro]))

    def fetched_at(self, url: str) -> datetime | None:
        """When this address last gave good rates, unless they came from another since."""
        match self._state.get("rates_fetched"):
            case [str(source), float(seconds)] if source == url and self.latest():
                return moment(seconds)
        return None

    def note_success(self, url: str, now: datetime) -> None:
        self._state.set("rates_fetched", [url, stamp(now)])
        self._state.forget("rates_failure")

    def failure(self, url: str) -> str | None:
        """Why the last try at this address failed, if it did."""
        match self._state.get("rates_failure"):
            case [str(source), str(reason)] if source == url:
                return reason
        return None

    def note_failure(self, url: str, reason: str) -> None:
        self._state.set("rates_failure", [url, reason])


def _rates_from(stored: Any) -> Rates | None:
    """None for damaged ones, which are then fetched again."""
    try:
        day, per_euro = msgspec.convert(stored, tuple[date, dict[str, Decimal]])
    except msgspec.ValidationError:
        return None
    is_sound = all(rate.is_finite() and rate > 0 for rate in per_euro.values())
    return Rates(day, per_euro) if is_sound else None
