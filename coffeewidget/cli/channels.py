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
from coffeewidget.engine.engine import Engine


async def list_channels(engine: Engine, arguments: Namespace) -> None:
    channels = engine.queries.channels()
    if arguments.json:
        rows = [{"id": str(c.id), "label": c.label, "error": c.error} for c in channels]
        print_json({"channels": rows})
    elif channels:
        print_table(("#", "Channel", "Last error"), ((c.id, c.label, c.error) for c in channels))
    else:
        print_message("There is no channel; add one with `coffeewidget channel add`.")


async def add(engine: Engine, arguments: Namespace) -> None:
    channel = await engine.channels.add(read_secret("The Apprise address"), arguments.label)
    print_result(f"Added {channel.label}; try it with `coffeewidget channel test {channel.id}`.")


async def send_test(engine: Engine, arguments: Namespace) -> None:
    await engine.channels.test(arguments.id)
    print_result("The test message was sent.")


async def remove(engine: Engine, arguments: Namespace) -> None:
    await engine.channels.remove(arguments.id)
    print_result(f"Removed channel {arguments.id}.")


HANDLERS: Handlers = {
    "channel list": list_channels,
    "channel add": add,
    "channel test": send_test,
    "channel remove": remove,
}
