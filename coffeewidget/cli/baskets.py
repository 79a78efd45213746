"""A basket for each roaster."""

from coffeewidget.cli.handler import Handlers

HANDLERS: Handlers = {}
