"""What was bought, and how it was."""

from coffeewidget.cli.handler import Handlers

HANDLERS: Handlers = {}
