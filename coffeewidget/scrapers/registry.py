"""The list of scrapers, and the choice among them. Each is imported when first needed."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from coffeewidget.core.clock import utc_now
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.errors import (
    BadInput,
    Closed,
    LayoutChanged,
    NotAShop,
    RobotsForbidden,
)
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.snapshots import Obstacle, PageKind, PageReading, Snapshot
from coffeewidget.core.sources import UNDETECTED, Scope, Source, market_code
from coffeewidget.core.text import shorten
from coffeewidget.net.addresses import normalise_address, site_of
from coffeewidget.scrapers.base import (
    API_SCRAPERS,
    SCRAPER_NAMES,
    JsonReader,
    ReviewReader,
    ScrapeJob,
    SiteScraper,
)

if TYPE_CHECKING:
    from coffeewidget.net.visit import Visit
    from coffeewidget.scrapers.page_reader import PageReader
    from coffeewidget.scrapers.profiles.library import SiteProfiles

_DETECTION_ORDER = (*API_SCRAPERS, "squarespace", "generic")  # a profile names "retailer"


def _scraper_class(name: str) -> Callable[[Dictionaries], SiteScraper]:
    match name:
        case "black-and-white":
            from coffeewidget.scrapers.black_and_white import BlackAndWhiteScraper

            return BlackAndWhiteScraper
        case "shopify":
            from coffeewidget.scrapers.shopify.scraper import ShopifyScraper

            return ShopifyScraper
        case "woocommerce":
            from coffeewidget.scrapers.woocommerce.scraper import WooCommerceScraper

            return WooCommerceScraper
        case "shopify-headless":
            from coffeewidget.scrapers.shopify.headless import HeadlessShopifyScraper

            return HeadlessShopifyScraper
        case "square":
            from coffeewidget.scrapers.square.scraper import SquareScraper

            return SquareScraper
        case "squarespace":
            from coffeewidget.scrapers.crawler.scraper import SquarespaceScraper

            return SquarespaceScraper
        case "retailer":
            from coffeewidget.scrapers.crawler.scraper import RetailerScraper

            return RetailerScraper
        case "generic":
            from coffeewidget.scrapers.crawler.scraper import GenericScraper

            return GenericScraper
    raise BadInput(
        f"There is no scraper “{shorten(name, 40)}”; choose one of {', '.join(SCRAPER_NAMES)}."
    )


class Scrapers:
    def __init__(self, dictionaries: Dictionaries) -> None:
        self._dictionaries = dictionaries
        self._built: dict[str, SiteScraper] = {}

    async def detect(
        self, address: str, visit: "Visit", *, named: str | None = None, market: str | None = None
    ) -> Source:
        """The cheapest allowed way to read an address. A passing failure is raised."""
        address = normalise_address(address)
        market = market_code(market)
        chosen = named.strip().lower() if named else self._named_by_profile(address)
        try:
            source = await self._first_claim(address, visit, market, chosen, _DETECTION_ORDER)
        except Closed:
            source = Source(address, chosen or UNDETECTED, site_of(address))
        if source is None:
            raise await _not_a_shop(address, visit, named)
        options = replace(
            source.options,
            market=source.options.market or market,
            all_products=source.options.all_products or source.scope is Scope.PRODUCT,
        )
        return replace(source, name=source.name or site_of(source.url), options=options)

    async def scrape(self, job: ScrapeJob) -> Snapshot:
        from coffeewidget.scrapers.oversize import bounded_snapshot, with_cuts_told

        if job.source.scraper == UNDETECTED:
            raise Closed(f"{site_of(job.source.url)} is locked; it will be read when it opens.")
        scrape = self._scraper(job.source.scraper).scrape
        if job.firecrawl and job.source.scraper not in API_SCRAPERS:
            from coffeewidget.scrapers.firecrawl.rescue import scrape_with_rescue

            return with_cuts_told(bounded_snapshot(await scrape_with_rescue(job, scrape)))
        return with_cuts_told(await scrape(job))

    def read(self, url: str, body: bytes, content_type: str = "") -> PageReading:
        """A saved page, or any platform's saved JSON."""
        from coffeewidget.scrapers.oversize import bounded_reading
        from coffeewidget.scrapers.shapes import parse_json

        if (data := parse_json(body)) is not None:
            for scraper in map(self._scraper, API_SCRAPERS):
                if isinstance(scraper, JsonReader) and (reading := scraper.read(url, data)):
                    return reading
        return bounded_reading(self._pages.read(url, body, content_type))

    async def inspect(self, address: str, visit: "Visit") -> PageReading:
        """Through the platform's API if the address would be followed that way, else its page."""
        from coffeewidget.scrapers.tally import as_reading

        address = normalise_address(address)
        named = self._named_by_profile(address)
        try:
            source = None
            if named in (None, *API_SCRAPERS):
                source = await self._first_claim(address, visit, None, named, API_SCRAPERS)
            if source:
                snapshot = await self.scrape(ScrapeJob(source, visit, utc_now(), full=True))
                kind = PageKind.PRODUCT if source.scope is Scope.PRODUCT else PageKind.LISTING
                return as_reading(snapshot, kind)
        except Closed:
            return PageReading(PageKind.BLOCKED, obstacle=Obstacle.PASSWORD)
        return await self._read_page(address, visit)

    async def reviews(self, source: Source, item: CoffeeItem, visit: "Visit") -> CoffeeItem:
        """The item with its rating, count and reviews read again."""
        scraper = self._scraper(source.scraper) if source.scraper in API_SCRAPERS else None
        if isinstance(scraper, ReviewReader) and (
            reviewed := await scraper.reviews(source, item, visit)
        ):
            return reviewed
        reading = await self._read_page(item.url, visit, strict=True)
        if reading.kind is not PageKind.PRODUCT or not reading.products:
            raise LayoutChanged(
                f"The product's page at {site_of(item.url)} shows no product; open it in a browser."
            )
        read = reading.products[0]
        return replace(
            item,
            rating=item.rating if read.rating is None else read.rating,
            review_count=item.review_count if read.review_count is None else read.review_count,
            reviews=read.reviews or item.reviews,
        )

    async def _first_claim(
        self,
        address: str,
        visit: "Visit",
        market: str | None,
        named: str | None,
        order: tuple[str, ...],
    ) -> Source | None:
        for name in (named,) if named else order:
            if source := await self._scraper(name).detect(address, visit, market):
                return source
        return None

    async def _read_page(self, url: str, visit: "Visit", *, strict: bool = False) -> PageReading:
        """An obstacle is a reading like any other, unless `strict`."""
        from coffeewidget.scrapers.refusals import explain

        profile = self._profiles.for_url(url)
        if profile and profile.delay_s:
            visit.slow_to(profile.delay_s)
        data_url = profile.data_url(url) if profile else url
        reply = await visit.get(data_url)
        reading = self.read(reply.url if data_url == url else url, reply.body, reply.content_type)
        if (strict and (reading.obstacle or not reply.ok)) or not (reply.ok or reading.obstacle):
            raise explain(reply)
        return reading

    def _named_by_profile(self, address: str) -> str | None:
        if (profile := self._profiles.for_url(address)) is None:
            return None
        return profile.scraper or ("retailer" if profile.retailer else None)

    def _scraper(self, name: str) -> SiteScraper:
        if name not in self._built:
            self._built[name] = _scraper_class(name)(self._dictionaries)
        return self._built[name]

    @cached_property
    def _profiles(self) -> "SiteProfiles":
        from coffeewidget.scrapers.profiles.library import SiteProfiles

        return SiteProfiles(self._dictionaries)

    @cached_property
    def _pages(self) -> "PageReader":
        from coffeewidget.scrapers.page_reader import PageReader

        return PageReader(self._dictionaries)


async def _not_a_shop(address: str, visit: "Visit", named: str | None) -> Exception:
    from coffeewidget.scrapers.refusals import explain

    site = site_of(address)
    try:
        problem = explain(await visit.get(address))
    except RobotsForbidden as forbidden:
        return forbidden
    if not isinstance(problem, LayoutChanged):
        return problem
    if named:
        return NotAShop(f"The {named} scraper cannot read {site}; add it without naming a scraper.")
    return NotAShop(
        f"No products were found at {site}; paste the address of the page that lists its coffees."
    )
