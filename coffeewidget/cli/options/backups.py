"""Backing up and restoring."""

from coffeewidget.cli.options.parts import AddCommand


def declare(command: AddCommand) -> None:
    pass
