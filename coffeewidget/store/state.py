"""Small facts about the app that outlast a restart: paused, snoozed, the widget's place."""

import json
from datetime import datetime
from typing import Any, TypeVar

import msgspec

from coffeewidget.store.cells import maybe_moment, stamp, to_json
from coffeewidget.store.database import Database

Value = TypeVar("Value")


class AppState:
    def __init__(self, database: Database) -> None:
        self._db = database

    def get(self, key: str, default: Any = None) -> Any:
        text = self._db.value("SELECT value FROM app_state WHERE key = ?", key)
        return default if text is None else json.loads(text)

    def get_as(self, key: str, kind: type[Value], default: Value) -> Value:
        """For what the app can do without, should it be damaged."""
        try:
            return msgspec.convert(self.get(key, default), kind)
        except (ValueError, msgspec.ValidationError):
            return default

    def set(self, key: str, value: Any) -> None:
        self._db.insert("app_state", {"key": key, "value": to_json(value)}, replace=True)

    def forget(self, key: str) -> None:
        self._db.run("DELETE FROM app_state WHERE key = ?", key)

    @property
    def paused(self) -> bool:
        return bool(self.get("paused"))

    def pause(self, paused: bool) -> None:
        self.set("paused", paused)

    @property
    def welcomed(self) -> bool:
        return bool(self.get("welcomed"))

    def mark_welcomed(self) -> None:
        self.set("welcomed", True)

    @property
    def widget_place(self) -> Any:
        return self.get("widget")

    def remember_widget_place(self, place: dict[str, Any]) -> None:
        self.set("widget", place)

    def snoozed_until(self, now: datetime) -> datetime | None:
        until = maybe_moment(self.get("snoozed_until"))
        return until if until and until > now else None

    def snooze(self, until: datetime | None) -> None:
        self.set("snoozed_until", stamp(until))

    def shorten_snooze(self, seconds: float) -> None:
        if until := self.get("snoozed_until"):
            self.set("snoozed_until", max(until - seconds, 0))
