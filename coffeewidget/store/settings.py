"""settings.json: validated, written atomically, and never lost to a slip of the hand."""

import itertools
import json
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, fields
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import msgspec

from coffeewidget.core.errors import BadInput, StorageError
from coffeewidget.core.products import LOYALTY_SCHEMES
from coffeewidget.core.settings import ECB_RATES, Settings, Thresholds
from coffeewidget.core.system.user_text import decode_user_text
from coffeewidget.core.text import words
from coffeewidget.core.timing.schedules import validate_schedule
from coffeewidget.net.addresses import is_web_link
from coffeewidget.store.files import write_atomically

MAX_BYTES = 1_000_000
# Many editors empty the file and then write it, so for a moment it looks broken.
SAVE_GRACE = timedelta(seconds=2)
_NOT_SET = ("", "any", "none", "null", "off")
log = logging.getLogger(__name__)


class InvalidSetting(BadInput):
    def __init__(self, key: str, cause: str) -> None:
        super().__init__(f"The setting “{key}” is not valid: {cause.rstrip('.')}.")
        self.key = key


class SettingsFile:
    """Beside the file lies its last good state, which also spares validating it at each start."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None
        self._last_good = path.with_name("settings.last-good.json")
        self._seen: bytes | None = None
        self._suspect: tuple[bytes, datetime] | None = None  # what looks broken, and since when
        self._as_written: dict[str, Any] = {}
        self.current = Settings()
        self.reload()

    @property
    def may_be_in_mid_save(self) -> bool:
        """If so, reload again after SAVE_GRACE."""
        return self._suspect is not None

    def reload(self, now: datetime | None = None) -> bool:
        """Whether the settings changed on disk.

        Whoever watches the file gives `now`. A file that looks broken is then left alone until
        it has stayed the same for SAVE_GRACE.
        """
        suspect = self._suspect
        self._suspect = None
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except FileNotFoundError:
            return False
        except OSError as error:
            self._fall_back(f"{self.path} cannot be read ({error.strerror})")
            return False
        if data == self._seen:
            return False
        before = self.current
        self._seen = data
        try:
            self._load(data)
        except BadInput as error:
            since = suspect[1] if suspect and suspect[0] == data else now
            if now and since and abs(now - since) < SAVE_GRACE:
                self._suspect = data, since
                self._seen = None
                return False
            self._set_aside(str(error))
        if self.current.format > Settings().format:
            self.problem = (
                f"{self.path} was written by a newer coffeewidget. What this one does not know "
                "in it is kept, but has no effect."
            )
        return self.current != before

    def change(self, **changes: Any) -> Settings:
        """By the names of settings and thresholds. Keeps what another process saved meanwhile."""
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

    def _load(self, data: bytes) -> None:
        with suppress(OSError, ValueError, msgspec.ValidationError):
            if data == self._last_good.read_bytes():
                self._trust(data)
                return
        if len(data) > MAX_BYTES:
            raise BadInput("It is larger than 1 MB.")
        text = decode_user_text(data)
        try:
            values = json.loads(text)
        except json.JSONDecodeError as error:
            raise BadInput(f"Line {error.lineno}: {error.msg}.") from None
        except (RecursionError, ValueError):
            raise BadInput("Line 1: it is not a list of settings.") from None
        if not isinstance(values, dict):
            raise BadInput("Line 1: the settings must stand between { and }.")
        try:
            self.current = validate(values)
        except InvalidSetting as error:
            place = re.search(rf'"{re.escape(error.key)}"\s*:', text)
            line = text.count("\n", 0, place.start()) + 1 if place else 1
            raise BadInput(f"Line {line}: {error}") from None
        self._as_written = values
        self.problem = None
        self._remember(self._encode(self.current))

    def _trust(self, data: bytes) -> None:
        values = json.loads(data)
        self.current = msgspec.convert(values, Settings)
        self._as_written = values

    def _encode(self, settings: Settings) -> bytes:
        """Keeps unknown keys: they may be a newer version's, or the user's own remarks."""
        values = asdict(settings)
        values["thresholds"] |= _unknown(self._as_written.get("thresholds", {}), Thresholds)
        return (json.dumps(values | _unknown(self._as_written, Settings), indent=2) + "\n").encode()

    def _remember(self, data: bytes) -> None:
        try:
            if not self._last_good.exists() or self._last_good.read_bytes() != data:
                write_atomically(self._last_good, data)
        except (OSError, StorageError) as error:
            log.warning("No spare copy of the settings: %s", error)

    def _set_aside(self, cause: str) -> None:
        names = (f"settings.broken{f'-{n}' if n > 1 else ''}.json" for n in itertools.count(1))
        aside = next(path for name in names if not (path := self.path.with_name(name)).exists())
        try:
            self.path.replace(aside)
        except OSError:
            self._fall_back(f"{self.path} is broken. {cause.rstrip('.')}")
            return
        self._fall_back(
            f"settings.json is broken, and was set aside as {aside}. {cause.rstrip('.')}"
        )
        with suppress(StorageError):
            self._seen = self._encode(self.current)
            write_atomically(self.path, self._seen)

    def _fall_back(self, cause: str) -> None:
        with suppress(OSError, ValueError, msgspec.ValidationError):
            self._trust(self._last_good.read_bytes())
        self.problem = f"{cause}. The last good settings are in use."
        log.warning("%s", self.problem)


def validate(values: dict[str, Any]) -> Settings:
    """Settings from values as a person wrote them."""
    from pydantic import TypeAdapter, ValidationError

    try:
        settings = TypeAdapter(Settings).validate_python(_tidy(values))
    except ValidationError as error:
        first = error.errors()[0]
        key = next(part for part in reversed(first["loc"]) if isinstance(part, str))
        hints = {"country": "give a code such as GB", "quiet_from": "give a time such as 22:00"}
        hints["home_currency"] = "give a code such as USD"
        hints["quiet_until"] = hints["quiet_from"]
        cause = first["msg"].replace("Input should", "it should")
        if first["type"].startswith("bool"):
            cause = "write true or false"
        raise InvalidSetting(key, hints.get(key, cause)) from None
    for key in ("schedule", "full_schedule"):
        try:
            validate_schedule(getattr(settings, key))
        except BadInput as error:
            raise InvalidSetting(key, str(error)) from None
    if not set(settings.loyalty_schemes) <= LOYALTY_SCHEMES.keys():
        raise InvalidSetting("loyalty_schemes", f"choose from {', '.join(LOYALTY_SCHEMES)}")
    if not is_web_link(settings.rates_url):
        raise InvalidSetting("rates_url", "give an address that starts with https://")
    return settings


def _tidy(values: dict[str, Any]) -> dict[str, Any]:
    """Choices in any letter case, and with stray spaces."""

    def choice(value: Any) -> Any:
        return "_".join(words(value)) if isinstance(value, str) else value

    tidy = values | {key: choice(values[key]) for key in ("unit", "theme") if key in values}
    if isinstance(schemes := values.get("loyalty_schemes"), list | tuple):
        tidy["loyalty_schemes"] = [*map(choice, schemes)]
    return tidy | _tidy_shopping(values)


def _tidy_shopping(values: dict[str, Any]) -> dict[str, Any]:
    from coffeewidget.coffee.typed_bag import typed_grind, typed_sizes  # Not for the first paint.

    readers: dict[str, Callable[[str], str | None]] = {
        "my_grind": lambda typed: typed_grind(typed).value,
        "my_sizes": lambda typed: typed_sizes(typed).sizes_setting,
        "home_currency": str.upper,
    }
    tidy = {}
    for key, read in readers.items():
        typed = "" if values.get(key) is None else str(values[key]).strip()
        try:
            tidy[key] = None if typed.lower() in _NOT_SET else read(typed)
        except BadInput as error:
            raise InvalidSetting(key, str(error)) from None
    if not values.get("rates_url"):
        tidy["rates_url"] = ECB_RATES
    return tidy


def _unknown(values: dict[str, Any], kind: type[Settings | Thresholds]) -> dict[str, Any]:
    known = {field.name for field in fields(kind)}
    return {name: value for name, value in values.items() if name not in known}
