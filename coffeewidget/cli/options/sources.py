"""Following shops, and checking them."""

from argparse import BooleanOptionalAction
from pathlib import Path

from coffeewidget.cli.options.parts import SOURCE_HELP, AddCommand, flag, subcommands, whole_number


def declare(command: AddCommand) -> None:
    _add_following_commands(command)
    declare_check(command)
    _add_source_commands(command)


def _add_following_commands(command: AddCommand) -> None:
    add = command("add", "follow a shop, a collection or one product")
    add.add_argument("url", metavar="URL")
    flag(add, "--all-products", "alert on everything that it sells, not only coffee")
    add.add_argument("--scraper", metavar="NAME", help="read it this way instead of detecting one")
    add.add_argument("--market", metavar="COUNTRY", help="whose prices to follow, such as GB")
    flag(add, "--firecrawl", "use Firecrawl where direct reading finds nothing")
    flag(add, "--no-robots", "do not obey its robots.txt (only with the shop's consent)")

    listed = command("import", "follow each address in a list, a spreadsheet or bookmarks")
    listed.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="text, CSV, .xlsx, HTML, OPML or .url"
    )
    listed.add_argument(
        "--folder", metavar="NAME", help="only this folder of bookmarks, or this sheet; / for all"
    )
    command("remove", "stop following a source, and forget its history").add_argument(
        "source", metavar="SOURCE", help=SOURCE_HELP
    )
    command("sources", "list the sources and how they are doing", json=True)


def declare_check(command: AddCommand) -> None:
    check = command("check", "check every active source now", json=True)
    check.add_argument("sources", nargs="*", metavar="SOURCE", help="only these")
    check.add_argument("--retries", type=whole_number(0, 5), metavar="N", help="0 to 5")
    kinds = check.add_mutually_exclusive_group()
    for name, kind, summary in (
        ("--full", "full", "read everything again"),
        ("--verify", "verify", "report what differs from the store, and change nothing"),
        ("--cache-only", "cache", "read the saved replies again, with no request"),
    ):
        kinds.add_argument(name, dest="kind", action="store_const", const=kind, help=summary)


def _add_source_commands(command: AddCommand) -> None:
    action = subcommands(command("source", "show or change one source"), "action")
    show = action("show", "its health, options and run log", json=True)
    change = action("set", "rename it, move it, or change its options")
    watch = action("watch", "check it as often as every minute for an hour, while the widget runs")
    for parser in (show, change, watch):
        parser.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    show.add_argument("--save-reply", type=Path, metavar="FILE", help="save its last bad reply")
    flag(watch, "--stop", "go back to its schedule")
    change.add_argument("--name", help="what to call it, or `default` for the shop's own name")
    change.add_argument("--url", help="move it to this address, with its stars and history")
    flag(change, "--detect", "find out afresh how to read it")
    actions = ["download", "cache_only", "skip", "force_refresh", "verify"]
    change.add_argument("--action", dest="source_action", choices=actions)
    for name in ("--schedule", "--full-schedule"):
        change.add_argument(
            name, metavar="WHEN", help="an interval, a cron expression or `default`"
        )
    change.add_argument("--market", metavar="COUNTRY", help="such as GB, or `default`")
    change.add_argument("--concurrency", type=whole_number(1, 3), metavar="N", help="1 to 3")
    for name, field, summary in (
        ("--all-products", "all_products", "alert on more than coffee"),
        ("--new-alerts", "alert_on_new", "alert on new products"),
        ("--muted", "muted", "check it, but alert only on its starred products"),
        ("--archived", "archived", "keep its history, and never check it"),
        ("--robots", "obey_robots", "obey its robots.txt"),
        ("--firecrawl", "firecrawl", "use Firecrawl where direct reading finds nothing"),
    ):
        change.add_argument(name, dest=field, action=BooleanOptionalAction, help=summary)
