"""Watch rules."""

from argparse import BooleanOptionalAction

from coffeewidget.cli.options.parts import (
    NUMBER,
    SOURCE_HELP,
    AddCommand,
    subcommands,
    whole_number,
)


def declare(command: AddCommand) -> None:
    action = subcommands(command("rule", "list, add or remove watch rules"), "action")
    action("list", "the rules, and how many coffees each matches", json=True)
    for name in ("remove", "enable", "disable"):
        action(name, f"{name} a rule").add_argument("id", type=NUMBER, metavar="NUMBER")
    add = action("add", "add a rule: all options must hold, and any one value of each will do")
    add.add_argument("--name", default="")
    add.add_argument("--words", default="", help="as in a search, such as 'washed ethiopian'")
    for name in "country region producer process variety roast note brew grind".split():  # noqa: SIM905
        add.add_argument(f"--{name}", action="append", default=[], help="may be repeated")
    add.add_argument("--roaster", action="append", default=[], metavar="SOURCE", help=SOURCE_HELP)
    for name in ("--include", "--exclude"):
        add.add_argument(name, action="append", default=[], metavar="WORDS")
    for name in ("--decaf", "--blend"):
        add.add_argument(name, action=BooleanOptionalAction)
    for end in ("min", "max"):
        add.add_argument(f"--{end}-size", metavar="WEIGHT", help="such as 250g")
        add.add_argument(f"--{end}-altitude", type=whole_number(1, 5000), metavar="METRES")
    add.add_argument("--max-price", metavar="PRICE", help="such as '25 USD'")
    add.add_argument("--max-unit-price", metavar="PRICE", help="such as '12 USD'")
    add.add_argument("--per", choices=["100g", "lb"], help="the unit price's unit")
    add.add_argument("--min-drop", metavar="PERCENT", help="the least price drop that alerts")
    kinds = ["new_item", "restock", "price_drop", "price_rise", "sold_out", "removed"]
    add.add_argument("--event", action="append", choices=kinds, help="the first three unless given")
