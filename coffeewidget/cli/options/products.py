"""Showing and exporting products."""

from pathlib import Path

from coffeewidget.cli.options.parts import (
    NUMBER,
    PRODUCT_HELP,
    SOURCE_HELP,
    AddCommand,
    flag,
    subcommands,
)


def declare(command: AddCommand) -> None:
    _add_product_commands(command)
    _add_match_commands(command)


def _add_product_commands(command: AddCommand) -> None:
    listing = command("list", "list the products known", json=True)
    listing.add_argument("words", nargs="*", metavar="WORD", help="only those with these words")
    listing.add_argument("--source", metavar="SOURCE", help=SOURCE_HELP)
    flag(listing, "--in-stock", "only what can be bought")
    flag(listing, "--starred", "only starred products")
    flag(listing, "--for-you", "what is in stock in your bag, the best for your taste first")
    flag(listing, "--all", "also gear, wholesale listings and hidden products")

    command(
        "show", "one product: its sizes, its reviews, and where else it is sold", json=True
    ).add_argument("product", metavar="PRODUCT", help=PRODUCT_HELP)

    events = command("events", "list the latest changes, and why each alerted or not", json=True)
    events.add_argument("--limit", type=NUMBER, default=50, metavar="N", help="50 unless given")
    events.add_argument("--source", metavar="SOURCE", help=SOURCE_HELP)
    flag(events, "--alerts", "leave out the quiet ones")

    inspect = command("inspect", "show what is read at an address, and store nothing", json=True)
    inspect.add_argument("url", metavar="URL")
    inspect.add_argument(
        "--from-file", type=Path, metavar="FILE", help="read a saved reply instead"
    )

    export = command("export", "write each product as a JSON Lines artifact, or a CSV file")
    export.add_argument("--output", type=Path, metavar="FILE", help="instead of standard output")
    forms = export.add_mutually_exclusive_group()
    sheets = ["catalogue", "history", "sources", "purchases", "baskets"]
    forms.add_argument("--csv", choices=sheets, help="needs --output")
    forms.add_argument("--schema", action="store_true", help="the artifacts' JSON Schema")


def _add_match_commands(command: AddCommand) -> None:
    action = subcommands(command("match", "the same product across shops"), "action")
    action("list", "what is sold at more than one source, or may be", json=True)
    for name, summary in (
        ("confirm", "say that two products are the same"),
        ("reject", "say that two products differ"),
        ("forget", "take such a decision back"),
    ):
        action(name, summary).add_argument(
            "products", nargs=2, metavar="PRODUCT", help=PRODUCT_HELP
        )
