"""Whether what an event once said is true today."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.alerts.notices import Present, still_true
from coffeewidget.core.events import EventKind, StockChangeEvent
from coffeewidget.core.known import KnownProduct, KnownVariant
from coffeewidget.core.products import StockStatus
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.sources import Source
from coffeewidget.core.targets import target_on

_OFFERS = (EventKind.NEW_ITEM, EventKind.RESTOCK, EventKind.PRICE_DROP, EventKind.TARGET_REACHED)
_AT_TARGET = "It is at or under your target"


class Lapse(StrEnum):
    """Why news cannot be taken at its word. Each value says so."""

    SOLD_OUT = "Now sold out"
    NEVER_IN_STOCK = "Not in stock"
    REMOVED = "No longer listed"
    BAG_REMOVED = "This bag is no longer listed"
    DEAL_ENDED = "The deal has ended"
    TARGET_CHANGED = "You have changed your target since"
    CHEAPER_AGAIN = "The price has come down again"
    IN_STOCK_AGAIN = "In stock again"
    LISTED_AGAIN = "Listed again"
    RECOVERED = "It has been read again since"
    NOT_CHECKED = "You no longer have it checked"


@dataclass(frozen=True, slots=True)
class Standing:
    told: StockChangeEvent
    today: StockChangeEvent  # the same news, with today's bag, price and stock
    lapse: Lapse | None = None
    product: KnownProduct | None = None
    bag: KnownVariant | None = None
    at_target: bool = False

    @property
    def buyable(self) -> bool:
        """It was an offer, and can still be taken up."""
        return self.told.kind in _OFFERS and self.bag is not None and self.lapse is None

    @property
    def is_over(self) -> bool:
        """A coffee that arrived sold out is still new, though it cannot be bought."""
        return self.lapse not in (None, Lapse.NEVER_IN_STOCK)

    @property
    def is_as_told(self) -> bool:
        """Every word of its notice still holds."""
        told = self.told
        today = self.today
        same_offer = (told.new_price, told.availability) == (today.new_price, today.availability)
        names_no_bag = told.variant_id is None
        return (same_offer or names_no_bag) and not self.is_over and not self.has_left_target

    @property
    def has_left_target(self) -> bool:
        return self.is_about_target and not self.at_target

    @property
    def is_about_target(self) -> bool:
        return self.told.verdict.reason.startswith(_AT_TARGET)

    @property
    def reason(self) -> str:
        """Why it alerted or was quiet; in the past tense, once that is no longer so."""
        reason = self.told.verdict.reason
        if (self.is_over or self.has_left_target) and reason.startswith("It is "):
            return f"It was {reason.removeprefix('It is ')}"
        return reason


def shop_standing(event: StockChangeEvent, source: Source | None) -> Standing:
    """For an event that is about no one product."""
    lapse = None
    if event.kind is EventKind.SOURCE_FAILING:
        last_success = source.health.last_success if source else None
        if source is None or not source.active:
            lapse = Lapse.NOT_CHECKED
        elif not source.health.failure_told or (last_success and last_success > event.at):
            lapse = Lapse.RECOVERED
    return Standing(event, event, lapse)


def product_standing(
    event: StockChangeEvent,
    product: KnownProduct,
    stars: Sequence[Star],
    shopper: Shopper,
    min_drop_percent: float,
) -> Standing:
    """`product` has the user's corrections applied, and `stars` are its own."""
    bag = _bag_of(event, product, shopper)
    if bag is None:
        return Standing(event, event, _listing_lapse(event, product, None), product)
    variant = bag.variant
    price = shopper.price_of(variant)
    availability = StockStatus.SOLD_OUT if product.doubted else bag.availability
    target = target_on(bag, stars, shopper)
    at_target = target is not None and target.is_reached
    today = replace(
        event,
        url=variant.url or product.item.url,
        variant_id=bag.id,
        variant_key=variant.id,
        variant_title=variant.title or None,
        weight_g=variant.weight_g,
        grind=variant.grind,
        availability=availability,
        new_price=price,
    )
    standing = Standing(event, today, product=product, bag=bag, at_target=at_target)
    lapse = _listing_lapse(event, product, bag)
    if lapse is None and event.kind is not EventKind.REMOVED:
        lapse = _stock_lapse(event, availability) or _price_lapse(standing, min_drop_percent)
    has_new_currency = price and event.new_price and price.currency != event.new_price.currency
    standing = replace(standing, lapse=lapse)
    if standing.is_over or has_new_currency or bag.id != event.variant_id:
        return replace(standing, today=replace(today, old_price=None, reference=None))
    return standing


def _bag_of(
    event: StockChangeEvent, product: KnownProduct, shopper: Shopper
) -> KnownVariant | None:
    """A new coffee is still new in another bag, when the one that its event names has gone."""
    named = next((known for known in product.variants if known.id == event.variant_id), None)
    will_do = named is not None and named.payable and shopper.bag.fits(named.variant)
    if event.variant_id is None or (event.kind is EventKind.NEW_ITEM and not will_do):
        return shopper.choose(product.variants)
    return named


def _listing_lapse(
    event: StockChangeEvent, product: KnownProduct, bag: KnownVariant | None
) -> Lapse | None:
    bag_has_gone = bag is None or bag.removed
    if event.kind is EventKind.REMOVED:
        return None if product.removed or bag_has_gone else Lapse.LISTED_AGAIN
    if product.removed:
        return Lapse.REMOVED
    return Lapse.BAG_REMOVED if bag_has_gone else None


def _stock_lapse(event: StockChangeEvent, availability: StockStatus) -> Lapse | None:
    if event.kind is EventKind.SOLD_OUT:
        return Lapse.IN_STOCK_AGAIN if availability.buyable else None
    if availability is not StockStatus.SOLD_OUT:
        return None
    return Lapse.NEVER_IN_STOCK if event.availability is StockStatus.SOLD_OUT else Lapse.SOLD_OUT


def _price_lapse(standing: Standing, min_drop_percent: float) -> Lapse | None:
    """A deal lasts for as long as it would be announced, or meets the target."""
    told = standing.told
    today = standing.today
    if standing.is_about_target and standing.at_target:
        return None
    present = Present(True, today.availability or StockStatus.UNKNOWN, today.new_price)
    holds = still_true(told, present, min_drop_percent) is not None
    match told.kind:
        case EventKind.TARGET_REACHED if holds:
            return Lapse.TARGET_CHANGED
        case EventKind.TARGET_REACHED | EventKind.PRICE_DROP if not holds:
            return Lapse.DEAL_ENDED
        case EventKind.PRICE_RISE if not holds:
            return Lapse.CHEAPER_AGAIN
    return None
