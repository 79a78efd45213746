"""The handler of every command."""

from coffeewidget.cli import (
    backups,
    baskets,
    channels,
    checking,
    matches,
    preferences,
    products,
    purchases,
    rules,
    settings,
    sources,
)
from coffeewidget.cli.handler import Handlers

HANDLERS: Handlers = {
    **backups.HANDLERS,
    **baskets.HANDLERS,
    **channels.HANDLERS,
    **checking.HANDLERS,
    **matches.HANDLERS,
    **preferences.HANDLERS,
    **products.HANDLERS,
    **purchases.HANDLERS,
    **rules.HANDLERS,
    **settings.HANDLERS,
    **sources.HANDLERS,
}
