"""All that the windows and the command line can read. Every answer is a frozen value."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.baskets import Basket
from coffeewidget.core.cards import ProductCard
from coffeewidget.core.channels import Channel
from coffeewidget.core.clock import utc_now
from coffeewidget.core.errors import Offline
from coffeewidget.core.events import StockChangeEvent
from coffeewidget.core.known import KnownProduct, PastPrice
from coffeewidget.core.matching import Comparison
from coffeewidget.core.products import Review
from coffeewidget.core.purchases import Purchase
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.core.settings import Settings
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.snapshots import Malformed
from coffeewidget.core.sources import Run, Source
from coffeewidget.core.timing.cadence import shown_status
from coffeewidget.core.timing.shopify_pace import ShopifyPace, shopify_pace
from coffeewidget.core.views import Overview, ProductDetail
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.safekeeping.opening import heal, needs_healing, open_store
from coffeewidget.store.store import Store
from coffeewidget.store.taste import Ranking

Ask = Callable[["Queries", Shopper], list[int]]


class Found(NamedTuple):
    ids: list[int]
    ranking: Ranking | None


class Queries:
    """For one thread. In WAL mode, reading never waits for a write."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.folder = store.folder

    @classmethod
    def open(cls, folder: DataFolder) -> "Queries":
        """On a connection of its own, which migrates the database and can then only read."""
        store = open_store(folder, utc_now())
        store.database.forbid_writes()
        return cls(store)

    def heal(self) -> bool:
        """For a start that fails before there is an engine. Whether any damage was mended."""
        return heal(self.folder, utc_now())

    def release_memory(self) -> None:
        self._store.database.release_memory()

    def close(self) -> None:
        self._store.close()

    # The app as a whole

    def overview(self, now: datetime) -> Overview:
        active = [source for source in self.sources() if source.active]
        troubled = sum(source.needs_attention for source in active)
        successes = [source.health.last_success for source in active]
        checked = [source.health for source in active if source.health.last_check]
        latest = max(checked, key=lambda health: health.last_check or now, default=None)
        return Overview(
            sources=len(active),
            needing_attention=troubled + sum(bool(channel.error) for channel in self.channels()),
            last_success=max(filter(None, successes), default=None),
            unread=self.unread_count(),
            offline=latest is not None and latest.error_code == Offline.code,
            paused=self.is_paused(),
            snoozed_until=self._store.state.snoozed_until(now),
        )

    def shopper(self, settings: Settings) -> Shopper:
        return self._store.shopper(settings)

    def is_paused(self) -> bool:
        return self._store.state.paused

    def was_welcomed(self) -> bool:
        return self._store.state.welcomed

    def widget_place(self) -> Any:
        """As the widget gave it to `Engine.remember_widget_place`."""
        return self._store.state.widget_place

    def firecrawl_credits_spent(self, now: datetime) -> int:
        return self._store.credits.spent(f"{now:%Y-%m}")

    # Sources

    def sources(self) -> list[Source]:
        """By name."""
        return self._store.sources.all()

    def shown_sources(self) -> list[Source]:
        """With the status to show, which may be one that is never stored."""
        shown = []
        for source in self.sources():
            status = shown_status(source, checking=self._store.leases.is_held(source.id))
            shown.append(replace(source, health=replace(source.health, status=status)))
        return shown

    def source(self, source_id: int) -> Source | None:
        return self._store.sources.get(source_id)

    def runs(self, source_id: int, limit: int = 50) -> list[Run]:
        """The latest first."""
        return self._store.sources.runs(source_id, limit)

    def malformed(self, source_id: int) -> list[Malformed]:
        return self._store.catalogue.malformed(source_id)

    def product_counts(self) -> dict[int, int]:
        """How many followed products each source lists."""
        return self._store.search.counts()

    def shopify_pace(self, settings: Settings, now: datetime) -> ShopifyPace:
        return shopify_pace(self._store.sources.shopify_loads(now), settings, now)

    # Products

    def search(self, query: ProductQuery, shopper: Shopper = ANYONE) -> list[int]:
        """The ids of all that match, in order. `cards` turns a page of them into values."""
        if query.order is not Order.FOR_YOU:
            return self._store.search.ids(query, shopper)
        found = self._store.search.ids(replace(query, order=Order.NEWEST), shopper)
        return self._store.for_you.ordered(found, shopper)

    def for_you(self, shopper: Shopper) -> list[int]:
        """What is in stock in my bag and is not muted, the best first."""
        return self._store.for_you.ids(shopper)

    def reasons(
        self, ids: Sequence[int], shopper: Shopper, *, as_listed: bool = False
    ) -> dict[int, str]:
        """Why each suits, in a few words: now, or when a list was last put in that order."""
        return self._store.for_you.reasons(ids, shopper, as_listed=as_listed)

    def aside(self, ask: Ask, shopper: Shopper) -> Found | None:
        """For another thread, on a connection that is closed again. `take` has the answer."""
        if needs_healing(self.folder):  # Opening it would make a new database of an emptied one.
            return None
        with closing(Store(self.folder)) as store:
            store.database.forbid_writes()
            return Found(ask(Queries(store), shopper), store.for_you.listed_by)

    def take(self, found: Found) -> list[int]:
        """Its ids, whose reasons can then be had as listed."""
        if found.ranking:
            self._store.for_you.listed_by = found.ranking
        return found.ids

    def product_count(self) -> int:
        """Of all that a search goes through."""
        return self._store.search.size()

    def products_at(self, url: str) -> list[int]:
        return self._store.browse.at_address(url)

    def cards(self, ids: Sequence[int], shopper: Shopper = ANYONE) -> list[ProductCard]:
        """In the order given, without those that are gone."""
        return self._store.cards.of(ids, shopper)

    def detail(self, product_id: int, shopper: Shopper = ANYONE) -> ProductDetail | None:
        return self._store.cards.detail(product_id, shopper)

    def products(self, ids: Sequence[int]) -> Iterator[tuple[int, KnownProduct]]:
        """Each with its source's id, and with the user's corrections applied."""
        return self._store.browse.products(ids)

    def reviews(self, product_id: int) -> tuple[Review, ...]:
        return self._store.reviews.of(product_id)

    def comparison(self, product_id: int, settings: Settings) -> Comparison | None:
        """None if no other shop has the product or its like."""
        return self._store.matches.comparison(product_id, settings.loyalty_schemes, settings.unit)

    def choices(self, field: str) -> list[str]:
        """The values of country, process, variety or roast that some product has."""
        return self._store.search.choices(field)

    def currencies(self) -> list[str]:
        """The sources' currencies, the commonest first."""
        return self._store.browse.currencies()

    def past_prices(self, product_ids: Iterable[int]) -> Mapping[int, list[PastPrice]]:
        """For `core.lows`, by the variants' ids. Any id may be looked up."""
        return self._store.lows.of_products(product_ids)

    # Buying

    def baskets(self, shopper: Shopper) -> list[Basket]:
        return self._store.baskets.all(shopper)

    def basket_quantities(self) -> dict[int, int]:
        """By the variants' ids."""
        return self._store.baskets.quantities()

    def purchases(self) -> list[Purchase]:
        """The latest first."""
        return self._store.purchases.all()

    # Alerts

    def events(
        self,
        limit: int,
        *,
        alerts_only: bool = False,
        source_id: int | None = None,
        product_id: int | None = None,
    ) -> list[StockChangeEvent]:
        """The latest first."""
        return self._store.events.recent(
            limit, alerts_only=alerts_only, source_id=source_id, product_id=product_id
        )

    def event_groups(self, limit: int, *, alerts_only: bool) -> list[list[int]]:
        """The ids of the latest events, a group for each product and check."""
        return self._store.events.groups(limit, alerts_only=alerts_only)

    def quiet_for_bag(self, since: datetime) -> list[int]:
        """An event's id for each coffee that only my bag kept from alerting; the latest first."""
        return self._store.events.quiet_for_bag(since)

    def events_with_ids(self, ids: Iterable[int]) -> list[StockChangeEvent]:
        return self._store.events.with_ids(ids)

    def unread_count(self) -> int:
        return self._store.events.unread_count()

    def unread_among(self, event_ids: Iterable[int]) -> set[int]:
        return self._store.events.unread_among(event_ids)

    def raised_toast(self, token: str) -> bool:
        return self._store.toast_links.find(token) is not None

    def rules(self) -> list[Rule]:
        return self._store.preferences.rules()

    def channels(self) -> list[Channel]:
        return self._store.channels.all()
