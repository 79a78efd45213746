"""What befell the data, kept with that data until the user has had time to read it."""

import logging
from datetime import datetime, timedelta
from typing import NamedTuple

from coffeewidget.store.database import Database
from coffeewidget.store.state import AppState

SHOWN_FOR = timedelta(days=7)
MAX_KEPT = 3
_KEY = "mishaps"

log = logging.getLogger(__name__)


class _Mishap(NamedTuple):
    at: float
    text: str
    printed: bool = False


class Mishaps:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._state = AppState(database)

    def add(self, text: str, now: datetime) -> None:
        log.warning("%s", text)
        with self._db.transaction():
            self._state.set(_KEY, [*self._all(), _Mishap(now.timestamp(), text)][-MAX_KEPT:])

    def recent(self, now: datetime) -> list[str]:
        """One that no command has printed stays until it is dismissed in the widget."""
        oldest = (now - SHOWN_FOR).timestamp()
        return [each.text for each in self._all() if each.at > oldest or not each.printed]

    def unprinted(self) -> list[str]:
        return [mishap.text for mishap in self._all() if not mishap.printed]

    def mark_printed(self) -> None:
        with self._db.transaction():
            self._state.set(_KEY, [mishap._replace(printed=True) for mishap in self._all()])

    def dismiss(self) -> None:
        self._state.forget(_KEY)

    def _all(self) -> list[_Mishap]:
        return self._state.get_as(_KEY, list[_Mishap], [])
