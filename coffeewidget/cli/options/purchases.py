"""What was bought, and how it was."""

from coffeewidget.cli.options.parts import NUMBER, PRODUCT_HELP, AddCommand, subcommands


def declare(command: AddCommand) -> None:
    action = subcommands(command("bought", "what you bought, with a thumb and a note"), "action")
    action("list", "the purchases, the latest first", json=True)
    add = action("add", "say that you bought a coffee")
    add.add_argument("product", metavar="PRODUCT", help=PRODUCT_HELP)
    add.add_argument("--size", metavar="SIZE", help="a size's name or id; else your bag")
    edit = action("edit", "change a purchase's thumb or note")
    remove = action("remove", "forget a purchase and its note")
    for parser in (edit, remove):
        parser.add_argument("id", type=NUMBER, metavar="NUMBER", help="as in `bought list`")
    for parser in (add, edit):
        parser.add_argument("--thumb", choices=["up", "down", "none"])
        parser.add_argument("--note", metavar="TEXT", help="'' for none")
