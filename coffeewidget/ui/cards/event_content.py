"""What a card says of past news: today's price and stock, and what is no longer so."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from coffeewidget.core.alerts.notices import offer_lines
from coffeewidget.core.cards import ProductCard
from coffeewidget.core.events import Delivery
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.standing import Lapse, Standing
from coffeewidget.core.text import shorten
from coffeewidget.ui.cards.content import (
    LONGEST_LINE,
    CardContent,
    event_badge,
    leading,
    product_content,
)
from coffeewidget.ui.cards.remarks import Remark, card_remarks, lapse_text
from coffeewidget.ui.look import formats

_GOOD_TURNS = (Lapse.RECOVERED, Lapse.IN_STOCK_AGAIN, Lapse.LISTED_AGAIN, Lapse.CHEAPER_AGAIN)
# It would stand on every card, and say nothing of the coffee.
_NO_RULES = "You have no rules"


def leading_standing(group: Sequence[Standing]) -> Standing:
    """Of what one check found for one product: an alert first, and one that holds if any does."""
    alerts = [one for one in group if one.told.verdict.alert] or group
    holding = [one for one in alerts if one.lapse is None] or alerts
    lead = leading([one.told for one in holding])
    return next(one for one in holding if one.told is lead)


def event_content(
    group: Sequence[Standing],
    card: ProductCard | None,
    shopper: Shopper,
    now: datetime,
    *,
    in_basket: int = 0,
) -> CardContent:
    """`card` shows the bag of the group's `leading_standing`."""
    lead = leading_standing(group)
    told = lead.told
    remarks = []
    if lead.lapse:
        glyph, tone = ("done", "good") if lead.lapse in _GOOD_TURNS else ("info", "warning")
        remarks.append(Remark(lapse_text(lead), glyph, tone))
    if card:
        content = product_content(card, shopper, now, in_basket=in_basket)
        remarks += card_remarks(card, shopper.unit, now, misfit="Not your bag")
    else:
        facts = shorten(told.detail or "", LONGEST_LINE)
        content = CardContent(title="", source_id=told.source_id, url=told.url, facts=facts)
    holding = [
        one.today
        for one in group
        if one.bag and not one.lapse and one.told.verdict.alert == told.verdict.alert
    ]
    was = lead.today.was
    return replace(
        content,
        title=shorten(told.title, LONGEST_LINE),
        was=formats.money(was) if was else "",
        badge=event_badge(told, over=True) if lead.is_over else event_badge(lead.today),
        remarks=tuple(remarks),
        why=_why(lead),
        offers=tuple(offer_lines(holding, formats.money, shopper)),
        event_ids=tuple(one.told.id for one in group),
        unread=any(one.told.unread for one in group),
    )


def _why(standing: Standing) -> Remark | None:
    told = standing.told
    reason = shorten(standing.reason, LONGEST_LINE)
    if told.delivery is Delivery.DROPPED:
        return Remark("Not announced: it no longer held when its turn came", "bell_off")
    if not told.verdict.alert:
        return Remark(f"Quiet: {reason[:1].lower()}{reason[1:]}", "bell_off")
    # The card says how the target stands today.
    if standing.is_about_target or reason.startswith(_NO_RULES):
        return None
    return Remark(reason, "bell")
