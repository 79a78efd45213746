"""Puts alerts in the queue of each channel."""

from collections.abc import Callable

from coffeewidget.core.alerts.notices import Notice, offer_line
from coffeewidget.core.channels import Push
from coffeewidget.core.events import StockChangeEvent
from coffeewidget.core.products import StockStatus
from coffeewidget.core.text import dotted, shorten
from coffeewidget.engine.services import Services
from coffeewidget.net.addresses import is_web_link
from coffeewidget.net.picture_sizes import at_width

Compose = Callable[[list[StockChangeEvent]], list[Notice]]

MOST_PARTS = 500
# A shop's original can be many megabytes, which a phone does not fetch unasked.
PICTURE_WIDTH = 750


def queue_alerts(services: Services, events: list[StockChangeEvent], compose: Compose) -> None:
    channels = services.store.channels
    starred = [event for event in events if event.verdict.starred]
    for channel in channels.all():
        wanted = starred if channel.stars_only else events
        if wanted and not channel.paused:
            for notice in compose(wanted):
                channels.queue(channel.id, _push(notice), services.clock())


def _push(notice: Notice) -> Push:
    image = notice.image or ""
    return Push(
        notice.title,
        notice.body,
        url=notice.url,
        image=at_width(image, PICTURE_WIDTH) if is_web_link(image) else None,
        starred=notice.starred,
        brief=_brief(notice),
        parts=tuple(map(_push, notice.parts[:MOST_PARTS])),
        left_out=len(notice.parts[MOST_PARTS:]),
    )


def _brief(notice: Notice) -> str:
    if notice.product_id is None:
        return ""
    roaster = shorten(notice.events[0].roaster, 30)
    for event in notice.events:
        if event.availability is not StockStatus.SOLD_OUT:
            return dotted(roaster, offer_line(event))
    return dotted(roaster, "sold out")
