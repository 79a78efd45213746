"""What one reading means for one variant's stock and price."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from decimal import Decimal

from coffeewidget.core.changes import references
from coffeewidget.core.changes.absence import is_gone, missed_again
from coffeewidget.core.changes.identity import resized
from coffeewidget.core.changes.policy import Policy
from coffeewidget.core.changes.repricing import Repricing, conversion
from coffeewidget.core.events import Candidate, EventKind, Excuse, StockChangeEvent, Verdict
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, StockStatus, Variant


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
        known = KnownVariant(variant=read, id=old.id if old else 0)
        return references.started_afresh(known, self._price_of(known))

    def arrival(self, variants: list[KnownVariant]) -> StockChangeEvent:
        """The product's one event, which names the variant that the user is likeliest to want."""
        candidates = [self._candidate(EventKind.NEW_ITEM, known) for known in variants]
        judged = [(candidate, self.policy.judge(candidate)) for candidate in candidates]

        def rank(pair: tuple[Candidate, Verdict]) -> tuple[bool, bool, bool, Decimal, bool, str]:
            candidate, verdict = pair
            variant = candidate.variant
            bag = self.policy.bag
            return (
                not verdict.alert,
                not bag.fits(variant),
                not variant.availability.buyable,
                candidate.price.amount if candidate.price else Decimal("Infinity"),
                bag.grind is not None and variant.grind != bag.grind,
                variant.id,
            )

        return self._event(*min(judged, key=rank))

    def arrived(self, read: Variant) -> KnownVariant:
        known = self.baseline(None, read)
        return self._restock(known, None, "New size") if read.availability.buyable else known

    def missed(self, old: KnownVariant) -> KnownVariant:
        old = self._unpriced(old)
        if old.removed:
            return replace(old, misses=max(old.misses, 1))
        known = missed_again(old, self.now, self.policy.thresholds)
        if not is_gone(known, self.now, self.policy.thresholds):
            return known
        self._tell(self._candidate(EventKind.REMOVED, known))
        return replace(known, removed=True, restock_held=False)

    def continued(self, old: KnownVariant, read: Variant) -> KnownVariant:
        merged = _merge(old.variant, read)
        if old.removed and read.availability is StockStatus.UNKNOWN:
            # Listed again, but not known to be in stock: the restock is still to come.
            merged = replace(merged, availability=StockStatus.SOLD_OUT)
        known = replace(old, variant=merged, misses=0, missing_since=None, removed=False)
        known = replace(known, missed_ratio=Decimal(1)) if read.price else self._unpriced(known)
        before = self._price_of(old)
        price = self._price_of(known)
        if not before or not price or resized(old.variant, merged):
            return self._stock(old, references.started_afresh(known, price))
        known, shown = self._rebase(old, known, before, price)
        known = self._price(self._stock(old, known), shown, price)
        if shown == price and price.amount != before.amount:
            known = self._converted_to_target(known, before, price)
        return known

    def _stock(self, old: KnownVariant, known: KnownVariant) -> KnownVariant:
        status = known.availability
        if status.buyable and not old.payable:
            return self._restock(known, self._price_before_restock(known))
        if status.buyable and known.restock_held and not self._cooling(known):
            return self._restock(known, None)
        if not known.payable and old.availability.buyable:
            self._tell(self._candidate(EventKind.SOLD_OUT, known))
            return replace(known, restock_held=False)
        return known

    def _price_before_restock(self, known: KnownVariant) -> Money | None:
        before = known.last_payable
        price = self._price_of(known)
        limits = self.policy.thresholds
        is_slip = before and price and references.is_slip_mended(known, before, price, limits)
        return None if is_slip else before

    def _rebase(
        self, old: KnownVariant, known: KnownVariant, before: Money, price: Money
    ) -> tuple[KnownVariant, Money]:
        """The variant and its old price, both in the terms of the new price."""
        limits = self.policy.thresholds
        if old.variant.availability is not StockStatus.SOLD_OUT:
            # The price is above its reference only after leaving a loyalty scheme.
            known = replace(references.at_least(known, before), last_payable=before)
            if old.removed or not known.payable or price.amount != before.amount:
                until = old.missing_since or self.now
                paid = Money(before.amount, before.currency or price.currency)
                known = references.no_longer_payable(known, paid, until, limits)
        factor = conversion(before, price, old.missed_ratio, self.repricing, limits)
        new_currency = before.currency not in (None, price.currency)
        # Within one currency, nobody was ever asked for a reference that is scaled upward.
        scale = factor if new_currency else min(factor, Decimal(1))
        shown = Money.of(before.amount * factor, price.currency) or price
        return references.converted(known, scale, price.currency), shown

    def _price(self, known: KnownVariant, shown: Money, price: Money) -> KnownVariant:
        """Every move is recorded, but a drop is judged among the prices that could be paid."""
        limits = self.policy.thresholds
        paid = known.last_payable
        is_drop = known.payable and paid is not None and price.amount < paid.amount
        if price.amount > shown.amount:
            self._tell(self._candidate(EventKind.PRICE_RISE, known, shown))
        elif price.amount < shown.amount and not is_drop:
            excuse = Excuse.NEVER_PAYABLE if known.payable else None
            self._tell(self._candidate(EventKind.PRICE_DROP, known, shown, excuse))
        if not known.payable:
            if paid and references.is_slip_mended(known, paid, price, limits):
                return replace(known, reference=price, last_payable=price)
            return known
        known = references.at_least(replace(known, last_payable=None), price)
        if not (is_drop and paid):
            return known
        excuse = references.excuse_for_fall(known, paid, price, self.now, limits)
        if self._tell(self._candidate(EventKind.PRICE_DROP, known, paid, excuse)).alert:
            return replace(known, reference=price, alerted_price=price)
        return replace(known, reference=price) if excuse else known

    def _converted_to_target(
        self, known: KnownVariant, before: Money, price: Money
    ) -> KnownVariant:
        """A conversion is no drop, but one that reaches a target is told as one."""
        if any(e.variant_key == known.variant.id and e.verdict.alert for e in self.events):
            return known
        lately = references.was_payable_lately(known, price, self.now, self.policy.thresholds)
        old_price = before if before.currency == price.currency else None
        excuse = Excuse.SEEN_LATELY if lately else Excuse.CONVERSION
        candidate = self._candidate(EventKind.PRICE_DROP, known, old_price, excuse)
        candidate = replace(candidate, reference=old_price)
        verdict = self.policy.judge(candidate)
        if not verdict.alert:
            return known
        self.events.append(self._event(candidate, verdict))
        return replace(known, reference=price, alerted_price=price)

    def _unpriced(self, known: KnownVariant) -> KnownVariant:
        return self.repricing.missed_by(known) if self.repricing else known

    def _price_of(self, known: KnownVariant) -> Money | None:
        return known.variant.payable(self.policy.schemes)

    def _tell(self, candidate: Candidate) -> Verdict:
        verdict = self.policy.judge(candidate)
        self.events.append(self._event(candidate, verdict))
        return verdict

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
        self.events.append(self._event(candidate, verdict, detail))
        alerted_at = self.now if verdict.alert else known.restock_alerted_at
        return replace(known, restock_held=held, restock_alerted_at=alerted_at)

    def _cooling(self, known: KnownVariant) -> bool:
        if known.restock_alerted_at is None:
            return False
        cooldown = timedelta(minutes=self.policy.thresholds.restock_cooldown_minutes)
        # An alert dated in the future means that the clock was set back.
        return timedelta() <= self.now - known.restock_alerted_at < cooldown

    def _candidate(
        self,
        kind: EventKind,
        known: KnownVariant,
        old_price: Money | None = None,
        excuse: Excuse | None = None,
    ) -> Candidate:
        measured = kind is EventKind.PRICE_DROP and excuse is not Excuse.NEVER_PAYABLE
        return Candidate(
            kind=kind,
            item=self.item,
            variant=known.variant,
            price=self._price_of(known),
            old_price=old_price,
            reference=known.reference if measured else None,
            alerted_price=known.alerted_price,
            excuse=excuse,
            product_id=self.product_id,
            variant_id=known.id,
        )

    def _event(
        self, candidate: Candidate, verdict: Verdict, detail: str | None = None
    ) -> StockChangeEvent:
        variant = candidate.variant
        return StockChangeEvent(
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
