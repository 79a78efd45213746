"""Chooses and reads the product pages of one check, and judges what they say."""

import asyncio
import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import replace

from coffeewidget.core.errors import (
    Closed,
    LayoutChanged,
    NoProductAfterAll,
    NotCached,
    NotFound,
    RobotsForbidden,
    ShopDown,
    ShopError,
    Unreachable,
)
from coffeewidget.core.products import CoffeeItem, StockStatus
from coffeewidget.core.snapshots import Malformed, Snapshot
from coffeewidget.core.sources import Scope
from coffeewidget.scrapers.base import ScrapeJob
from coffeewidget.scrapers.crawler import limits
from coffeewidget.scrapers.crawler.gaps import gap_in
from coffeewidget.scrapers.crawler.identities import Identities, marks_of, resembles
from coffeewidget.scrapers.crawler.listings import LinkState, ProductLink
from coffeewidget.scrapers.crawler.notes import CrawlNotes, PageNote, RetryNote
from coffeewidget.scrapers.crawler.rereading import shop_has_news
from coffeewidget.scrapers.crawler.site import STOPS, NeedsScripts, Site
from coffeewidget.scrapers.named_variant import narrowed
from coffeewidget.scrapers.oversize import Load, refusal
from coffeewidget.scrapers.page_reader import ParsedPage
from coffeewidget.scrapers.pages.listing.addresses import names_a_product
from coffeewidget.scrapers.shapes import ShapeError

# How urgently a page is wanted.
_NEW = 0
_STARRED = 1
_CHANGED = 2
_USUAL = 3


class ProductPages:
    """One check's visit to a source's product pages."""

    def __init__(
        self, site: Site, job: ScrapeJob, ids: Identities, links: dict[str, ProductLink]
    ) -> None:
        self._site = site
        self._job = job
        self._ids = ids
        self._links = links
        self._memory = site.memory
        self._now = int(job.now.timestamp())
        self._alone = job.source.scope is Scope.PRODUCT
        self._items: dict[str, CoffeeItem] = {}
        self._unchanged: set[str] = set()
        self._quiet: set[str] = set()
        self._load = Load()
        self._refused: list[Malformed] = []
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
        chosen = pages_to_read(self._job, self._memory, self._links)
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

    async def _work(self, turns: Iterator[tuple[int, str]], total: int) -> None:
        for number, product_id in turns:
            if self._stop or self._failures_in_a_row >= limits.FAILURES_IN_A_ROW:
                return
            if product_id in self._items or product_id in self._unchanged:
                continue  # It was just read at its new address.
            self._job.progress(f"Reading product {number} of {total}")
            self._note(product_id).tried_at = self._now
            link = self._links[product_id]
            try:
                if link.state is LinkState.LEAVING:
                    await self._last_look(product_id)
                else:
                    await self._read(product_id)
                self._failures_in_a_row = 0
            except ShopError as error:
                self._fail(product_id, link, error)

    async def _last_look(self, product_id: str) -> None:
        """Many shops hide what is sold out. Unless that is noted, a quick return is no restock."""
        link = self._links[product_id]
        self._note(product_id).card = link.card
        self._note(product_id).digest = ""
        page = await self._site.page(link.url)
        item = page.product if self._ids.of(page.url) == product_id else None
        if item and item.availability is StockStatus.SOLD_OUT and self._links[product_id] is link:
            self._accept(product_id, item)

    async def _read(self, product_id: str) -> None:
        site = self._site
        link = self._links[product_id]
        note = self._note(product_id)
        reply = await site.fetch(link.url)
        old = self._job.known.get(product_id)
        was_read = old is not None or product_id in self._memory.rests
        is_outdated = was_read and note.reader != site.reader_version
        is_same = note.digest == reply.digest and not (self._job.full or is_outdated)
        if old and old.raw_hash and is_same:
            self._unchanged.add(product_id)
            note.card = link.card
            note.failed = False
            self._memory.rests.pop(product_id, None)
            return
        page = site.open(link.url, reply)
        item = page.product
        if self._ids.of(page.url) != product_id and self._is_another(note, page):
            raise NotFound(f"{site.path(link.url)} leads to another page; check it in a browser.")
        if is_outdated and not shop_has_news(site, link.url, item):
            note.quiet = True
            if item is None and self._alone and page.listing.cards:
                raise NoProductAfterAll(f"{site.path(link.url)} lists products; detect it afresh.")
        note.reader = site.reader_version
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
        elif (own_id := self._true_id(product_id, page, item)) is not None:
            self._accept(own_id, chosen)
            self._note(own_id).digest = "" if self._note(own_id).failed else reply.digest
            if self._alone:  # Its new address stays its own, whatever the page comes to say.
                self._ids.alias(page.url, own_id)

    def _is_another(self, note: PageNote, page: ParsedPage) -> bool:
        """Of the page to which a product's address now leads."""
        if page.product is None:
            return True
        target = self._ids.of(page.url)
        is_listed = target in self._links or target in self._job.known
        is_unlike = self._alone and not resembles(marks_of(page.product), note.marks)
        return note.informative and (is_listed or is_unlike)

    def _loss(self, note: PageNote, item: CoffeeItem | None) -> str | None:
        """What the page used to say, and no longer does."""
        if note.quiet:
            return None
        if note.informative and not (item and item.says_something):
            return "a price or whether it is in stock"
        if item and note.variants_from and not self._job.full:
            bare = len(item.variants) == 1 and not item.variants[0].title
            sold_out = item.availability is StockStatus.SOLD_OUT
            if bare and not sold_out and _source_of(item) != note.variants_from:
                return "its sizes"
        return None

    def _true_id(self, product_id: str, page: ParsedPage, item: CoffeeItem) -> str | None:
        """Another id if a new link is a product that we have; None if that is listed as well."""
        if self._note(product_id).informative:
            return product_id
        ids = self._ids
        links = self._links
        url = self._links[product_id].url
        own_address = ids.own_address(url, page)
        other = ids.of(own_address)
        if other not in self._job.known and product_id not in self._job.known:
            other = ids.moved_from(item, links) or other
        if other == product_id or not (other in links or other in self._job.known):
            ids.alias(own_address, product_id)
            return product_id
        ids.alias(url, other)
        link = links.pop(product_id)
        if other in links and not links[other].has_left:
            return None
        links[other] = link
        return other

    def _accept(self, product_id: str, item: CoffeeItem) -> None:
        link = self._links[product_id]
        note = self._note(product_id)
        item = replace(item, id=product_id, url=link.url)
        try:
            item = self._load.admit(item)
        except ShapeError as cause:
            self._refused.append(refusal(item, cause))
            note.failed = True  # It is read, and told of, at every check until it is mended.
            return
        essence = ascii(replace(item, provenance=()))
        item = replace(item, raw_hash=hashlib.sha256(essence.encode()).hexdigest()[:24])
        old = self._job.known.get(product_id)
        if old and old.raw_hash == item.raw_hash and not self._job.full:
            self._unchanged.add(product_id)
        else:
            self._items[product_id] = item
            if note.quiet:
                self._quiet.add(product_id)
        note.card = link.card
        note.failed = False
        note.quiet = False
        note.reader = self._site.reader_version
        note.informative = item.says_something
        note.marks = marks_of(item)
        note.gap = gap_in(item)
        note.variants_from = _source_of(item) if len(item.variants) > 1 else ""
        self._memory.rests.pop(product_id, None)

    def _fail(self, product_id: str, link: ProductLink, error: ShopError) -> None:
        note = self._note(product_id)
        if self._alone:
            if not (isinstance(error, NotFound) and self._job.source.has_baseline):
                raise error
            del self._links[product_id]  # It was withdrawn, and its return will be a restock.
            return
        gone = isinstance(error, NotFound | Closed)
        passed_over = link.state is LinkState.LEAVING and not isinstance(error, STOPS)
        if passed_over or isinstance(error, NotCached):
            self._failures_in_a_row += isinstance(error, ShopDown | Unreachable)
        elif gone and not (link.state is LinkState.LISTED and note.informative):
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
        self._memory.rests[product_id] = RetryNote(
            until=self._now + seconds, seconds=seconds, card=card, unreadable=unreadable
        )

    def _note(self, product_id: str) -> PageNote:
        return self._memory.pages.setdefault(product_id, PageNote())

    def _snapshot(self) -> Snapshot:
        rests = self._memory.rests
        read = self._items.keys() | self._unchanged
        unreadable = {key for key in self._links if key in rests and rests[key].unreadable}
        unread = {
            key: link.url
            for key, link in self._links.items()
            if key not in read
            and link.state is not LinkState.LEAVING
            and (key not in rests or key in unreadable)
        }
        problem = self._stop or next(iter(self._problems), None)
        listed = [
            key
            for key, link in self._links.items()
            if link.state is LinkState.LISTED or key in unreadable
        ]
        if not problem and listed and not read and unread.keys() <= unreadable:
            problem = self._last_cause or LayoutChanged(
                f"No page that {self._site.name} lists reads as a product; "
                "give the shop a site profile, or try Firecrawl."
            )
        return Snapshot(
            items=tuple(self._items[key] for key in self._links if key in self._items),
            unchanged=frozenset(self._unchanged),
            unread=unread,
            malformed=tuple(self._refused),
            quiet=frozenset(self._quiet),
            problem=problem,
        )


def _source_of(item: CoffeeItem) -> str:
    sources = dict(item.provenance)
    return sources.get("variants") or sources.get("price") or "page"


def pages_to_read(
    job: ScrapeJob, memory: CrawlNotes, links: Mapping[str, ProductLink]
) -> list[str]:
    """Product ids, the most urgent first."""
    now = job.now.timestamp()

    def rests(key: str) -> bool:
        rest = memory.rests.get(key)
        if not rest or job.full or job.source.scope is Scope.PRODUCT:
            return False
        return now < rest.until <= now + limits.LONGEST_REST_S and rest.card == links[key].card

    def rank(key: str) -> int:
        note = memory.pages.get(key, PageNote())
        old = job.known.get(key)
        if not old:
            return _NEW
        if old.starred:
            return _STARRED
        changed = note.card != links[key].card or not old.raw_hash
        return _CHANGED if changed or note.failed else _USUAL

    def urgency(key: str) -> tuple[bool, int, int]:
        note = memory.pages.get(key, PageNote())
        # What failed goes last, so that one bad page cannot keep the others from being read.
        return note.failed, rank(key), note.tried_at

    waiting = sorted((k for k, link in links.items() if not (link.item or rests(k))), key=urgency)
    if job.page_budget is not None:
        return waiting[: job.page_budget]
    if job.exhaustive or job.full:
        return waiting
    urgent = [key for key in waiting if rank(key) != _USUAL][: limits.URGENT_PAGES]
    usual = [key for key in waiting if rank(key) == _USUAL][: limits.ROTATION_PAGES]
    return sorted(urgent + usual, key=urgency)
