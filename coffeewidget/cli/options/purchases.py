"""What was bought, and how it was."""

from coffeewidget.cli.options.parts import AddCommand


def declare(command: AddCommand) -> None:
    pass
