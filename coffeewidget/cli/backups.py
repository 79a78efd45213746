"""Backing up and restoring."""

from coffeewidget.cli.handler import Handlers

HANDLERS: Handlers = {}
