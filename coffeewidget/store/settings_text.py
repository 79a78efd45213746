"""Settings as a person writes them: read, validated, and looked over for slips."""

import difflib
import json
import re
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from coffeewidget.core.errors import BadInput, InvalidSetting
from coffeewidget.core.products import LOYALTY_SCHEMES
from coffeewidget.core.settings import ECB_RATES, Settings, Thresholds
from coffeewidget.core.system.user_text import decode_user_text
from coffeewidget.core.text import shorten, words
from coffeewidget.core.timing.schedules import validate_schedule
from coffeewidget.net.addresses import is_web_link
from coffeewidget.store.settings_values import checked

MAX_BYTES = 1_000_000
_NOT_SET = ("", "any", "none", "null", "off")


def parse_settings(data: bytes) -> tuple[Settings, dict[str, Any]]:
    """With the values as they were written. An error names the line."""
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
        return validate(values), values
    except InvalidSetting as error:
        place = re.search(rf'"{re.escape(error.key)}"\s*:', text)
        line = text.count("\n", 0, place.start()) + 1 if place else 1
        raise BadInput(f"Line {line}: {error}") from None


def stray_keys(values: dict[str, Any]) -> list[str]:
    """A sentence for each key that has no effect where it stands."""
    places = {field.name: "outside “thresholds”" for field in fields(Settings)}
    places |= {field.name: "under “thresholds”" for field in fields(Thresholds)}
    sentences = []
    for key in [*unknown(values, Settings), *unknown(values.get("thresholds", {}), Thresholds)]:
        name = key.removeprefix("thresholds.")
        if name in places:
            advice = f"move it {places[name]}, as “{name}”"
        elif close := difflib.get_close_matches(name.lower()[:60], places, n=1, cutoff=0.75):
            advice = f"you may mean “{close[0]}”"
        else:
            advice = "there is no such setting"
        sentences.append(f"“{shorten(key, 60)}” in settings.json has no effect; {advice}.")
    return sentences


def validate(values: dict[str, Any]) -> Settings:
    """Settings from values as a person wrote them."""
    settings = checked(Settings, _tidy(values))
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


def unknown(values: dict[str, Any], kind: type[Settings | Thresholds]) -> dict[str, Any]:
    known = {field.name for field in fields(kind)}
    return {name: value for name, value in values.items() if name not in known}
