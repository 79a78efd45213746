"""settings.json: written atomically, and never lost to a slip of the hand."""

import itertools
import json
import logging
import time
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from coffeewidget.core.errors import BadInput, StorageError
from coffeewidget.core.settings import Settings, Thresholds
from coffeewidget.store.files import write_atomically
from coffeewidget.store.leases import Leases
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.settings_text import (
    MAX_BYTES,
    parse_settings,
    stray_keys,
    unknown,
    validate,
)

# Editors empty the file or move it away, and then write it, so for a moment it looks broken.
SAVE_GRACE = timedelta(seconds=2)
POLL_S = 0.05
LOCK_PATIENCE_S = 20.0

log = logging.getLogger(__name__)


class _Reading(NamedTuple):
    data: bytes | None  # None if there is no file
    written_at: float = 0


class SettingsFile:
    """Beside the file lies its last good state, which also spares validating it at each start."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None
        self._folder = DataFolder(path.parent)
        self._last_good = self._folder.spare_settings
        self._seen: bytes | None = None
        self._suspect: tuple[_Reading, datetime] | None = None  # what looks broken, and since when
        self._as_written: dict[str, Any] = {}
        self.current = Settings()
        self.reload()

    @property
    def may_be_in_mid_save(self) -> bool:
        """If so, reload again after SAVE_GRACE."""
        return self._suspect is not None

    @property
    def stray_keys(self) -> list[str]:
        return stray_keys(self._as_written)

    def reload(self, now: datetime | None = None) -> bool:
        """Whether the settings changed on disk.

        A file that looks broken is left alone until it has stayed the same for SAVE_GRACE.
        Whoever watches the file gives `now`, and comes again; any other caller waits.
        """
        before = self.current
        suspect = self._suspect
        self._suspect = None
        try:
            reading = self._read()
            while cause := self._take(reading):
                since = suspect[1] if suspect and suspect[0] == reading else now
                if now and since and abs(now - since) < SAVE_GRACE:
                    self._suspect = reading, since
                    break
                latest = self._read() if now else self._after_any_save(reading)
                if latest == reading:
                    self._replace_broken(reading, cause)
                    break
                reading = latest
        except OSError as error:
            self._fall_back(f"{self.path} cannot be read ({error.strerror})")
        if self.current.format > Settings().format:
            self.problem = (
                f"{self.path} was written by a newer coffeewidget. What this one does not know "
                "in it is kept, but has no effect."
            )
        return self.current != before

    def change(self, **changes: Any) -> Settings:
        """By the names of settings and thresholds. Keeps what another process saved meanwhile."""
        with _sole_writer(self._folder):
            self.reload()
            values = asdict(self.current)
            for name, value in changes.items():
                holder = values["thresholds"] if name in values["thresholds"] else values
                holder[name] = value
            settings = validate(values)
            data = self._encode(settings)
            write_atomically(self.path, data)
            self.current = settings
            self.problem = None
            self._seen = data
            self._remember(data)
        return settings

    def _read(self) -> _Reading:
        try:
            with self.path.open("rb") as file:
                return _Reading(file.read(MAX_BYTES + 1), self.path.stat().st_mtime)
        except FileNotFoundError:
            return _Reading(None)

    def _take(self, reading: _Reading) -> str | None:
        """Puts it to use, or says why it cannot be."""
        if reading.data is None:
            return "It is missing." if self._seen or self._last_good.exists() else None
        if reading.data != self._seen:
            try:
                self._load(reading.data)
            except BadInput as error:
                return str(error)
            self._seen = reading.data
            self.problem = None
        return None

    def _after_any_save(self, reading: _Reading) -> _Reading:
        grace_s = SAVE_GRACE.total_seconds()
        deadline = time.monotonic() + grace_s - abs(time.time() - reading.written_at)
        while (latest := self._read()) == reading and time.monotonic() < deadline:
            time.sleep(POLL_S)
        return latest

    def _load(self, data: bytes) -> None:
        with suppress(OSError, ValueError, msgspec.ValidationError):
            if data == self._last_good.read_bytes():
                self._trust(data)
                return
        self.current, self._as_written = parse_settings(data)
        if self._read().data == data:  # or another process has a later spare already
            self._remember(self._encode(self.current))

    def _trust(self, data: bytes) -> None:
        values = json.loads(data)
        self.current = msgspec.convert(values, Settings)
        self._as_written = values

    def _encode(self, settings: Settings) -> bytes:
        """Keeps unknown keys: they may be a newer version's, or the user's own remarks."""
        values = asdict(settings)
        values["thresholds"] |= unknown(self._as_written.get("thresholds", {}), Thresholds)
        return (json.dumps(values | unknown(self._as_written, Settings), indent=2) + "\n").encode()

    def _remember(self, data: bytes) -> None:
        try:
            if not self._last_good.exists() or self._last_good.read_bytes() != data:
                write_atomically(self._last_good, data)
        except (OSError, StorageError) as error:
            log.warning("No spare copy of the settings: %s", error)

    def _replace_broken(self, reading: _Reading, cause: str) -> None:
        if reading.data is None:
            self._fall_back("settings.json was missing, and is written again")
        elif aside := self._set_aside():
            self._fall_back(f"settings.json is broken, and was set aside as {aside}. {cause}")
        else:
            self._fall_back(f"{self.path} is broken. {cause}")
            self._seen = reading.data
            return
        self._seen = self._encode(self.current)
        with suppress(OSError), self.path.open("xb") as file:  # never over an editor's save
            file.write(self._seen)

    def _set_aside(self) -> Path | None:
        names = (f"settings.broken{f'-{n}' if n > 1 else ''}.json" for n in itertools.count(1))
        aside = next(path for name in names if not (path := self.path.with_name(name)).exists())
        try:
            return self.path.replace(aside)
        except OSError:
            return None

    def _fall_back(self, cause: str) -> None:
        with suppress(OSError, ValueError, msgspec.ValidationError):
            self._trust(self._last_good.read_bytes())
        in_use = "default" if self.current == Settings() else "last good"
        self.problem = f"{cause.rstrip('.')}. The {in_use} settings are in use."
        log.warning("%s", self.problem)


def replace_settings(folder: DataFolder, data: bytes) -> None:
    """With valid ones."""
    with _sole_writer(folder):
        write_atomically(folder.settings, data)
        SettingsFile(folder.settings)  # It renews the spare.


def _sole_writer(folder: DataFolder) -> AbstractContextManager[object]:
    return Leases(folder.leases).wait_for("settings", LOCK_PATIENCE_S)
