"""Waits are stored on the wall clock. When that is set back, they go back with it."""

from coffeewidget.core.clock import Clock
from coffeewidget.core.errors import StorageError
from coffeewidget.store.database import Database
from coffeewidget.store.state import AppState

# Smaller steps are a time server's corrections.
LEAST_STEP_S = 30
_KEY = "clock_seen"
_ENDS_OF_WAITS = {
    "sources": "next_due watch_until",
    "waits": "until",
    "outbox": "next_try",
    "shopify_queue": "saved_at spent_until reserved_until paused_until retry_after probing_until",
}


class ClockWatch:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._db = database
        self._state = AppState(database)
        self._clock = clock
        self._seen = 0.0
        self._writes = database.own_writes

    def look(self) -> None:
        """Before waits are read, and after any were set. Writes only if something else did."""
        has_written = self._db.own_writes != self._writes
        try:
            if self._step_back_s() or (has_written and not self._db.is_locked()):
                self._note_time()
        except StorageError:
            return  # Alerts must go on while nothing can be stored, and other writes tell why.
        self._seen = self._clock().timestamp()

    def _note_time(self) -> None:
        with self._db.transaction():
            if step_s := self._step_back_s():  # Another process may have seen to it.
                self._move_waits_back(step_s)
            self._state.set(_KEY, self._clock().timestamp())
        self._writes = self._db.own_writes

    def _step_back_s(self) -> float:
        seen = max(self._seen, self._state.get_as(_KEY, float, 0.0))
        step_s = seen - self._clock().timestamp()
        return step_s if step_s > LEAST_STEP_S else 0

    def _move_waits_back(self, step_s: float) -> None:
        for table, columns in _ENDS_OF_WAITS.items():
            moved = ", ".join(f"{name} = max({name} - ?1, 0)" for name in columns.split())
            self._db.run(f"UPDATE {table} SET {moved}", step_s)
        self._state.shorten_snooze(step_s)
