"""Alerts away from the desk."""

from argparse import BooleanOptionalAction

from coffeewidget.cli.options.parts import NUMBER, AddCommand, flag, subcommands


def declare(command: AddCommand) -> None:
    action = subcommands(command("channel", "alerts away from the desk"), "action")
    action("list", "the channels and their last errors", json=True)
    add = action("add", "add an ntfy, Discord or Apprise address, read from standard input")
    add.add_argument("--label", default="")
    change = action("set", "pause a channel, keep it to stars, or edit it")
    change.add_argument("id", type=NUMBER, metavar="NUMBER")
    change.add_argument("--label")
    flag(change, "--address", "read a new address from standard input")
    for name, summary in (
        ("--paused", "send nothing there, and keep nothing for later"),
        ("--stars-only", "send only the alerts of starred coffees"),
    ):
        change.add_argument(name, action=BooleanOptionalAction, help=summary)
    for name, summary in (("test", "send a test message"), ("remove", "remove a channel")):
        action(name, summary).add_argument("id", type=NUMBER, metavar="NUMBER")
