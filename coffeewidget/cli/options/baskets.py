"""A basket for each roaster."""

from coffeewidget.cli.options.parts import AddCommand


def declare(command: AddCommand) -> None:
    pass
