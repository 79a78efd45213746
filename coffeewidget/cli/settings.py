"""Commands for the settings and the Firecrawl key."""

import json
from argparse import Namespace
from dataclasses import asdict
from typing import Any

from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.terminal import (
    print_json,
    print_message,
    print_result,
    print_table,
    read_secret,
)
from coffeewidget.core.errors import BadInput
from coffeewidget.core.settings import Settings, Thresholds
from coffeewidget.engine.engine import Engine


async def firecrawl_key(engine: Engine, arguments: Namespace) -> None:
    if arguments.remove:
        await engine.settings.remove_firecrawl_key()
        print_result("The Firecrawl key is removed.")
    else:
        await engine.settings.set_firecrawl_key(read_secret("The Firecrawl key"))
        print_result("The Firecrawl key is in the keyring.")


async def show_or_change(engine: Engine, arguments: Namespace) -> None:
    changes = dict(map(_change, arguments.changes))
    if changes:
        engine.settings.change({k.removeprefix("thresholds."): v for k, v in changes.items()})
    if "home_currency" in changes and (problem := engine.rates.trouble()):
        print_message(problem)
    values = asdict(engine.settings.current)
    if arguments.json:
        print_json(values)
        return
    values |= {f"thresholds.{name}": value for name, value in values.pop("thresholds").items()}
    wanted = changes or values
    shown = [(key, json.dumps(value)) for key, value in values.items() if key in wanted]
    print_table(("", ""), shown)


def _change(change: str) -> tuple[str, Any]:
    """The value stays text: validation knows each setting's type."""
    key, equals, text = (part.strip() for part in change.partition("="))
    if not equals:
        raise BadInput(f"Write “{change}” as KEY=VALUE, as in quiet_hours=true.")
    name = key.removeprefix("thresholds.")
    table = asdict(Settings() if name == key else Thresholds())
    if name not in table or name in ("format", "thresholds"):
        raise BadInput(
            f"There is no setting “{key}” to change; `coffeewidget settings` lists them."
        )
    if isinstance(table[name], tuple):
        return key, tuple(part.strip() for part in text.split(",") if part.strip())
    return key, (text.upper() or None) if name == "country" else text


HANDLERS: Handlers = {
    "settings": show_or_change,
    "firecrawl-key": firecrawl_key,
}
