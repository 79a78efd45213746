"""Walks the pages of a products.json, and finds one product."""

from collections.abc import AsyncGenerator, Collection, Mapping
from contextlib import aclosing
from functools import cached_property
from urllib.parse import unquote

from msgspec import Struct

from coffeewidget.core.errors import LayoutChanged, NotCached, NotFound, RobotsForbidden
from coffeewidget.core.sources import MAX_PRODUCTS
from coffeewidget.net.addresses import site_of
from coffeewidget.net.replies import Reply
from coffeewidget.net.visit import Visit
from coffeewidget.scrapers.refusals import ask, explain, rejected
from coffeewidget.scrapers.shapes import parse_json
from coffeewidget.scrapers.shopify.address import Place
from coffeewidget.scrapers.shopify.products import is_product, listed_products
from coffeewidget.scrapers.tally import ids_in, repeats_its_pages, too_many_products

PAGE_SIZE = 250
_LAST_PAGE = MAX_PRODUCTS // PAGE_SIZE
# A new shop that fills this many pages is asked for its last one, to refuse it early.
_PAGES_BEFORE_SOUNDING = 4
_MOST_PAGES_READ_TWICE = 8


class Page:
    """One reply. Its body is parsed only if it differs from the one that the notes describe."""

    def __init__(self, visit: Visit, reply: Reply, number: int, notes: Mapping[str, str]) -> None:
        self._visit = visit
        self.reply = reply
        self.key = f"page {number}"
        digest, self.seal, *ids = notes.get(self.key, "- -").split(" ")
        self._noted_ids = ids if reply.ok and digest == reply.digest else None

    @cached_property
    def entries(self) -> list[object]:
        entries = listed_products(parse_json(self.reply.body)) if self.reply.ok else None
        if entries is None:
            raise rejected(self._visit, self.reply)
        return entries

    @cached_property
    def ids(self) -> list[str]:
        return ids_in(self.entries) if self._noted_ids is None else self._noted_ids

    @property
    def as_noted(self) -> bool:
        return self._noted_ids is not None

    @property
    def size(self) -> int:
        return len(self.ids if self.as_noted else self.entries)

    def note(self, seal: str) -> dict[str, str]:
        """For a page whose every entry has a plain id."""
        if len(self.ids) != self.size or not all(map(str.isalnum, self.ids)):
            return {}
        return {self.key: " ".join([self.reply.digest, seal, *self.ids])}


async def pages(
    visit: Visit,
    url: str,
    pins: Mapping[str, str],
    notes: Mapping[str, str],
    *,
    twice: bool = False,
) -> AsyncGenerator[Page, None]:
    """Every page up to the first short one. An unchanged page says nothing of the next.

    A product can move to an earlier page between two requests. Later checks forgive one miss, but
    missed in the baseline it would look new; `twice` goes over the earlier pages again for it.
    """

    async def fetch(number: int, *, keep: bool = True) -> Page:
        reply = await ask(visit, url, {"limit": PAGE_SIZE, "page": number, **pins}, keep=keep)
        return Page(visit, reply, number, notes)

    async def refuse_if_too_large() -> None:
        last = await fetch(_LAST_PAGE)
        if last.reply.ok and last.size >= PAGE_SIZE:
            beyond = await fetch(_LAST_PAGE + 1)  # Shopify answers 400 from here on
            if not beyond.reply.ok or beyond.size:
                raise too_many_products(site_of(url))

    seen: set[str] = set()
    previous_size = 0
    for number in range(1, _LAST_PAGE + 1):
        page = await fetch(number)
        if page.size >= PAGE_SIZE and page.ids and seen.issuperset(page.ids):
            if previous_size > PAGE_SIZE:
                return  # it ignores `limit` as well, so that the first page held everything
            raise repeats_its_pages(site_of(url))
        seen.update(page.ids)
        if len(seen) > MAX_PRODUCTS:
            raise too_many_products(site_of(url))
        previous_size = page.size
        is_new = page.key not in notes
        yield page
        del page  # Megabytes once parsed, and a dozen shops may be waiting for their next one.
        if previous_size < PAGE_SIZE:
            for earlier in range(1, number if twice and number <= _MOST_PAGES_READ_TWICE else 0):
                if not seen.issuperset((again := await fetch(earlier, keep=False)).ids):
                    yield again
            return
        if number == _LAST_PAGE or (number == _PAGES_BEFORE_SOUNDING and is_new):
            await refuse_if_too_large()


class Found(Struct, frozen=True):
    reply: Reply
    entry: dict[str, object]
    in_cents: bool


async def find_product(
    visit: Visit, place: Place, pins: Mapping[str, str], known_ids: Collection[str] = ()
) -> Found | None:
    """From its .js, else from the listing, where a known id finds it under a new handle too."""
    try:
        reply = await ask(visit, f"{place.root}/products/{place.product}.js", pins)
        if reply.ok and is_product(product := parse_json(reply.body)):
            return Found(reply, product, in_cents=True)
        if reply.status != 403 and not isinstance(explain(reply), NotFound | LayoutChanged):
            raise rejected(visit, reply)
    except (RobotsForbidden, NotCached):
        pass  # products.json may still be allowed
    handle = unquote(place.product or "")
    async with aclosing(pages(visit, place.listing, pins, {})) as listing:
        async for page in listing:
            for entry in page.entries:
                known = any(id_ in known_ids for id_ in ids_in([entry]))
                if isinstance(entry, dict) and (known or entry.get("handle") == handle):
                    return Found(page.reply, entry, in_cents=False)
    return None
