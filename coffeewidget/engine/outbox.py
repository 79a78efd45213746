"""Puts alerts in the queue of each channel."""

from collections.abc import Callable

from coffeewidget.core.alerts.notices import Notice
from coffeewidget.core.events import StockChangeEvent
from coffeewidget.engine.services import Services

Compose = Callable[[list[StockChangeEvent]], list[Notice]]


def queue_alerts(services: Services, events: list[StockChangeEvent], compose: Compose) -> None:
    for notice in compose(events):
        # A link on the last line is also what a tap opens.
        body = "\n".join(filter(None, [notice.body, notice.url]))
        services.store.channels.queue(notice.title, body, services.clock())
