"""What one reading means for one variant's stock and price."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from decimal import Decimal

from coffeewidget.core.events import Candidate, EventKind, Judge, StockChangeEvent, Verdict
from coffeewidget.core.identity import resized
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, StockStatus, Variant
from coffeewidget.core.repricing import Repricing, tolerance_of
from coffeewidget.core.settings import Thresholds


@dataclass(frozen=True, slots=True)
class Policy:
    judge: Judge
    thresholds: Thresholds = field(default_factory=Thresholds)
    schemes: Collection[str] = ()


@dataclass(slots=True)
class VariantDiff:
    """Steps the variants of one product, and collects their events."""

    item: CoffeeItem
    product_id: int
    now: datetime
    policy: Policy
    repricing: Repricing | None = None
    events: list[StockChangeEvent] = field(default_factory=list)

    def baseline(self, old: KnownVariant | None, read: Variant) -> KnownVariant:
        return KnownVariant(read, read.payable(self.policy.schemes), id=old.id if old else 0)

    def announce_product(self, variants: list[KnownVariant]) -> None:
        """One event, which names the variant that the user is likeliest to want."""
        candidates = [self._candidate(EventKind.NEW_ITEM, known) for known in variants]
        judged = [(candidate, self.policy.judge(candidate)) for candidate in candidates]

        def rank(pair: tuple[Candidate, Verdict]) -> tuple[bool, bool, Decimal, str]:
            candidate, verdict = pair
            cost = candidate.price.amount if candidate.price else Decimal("Infinity")
            variant = candidate.variant
            return not verdict.alert, not variant.availability.buyable, cost, variant.id

        self._record(*min(judged, key=rank))

    def arrived(self, read: Variant) -> KnownVariant:
        known = self.baseline(None, read)
        return self._restock(known, None, "New size") if read.availability.buyable else known

    def missed(self, old: KnownVariant) -> KnownVariant:
        old = self._unpriced(old)
        if old.removed:
            return replace(old, misses=max(old.misses, 1))
        if old.misses + 1 < self.policy.thresholds.misses_before_removed:
            return replace(old, misses=old.misses + 1)
        self.tell(EventKind.REMOVED, old)
        return replace(old, misses=old.misses + 1, removed=True, restock_held=False)

    def continued(self, old: KnownVariant, read: Variant) -> KnownVariant:
        merged = _merge(old.variant, read)
        known = replace(old, variant=merged, misses=0, removed=False)
        if old.removed and read.availability is StockStatus.UNKNOWN:
            # Listed again, but not known to be in stock: the restock is still to come.
            known = replace(known, variant=replace(merged, availability=StockStatus.SOLD_OUT))
        known, old_price = self._rebase(old, known)
        known = replace(known, missed_ratio=Decimal(1)) if read.price else self._unpriced(known)
        was, status = old.availability, known.variant.availability
        if status.buyable and was is StockStatus.SOLD_OUT:
            known = self._restock(known, old_price)
        elif status.buyable and known.restock_held and not self._cooling(known):
            known = self._restock(known, None)
        elif status is StockStatus.SOLD_OUT and was.buyable:
            self.tell(EventKind.SOLD_OUT, known)
            known = replace(known, restock_held=False)
        return self._price(known, old_price)

    def tell(self, kind: EventKind, known: KnownVariant, old_price: Money | None = None) -> Verdict:
        candidate = self._candidate(kind, known, old_price)
        verdict = self.policy.judge(candidate)
        self._record(candidate, verdict)
        return verdict

    def _rebase(self, old: KnownVariant, new: KnownVariant) -> tuple[KnownVariant, Money | None]:
        """The variant and its old price, both in the terms of the new price."""
        before, after = (known.variant.payable(self.policy.schemes) for known in (old, new))
        if not before or not after or resized(old.variant, new.variant):
            return replace(new, reference=after, alerted_price=None), after
        factor = self._conversion(before, after, old.missed_ratio)

        def scaled(price: Money | None) -> Money | None:
            return price and Money.of(price.amount * factor, after.currency)

        # The price is above its reference only after leaving a loyalty scheme.
        highest = max(new.reference or before, before, key=lambda money: money.amount)
        reference, alerted = scaled(highest), scaled(new.alerted_price)
        return replace(new, reference=reference, alerted_price=alerted), scaled(before)

    def _conversion(self, before: Money, after: Money, missed_ratio: Decimal) -> Decimal:
        """The part of a price's move that the shop's conversions account for, as a ratio."""
        own, common = after.amount / before.amount, None
        switched = before.currency is not None and before.currency != after.currency
        if self.repricing and switched == bool(self.repricing.currencies):
            common = self.repricing.ratio
        if switched and not common:
            return own
        expected = missed_ratio * (common or 1)
        if not switched and expected == 1:
            return expected
        if not switched and (own == 1 or 1 < own < expected):
            return own  # In one currency, a number that did not fall is never told as a drop.
        return own if abs(own / expected - 1) <= tolerance_of(self.policy.thresholds) else expected

    def _unpriced(self, known: KnownVariant) -> KnownVariant:
        return self.repricing.missed_by(known) if self.repricing else known

    def _price(self, known: KnownVariant, old_price: Money | None) -> KnownVariant:
        price = known.variant.payable(self.policy.schemes)
        if not price or not old_price or price.amount == old_price.amount:
            return known
        if price.amount > old_price.amount:
            self.tell(EventKind.PRICE_RISE, known, old_price)
            highest = max(price, known.reference or price, key=lambda money: money.amount)
            return replace(known, reference=highest)
        if self.tell(EventKind.PRICE_DROP, known, old_price).alert:
            return replace(known, reference=price, alerted_price=price)
        return known

    def _restock(
        self, known: KnownVariant, old_price: Money | None, detail: str | None = None
    ) -> KnownVariant:
        candidate = self._candidate(EventKind.RESTOCK, known, old_price)
        verdict = self.policy.judge(candidate)
        held = verdict.alert and self._cooling(known)
        if held:
            minutes = self.policy.thresholds.restock_cooldown_minutes
            verdict = Verdict(
                False, f"Held back: its last restock alert is under {minutes} min old"
            )
        self._record(candidate, verdict, detail)
        alerted_at = self.now if verdict.alert else known.restock_alerted_at
        return replace(known, restock_held=held, restock_alerted_at=alerted_at)

    def _cooling(self, known: KnownVariant) -> bool:
        if known.restock_alerted_at is None:
            return False
        cooldown = timedelta(minutes=self.policy.thresholds.restock_cooldown_minutes)
        # An alert dated in the future means that the clock was set back.
        return timedelta() <= self.now - known.restock_alerted_at < cooldown

    def _candidate(
        self, kind: EventKind, known: KnownVariant, old_price: Money | None = None
    ) -> Candidate:
        return Candidate(
            kind,
            self.item,
            known.variant,
            known.variant.payable(self.policy.schemes),
            old_price,
            known.reference if kind is EventKind.PRICE_DROP else None,
            known.alerted_price,
            self.product_id,
            known.id,
        )

    def _record(self, candidate: Candidate, verdict: Verdict, detail: str | None = None) -> None:
        variant = candidate.variant
        self.events.append(
            StockChangeEvent(
                candidate.kind,
                self.now,
                self.item.title,
                variant.url or self.item.url,
                verdict,
                product_key=self.item.id,
                variant_key=variant.id,
                variant_title=variant.title or None,
                availability=variant.availability,
                old_price=candidate.old_price,
                new_price=candidate.price,
                reference=candidate.reference,
                detail=detail,
            )
        )


def _merge(old: Variant, read: Variant) -> Variant:
    """Unknown never overwrites known."""
    if read.availability is StockStatus.UNKNOWN:
        read = replace(read, availability=old.availability)
    if not read.price or read.price.amount <= 0:
        return replace(
            read,
            price=old.price,
            was_price=old.was_price,
            loyalty_price=old.loyalty_price,
            loyalty_scheme=old.loyalty_scheme,
        )
    if read.price.currency is None and old.price and (currency := old.price.currency):
        price, was, member = (
            money and Money(money.amount, currency)
            for money in (read.price, read.was_price, read.loyalty_price)
        )
        return replace(read, price=price, was_price=was, loyalty_price=member)
    return read
