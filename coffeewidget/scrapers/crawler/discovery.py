"""Finds, from a home page, where a shop lists its products."""

import re
from collections.abc import Iterator
from urllib.parse import urljoin, urlsplit

from coffeewidget.core.errors import (
    Closed,
    LayoutChanged,
    NotCached,
    NotFound,
    RobotsForbidden,
    TooLarge,
)
from coffeewidget.core.text import fold
from coffeewidget.scrapers.crawler.limits import (
    MAX_DISCOVERY_PAGES,
    MAX_LISTINGS,
    MAX_PRODUCTS,
    PROBED_PAGES,
)
from coffeewidget.scrapers.crawler.memory import Plan
from coffeewidget.scrapers.crawler.site import NeedsScripts, Site
from coffeewidget.scrapers.crawler.sitemaps import sitemap_products
from coffeewidget.scrapers.pages.document import text_of
from coffeewidget.scrapers.pages.listing import Listing, base_address
from coffeewidget.scrapers.pages.listing_addresses import (
    host_of,
    names_a_product,
    product_key,
    resolve,
    within_site,
)
from coffeewidget.scrapers.pages.listing_paging import loads_more_by_script
from coffeewidget.scrapers.pages.reader import Page

# These say that a page is not there to be read. A passing failure must not shape the plan.
_ABSENT = (NotFound, RobotsForbidden, LayoutChanged, NotCached, TooLarge, Closed)

_SHOP = (
    r"(?:(?:online|web|e|our)[- ]?)?(?:shop|store)(?:[- ](?:all|now|online|\d))?"
    r"|(?:all[- ])?products|商品一覧|オンラインショップ"
    r"|all|catalog(?:ue|o)?|boutique|tienda|negozio|winkel|butikk?|sklep|obchod|loja|magazin"
    r"|(?:alle[- ])?produkte|produits|productos|prodotti|producten|produse"
)
_WHOLE_SHOP = re.compile(_SHOP)
_COFFEE = re.compile(
    r"coffee|kaffe|koffie|caffe|\bcafes?\b|cafea|kahvi|\bkaw[ay]|\bkav[ay]|beans|bohnen|espresso"
    r"|filter|origin|blend|decaf|roasts|コーヒー|珈琲"
)
_CATEGORY = re.compile(rf"/(?:collections|[\w-]{{0,12}}[ck]ategor[\w-]{{1,12}}|{_SHOP})/.|^/\d+-\D")
_NO_LISTING = re.compile(
    r"\b(?:blogs?|news|journal|about|story|contact|guides?|faq|account|cart|checkout|login|policies"
    r"|privacy|terms|wholesale|locations?|locator|search|tag|feed)\b|\.(?:jpe?g|png|pdf|xml|atom)$"
)
_GUESSES = ("/shop", "/collections/all", "/store", "/products")
_WHOLE, _COFFEES, _PART = range(3)


async def discover(site: Site) -> Plan:
    """An empty plan if nothing at the site lists products."""
    if site.profile and site.profile.listings:
        return Plan([urljoin(site.home, path) for path in site.profile.listings])
    try:
        home = await site.page(site.home)
    except NeedsScripts:
        if await _has_sitemap(site, site.home):
            return Plan(sitemap=True)
        raise
    search = _Search(site, home)
    await search.follow(sorted(_candidates(home), key=lambda found: found[0]))
    if not search.listings and not urlsplit(site.home).path.strip("/"):
        for guess in (urljoin(home.url, path) for path in _GUESSES):
            if not search.listings and await site.has(guess):
                await search.follow([(_WHOLE, guess)])
    if search.whole:
        return Plan(search.listings)
    if home.listing.next_page and not search.listings and await offers_products(site, home.listing):
        return Plan([site.home])
    sitemap = await _has_sitemap(site, home.url)
    if search.listings or sitemap:
        return Plan(search.listings, sitemap)
    if await offers_products(site, home.listing):
        return Plan([site.home], featured=True)
    return Plan(search.empty[:1])


async def offers_products(site: Site, listing: Listing) -> bool:
    """Tiles of categories or articles can look like product cards; the pages behind them do not."""
    if listing.priced and all(map(names_a_product, listing.cards)):
        return True
    links = listing.links
    for url in links[:: len(links) // PROBED_PAGES + 1]:
        try:
            item = (await site.page(url)).product
        except NeedsScripts:
            return True
        except _ABSENT:
            continue
        if item and (item.says_something or listing.priced):
            return True
    return False


class _Search:
    def __init__(self, site: Site, home: Page) -> None:
        self._site = site
        self._asked = {_place(home.url)}
        self._products: set[str] = set()
        self._featured = set(map(product_key, home.listing.cards))
        self.listings: list[str] = []
        self.empty: list[str] = []
        self.whole = False  # one of them lists the whole shop

    async def follow(self, queue: list[tuple[int, str]]) -> None:
        while queue and not self.whole and len(self.listings) < MAX_LISTINGS:
            rank, url = queue.pop(0)
            if _place(url) in self._asked or len(self._asked) > MAX_DISCOVERY_PAGES:
                continue
            self._asked.add(_place(url))
            try:
                page = await self._site.page(url)
            except _ABSENT:
                continue
            if page.listing.cards and not await offers_products(self._site, page.listing):
                queue += [(_PART, tile) for tile in page.listing.cards if rank != _PART]
            else:
                self._take(url, page, rank)
            if rank != _PART and not self.whole:  # It may be a page of categories.
                queue = sorted([*queue, *_candidates(page)], key=lambda found: found[0])

    def _take(self, url: str, page: Page, rank: int) -> None:
        listing = page.listing
        products = set(map(product_key, listing.cards))
        if not products:
            if page.says_empty:
                self.empty.append(url)
            return
        if page.product or (products <= self._products and not listing.next_page):
            return
        self.listings.append(url)
        self._products |= products
        # A shop front may show a selection; and shop.example.com/ is a home page in its turn.
        covers_home = bool(listing.next_page) or self._featured <= products
        endless = not listing.next_page and loads_more_by_script(page.document.tree)
        has_path = bool(urlsplit(url).path.strip("/"))
        self.whole = rank == _WHOLE and covers_home and has_path and not endless


def _candidates(page: Page) -> Iterator[tuple[int, str]]:
    base, cards = base_address(page.document), set(map(product_key, page.listing.cards))
    for node in page.document.tree.css("a[href]")[:2_000]:
        url = resolve(base, node.attributes.get("href"))
        if not url or not within_site(url, page.url):
            continue
        parts = urlsplit(url)
        path, label = fold(parts.path).rstrip("/"), fold(text_of(node)[:60])
        filtered = parts.query and path and "." not in path
        if filtered or _NO_LISTING.search(path) or product_key(url) in cards or "/page/" in path:
            continue
        last = path.rpartition("/")[2].partition(".")[0]
        if names_a_product(url) and not _COFFEE.fullmatch(last):  # but /products/coffee lists them
            continue
        subdomain = host_of(url).partition(".")[0] if host_of(url) != host_of(page.url) else ""
        if _WHOLE_SHOP.fullmatch(last or subdomain):
            yield _WHOLE, url
        elif _COFFEE.search(f"{path} {label}") or _WHOLE_SHOP.fullmatch(label):
            yield _COFFEES, url
        elif _CATEGORY.search(f"{path}?{parts.query}") or "categor" in parts.query:
            yield _PART, url


def _place(url: str) -> tuple[str, str, str]:
    parts = urlsplit(url)
    return host_of(url), parts.path.rstrip("/"), parts.query


async def _has_sitemap(site: Site, home: str) -> bool:
    try:
        products = await sitemap_products(site, home)
        return len(products) <= MAX_PRODUCTS and await offers_products(site, Listing(products))
    except _ABSENT:
        return False
