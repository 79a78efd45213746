"""From waiting alerts to the few notifications that a person sees."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time

from coffeewidget.core.events import NEW_HARVEST, EventKind, StockChangeEvent, drop_percent
from coffeewidget.core.money import Money
from coffeewidget.core.products import StockStatus
from coffeewidget.core.settings import Settings
from coffeewidget.core.text import counted, shorten

MoneyFormat = Callable[[Money], str]

HEADLINES = {
    EventKind.NEW_ITEM: "New",
    EventKind.RESTOCK: "Back in stock",
    EventKind.TARGET_REACHED: "At your target",
    EventKind.PRICE_DROP: "Price drop",
    EventKind.PRICE_RISE: "Price rise",
    EventKind.SOLD_OUT: "Sold out",
    EventKind.REMOVED: "Removed",
    EventKind.REPRICED: "Repriced",
    EventKind.SOURCE_FAILING: "Cannot be checked",
}
_RANK = {kind: rank for rank, kind in enumerate(HEADLINES)}
_LINES = 3


@dataclass(frozen=True, slots=True)
class Notice:
    title: str
    body: str
    events: tuple[StockChangeEvent, ...]  # the most important first
    url: str | None = None  # None for a summary or a source's trouble, which open the widget
    product_id: int | None = None
    image: str | None = None
    variant_id: int | None = None  # of the bag that `url` opens
    parts: tuple["Notice", ...] = ()  # of a summary: a notice for each subject, the best first

    @property
    def starred(self) -> bool:
        return any(event.verdict.starred for event in self.events)


@dataclass(frozen=True, slots=True)
class Present:
    """How an event's subject stands now."""

    listed: bool
    availability: StockStatus = StockStatus.UNKNOWN
    price: Money | None = None
    wanted: bool = True  # not muted since


def still_true(
    event: StockChangeEvent, present: Present, min_drop_percent: float
) -> StockChangeEvent | None:
    """The event with today's price and stock, or None if it would now be a false alert."""
    sold_out = present.availability is StockStatus.SOLD_OUT
    drop = drop_percent(event.was, present.price)
    no_dearer = bool(present.price and event.new_price and present.price.at_most(event.new_price))
    holds = {
        EventKind.RESTOCK: present.availability.buyable,
        EventKind.PRICE_DROP: not sold_out and (no_dearer or drop >= max(min_drop_percent, 0.01)),
        EventKind.TARGET_REACHED: no_dearer,
        EventKind.PRICE_RISE: drop < 0,
        EventKind.SOLD_OUT: sold_out,
    }.get(event.kind, True)
    if not present.wanted or not holds or present.listed == (event.kind is EventKind.REMOVED):
        return None
    if event.variant_id is None or not present.listed:
        return event
    price = present.price or event.new_price
    if price and event.new_price and price.currency != event.new_price.currency:
        event = replace(event, old_price=None, reference=None)
    return replace(event, new_price=price, availability=present.availability)


def compose(
    events: Sequence[StockChangeEvent], summary_above: int, money: MoneyFormat = str
) -> list[Notice]:
    """One notice for each product, or one for all of them if there are too many."""
    subjects: dict[tuple[int, int | None], list[StockChangeEvent]] = {}
    for event in sorted(events, key=lambda e: (not e.verdict.starred, _RANK[e.kind], e.id)):
        subjects.setdefault((event.source_id, event.product_id), []).append(event)
    notices = [_about_one(group, money) for group in subjects.values()]
    return [_summary(notices, money)] if len(notices) > summary_above else notices


def offer_line(event: StockChangeEvent, money: MoneyFormat = str) -> str:
    """Such as "250g · $19.00, was $22.00"."""
    price = money(event.new_price) if event.new_price else ""
    if event.was:
        price += f", was {money(event.was)}"
    state = {StockStatus.SOLD_OUT: "not in stock", StockStatus.PREORDER: "pre-order"}
    stock = state.get(event.availability or StockStatus.UNKNOWN, "")
    parts = [shorten(event.variant_title or "", 40), price]
    return " · ".join(filter(None, [*parts, "" if event.kind is EventKind.SOLD_OUT else stock]))


def _about_one(events: list[StockChangeEvent], money: MoneyFormat) -> Notice:
    lead = events[0]
    harvest = lead.detail == NEW_HARVEST
    title = f"{NEW_HARVEST if harvest else HEADLINES[lead.kind]}: {shorten(lead.title, 80)}"
    if lead.product_id is None:
        return Notice(title, shorten(lead.detail or "", 300), tuple(events))
    sizes: dict[int | None, StockChangeEvent] = {}
    for event in events:
        if event.variant_id not in sizes or event.was:
            sizes[event.variant_id] = event
    offers = list(filter(None, (offer_line(event, money) for event in sizes.values())))
    heading = " · ".join(filter(None, [shorten(lead.roaster, 60), "" if harvest else lead.detail]))
    body = "\n".join([heading, *_first_lines(offers, "more size")])
    return Notice(
        title, body, tuple(events), lead.url, lead.product_id, lead.image, lead.variant_id
    )


def _summary(notices: list[Notice], money: MoneyFormat) -> Notice:
    lines = []
    for notice in notices:
        lead = notice.events[0]
        price = money(lead.new_price) if lead.new_price else ""
        roaster = shorten(lead.roaster, 30) if lead.product_id else ""
        lines.append(" · ".join(filter(None, [shorten(notice.title, 60), roaster, price])))
    events = tuple(event for notice in notices for event in notice.events)
    body = "\n".join(_first_lines(lines, "more alert"))
    return Notice(counted(len(notices), "coffee alert"), body, events, parts=tuple(notices))


def _first_lines(lines: list[str], noun: str) -> list[str]:
    if len(lines) <= _LINES:
        return lines
    return [*lines[:_LINES], f"and {counted(len(lines) - _LINES, noun)}"]


def in_quiet_hours(local: datetime, settings: Settings) -> bool:
    if not settings.quiet_hours:
        return False
    start, end = (
        time(int(hour), int(minute))
        for hour, minute in (
            text.split(":") for text in (settings.quiet_from, settings.quiet_until)
        )
    )
    moment = local.time()
    return start <= moment < end if start <= end else moment >= start or moment < end
