"""Commands for the channels that carry alerts away from the desk."""

from argparse import Namespace

from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.terminal import (
    print_json,
    print_message,
    print_result,
    print_table,
    read_secret,
)
from coffeewidget.core.channels import Channel
from coffeewidget.core.errors import BadInput
from coffeewidget.engine.engine import Engine


async def list_channels(engine: Engine, arguments: Namespace) -> None:
    channels = engine.queries.channels()
    if arguments.json:
        print_json({"channels": list(map(_as_json, channels))})
    elif channels:
        rows = ((c.id, c.label, _state(c), c.error) for c in channels)
        print_table(("#", "Channel", "Gets", "Last error"), rows)
    else:
        print_message("There is no channel; add one with `coffeewidget channel add`.")


async def add(engine: Engine, arguments: Namespace) -> None:
    channel = await engine.channels.add(read_secret("The address"), arguments.label)
    print_result(f"Added {channel.label}; try it with `coffeewidget channel test {channel.id}`.")


async def change(engine: Engine, arguments: Namespace) -> None:
    changes = {name: getattr(arguments, name) for name in ("label", "paused", "stars_only")}
    if arguments.address:
        changes["address"] = read_secret("The address")
    if all(value is None for value in changes.values()):
        raise BadInput("Say what to change, such as --paused or --stars-only.")
    channel = await engine.channels.change(arguments.id, **changes)
    print_result(f"{channel.label} gets {_state(channel)}.")


async def send_test(engine: Engine, arguments: Namespace) -> None:
    await engine.channels.test(arguments.id)
    print_result("The test message was sent.")


async def remove(engine: Engine, arguments: Namespace) -> None:
    await engine.channels.remove(arguments.id)
    print_result(f"Removed channel {arguments.id}.")


def _state(channel: Channel) -> str:
    if channel.paused:
        return "nothing (paused)"
    return "stars only" if channel.stars_only else "all alerts"


def _as_json(channel: Channel) -> dict[str, object]:
    return {
        "id": str(channel.id),
        "label": channel.label,
        "error": channel.error,
        "paused": channel.paused,
        "stars_only": channel.stars_only,
    }


HANDLERS: Handlers = {
    "channel list": list_channels,
    "channel add": add,
    "channel set": change,
    "channel test": send_test,
    "channel remove": remove,
}
