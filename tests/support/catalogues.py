"""Plain values for tests of the pure rules."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import count

from coffeewidget.core.alerts.interests import Interests
from coffeewidget.core.changes.diff import diff
from coffeewidget.core.changes.policy import Policy
from coffeewidget.core.known import KnownCatalogue
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, CoffeeProfile, StockStatus, Variant
from coffeewidget.core.snapshots import Snapshot
from coffeewidget.core.sources import Source
from tests.support.coffee import reader

IN, PRE, OUT, UNKNOWN = StockStatus
NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
SOURCE = Source("https://roaster.test", "shopify", "Roaster")


def usd(amount, currency="USD"):
    return None if amount is None else Money(Decimal(str(amount)), currency).rounded()


def bag(price=20, stock=IN, id="v", title="250g", currency="USD", was=None, **more):
    return Variant(id, title, usd(price, currency), stock, usd(was, currency), **more)


def item(*variants, id="p", title=None, profile=None, **more):
    profile = CoffeeProfile(**profile or {})
    url = f"https://roaster.test/{id}"
    return CoffeeItem(id, title or id, url, variants or (bag(),), profile=profile, **more)


class Watch:
    """Feeds snapshots to the diff, and keeps its state as the store would."""

    def __init__(self, *baseline, source=SOURCE, schemes=(), currency_assumed=True, **interests):
        self.products = {}
        self.now = NOON
        self.has_baseline = False
        self.interests = Interests(source, **interests)
        self.schemes = schemes
        self.retired = []
        self.currency_assumed = currency_assumed
        self._ids = count(1)
        if baseline:
            assert self.see(*baseline) == []

    def see(self, *items, minutes=120, **snapshot):
        """Each event's kind, with "!" after one that alerts."""
        self.now += timedelta(minutes=minutes)
        known = KnownCatalogue(
            products=dict(self.products), retired=self.retired, has_baseline=self.has_baseline
        )
        seen = Snapshot(items, currency_assumed=self.currency_assumed, **snapshot)
        self.changes = diff(
            known,
            seen,
            self.now,
            Policy(
                self.interests.judge,
                reader().read_title,
                schemes=self.schemes,
                bag=self.interests.shopper.bag,
            ),
        )
        moved = {p.id for p in (*self.changes.products.values(), *self.changes.retired)}
        self.products = {key: p for key, p in self.products.items() if p.id not in moved}
        self.retired = [p for p in self.retired if p.id not in moved]
        self.retired += [replace(p, item=replace(p.item, id="")) for p in self.changes.retired]
        for key, product in self.changes.products.items():
            product = replace(product, id=product.id or next(self._ids))
            variants = tuple(replace(v, id=v.id or next(self._ids)) for v in product.variants)
            self.products[key] = replace(product, variants=variants)
        self.has_baseline |= seen.complete
        self.events = self.changes.events
        return [event.kind + "!" * event.verdict.alert for event in self.events]
