"""One shop during one check: fetches its pages, and names what stands in their place."""

from urllib.parse import urlsplit

from coffeewidget.core.errors import (
    Closed,
    LayoutChanged,
    NotFound,
    RateLimited,
    Refused,
    RobotsForbidden,
    ShopDown,
    ShopError,
)
from coffeewidget.core.snapshots import Obstacle
from coffeewidget.core.text import shorten
from coffeewidget.net.addresses import site_of
from coffeewidget.net.replies import Reply
from coffeewidget.net.visit import Visit
from coffeewidget.scrapers.crawler.limits import MAX_PAGE_BYTES
from coffeewidget.scrapers.crawler.notes import CrawlNotes
from coffeewidget.scrapers.page_reader import PageReader, ParsedPage
from coffeewidget.scrapers.pages.listing.addresses import is_front_page, product_key
from coffeewidget.scrapers.profiles.profile import SiteProfile
from coffeewidget.scrapers.refusals import explain

# After one of these, nothing more is asked of the shop.
STOPS = (Refused, RateLimited)

_BARE_ERROR_BYTES = 1_000


class NeedsScripts(LayoutChanged):
    """The page is drawn by a script."""


class Site:
    def __init__(
        self,
        home: str,
        visit: Visit,
        profile: SiteProfile | None,
        reader: PageReader,
        memory: CrawlNotes,
    ) -> None:
        self.home = home
        self.visit = visit
        self.profile = profile
        self.memory = memory
        self.name = site_of(home)
        self.is_retailer = bool(profile and profile.retailer)
        self.reader_version = reader.version
        self._reader = reader
        if profile and profile.delay_s:
            visit.slow_to(profile.delay_s)

    def key(self, url: str) -> str:
        """The id that an address gives its product."""
        return (self.profile and self.profile.product_id(url)) or product_key(url)

    async def fetch(self, url: str) -> Reply:
        """A successful reply, or a ShopError."""
        data_url = self.profile.data_url(url) if self.profile else url
        reply = await self.visit.get(data_url, max_bytes=MAX_PAGE_BYTES)
        if not reply.ok:
            error = explain(reply)
            if isinstance(error, Refused) or (isinstance(error, Closed) and self.is_retailer):
                error = self._refusal()
            raise error if isinstance(error, NotFound) else self.reject(reply, error)
        return reply

    async def has(self, guess: str) -> bool:
        """Whether an address that nothing links to exists. Servers answer 403 for a bare folder."""
        try:
            reply = await self.visit.get(guess, max_bytes=MAX_PAGE_BYTES)
        except RobotsForbidden:
            return False
        is_folder = reply.status == 403 and len(reply.body) < _BARE_ERROR_BYTES
        if not reply.ok and not is_folder and isinstance(explain(reply), Refused):
            raise self.reject(reply, self._refusal())
        return reply.ok

    def open(self, url: str, reply: Reply) -> ParsedPage:
        """The page, if it is whole and is the shop's own."""
        page = self._parse(url, reply)
        if page.obstacle is Obstacle.CHALLENGE:
            raise self.reject(reply, self._refusal())
        if page.obstacle is Obstacle.PASSWORD:
            raise self.reject(
                reply, Closed(f"{self.name} is locked; it will be read when it opens.")
            )
        if self._is_cut_off(page):
            cause = f"The page {self.path(url)} broke off before its end; try again later."
            raise self.reject(reply, ShopDown(cause))
        sent_home = is_front_page(page.url) and not is_front_page(url)
        if page.obstacle is Obstacle.NOT_FOUND or sent_home:
            cause = f"There is nothing at {self.path(url)}; check the address in a browser."
            raise self.reject(reply, NotFound(cause))
        if page.obstacle is Obstacle.SCRIPT_ONLY:
            cause = (
                f"The page {self.path(url)} is drawn by a script; Firecrawl may be able to read it."
            )
            raise self.reject(reply, NeedsScripts(cause))
        return page

    async def page(self, url: str) -> ParsedPage:
        return self.open(url, await self.fetch(url))

    def saved_page(self, url: str) -> ParsedPage | None:
        """As it was at an earlier check."""
        reply = self.visit.saved(self.profile.data_url(url) if self.profile else url)
        return self._parse(url, reply) if reply else None

    def reject(self, reply: Reply, error: ShopError) -> ShopError:
        self.visit.keep_failed(reply)
        return error

    def path(self, url: str) -> str:
        return shorten(site_of(url) + urlsplit(url).path, 100)

    def _parse(self, url: str, reply: Reply) -> ParsedPage:
        through_data = self.profile and self.profile.data_url(url) != url
        return self._reader.open(url if through_data else reply.url, reply.body, reply.content_type)

    def _refusal(self) -> Refused:
        return Refused(
            f"This shop refuses automated checks; look at {self.name} in a browser, or try later."
        )

    def _is_cut_off(self, page: ParsedPage) -> bool:
        if page.is_json:
            return page.data is None
        text = page.document.text
        if _is_closed(text):
            self.memory.closes_pages = True
            return False
        # HTML may leave out its closing tags, but not those of its boxes and lists.
        still_open = sum(text.count(f"<{t}") - text.count(f"</{t}") for t in ("div", "main", "ul"))
        ends_in_tag = text.rstrip().endswith(">") and not _in_script(text)
        return self.memory.closes_pages or still_open > 0 or not ends_in_tag


def _is_closed(text: str) -> bool:
    """A closing tag counts unless it is a script's, or that of a page pasted into this one."""
    end = -1
    for tag in ("</html", "</body", "</HTML", "</BODY"):
        end = max(end, text.rfind(tag, end + 1))
    if end < 0 or _in_script(text, end):
        return False
    rest = text[end:]
    return len(rest) < 100 or (rest.count("<div") == rest.count("</div") and not _in_script(rest))


def _in_script(text: str, end: int | None = None) -> bool:
    return text.rfind("<script", 0, end) > text.rfind("</script", 0, end)
