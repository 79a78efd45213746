"""What the commands' options are made of."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Protocol

SOURCE_HELP = "a source's number, name or address"
PRODUCT_HELP = "a product's number in `list`, its address, or words of its name"


class AddCommand(Protocol):
    def __call__(self, name: str, summary: str, *, json: bool = False) -> ArgumentParser: ...


def subcommands(parser: ArgumentParser, level: str, *, required: bool = True) -> AddCommand:
    commands = parser.add_subparsers(dest=level, metavar=level.upper(), required=required)

    def command(name: str, summary: str, *, json: bool = False) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if json:
            flag(added, "--json", "print JSON")
        return added

    return command


def flag(parser: ArgumentParser, name: str, summary: str) -> None:
    parser.add_argument(name, action="store_true", help=summary)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise ArgumentTypeError(f"give a whole number from {low} to {high:,}")
        return int(text)

    return parse


NUMBER = whole_number(1, 1_000_000_000)
