"""Reads a source's listings to their end."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from coffeewidget.core.errors import (
    Closed,
    LayoutChanged,
    NotFound,
    RobotsForbidden,
    ShopError,
    TooLarge,
)
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.sources import Scope
from coffeewidget.scrapers.base import ScrapeJob
from coffeewidget.scrapers.crawler import limits
from coffeewidget.scrapers.crawler.notes import ListingNote, ListingPlan
from coffeewidget.scrapers.crawler.rereading import listed_before
from coffeewidget.scrapers.crawler.site import STOPS, Site
from coffeewidget.scrapers.crawler.sitemaps import sitemap_products
from coffeewidget.scrapers.page_reader import ParsedPage
from coffeewidget.scrapers.pages.listing import squarespace_json
from coffeewidget.scrapers.pages.listing.addresses import with_parameter, within_site
from coffeewidget.scrapers.pages.listing.paging import guessed_next_page
from coffeewidget.scrapers.shapes import parse_json

_SITEMAP = "sitemap"


class LinkState(Enum):
    LISTED = auto()  # so its page ought to be there
    IN_SITEMAP = auto()
    LINGERING = auto()  # it left a listing that shows only a part, and is still followed
    LEAVING = auto()  # it left the listing; one last look tells whether it sold out


@dataclass(frozen=True, slots=True)
class ProductLink:
    """A product's address, and how the crawler came by it."""

    url: str
    card: str = ""
    state: LinkState = LinkState.LISTED
    late: bool = False  # it came into sight, but may have been on sale all along
    item: CoffeeItem | None = None  # where the listing gives the whole product

    @property
    def has_left(self) -> bool:
        return self.state in (LinkState.LINGERING, LinkState.LEAVING)


@dataclass(kw_only=True)
class ListedProducts:
    links: dict[str, ProductLink] = field(default_factory=dict)  # by the address's key
    complete: bool = True
    problem: ShopError | None = None
    dead: list[str] = field(default_factory=list)  # listings that are no longer there
    partial: bool = False  # a script loads more products, and they could not be reached


class ListingWalk:
    def __init__(self, site: Site, job: ScrapeJob, *, use_json: bool) -> None:
        self._site = site
        self._job = job
        self._use_json = use_json
        self._found = ListedProducts()
        self._notes: dict[str, ListingNote] = {}
        self._blank: list[str] = []  # pages that list nothing, and do not say that they are empty
        self._uncovered: set[str] = set()  # listed all along, but missed by an earlier reader
        self._pages_left = min(
            job.page_budget or limits.MAX_LISTING_PAGES, limits.MAX_LISTING_PAGES
        )

    async def read(self, plan: ListingPlan, late: list[str]) -> ListedProducts:
        """`late` are further listings, whose products may have been on sale all along."""
        found = self._found
        memory = self._site.memory
        try:
            for url in plan.listings:
                await self._attempt(url, late=False)
            if plan.sitemap:
                await self._attempt(_SITEMAP, late=False)
            for url in late:
                await self._attempt(url, late=True)
            if found.complete and len(found.dead) < len(plan.listings) + plan.sitemap:
                await self._confirm_blanks()
        except ShopError as error:
            found.complete = False
            found.problem = error
        memory.listings = self._notes if found.complete else self._with_old(memory.listings)
        return found

    def _with_old(self, old: dict[str, ListingNote]) -> dict[str, ListingNote]:
        return old | {url: note for url, note in self._notes.items() if url not in self._blank}

    async def _attempt(self, url: str, *, late: bool) -> None:
        """One listing's failure leaves the others to be read."""
        try:
            if url == _SITEMAP:
                await self._sitemap()
            elif not (self._use_json and await self._json(url, late)):
                await self._pages(url, late)
        except (*STOPS, TooLarge):
            raise
        except ShopError as error:
            if isinstance(error, Closed) and not self._found.links:
                raise
            if isinstance(error, NotFound | Closed) and url != _SITEMAP:
                self._found.dead.append(url)
                self._note(url, ListingNote(), blank=True)
            else:
                self._found.complete = False
                self._found.problem = self._found.problem or error

    async def _sitemap(self) -> None:
        site = self._site
        cards = await sitemap_products(site, site.home, next(iter(site.memory.plan.listings), None))
        self._note(_SITEMAP, ListingNote(cards=cards), blank=not cards)
        for url, card in cards.items():
            self._add(ProductLink(url=url, card=card, state=LinkState.IN_SITEMAP))

    async def _pages(self, first: str, late: bool) -> None:
        url: str | None = first
        cards: dict[str, str] = {}
        guessed = False
        for number in range(1, limits.MAX_LISTING_PAGES + 2):
            if url is None or (self._is_search and number > limits.MAX_SEARCH_PAGES):
                return
            if not self._spend_page():
                return
            self._job.progress(f"Reading the listing, page {number}")
            try:
                note = await self._page(url, is_first=url == first)
            except (NotFound, RobotsForbidden) as error:
                if url == first or not (guessed or isinstance(error, NotFound)):
                    raise
                note = self._note(url, ListingNote(endless=guessed), blank=True)
            if note.cards.keys() <= cards.keys():  # Past their end, some listings repeat a page.
                if guessed and note.endless:
                    self._note_partial(list(cards))
                return
            cards |= note.cards
            for address, card in note.cards.items():
                self._add(ProductLink(address, card, late=late or address in self._uncovered))
            guessed = note.endless
            url = guessed_next_page(url) if guessed else note.next_page

    def _note_partial(self, addresses: list[str]) -> None:
        """What follows the last known product slid into sight when another one went."""
        self._found.partial = True
        links = self._found.links
        keys = list(map(self._site.key, addresses))
        known = [at for at, key in enumerate(keys) if key in self._job.known]
        for key in keys[known[-1] :] if known else ():
            links[key] = replace(links[key], late=True)

    async def _page(self, url: str, *, is_first: bool) -> ListingNote:
        site = self._site
        reply = await site.fetch(url)
        old = site.memory.listings.get(url)
        is_outdated = old is not None and old.reader != site.reader_version
        if old and old.digest == reply.digest and not (self._job.full or is_outdated):
            return self._note(url, old)
        page = site.open(url, reply)
        listing = page.listing
        note = ListingNote(
            digest=reply.digest,
            cards=dict(listing.cards),
            next_page=listing.next_page,
            endless=listing.endless,
            reader=site.reader_version,
        )
        if old and is_outdated:
            before = listed_before(site, url)
            self._uncovered |= (set(note.cards) if before is None else before) - old.cards.keys()
        if note.cards or page.says_empty:
            return self._note(url, note)
        # A page past the end may still show offers, but never listed anything.
        lost_cards = page.shows_prices and (is_first or (old and old.cards))
        may_be_empty = old or self._found.links or _lists_nothing_yet(page)
        if lost_cards or not may_be_empty:
            raise site.reject(reply, self._unreadable(url))
        return self._note(url, note, blank=True)

    async def _json(self, first: str, late: bool) -> bool:
        """False where Squarespace's JSON is forbidden, or is no store's."""
        site = self._site
        url = first
        while await site.visit.allows(with_parameter(url, "format", "json")) and self._spend_page():
            reply = await site.fetch(with_parameter(url, "format", "json"))
            data = parse_json(reply.body)
            items = squarespace_json.read_items(url, data)
            if items is None:
                return False
            self._note(url, ListingNote(cards={item.url: "" for item in items}))
            for item in items:
                self._add(ProductLink(item.url, late=late, item=item))
            following = squarespace_json.next_page(url, data)
            if not following or following in self._notes or not within_site(following, url):
                return True
            url = following
        return False

    @property
    def _is_search(self) -> bool:
        return self._job.source.scope is Scope.SEARCH

    def _spend_page(self) -> bool:
        self._pages_left -= 1
        if self._pages_left < 0 and not self._job.page_budget:
            raise self._too_large(f"{limits.MAX_LISTING_PAGES} listing pages")
        self._found.complete &= self._pages_left >= 0
        return self._pages_left >= 0

    def _add(self, link: ProductLink) -> None:
        key = self._site.key(link.url)
        if key not in self._found.links and len(self._found.links) == limits.MAX_PRODUCTS:
            raise self._too_large(f"{limits.MAX_PRODUCTS:,} products")
        self._found.links.setdefault(key, link)

    def _note(self, url: str, note: ListingNote, *, blank: bool = False) -> ListingNote:
        self._notes[url] = note
        if blank:
            self._blank.append(url)
        return note

    async def _confirm_blanks(self) -> None:
        """A listing is empty, and not just unreadable, if what it listed is gone or sold out."""
        site = self._site
        for url in self._blank:
            before = site.memory.listings.get(url, ListingNote()).cards
            missing = [address for address in before if site.key(address) not in self._found.links]
            for address in missing[: limits.PROBED_PAGES]:
                with suppress(NotFound):
                    page = await site.page(address)
                    sent_away = site.key(page.url) != site.key(address) and not page.product
                    if not sent_away and (not page.product or page.product.availability.buyable):
                        raise self._unreadable(site.home if url == _SITEMAP else url)

    def _unreadable(self, url: str) -> LayoutChanged:
        return LayoutChanged(
            f"No products can be read at {self._site.path(url)}; "
            "if this lasts, detect the shop afresh or give it a site profile."
        )

    def _too_large(self, limit: str) -> TooLarge:
        return TooLarge(f"{self._site.name} has over {limit}; follow one category instead.")


def _lists_nothing_yet(page: ParsedPage) -> bool:
    """At first sight, a page is an empty listing only if it has a place for products."""
    return bool(page.document.tree.css_first("main [class*=product], main [id*=product]"))
