"""Stars, mutes, corrections and pauses."""

from coffeewidget.cli.options.parts import PRODUCT_HELP, AddCommand, flag


def declare(command: AddCommand) -> None:
    star = command("star", "follow one coffee or one size, whatever the rules say")
    unstar = command("unstar", "take a star away")
    mute = command("mute", "never alert on this product")
    unmute = command("unmute", "alert on this product again")
    correct = command("correct", "mend what was read of a product")
    for parser in (star, unstar, mute, unmute, correct):
        parser.add_argument("product", metavar="PRODUCT", help=PRODUCT_HELP)
    for parser in (star, unstar, correct):
        parser.add_argument("--size", metavar="SIZE", help="a size's name or id")
    star.add_argument("--target", metavar="PRICE", help="alert on drops only at or under this")
    correct.add_argument("field", nargs="?", metavar="FIELD", help="such as is_coffee or process")
    correct.add_argument("value", nargs="?", metavar="VALUE", help="'' for none")
    flag(correct, "--reset", "forget this product's corrections")

    command("snooze", "hold alerts back for a while; checks go on").add_argument(
        "span", metavar="TIME", help="such as 2h, or `off`"
    )
    command("pause", "stop the widget's checks")
    command("resume", "let the widget check again")
