"""What a card says, worked out once so that painting it is cheap."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from coffeewidget.core.alerts.notices import HEADLINES, offer_line
from coffeewidget.core.cards import ProductCard
from coffeewidget.core.events import Delivery, EventKind, StockChangeEvent
from coffeewidget.core.products import StockStatus
from coffeewidget.core.text import shorten
from coffeewidget.ui.look import formats

NEWS_LASTS = timedelta(days=7)
_LONGEST_LINE = 300


@dataclass(frozen=True, slots=True)
class Badge:
    text: str
    tone: str  # a colour of the theme
    at: datetime | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class CardContent:
    title: str
    source_id: int
    url: str
    roaster: str = ""
    facts: str = ""  # origin and process
    notes: str = ""
    price: str = ""
    was: str = ""
    size: str = ""
    unit_price: str = ""
    badge: Badge | None = None
    why: str = ""  # the rule that raised an alert, or what kept an event quiet
    offers: tuple[str, ...] = ()  # each size that changed
    image: str | None = None
    product_id: int | None = None
    event_ids: tuple[int, ...] = ()
    starred: bool = False
    muted: bool = False
    unread: bool = False
    quiet: bool = False
    gone: bool = False

    def lines(self, now: datetime) -> list[str]:
        """All of it in words, for a tooltip or a screen reader."""
        badge = self.badge
        age = formats.age(badge.at, now) if badge and badge.at else ""
        offer = formats.dotted(
            self.price, self.was and f"was {self.was}", self.size, self.unit_price
        )
        marks = {"Unread": self.unread, "Starred": self.starred, "Muted": self.muted}
        state = formats.dotted(
            badge.text if badge else "", age, *(m for m, on in marks.items() if on)
        )
        offers = self.offers if len(self.offers) > 1 else (offer,)
        lines = [self.title, self.roaster, state, self.facts, self.notes, *offers[:5], self.why]
        return [line for line in lines if line]


# The text, and its colour.
_BADGES = {
    EventKind.NEW_ITEM: ("New", "info"),
    EventKind.RESTOCK: ("Back", "good"),
    EventKind.TARGET_REACHED: ("At target", "accent"),
    EventKind.PRICE_DROP: ("Cheaper", "accent"),
    EventKind.PRICE_RISE: ("Dearer", "muted"),
    EventKind.SOLD_OUT: ("Sold out", "muted"),
    EventKind.REMOVED: ("Removed", "muted"),
    EventKind.REPRICED: ("Repriced", "muted"),
    EventKind.SOURCE_FAILING: ("Cannot be checked", "bad"),
}
_RANK = {kind: rank for rank, kind in enumerate(HEADLINES)}


def product_content(card: ProductCard, unit: str, now: datetime) -> CardContent:
    profile = card.profile
    latest = card.latest
    process = formats.label_of(profile.process) if profile.process else ""
    badge = _product_badge(card, now)
    cheaper = badge and badge.tone == "accent" and latest and latest.new_price == card.price
    return CardContent(
        title=shorten(card.title, _LONGEST_LINE),
        source_id=card.source_id,
        url=card.url,
        roaster=shorten(card.roaster, _LONGEST_LINE),
        facts=formats.dotted(
            ", ".join(profile.countries), process, "Decaf" if profile.decaf else ""
        ),
        notes=shorten(", ".join(profile.notes), _LONGEST_LINE),
        price=formats.money(card.price) if card.price else "",
        was=formats.money(latest.was) if cheaper and latest and latest.was else "",
        size=formats.weight(card.weight_g, unit)
        if card.weight_g
        else shorten(card.variant_title, 40),
        unit_price=formats.unit_price_text(card.price, card.weight_g, unit),
        badge=badge,
        image=card.image,
        product_id=card.id,
        starred=card.starred,
        muted=card.muted,
        gone=card.removed or card.availability is StockStatus.SOLD_OUT,
    )


def activity_content(
    events: Sequence[StockChangeEvent], product: CardContent | None, weight_g: int | None, unit: str
) -> CardContent:
    """What one check found for one product. `weight_g` is that of the leading event's size."""
    lead = leading(events)
    sizes = {event.variant_id: event for event in events if event.variant_id}
    size = formats.weight(weight_g, unit) if weight_g else shorten(lead.variant_title or "", 40)
    content = product or CardContent(
        title="", source_id=lead.source_id, url="", facts=shorten(lead.detail or "", _LONGEST_LINE)
    )
    said_in_stock = lead.kind not in (EventKind.SOLD_OUT, EventKind.REMOVED)
    return replace(
        content,
        title=shorten(lead.title, _LONGEST_LINE),
        url=lead.url,
        price=formats.money(lead.new_price) if lead.new_price else "",
        was=formats.money(lead.was) if lead.was else "",
        size=size,
        unit_price=formats.unit_price_text(lead.new_price, weight_g, unit),
        badge=_event_badge(lead),
        why=formats.dotted(
            "Not in stock now" if content.gone and said_in_stock else "", _why(lead)
        ),
        offers=tuple(offer_line(event, formats.money) for event in sizes.values()),
        event_ids=tuple(event.id for event in events),
        quiet=not lead.verdict.alert or lead.delivery is Delivery.DROPPED,
        unread=any(event.unread for event in events),
    )


def leading(events: Sequence[StockChangeEvent]) -> StockChangeEvent:
    return min(events, key=lambda event: (not event.verdict.alert, _RANK[event.kind], event.id))


def _why(event: StockChangeEvent) -> str:
    reason = shorten(event.verdict.reason, _LONGEST_LINE)
    if event.delivery is Delivery.DROPPED:
        return "Not announced: it no longer held when its turn came"
    return reason if event.verdict.alert else f"Quiet: {reason[:1].lower()}{reason[1:]}"


def _event_badge(event: StockChangeEvent) -> Badge:
    text, tone = _BADGES[event.kind]
    percent = round(event.drop_percent)
    if percent and event.kind in (EventKind.PRICE_DROP, EventKind.PRICE_RISE):
        text = f"−{percent}%" if percent > 0 else f"+{-percent}%"
    return Badge(text, tone, event.at)


def _product_badge(card: ProductCard, now: datetime) -> Badge | None:
    """The latest news for as long as it is fresh and true, else how the stock stands."""
    latest = card.latest
    if card.removed or card.availability is StockStatus.SOLD_OUT:
        kind = EventKind.REMOVED if card.removed else EventKind.SOLD_OUT
        return Badge(*_BADGES[kind], latest.at if latest and latest.kind is kind else None)
    if latest and now - latest.at < NEWS_LASTS and _BADGES[latest.kind][1] != "muted":
        return _event_badge(latest)
    if card.availability is StockStatus.PREORDER:
        return Badge("Pre-order", "warning")
    return Badge("Stock unknown", "muted") if card.availability is StockStatus.UNKNOWN else None
