"""Backing up and restoring."""

from pathlib import Path

from coffeewidget.cli.options.parts import AddCommand


def declare(command: AddCommand) -> None:
    backup = command("backup", "save roasters, rules, stars, history and settings in one file")
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = command("restore", "put a backup in the place of the data, which is kept")
    restore.add_argument("file", type=Path, metavar="FILE")
