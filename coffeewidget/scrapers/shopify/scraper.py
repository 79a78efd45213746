"""Follows a Shopify shop, one of its collections or one product."""

from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import Any

from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.errors import (
    ShopError,
    TooLarge,
)
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.snapshots import PageKind, PageReading, Snapshot
from coffeewidget.core.sources import Source, SourceOptions
from coffeewidget.core.text import counted
from coffeewidget.net.addresses import site_of
from coffeewidget.net.reply import Reply
from coffeewidget.net.visit import Visit
from coffeewidget.scrapers.base import ScrapeJob
from coffeewidget.scrapers.refusals import layout_changed
from coffeewidget.scrapers.shapes import ShapeError, fingerprint
from coffeewidget.scrapers.shopify.address import Place
from coffeewidget.scrapers.shopify.detection import confirm, sight
from coffeewidget.scrapers.shopify.identity import Identity, identify
from coffeewidget.scrapers.shopify.listing import PAGE_SIZE, find_product, pages
from coffeewidget.scrapers.shopify.products import ProductParser, is_product, listed_products
from coffeewidget.scrapers.tally import ABSENT_PRODUCT, Tally, as_reading

_BUDGET = "shopify"  # Shopify limits a client across all its shops
_FILTER_CAUTION = (
    "The search or filter in the address is not applied: all its products are followed."
)


class ShopifyScraper:
    """A scraper for one particular shop overrides `claims` and `refine`."""

    name = "shopify"

    def __init__(self, dictionaries: Dictionaries) -> None:
        pass

    def claims(self, url: str, sample: Sequence[object]) -> bool:
        return True

    def refine(self, item: CoffeeItem) -> CoffeeItem:
        return item

    async def detect(self, address: str, visit: Visit, market: str | None) -> Source | None:
        sighting = await sight(address, visit)
        if sighting is None or not self.claims(sighting.place.origin, sighting.sample):
            return None
        visit.share_budget(_BUDGET)
        place, market = sighting.place, market or Place.of(address).market
        shop = Identity()
        if not sighting.locked:
            shop = await identify(visit, place, market)
            if not await confirm(visit, place, shop.pins):
                return None
        return Source(
            place.url,
            self.name,
            shop.name or site_of(place.origin),
            place.scope,
            shop.currency or None,
            caution=_FILTER_CAUTION if place.filtered else None,
            options=SourceOptions(market=shop.market or market),
        )

    async def scrape(self, job: ScrapeJob) -> Snapshot:
        job.visit.share_budget(_BUDGET)
        place, market = Place.of(job.source.url), job.source.options.market
        shop = Identity.recall(job.notes)
        # With no product to ask about, a market's currency could not be found out before.
        unsettled = shop is not None and not shop.currency and not job.known
        if shop is None or job.full or unsettled or shop.market != (market or shop.home):
            return await self._read(job, place, await identify(job.visit, place, market, shop))
        snapshot = await self._read(job, place, shop)
        # products.json never says that its currency switched, but then every product changes.
        if len(snapshot.items) > len(snapshot.unchanged) and not snapshot.problem:
            current = await identify(job.visit, place, market, shop)
            if current != shop:
                return await self._read(job, place, current)
        return snapshot

    def read(self, url: str, data: Any) -> PageReading | None:
        """A saved reply, or None if it is not this scraper's."""
        single = data.get("product", data) if isinstance(data, dict) else None
        entries = [single] if is_product(single) else listed_products(data)
        listing = not is_product(single)
        if entries is None and isinstance(data, list) and data:
            entries = data
        if entries is None or (entries and not any(map(is_product, entries))):
            return None
        if not self.claims(url, entries):
            return None
        place, tally = Place.of(url), Tally()
        parser = ProductParser(place.root, in_cents=single is data)
        try:
            tally.add_page(entries, parser.hash_of, lambda r: self.refine(parser.parse(r)), None)
        except ShapeError as error:
            raise layout_changed(site_of(url), str(error)) from None
        if listing:
            return as_reading(tally.snapshot(), PageKind.LISTING)
        item = tally.items[0]
        shown_first = sorted(item.variants, key=lambda variant: variant.id != place.variant)
        return PageReading(PageKind.PRODUCT, (replace(item, variants=tuple(shown_first)),))

    async def _read(self, job: ScrapeJob, place: Place, shop: Identity) -> Snapshot:
        read = self._read_product if place.product else self._read_listing
        snapshot = await read(job, place, shop)
        return replace(
            snapshot,
            shop_name=shop.name or None,
            currency=shop.currency or None,
            notes={**shop.notes(), **(snapshot.notes or {})},
        )

    async def _read_listing(self, job: ScrapeJob, place: Place, shop: Identity) -> Snapshot:
        parser = ProductParser(place.root, shop.currency or None)
        tally = Tally(None if job.full else job.known)
        notes: dict[str, str] = {}
        problem, complete, count = None, True, 0
        walk = pages(job.visit, place.listing, shop.pins, job.notes, twice=not job.known)
        try:
            async with aclosing(walk) as listing:
                async for page in listing:
                    # The seal shows that the store holds just what this very page said.
                    stored = [tally.known_hash(id_) for id_ in page.ids]
                    seal = fingerprint(place.root, shop.currency, stored)
                    if page.as_noted and all(stored) and page.seal == seal:
                        tally.add_unchanged(page.ids)
                        notes |= page.note(seal)
                    else:
                        overlaps = not tally.hashes.keys().isdisjoint(page.ids)
                        self._add(job, tally, parser, page.reply, page.entries)
                        read = [tally.hashes.get(id_, "") for id_ in page.ids]
                        if not overlaps:
                            notes |= page.note(fingerprint(place.root, shop.currency, read))
                    job.progress(f"{counted(len(tally.hashes), 'product')} read")
                    if (count := count + 1) == job.page_budget and page.size >= PAGE_SIZE:
                        complete = False
                        break
                    del page  # before the wait for the next
        except ShopError as error:
            if isinstance(error, TooLarge) or not tally.hashes:
                raise
            problem, complete = error, False
        return replace(tally.snapshot(), complete=complete, problem=problem, notes=notes)

    async def _read_product(self, job: ScrapeJob, place: Place, shop: Identity) -> Snapshot:
        notes = {"variant": job.notes["variant"]} if "variant" in job.notes else {}
        found = await find_product(job.visit, place, shop.pins, job.known)
        if found is None:
            return Snapshot(warning=ABSENT_PRODUCT, notes=notes)
        tally = Tally(None if job.full or place.variant else job.known)
        parser = ProductParser(place.root, shop.currency or None, found.in_cents)
        self._add(job, tally, parser, found.reply, [found.entry])
        if not place.variant:
            return tally.snapshot()
        item = tally.items[0]
        chosen = [variant for variant in item.variants if variant.id == place.variant] or [
            variant for variant in item.variants if variant.title == notes.get("variant")
        ]  # the latter was made anew under another id
        if not chosen:
            warning = "The product does not have this variant now; it is watched for its return."
            return Snapshot(warning=warning, notes=notes)
        notes = {"variant": chosen[0].title}
        raw_hash = fingerprint(item.raw_hash, chosen[0].id)
        if not job.full and (listed := job.known.get(item.id)) and listed.raw_hash == raw_hash:
            return Snapshot(unchanged=frozenset([item.id]), notes=notes)
        return Snapshot((replace(item, variants=(chosen[0],), raw_hash=raw_hash),), notes=notes)

    def _add(
        self,
        job: ScrapeJob,
        tally: Tally,
        parser: ProductParser,
        reply: Reply,
        entries: Sequence[object],
    ) -> None:
        try:
            tally.add_page(
                entries, parser.hash_of, lambda row: self.refine(parser.parse(row)), "available"
            )
        except ShapeError as error:
            job.visit.keep_failed(reply)
            raise layout_changed(site_of(reply.url), str(error)) from None
