"""What a notification holds, the words for its parts, and whether it is still to be shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time

from msgspec import Struct

from coffeewidget.core.events import EventKind, StockChangeEvent, drop_percent
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeProfile, Process, StockStatus, unit_price
from coffeewidget.core.settings import Settings
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.text import counted, dotted, shorten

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
_STOCK = {StockStatus.SOLD_OUT: "not in stock", StockStatus.PREORDER: "pre-order"}
_PROCESSES = {
    Process.CO_FERMENT: "co-ferment",
    Process.WET_HULLED: "wet-hulled",
    Process.MIXED: "",
    Process.OTHER: "",
}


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


class Present(Struct, frozen=True):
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


def profile_line(profile: CoffeeProfile) -> str:
    """Such as "Ethiopia, washed Gesha · jasmine, peach, bergamot"."""
    process = _PROCESSES.get(profile.process, profile.process) if profile.process else ""
    variety = profile.varieties[0] if len(profile.varieties) == 1 else ""
    origin = " & ".join(profile.countries) if len(profile.countries) <= 2 else ""
    kind = " ".join(
        filter(None, ["decaf" * profile.decaf, process, variety, "blend" * profile.blend])
    )
    return dotted(", ".join(filter(None, [origin, kind])), ", ".join(profile.notes[:3]))


def offer_line(event: StockChangeEvent, money: MoneyFormat = str) -> str:
    """Such as "250g · $19.00, was $22.00"."""
    return dotted(_bag_name([event]), _prices(event, money, ANYONE), _stock(event))


def offer_lines(
    events: Sequence[StockChangeEvent], money: MoneyFormat = str, shopper: Shopper = ANYONE
) -> list[str]:
    """A line for each size of one product, with its unit price. Grinds at one price share it."""
    of_variant: dict[int | None, StockChangeEvent] = {}
    for event in events:
        if event.variant_id not in of_variant or event.was:
            of_variant[event.variant_id] = event
    alike: dict[object, list[StockChangeEvent]] = {}
    for event in of_variant.values():
        size = event.weight_g or ("ground" if event.grind else event.variant_title)
        alike.setdefault((size, event.new_price, event.was, _stock(event)), []).append(event)
    lines = (
        dotted(
            _bag_name(group),
            _prices(group[0], money, shopper),
            _stock(group[0]),
            _unit_price(group[0], money, shopper),
        )
        for group in alike.values()
    )
    return [*filter(None, lines)]


def _bag_name(events: Sequence[StockChangeEvent]) -> str:
    """In the shop's words, which the user will meet on its page."""
    first = events[0]
    options = [(event.variant_title or "").split(" / ") for event in events]
    shared = " / ".join(one for one in options[0] if all(one in other for other in options))
    parts = [shorten(shared, 40)]
    if first.weight_g and not any(map(str.isdigit, shared)):
        parts.insert(0, f"{first.weight_g} g")
    if len(events) > 1:
        parts.append(counted(len(events), "grind" if first.grind else "option"))
    elif first.grind and not shared:
        parts.append(first.grind.replace("_", " "))
    return ", ".join(filter(None, parts))


def _prices(event: StockChangeEvent, money: MoneyFormat, shopper: Shopper) -> str:
    price = money(event.new_price) if event.new_price else ""
    if at_home := shopper.approximately(event.new_price):
        price += f" (≈\u00a0{money(at_home)})"
    return f"{price}, was {money(event.was)}" if event.was else price


def _stock(event: StockChangeEvent) -> str:
    if event.kind is EventKind.SOLD_OUT or not event.availability:
        return ""
    return _STOCK.get(event.availability, "")


def _unit_price(event: StockChangeEvent, money: MoneyFormat, shopper: Shopper) -> str:
    each = unit_price(event.new_price, event.weight_g, shopper.unit)
    return f"{money(each)}/{shopper.unit}" if each and each != event.new_price else ""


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
