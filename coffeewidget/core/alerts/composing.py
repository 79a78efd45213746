"""From waiting alerts to the few notifications that a person sees."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from coffeewidget.core.alerts.interests import Star, star_of
from coffeewidget.core.alerts.notices import (
    HEADLINES,
    MoneyFormat,
    Notice,
    offer_line,
    offer_lines,
    profile_line,
)
from coffeewidget.core.events import NEW_HARVEST, EventKind, StockChangeEvent
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeProfile, StockStatus
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.text import counted, dotted, shorten

_RANK = {kind: rank for rank, kind in enumerate(HEADLINES)}
_CHEAPER = (EventKind.PRICE_DROP, EventKind.TARGET_REACHED)
_LINES = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Backdrop:
    """What is known of the alerts' coffees and of their reader, besides the events."""

    shopper: Shopper = ANYONE
    stars: Sequence[Star] = ()
    profiles: Mapping[int, CoffeeProfile] = field(default_factory=dict)  # by product
    producers: Mapping[int, str] = field(default_factory=dict)  # of something bought, likewise
    lows: Mapping[int, str] = field(default_factory=dict)  # "Lowest since March", by event
    best_first: Callable[[list[int]], list[int]] = list  # orders products


def compose(
    events: Sequence[StockChangeEvent],
    summary_above: int,
    money: MoneyFormat = str,
    backdrop: Backdrop | None = None,
) -> list[Notice]:
    """One notice for each product, or one for all of them if there are too many."""
    backdrop = backdrop or Backdrop()
    subjects: dict[tuple[int, int | None], list[StockChangeEvent]] = {}
    for event in sorted(events, key=lambda e: (not e.verdict.starred, _RANK[e.kind], e.id)):
        subjects.setdefault((event.source_id, event.product_id), []).append(event)
    notices = [_about_one(group, money, backdrop) for group in subjects.values()]
    if len(notices) > 1:
        notices = _best_first(notices, backdrop)
    return [_summary(notices, money)] if len(notices) > summary_above else notices


def _best_first(notices: list[Notice], backdrop: Backdrop) -> list[Notice]:
    """What can be bought, then stars, then what suits best."""
    ranked = backdrop.best_first([notice.product_id for notice in notices if notice.product_id])
    places: dict[int | None, int] = {key: place for place, key in enumerate(ranked)}
    return sorted(
        notices,
        key=lambda one: (
            _is_sold_out(one),
            not one.starred,
            places.get(one.product_id, len(places)),
        ),
    )


def _is_sold_out(notice: Notice) -> bool:
    return all(event.availability is StockStatus.SOLD_OUT for event in notice.events)


def _about_one(events: list[StockChangeEvent], money: MoneyFormat, backdrop: Backdrop) -> Notice:
    lead = events[0]
    target = _target_met(lead, backdrop.stars)
    harvest = lead.detail == NEW_HARVEST
    headline = HEADLINES[EventKind.TARGET_REACHED if target else lead.kind]
    title = f"{NEW_HARVEST if harvest else headline}: {shorten(lead.title, 80)}"
    if lead.product_id is None:
        return Notice(title, shorten(lead.detail or "", 300), tuple(events))
    profile = backdrop.profiles.get(lead.product_id, CoffeeProfile())
    heading = dotted(shorten(lead.roaster, 60), shorten(profile_line(profile), 80))
    news = dotted(
        "" if harvest else lead.detail,
        f"Your target is {money(target)}" if target else "",
        next((backdrop.lows[e.id] for e in events if backdrop.lows.get(e.id)), ""),
        backdrop.producers.get(lead.product_id) if lead.kind not in _CHEAPER else "",
    )
    # A toast shows few lines, so the news comes before further sizes.
    offers = offer_lines(events, money, backdrop.shopper)
    offers = _first_lines(offers, "more size", _LINES - bool(news))
    body = "\n".join([heading, *offers[:1], *filter(None, [news]), *offers[1:]])
    return Notice(
        title, body, tuple(events), lead.url, lead.product_id, lead.image, lead.variant_id
    )


def _target_met(event: StockChangeEvent, stars: Sequence[Star]) -> Money | None:
    star = star_of(stars, event.product_id, event.variant_id)
    if event.kind not in _CHEAPER or not (star and star.target and event.new_price):
        return None
    return star.target if event.new_price.at_most(star.target) else None


def _summary(notices: list[Notice], money: MoneyFormat) -> Notice:
    lines = []
    for notice in notices:
        lead = notice.events[0]
        buyable = (e for e in notice.events if e.availability is not StockStatus.SOLD_OUT)
        offer = next((offer_line(event, money) for event in buyable), "sold out")
        if lead.kind is EventKind.SOLD_OUT:
            offer = ""
        roaster = shorten(lead.roaster, 30) if lead.product_id else ""
        lines.append(dotted(shorten(notice.title, 60), roaster, offer))
    events = tuple(event for notice in notices for event in notice.events)
    body = "\n".join(_first_lines(lines, "more alert", _LINES))
    return Notice(counted(len(notices), "coffee alert"), body, events, parts=tuple(notices))


def _first_lines(lines: list[str], noun: str, most: int) -> list[str]:
    if len(lines) <= most:
        return lines
    return [*lines[:most], f"and {counted(len(lines) - most, noun)}"]
