"""The few words that a card adds to a price: its target, its low, and what is in doubt."""

from dataclasses import dataclass
from datetime import datetime

from coffeewidget.core.cards import ProductCard
from coffeewidget.core.products import StockStatus
from coffeewidget.core.standing import Standing
from coffeewidget.core.text import shorten
from coffeewidget.core.timing.freshness import is_stale
from coffeewidget.ui.look import formats


@dataclass(frozen=True, slots=True)
class Remark:
    text: str
    glyph: str
    tone: str = "muted"  # a colour of the theme


def last_read_text(last_read: datetime | None, now: datetime) -> str:
    """Empty while the reading passes for the present."""
    if last_read is None or not is_stale(last_read, now):
        return ""
    return f"Last read {formats.span((now - last_read).total_seconds())} ago"


def target_text(card: ProductCard, unit: str) -> str:
    """Such as "$2.50 above your target of $20.00". Empty where there is no target."""
    if (target := card.target) is None:
        return ""
    goal = formats.money(target.goal)
    if target.price and target.price.currency != target.goal.currency:
        way = f"Your target of {goal} is in another currency"
    elif gap := target.gap:
        way = f"{formats.money(gap)} above your target of {goal}"
    elif target.is_reached and not card.removed:
        way = f"{'At' if target.price == target.goal else 'Under'} your target of {goal}"
    else:
        way = f"Your target is {goal}"
    if target.bag.id == card.variant_id:
        return way
    variant = target.bag.variant
    size = formats.weight(variant.weight_g, unit) if variant.weight_g else variant.title
    return f"{shorten(size, 20)}: {way[:1].lower()}{way[1:]}"


def lapse_text(standing: Standing) -> str:
    """What is no longer true of an event. Empty while it holds."""
    told = standing.told.new_price
    if standing.lapse and told and told != standing.today.new_price:
        return f"{standing.lapse}; it was {formats.money(told)}"
    return standing.lapse or ""


def card_remarks(card: ProductCard, unit: str, now: datetime, *, misfit: str) -> list[Remark]:
    """The most pressing first. `misfit` is what to say if the card's bag is not the user's."""
    is_at_target = card.target is not None and card.target.is_reached
    only_this_is_out = card.availability is StockStatus.SOLD_OUT and card.others_in_stock
    has_own_star = any(star.variant_id == card.variant_id for star in card.stars)
    remarks = [
        Remark("" if card.removed else last_read_text(card.last_read, now), "clock", "warning"),
        Remark("" if card.fits_bag or has_own_star else misfit, "bag", "warning"),
        Remark(target_text(card, unit), "target", "good" if is_at_target else "muted"),
        Remark(card.low.text(now) if card.low else "", "tag", "good"),
        Remark("Other bags are in stock" if only_this_is_out else "", "bag"),
    ]
    return [remark for remark in remarks if remark.text]
