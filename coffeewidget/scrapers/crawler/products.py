"""Chooses which product pages to read in a check, reads them, and judges what they say."""

import asyncio
import hashlib
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from coffeewidget.core.errors import (
    Closed,
    LayoutChanged,
    NotCached,
    NotFound,
    RobotsForbidden,
    ShopError,
)
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.snapshots import Snapshot
from coffeewidget.core.sources import Scope
from coffeewidget.core.text import counted
from coffeewidget.scrapers.base import ScrapeJob
from coffeewidget.scrapers.crawler import limits
from coffeewidget.scrapers.crawler.identities import Identities
from coffeewidget.scrapers.crawler.listings import Link
from coffeewidget.scrapers.crawler.memory import PageNote, Rest
from coffeewidget.scrapers.crawler.one_product import narrowed
from coffeewidget.scrapers.crawler.site import STOPS, NeedsScripts, Site
from coffeewidget.scrapers.pages.listing_addresses import names_a_product

if TYPE_CHECKING:
    from coffeewidget.scrapers.pages.reader import Page


class ProductRound:
    """One check's visit to a source's product pages."""

    def __init__(self, site: Site, job: ScrapeJob, ids: Identities, links: dict[str, Link]) -> None:
        self._site, self._job, self._ids, self._links = site, job, ids, links
        self._memory, self._now = site.memory, int(job.now.timestamp())
        self._alone = job.source.scope is Scope.PRODUCT
        self._items: dict[str, CoffeeItem] = {}
        self._unchanged: set[str] = set()
        self._quiet: set[str] = set()
        self._problems: list[ShopError] = []
        self._last_cause: ShopError | None = None  # why a page that never read does not
        self._failures_in_a_row = 0
        self._stop: ShopError | None = None

    async def run(self) -> Snapshot:
        for product_id, link in self._links.items():
            if link.late and product_id not in self._job.known:
                self._note(product_id).quiet = True
            if link.item:
                self._accept(product_id, link.item)
        chosen = self._choose()
        turns = enumerate(chosen, 1)
        workers = [
            asyncio.ensure_future(self._work(turns, len(chosen)))
            for _ in range(self._site.visit.concurrency)
        ]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()
        return self._snapshot()

    def _choose(self) -> list[str]:
        job, known = self._job, self._job.known
        waiting = [key for key, link in self._links.items() if not (link.item or self._rests(key))]

        def urgency(key: str) -> tuple[bool, int, int]:
            note, old = self._memory.pages.get(key, PageNote()), known.get(key)
            changed = note.card != self._links[key].card or not (old and old.raw_hash)
            rank = 0 if not old else 1 if old.starred else 2 if changed or note.failed else 3
            # What failed goes last, so that one bad page cannot keep the others from being read.
            return note.failed, rank, note.tried_at

        waiting.sort(key=urgency)
        if job.page_budget is not None:
            return waiting[: job.page_budget]
        if job.exhaustive or job.full:
            return waiting
        urgent = [key for key in waiting if urgency(key)[1] < 3][: limits.URGENT_PAGES]
        usual = [key for key in waiting if urgency(key)[1] == 3][: limits.ROTATION_PAGES]
        return sorted(urgent + usual, key=urgency)

    def _rests(self, key: str) -> bool:
        rest = None if self._alone else self._memory.rests.get(key)
        resting = rest and self._now < rest.until <= self._now + limits.LONGEST_REST_S
        return bool(rest and resting and rest.card == self._links[key].card and not self._job.full)

    async def _work(self, turns: Iterator[tuple[int, str]], total: int) -> None:
        for number, product_id in turns:
            if self._stop or self._failures_in_a_row >= limits.FAILURES_IN_A_ROW:
                return
            self._job.progress(f"Reading product {number} of {total}")
            self._note(product_id).tried_at = self._now
            try:
                await self._read(product_id)
                self._failures_in_a_row = 0
            except ShopError as error:
                self._fail(product_id, error)

    async def _read(self, product_id: str) -> None:
        site, link, note = self._site, self._links[product_id], self._note(product_id)
        reply = await site.fetch(link.url)
        old = self._job.known.get(product_id)
        if old and old.raw_hash and note.digest == reply.digest and not self._job.full:
            self._unchanged.add(product_id)
            note.card, note.failed = link.card, False
            self._memory.rests.pop(product_id, None)
            return
        page = site.open(link.url, reply)
        item = page.product
        if item is None and site.key(page.url) != site.key(link.url):
            raise NotFound(f"{site.path(link.url)} leads to another page; check it in a browser.")
        if loss := self._loss(note, item):
            cause = f"The page {site.path(link.url)} no longer shows {loss}; check it in a browser."
            raise site.reject(reply, LayoutChanged(cause))
        if item is None and self._alone:
            cause = f"The page {site.path(link.url)} shows no product; check it in a browser."
            raise site.reject(reply, LayoutChanged(cause))
        if item is None:
            self._rest(product_id, unreadable=names_a_product(link.url))
        elif (chosen := narrowed(item, link.url)) is None:
            del self._links[product_id]
            note.digest = ""
        elif (own_id := self._true_id(product_id, page)) is not None:
            self._accept(own_id, chosen)
            self._note(own_id).digest = reply.digest

    def _loss(self, note: PageNote, item: CoffeeItem | None) -> str | None:
        """What the page used to say, and no longer does."""
        if note.quiet:
            return None
        if note.informative and not (item and item.says_something):
            return "a price or whether it is in stock"
        if item and note.variants_from and not self._job.full:
            bare = len(item.variants) == 1 and not item.variants[0].title
            if bare and _source_of(item) != note.variants_from:
                return "its sizes"
        return None

    def _true_id(self, product_id: str, page: "Page") -> str | None:
        """Another id if a new link is a product that we have; None if that is listed as well."""
        if self._note(product_id).informative:
            return product_id
        key = self._site.key(self._links[product_id].url)
        # Some themes name one canonical address on every page, so only the same handle counts.
        canonical = page.document.canonical or page.url
        same_handle = self._site.key(canonical).rpartition("/")[2] == key.rpartition("/")[2]
        own_key = self._site.key(canonical if same_handle else page.url)
        other = self._ids.of(own_key)
        if other == product_id:
            return product_id
        if other in self._links:
            self._ids.alias(key, other)
            del self._links[product_id]
            return None
        if other in self._job.known:
            self._ids.alias(key, other)
            self._links[other] = self._links.pop(product_id)
            return other
        self._ids.alias(own_key, product_id)
        return product_id

    def _accept(self, product_id: str, item: CoffeeItem) -> None:
        link, note = self._links[product_id], self._note(product_id)
        item = replace(item, id=product_id, url=link.url)
        essence = ascii(replace(item, provenance=()))
        item = replace(item, raw_hash=hashlib.sha256(essence.encode()).hexdigest()[:24])
        old = self._job.known.get(product_id)
        if old and old.raw_hash == item.raw_hash and not self._job.full:
            self._unchanged.add(product_id)
        else:
            self._items[product_id] = item
            if note.quiet:
                self._quiet.add(product_id)
        note.card, note.failed, note.quiet = link.card, False, False
        note.informative = item.says_something
        note.variants_from = _source_of(item) if len(item.variants) > 1 else ""
        self._memory.rests.pop(product_id, None)

    def _fail(self, product_id: str, error: ShopError) -> None:
        link, note = self._links[product_id], self._note(product_id)
        if self._alone:
            raise error
        if isinstance(error, NotCached):
            return
        gone = isinstance(error, NotFound | Closed)
        if gone and not (link.on_listing and note.informative):
            self._rest(product_id, unreadable=False)
        elif isinstance(error, RobotsForbidden | NeedsScripts) and not note.informative:
            self._last_cause = error
            self._rest(product_id, unreadable=True)
        else:
            note.failed = True
            if isinstance(error, STOPS):
                self._stop = self._stop or error
            elif isinstance(error, Closed):  # One locked page does not close the shop.
                error = LayoutChanged(
                    f"The page {self._site.path(link.url)} now asks for a password."
                )
            self._problems.append(error)
            self._failures_in_a_row += not isinstance(
                error, NotFound | LayoutChanged | RobotsForbidden
            )

    def _rest(self, product_id: str, *, unreadable: bool) -> None:
        old = self._memory.rests.get(product_id)
        seconds = min(2 * old.seconds, limits.LONGEST_REST_S) if old else limits.FIRST_REST_S
        card = self._links[product_id].card
        self._memory.rests[product_id] = Rest(self._now + seconds, seconds, card, unreadable)

    def _note(self, product_id: str) -> PageNote:
        return self._memory.pages.setdefault(product_id, PageNote())

    def _snapshot(self) -> Snapshot:
        rests, read = self._memory.rests, self._items.keys() | self._unchanged
        unreadable = {key for key in self._links if key in rests and rests[key].unreadable}
        unread = {
            key: link.url
            for key, link in self._links.items()
            if key not in read and (key not in rests or key in unreadable)
        }
        problem = self._stop or next(iter(self._problems), None)
        listed = [key for key, link in self._links.items() if link.on_listing or key in unreadable]
        if not problem and listed and not read and unread.keys() <= unreadable:
            problem = self._last_cause or LayoutChanged(
                f"No page that {self._site.name} lists reads as a product; "
                "give the shop a site profile, or try Firecrawl."
            )
        warning = f"{counted(len(unreadable), 'product page')} could not be read."
        return Snapshot(
            items=tuple(self._items[key] for key in self._links if key in self._items),
            unchanged=frozenset(self._unchanged),
            unread=unread,
            quiet=frozenset(self._quiet),
            problem=problem,
            warning=warning if unreadable and not problem else None,
        )


def _source_of(item: CoffeeItem) -> str:
    sources = dict(item.provenance)
    return sources.get("variants") or sources.get("price") or "page"
