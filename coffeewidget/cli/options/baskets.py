"""A basket for each roaster."""

from argparse import ArgumentParser

from coffeewidget.cli.options.parts import (
    NUMBER,
    PRODUCT_HELP,
    SOURCE_HELP,
    AddCommand,
    subcommands,
)


def declare(command: AddCommand) -> None:
    action = subcommands(command("basket", "a basket for each roaster"), "action")
    action("list", "each basket, its total, and the address that fills the shop's cart", json=True)
    _name_a_bag(action("add", "put a bag in; yours, unless another is named"), "1 unless given")
    _name_a_bag(action("remove", "take a coffee out, or one of its bags"), "all unless given")

    shipping = action("shipping", "say from which total a roaster ships for free")
    shipping.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    shipping.add_argument("total", metavar="TOTAL", help="such as 50, or none to forget it")

    bought = action("bought", "say that you bought a roaster's basket; this orders nothing")
    bought.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)


def _name_a_bag(parser: ArgumentParser, quantity_help: str) -> None:
    parser.add_argument("product", metavar="PRODUCT", help=PRODUCT_HELP)
    parser.add_argument("--size", metavar="SIZE", help="such as 250g, or the shop's name for it")
    parser.add_argument("--grind", metavar="GRIND", help="such as whole_bean or espresso")
    parser.add_argument("--quantity", type=NUMBER, metavar="N", help=quantity_help)
