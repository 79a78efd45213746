"""The commands and their options. Nothing heavy is imported, since the widget starts here too."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from coffeewidget import __version__
from coffeewidget.cli.options import (
    backups,
    baskets,
    channels,
    preferences,
    products,
    purchases,
    rules,
    settings,
    sources,
)
from coffeewidget.cli.options.parts import AddCommand, flag, subcommands

_GROUPS = (sources, products, preferences, rules, baskets, purchases, channels, settings, backups)


def parse_arguments(argv: Sequence[str]) -> Namespace:
    parser = _widget_parser()
    command = subcommands(parser, "command", required=False)
    for declare in _declarations_for(argv):
        declare(command)
    arguments = parser.parse_args(argv)
    has_widget_option = arguments.demo or arguments.autostart or arguments.quit
    if arguments.command and has_widget_option:
        parser.error("--demo, --autostart and --quit are for the widget, and take no command")
    return arguments


def _declarations_for(argv: Sequence[str]) -> list[Callable[[AddCommand], None]]:
    """Declaring every command is slow, so the two starts that are made daily do without."""
    match [word for word in argv if word != "--autostart"]:
        case [] | ["--data-dir", _]:
            return []
        case ["check", *_] | ["--data-dir", _, "check", *_]:
            return [sources.declare_check]
        case _:
            return [group.declare for group in _GROUPS]


def _widget_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="coffeewidget",
        description="Tells you when a coffee is new, back in stock or cheaper. "
        "With no command, it starts the widget.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"coffeewidget {__version__}")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep all data in this folder")
    flag(parser, "--demo", "show the widget on a built-in roaster, with throwaway data")
    flag(parser, "--autostart", "start quietly, as at login")
    flag(parser, "--quit", "ask the running widget to exit")
    return parser
