"""Alerts away from the desk."""

from coffeewidget.cli.options.parts import NUMBER, AddCommand, subcommands


def declare(command: AddCommand) -> None:
    action = subcommands(command("channel", "alerts away from the desk"), "action")
    action("list", "the channels and their last errors", json=True)
    add = action("add", "add an Apprise address, read from standard input so that it stays secret")
    add.add_argument("--label", default="")
    for name, summary in (("test", "send a test message"), ("remove", "remove a channel")):
        action(name, summary).add_argument("id", type=NUMBER, metavar="NUMBER")
