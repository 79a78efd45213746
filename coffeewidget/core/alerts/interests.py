"""Decides which changes earn a notification, and says why or why not."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from msgspec import Struct

from coffeewidget.core.alerts.rules import USUAL_EVENTS, Rule
from coffeewidget.core.corrections import Corrections, correct_item, correct_variant
from coffeewidget.core.events import Candidate, EventKind, Excuse, Verdict, drop_percent
from coffeewidget.core.money import Money
from coffeewidget.core.products import StockStatus
from coffeewidget.core.purchases import Purchase, same_producer
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.sources import Scope, Source

NOT_YOUR_BAG = "It is not your "  # size, or grind
_ARRIVALS = (EventKind.NEW_ITEM, EventKind.RESTOCK)


class Star(Struct, frozen=True):
    product_id: int
    variant_id: int | None = None  # None for every size
    target: Money | None = None


def star_of(stars: Sequence[Star], product_id: int | None, variant_id: int | None) -> Star | None:
    """The star on that size, else the one on every size."""
    own = {star.variant_id: star for star in stars if star.product_id == product_id}
    return own.get(variant_id) or own.get(None)


@dataclass(frozen=True, slots=True)
class Interests:
    """What one person wants from one source."""

    source: Source
    rules: Sequence[Rule] = ()
    stars: Sequence[Star] = ()
    muted: Collection[int] = ()
    corrections: Mapping[int, Corrections] = field(default_factory=dict)
    min_drop_percent: Decimal = Decimal(3)
    shopper: Shopper = ANYONE
    purchases: Sequence[Purchase] = ()

    def judge(self, change: Candidate) -> Verdict:
        if change.product_id in self.muted:
            return Verdict(False, "This coffee is muted")
        if corrections := self.corrections.get(change.product_id):
            change = replace(
                change,
                item=correct_item(change.item, corrections),
                variant=correct_variant(change.variant, change.variant_id, corrections),
            )
        verdict = self._in_any_bag(change)
        if verdict.alert and (miss := self._bag_miss(change)):
            return Verdict(False, NOT_YOUR_BAG + miss)
        return verdict

    def _bag_miss(self, change: Candidate) -> str | None:
        """Whoever picked out this very bag means it, whatever they usually buy."""
        star = self._star(change)
        is_picked = star is not None or self.source.scope is Scope.PRODUCT
        is_this_bag = len(change.item.variants) == 1 or bool(star and star.variant_id)
        if change.item.is_coffee is False or (is_picked and is_this_bag):
            return None
        return self.shopper.bag.miss(change.variant)

    def _in_any_bag(self, change: Candidate) -> Verdict:
        if (
            change.kind is EventKind.PRICE_DROP
            and change.variant.availability is StockStatus.SOLD_OUT
        ):
            return Verdict(False, "It is sold out")
        star = self._star(change)
        if change.excuse:
            return _despite_excuse(change.excuse, star, change)
        personal = star and self._by_star(star, change)
        if personal and personal.alert:
            return personal
        if reason := self._shut_out(change, starred=star is not None):
            return personal or Verdict(False, reason)
        if change.kind in _ARRIVALS and (reason := same_producer(self.purchases, change.item)):
            return Verdict(True, reason)
        if rules := [rule for rule in self.rules if rule.enabled]:
            verdict = self._by_rules(rules, change)
            return verdict if verdict.alert else personal or verdict
        return personal or self._by_default(change, "You have no rules, so everything alerts")

    def _star(self, change: Candidate) -> Star | None:
        return star_of(self.stars, change.product_id, change.variant_id)

    def _shut_out(self, change: Candidate, *, starred: bool) -> str | None:
        options = self.source.options
        item = change.item
        if options.muted:
            return "This roaster is muted"
        if change.kind is EventKind.NEW_ITEM and not options.alert_on_new:
            return "New products are switched off for this source"
        if item.hidden and not starred:
            return "The shop hides this product"
        if options.all_products or starred or item.retail_coffee:
            return None
        return "It is a wholesale listing" if item.wholesale else "It is not coffee"

    def _by_star(self, star: Star, change: Candidate) -> Verdict | None:
        if change.kind not in USUAL_EVENTS:
            return None
        target = star.target
        price = change.price
        comparable = target and price and price.currency == target.currency
        # A target is about drops: it never swallows a restock.
        if change.kind is not EventKind.PRICE_DROP or not (target and price and comparable):
            return replace(self._by_default(change, "You starred it"), starred=True)
        if not price.at_most(target):
            return Verdict(False, f"It is still above your target of {target}")
        crossed = not change.old_price or not change.old_price.at_most(target)
        new_low = not change.alerted_price or not change.alerted_price.at_most(price)
        if crossed or new_low or self._far_enough(change, self.min_drop_percent):
            return _at_target(target)
        return Verdict(False, "You were told of this price already")

    def _by_rules(self, rules: list[Rule], change: Candidate) -> Verdict:
        if self.source.scope is Scope.PRODUCT:
            followed = self._by_default(change, "You follow this product")
            if followed.alert:
                return followed
        misses = []
        for rule in rules:
            miss = rule.miss(
                change.item,
                change.variant,
                change.price,
                self.source.url,
                self.shopper,
                self.source.name,
            )
            miss = miss or self._event_miss(rule, change)
            if not miss:
                return Verdict(True, f"Rule: {rule.label}")
            misses.append(f"“{rule.label}”: {miss}")
        return Verdict(False, f"No rule matches ({'; '.join(misses[:3])})")

    def _event_miss(self, rule: Rule, change: Candidate) -> str | None:
        if change.kind not in rule.events:
            return "not this kind of event"
        if change.kind is not EventKind.PRICE_DROP:
            return None
        least = rule.min_drop_percent
        if least is None:
            if rule.price_miss(change.variant, change.old_price, self.shopper):
                return None  # However small, this drop brought it under the rule's ceiling.
            least = self.min_drop_percent
        return (
            None if self._far_enough(change, least) else f"a drop of under {least.normalize():f}%"
        )

    def _by_default(self, change: Candidate, reason: str) -> Verdict:
        if change.kind not in USUAL_EVENTS:
            return Verdict(False, "This kind of event alerts only through a rule")
        least = self.min_drop_percent
        if change.kind is EventKind.PRICE_DROP and not self._far_enough(change, least):
            return Verdict(False, f"The drop is under {least.normalize():f}%")
        return Verdict(True, reason)

    @staticmethod
    def _far_enough(change: Candidate, least: Decimal) -> bool:
        return drop_percent(change.reference or change.old_price, change.price) >= least


def _despite_excuse(excuse: Excuse, star: Star | None, change: Candidate) -> Verdict:
    """A fall that is no news in itself may still be the first to reach a target."""
    target = star.target if star else None

    def meets(price: Money | None) -> bool:
        return bool(target and price and price.at_most(target))

    crossed = meets(change.price) and not meets(change.old_price)
    untold = excuse is Excuse.SEEN_LATELY and not meets(change.alerted_price)
    if target and crossed and (untold or excuse is Excuse.CONVERSION):
        return _at_target(target)
    return Verdict(False, excuse.value)


def _at_target(target: Money) -> Verdict:
    return Verdict(True, f"It is at or under your target of {target}", starred=True)
