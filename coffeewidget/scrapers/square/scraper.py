"""Follows a Square Online shop, one of its categories or one product."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.errors import (
    LayoutChanged,
    NotFound,
    Refused,
    RobotsForbidden,
    ShopError,
    TooLarge,
)
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.snapshots import Malformed, Snapshot
from coffeewidget.core.sources import MAX_PRODUCTS, Scope, Source
from coffeewidget.net.addresses import origin_of, site_of
from coffeewidget.net.visit import Visit
from coffeewidget.scrapers.base import ScrapeJob
from coffeewidget.scrapers.limits import refuse_long_listing
from coffeewidget.scrapers.oversize import Load
from coffeewidget.scrapers.refusals import Query, ask, layout_changed, rejected
from coffeewidget.scrapers.shapes import Row, ShapeError, fingerprint, parse_json
from coffeewidget.scrapers.square.products import (
    entry_hash,
    is_product,
    link_of,
    may_hide_a_restock,
    parse_product,
)
from coffeewidget.scrapers.square.site import SquareSite, part_of
from coffeewidget.scrapers.tally import ABSENT_PRODUCT, repeats_its_pages, too_many_products

PAGE_SIZE = 100
# Each product's sizes cost a request, so they are read in shares.
FIRST_SHARE = 20
USUAL_SHARE = 60
INTERVAL_S = 1800

_TURN = "turn"  # the last product whose sizes were read again unprompted


class SquareScraper:
    name = "square"

    def __init__(self, dictionaries: Dictionaries) -> None:
        pass

    async def detect(self, address: str, visit: Visit, market: str | None) -> Source | None:
        page = await visit.get(address)
        if (site := SquareSite.in_page(page)) is None:
            return None
        scope, part = part_of(page.url)
        try:
            entries, _ = await _entries(visit, site, scope, part, page=1)
        except (LayoutChanged, NotFound, Refused, RobotsForbidden):
            return None
        if scope is Scope.PRODUCT and not entries:
            raise NotFound(
                f"{site_of(address)} has no such product; check the address in a browser."
            )
        url = origin_of(page.url) if scope is Scope.SHOP else page.url.partition("?")[0]
        currency = site.currency or None
        return Source(url, self.name, site.name, scope, currency, usual_interval_s=INTERVAL_S)

    async def scrape(self, job: ScrapeJob) -> Snapshot:
        site = await _site_of(job)
        entries, problem = await _listing(job, site)
        snapshot = await _with_sizes(job, site, entries)
        is_absent = job.source.scope is Scope.PRODUCT and not entries
        return replace(
            snapshot,
            complete=problem is None,
            problem=problem or snapshot.problem,
            warning=ABSENT_PRODUCT if is_absent else None,
            shop_name=site.name or None,
            currency=site.currency or None,
            notes={**site.notes(), **(snapshot.notes or {})},
        )


async def _site_of(job: ScrapeJob) -> SquareSite:
    if not job.full and (site := SquareSite.recall(job.notes)):
        return site
    page = await job.visit.get(job.source.url)
    if page.status == 404:  # A withdrawn product's page; the shop is still there.
        page = await job.visit.get(origin_of(job.source.url))
    if site := SquareSite.in_page(page):
        return site
    raise rejected(job.visit, page)


async def _listing(job: ScrapeJob, site: SquareSite) -> tuple[list[Any], ShopError | None]:
    """What was read, and why the rest was not."""
    scope, part = part_of(job.source.url)
    entries, pages = await _entries(job.visit, site, scope, part, page=1)
    if pages * PAGE_SIZE > MAX_PRODUCTS:
        raise too_many_products(site_of(job.source.url))
    load = Load()
    for page in range(2, pages + 1):
        try:
            more, _ = await _entries(job.visit, site, scope, part, page=page)
        except ShopError as error:
            return entries, error
        if more and more[0] == entries[0]:
            return entries, repeats_its_pages(site_of(job.source.url))
        entries += more
        load.add_text(json.dumps(more))  # The entries are held until their sizes are read.
        if len(entries) > MAX_PRODUCTS:
            raise too_many_products(site_of(job.source.url))
    return entries, None


async def _entries(
    visit: Visit, site: SquareSite, scope: Scope, part: str, *, page: int
) -> tuple[list[Any], int]:
    """With the number of pages."""
    if scope is Scope.PRODUCT:
        reply = await ask(visit, f"{site.products}/{part}")
        if reply.status == 404:
            return [], 1
        data = parse_json(reply.body) if reply.ok else None
        if isinstance(data, dict) and is_product(data.get("data")):
            return [data["data"]], 1
        raise rejected(visit, reply)
    category = {"categories[]": part} if part else {}
    entries, pages = await _page(visit, site.products, page, category)
    if entries and not any(map(is_product, entries)):
        raise layout_changed(site_of(site.products), "it is no list of products")
    return entries, pages


async def _page(visit: Visit, url: str, page: int, query: Query) -> tuple[list[Any], int]:
    reply = await ask(visit, url, {"page": page, "per_page": PAGE_SIZE, **query})
    data = parse_json(reply.body) if reply.ok else None
    if not isinstance(data, dict) or not isinstance(data.get("data"), list):
        raise rejected(visit, reply)
    refuse_long_listing(len(data["data"]))
    try:
        pages = Row(data).row("meta").row("pagination").number("total_pages")
    except ShapeError:
        pages = None
    if pages is None and len(data["data"]) >= PAGE_SIZE:
        raise layout_changed(site_of(url), "meta.pagination.total_pages is missing")
    return data["data"], int(pages or 1)


async def _with_sizes(job: ScrapeJob, site: SquareSite, entries: Sequence[object]) -> Snapshot:
    rows, malformed = _visible(entries, job.source.scope)
    changed = [key for key, row in rows.items() if not _is_as_known(job, key, row, site)]
    changed.sort(key=lambda key: key in job.known and not job.known[key].raw_hash)
    wanted = changed + _to_look_at_again(job, {k: v for k, v in rows.items() if k not in changed})
    share = FIRST_SHARE if job.first_reading else USUAL_SHARE
    if (job.full or job.exhaustive) and not job.first_reading:
        share = len(wanted)
    items: dict[str, CoffeeItem] = {}
    load = Load()
    problem = None
    turn = job.notes.get(_TURN, "")
    for number, key in enumerate(wanted[: job.page_budget or share], 1):
        job.progress(f"Reading product {number} of {min(len(wanted), share)}")
        try:
            items[key] = load.admit(await _product(job, site, rows[key]))
            turn = turn if key in changed else key
        except (ShapeError, NotFound) as error:
            malformed.append(Malformed(key, str(error), json.dumps(rows[key].fields)[:20_000]))
        except ShopError as error:
            problem = error
            break
    if malformed and not items and len(changed) == len(rows):
        raise layout_changed(site_of(job.source.url), malformed[0].reason)
    unread = {key: link_of(rows[key], job.source.url) for key in changed if key not in items}
    news = [
        item
        for key, item in items.items()
        if job.full or key not in job.known or job.known[key].raw_hash != item.raw_hash
    ]
    return Snapshot(
        tuple(news),
        frozenset(rows.keys() - unread.keys() - {item.id for item in news}),
        unread=unread,
        malformed=tuple(malformed),
        problem=problem,
        follow_up=len(changed) > share and len(items) > 0 and not problem,
        notes={_TURN: turn},
    )


def _visible(entries: Sequence[object], scope: Scope) -> tuple[dict[str, Row], list[Malformed]]:
    """A hidden product is sold only to those who have its address."""
    rows = {}
    malformed = []
    for entry in entries:
        try:
            row = Row(entry)
            if scope is Scope.PRODUCT or row.text("visibility") in ("", "visible"):
                rows[row.id("site_product_id")] = row
        except ShapeError as error:
            malformed.append(Malformed(None, str(error), ""))
    return rows, malformed


def _is_as_known(job: ScrapeJob, key: str, row: Row, site: SquareSite) -> bool:
    known = job.known.get(key)
    return known is not None and known.raw_hash.startswith(entry_hash(row, site.currency))


def _to_look_at_again(job: ScrapeJob, rows: dict[str, Row]) -> list[str]:
    """Of products whose entry is as it was. They take turns, starred ones first."""
    is_thorough = job.full or job.exhaustive or job.source.scope is Scope.PRODUCT
    keys = [
        key
        for key, row in rows.items()
        if is_thorough or job.known[key].starred or may_hide_a_restock(row)
    ]
    turn = job.notes.get(_TURN, "")
    return sorted(keys, key=lambda key: (not job.known[key].starred, key <= turn, key))


async def _product(job: ScrapeJob, site: SquareSite, row: Row) -> CoffeeItem:
    key = row.id("site_product_id")
    if not key.isalnum():
        raise row.wrong("site_product_id", "an id")
    try:
        skus, pages = await _page(job.visit, f"{site.products}/{key}/skus", 1, {})
    except TooLarge:
        raise ShapeError("the list of its variations is too large") from None
    if pages > 1:
        raise ShapeError(f"it has more than {PAGE_SIZE} variations")
    item = parse_product(row, skus, origin_of(job.source.url), site.currency)
    sizes = fingerprint(sorted(map(ascii, item.variants)))
    return replace(item, raw_hash=entry_hash(row, site.currency) + sizes)
