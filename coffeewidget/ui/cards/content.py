"""What a card says, worked out once so that painting it is cheap."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from msgspec import Struct

from coffeewidget.core.alerts.notices import HEADLINES
from coffeewidget.core.cards import ProductCard
from coffeewidget.core.events import EventKind, Excuse, StockChangeEvent
from coffeewidget.core.products import StockStatus, unit_price
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.text import shorten
from coffeewidget.ui.cards.remarks import Remark, card_remarks, last_read_text
from coffeewidget.ui.look import formats

NEWS_LASTS = timedelta(days=7)
LONGEST_LINE = 300


class Badge(Struct, frozen=True):
    text: str
    tone: str  # a colour of the theme
    at: datetime | None = None
    over: bool = False  # what it says is no longer so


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
    grind: str = ""
    unit_price: str = ""
    home_price: str = ""
    home_unit_price: str = ""
    rates_note: str = ""
    badge: Badge | None = None
    remarks: tuple[Remark, ...] = ()  # the most pressing first
    why: Remark | None = None  # why it alerted, was quiet, or suits this person
    offers: tuple[str, ...] = ()  # each size that changed
    image: str | None = None
    product_id: int | None = None
    variant_id: int | None = None
    event_ids: tuple[int, ...] = ()
    last_read: datetime | None = None
    in_basket: int = 0
    starred: bool = False
    muted: bool = False
    unread: bool = False
    gone: bool = False

    @property
    def bag(self) -> str:
        return f"{self.size} {self.grind}".strip()

    @property
    def can_be_bought(self) -> bool:
        return self.variant_id is not None and not self.gone

    @property
    def all_remarks(self) -> list[Remark]:
        return [*self.remarks, self.why] if self.why else [*self.remarks]

    def ages(self, now: datetime) -> tuple[str, str]:
        """What it says that time alone changes."""
        at = self.badge.at if self.badge else None
        return formats.age(at, now) if at else "", last_read_text(self.last_read, now)

    def lines(self, now: datetime) -> list[str]:
        """All of it in words, for a tooltip or a screen reader."""
        badge = self.badge
        age, _ = self.ages(now)
        marks = {
            "Unread": self.unread,
            "Starred": self.starred,
            "Muted": self.muted,
            f"{self.in_basket} in your basket": self.in_basket,
        }
        state = formats.dotted(
            badge.text if badge else "", age, *(m for m, on in marks.items() if on)
        )
        offer = formats.dotted(
            self.price, self.was and f"was {self.was}", self.bag, self.unit_price
        )
        lines = [
            self.title,
            self.roaster,
            state,
            formats.dotted(*(remark.text for remark in self.remarks)),
            formats.dotted(self.facts, self.notes),
            *(self.offers[:4] if len(self.offers) > 1 else [offer]),
            formats.dotted(self.home_price, self.home_unit_price),
            self.rates_note,
            self.why.text if self.why else "",
        ]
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
_EXCUSES = frozenset(Excuse)


def product_content(
    card: ProductCard, shopper: Shopper, now: datetime, *, in_basket: int = 0
) -> CardContent:
    profile = card.profile
    unit = shopper.unit
    process = formats.label_of(profile.process) if profile.process else ""
    size, grind = _size_and_grind(card, unit)
    news = _news(card, now)
    was = news.was if news and news.kind is EventKind.PRICE_DROP else None
    home_price = shopper.approximately(card.price)
    home_unit_price = shopper.approximately(unit_price(card.price, card.weight_g, unit))
    return CardContent(
        title=shorten(card.title, LONGEST_LINE),
        source_id=card.source_id,
        url=card.url,
        roaster=shorten(card.roaster, LONGEST_LINE),
        facts=formats.dotted(
            ", ".join(profile.countries), process, "Decaf" if profile.decaf else ""
        ),
        notes=shorten(", ".join(profile.notes), LONGEST_LINE),
        price=formats.money(card.price) if card.price else "",
        was=formats.money(was) if was else "",
        size=size,
        grind=grind,
        unit_price=formats.unit_price_text(card.price, card.weight_g, unit),
        home_price=formats.approximate(home_price),
        home_unit_price=f"≈\u00a0{formats.per_unit(home_unit_price, unit)}"
        if home_unit_price
        else "",
        rates_note=formats.rates_note(shopper.rates) if home_price and shopper.rates else "",
        badge=event_badge(news) if news else _stock_badge(card),
        remarks=tuple(card_remarks(card, unit, now, misfit="Not sold in your bag")),
        image=card.image,
        product_id=card.id,
        variant_id=card.variant_id,
        last_read=card.last_read,
        in_basket=in_basket,
        starred=card.starred,
        muted=card.muted,
        gone=_is_gone(card),
    )


def leading(events: Sequence[StockChangeEvent]) -> StockChangeEvent:
    return min(events, key=lambda event: (not event.verdict.alert, _RANK[event.kind], event.id))


def event_badge(event: StockChangeEvent, *, over: bool = False) -> Badge:
    text, tone = _BADGES[event.kind]
    percent = round(event.drop_percent)
    if percent and event.kind in (EventKind.PRICE_DROP, EventKind.PRICE_RISE):
        text = f"−{percent}%" if percent > 0 else f"+{-percent}%"
    return Badge(text, "muted" if over else tone, event.at, over)


def _size_and_grind(card: ProductCard, unit: str) -> tuple[str, str]:
    """The shop's own words, where no weight could be read from them."""
    if not card.weight_g and card.variant_title:
        return shorten(card.variant_title, 40), ""
    size = formats.weight(card.weight_g, unit) if card.weight_g else ""
    return size, formats.label_of(card.grind).lower() if card.grind else ""


def _is_gone(card: ProductCard) -> bool:
    return card.removed or card.availability is StockStatus.SOLD_OUT


def _news(card: ProductCard, now: datetime) -> StockChangeEvent | None:
    """The latest good news, for as long as it is fresh and true of the card's bag."""
    latest = card.latest
    if latest is None or _is_gone(card) or now - latest.at >= NEWS_LASTS:
        return None
    is_this_bag = latest.variant_id == card.variant_id
    is_real_drop = latest.new_price == card.price and latest.verdict.reason not in _EXCUSES
    holds = {
        EventKind.NEW_ITEM: True,
        EventKind.RESTOCK: is_this_bag,
        EventKind.PRICE_DROP: is_this_bag and is_real_drop,
        EventKind.TARGET_REACHED: is_this_bag and card.target and card.target.is_reached,
    }
    return latest if holds.get(latest.kind) else None


def _stock_badge(card: ProductCard) -> Badge | None:
    latest = card.latest
    if _is_gone(card):
        kind = EventKind.REMOVED if card.removed else EventKind.SOLD_OUT
        return Badge(*_BADGES[kind], latest.at if latest and latest.kind is kind else None)
    if card.availability is StockStatus.PREORDER:
        return Badge("Pre-order", "warning")
    return Badge("Stock unknown", "muted") if card.availability is StockStatus.UNKNOWN else None
