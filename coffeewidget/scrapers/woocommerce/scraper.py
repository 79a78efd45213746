"""Follows a WooCommerce shop, one of its categories or one product."""

from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import replace
from datetime import date
from typing import Any

from coffeewidget.coffee.markup import plain_text
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.errors import LayoutChanged, NotFound, RobotsForbidden, ShopError, TooLarge
from coffeewidget.core.products import CoffeeItem, Review
from coffeewidget.core.snapshots import PageKind, PageReading, Snapshot
from coffeewidget.core.sources import Scope, Source
from coffeewidget.core.text import counted, shorten
from coffeewidget.net.addresses import site_of
from coffeewidget.net.visit import Visit
from coffeewidget.scrapers.base import ScrapeJob
from coffeewidget.scrapers.limits import (
    MAX_REPLY_VARIANTS,
    MAX_VARIANTS,
    refuse_long_listing,
    too_much,
)
from coffeewidget.scrapers.named_variant import narrowed, with_choice
from coffeewidget.scrapers.refusals import explain, layout_changed
from coffeewidget.scrapers.shapes import Row, ShapeError, currency_code
from coffeewidget.scrapers.tally import ABSENT_PRODUCT, ABSENT_VARIANT, Tally, as_reading, ids_in
from coffeewidget.scrapers.woocommerce.api import (
    PAGE_SIZE,
    LocatedShop,
    StoreApi,
    entries_of,
    locate,
)
from coffeewidget.scrapers.woocommerce.followed_part import (
    FollowedPart,
    canonical_address,
    find_followed_part,
)
from coffeewidget.scrapers.woocommerce.products import (
    StoreApiParser,
    by_parent,
    has_variations,
    is_product,
    is_variation,
    parent_from,
    rating_of,
)

_GAP_FACTOR = 2.0  # The Store API's optional limit is 25 requests in 10 seconds.
MAX_REVIEWS = 100
_MAX_TEXT = 5_000
_MAX_VARIATIONS_BYTES = 60_000_000  # They are held until their products are read.


class WooCommerceScraper:
    name = "woocommerce"

    def __init__(self, dictionaries: Dictionaries) -> None:
        pass

    async def detect(self, address: str, visit: Visit, market: str | None) -> Source | None:
        shop = await locate(address, visit)
        if shop is None:
            return None
        visit.slow_by(_GAP_FACTOR)
        typed = address
        if shop.page and shop.page.ok:
            address = shop.page.url
        try:
            await _variations(shop.api, visit, shop.sample)
            target = await find_followed_part(address, shop, visit)
        except (LayoutChanged, NotFound, RobotsForbidden):
            return None  # the pages give each size's stock, which this API does not
        whole = target.scope is Scope.SHOP
        mistyped = shop.page and shop.page.status in (404, 410)
        if shop.page and mistyped and whole and address.rstrip("/") != shop.api.root:
            raise explain(shop.page)
        url = shop.api.home if whole else canonical_address(address)
        return Source(
            url=with_choice(url, typed) if target.scope is Scope.PRODUCT else url,
            scraper=self.name,
            name=await shop.api.shop_name(visit, shop.page) or site_of(address),
            scope=target.scope,
            currency=_currency(shop.sample),
        )

    async def scrape(self, job: ScrapeJob) -> Snapshot:
        job.visit.slow_by(_GAP_FACTOR)
        snapshot = await self._scrape(job)
        if job.source.scope is not Scope.PRODUCT or not snapshot.items:
            return snapshot
        items = tuple(filter(None, (narrowed(item, job.source.url) for item in snapshot.items)))
        return replace(snapshot, items=items, warning=snapshot.warning if items else ABSENT_VARIANT)

    async def _scrape(self, job: ScrapeJob) -> Snapshot:
        api = StoreApi.recall(job.notes)
        if api is None:
            return await _read_anew(job, None)
        target = FollowedPart(job.notes.get("parameter", ""), job.notes.get("value", ""))
        try:
            snapshot = await _read(job, api, target)
        except (LayoutChanged, NotFound) as error:
            return await _read_anew(job, error)  # another spelling of the route may work
        if target.scope is not Scope.SHOP and not snapshot.present:
            return await _read_anew(job, None, target)  # it may be back under another id
        name = await api.shop_name(job.visit, None) if job.full and not snapshot.problem else None
        return replace(snapshot, shop_name=name)

    async def reviews(self, source: Source, item: CoffeeItem, visit: Visit) -> CoffeeItem | None:
        """None if the shop does not serve them this way."""
        shop = await locate(source.url, visit)
        try:
            return await with_reviews(item, shop.api, visit) if shop else None
        except (LayoutChanged, NotFound, RobotsForbidden):
            return None

    def read(self, url: str, data: Any) -> PageReading | None:
        """A saved reply, or None if it is not this scraper's."""
        entries = data if isinstance(data, list) else [data]
        if not any(map(is_product, entries)):
            return None
        refuse_long_listing(len(entries))
        families = by_parent([*filter(is_variation, entries)])
        products = [entry for entry in entries if not is_variation(entry)]
        products += [parent_from(family[0]) for family in families.values()]
        parser = StoreApiParser(url, families)
        tally = Tally()
        try:
            tally.add_page(products, parser.hash_of, parser.parse, None)
        except ShapeError as error:
            raise layout_changed(site_of(url), str(error)) from None
        single = len(tally.items) == 1 and (bool(families) or not isinstance(data, list))
        return as_reading(tally.snapshot(), PageKind.PRODUCT if single else PageKind.LISTING)


async def _read_anew(
    job: ScrapeJob, cause: ShopError | None, earlier: FollowedPart | None = None
) -> Snapshot:
    """Looks for the API and for the followed part first."""
    source = job.source
    shop: LocatedShop | None = await locate(source.url, job.visit)
    if shop is None:
        if cause:
            raise cause
        page = await job.visit.get(source.url)
        problem = explain(page)
        if isinstance(problem, LayoutChanged):
            problem = layout_changed(site_of(source.url), "its Store API does not answer")
        raise problem
    target = FollowedPart()
    if source.scope is not Scope.SHOP:
        target = await find_followed_part(source.url, shop, job.visit)
    if target.scope is not source.scope:
        if source.scope is Scope.PRODUCT:
            return Snapshot(warning=ABSENT_PRODUCT)
        if earlier is None:
            raise NotFound(f"{site_of(source.url)} no longer has this category.")
        target = earlier
    return await _read(job, shop.api, target)


async def _read(job: ScrapeJob, api: StoreApi, target: FollowedPart) -> Snapshot:
    tally = Tally(None if job.full else job.known)
    problem = None
    complete = True
    currency = None
    count = 0
    unknown = 0
    try:
        async with aclosing(api.pages(job.visit, target.query)) as pages:
            async for reply, listed in pages:
                entries = [entry for entry in listed if not is_variation(entry)]
                parser = StoreApiParser(api.root, await _variations(api, job.visit, entries))
                try:
                    tally.add_page(entries, parser.hash_of, parser.parse, "is_in_stock")
                except ShapeError as error:
                    job.visit.keep_failed(reply)
                    raise layout_changed(site_of(api.root), str(error)) from None
                unknown += len(_owed_variations(entries) - parser.variations.keys())
                currency = currency or _currency(entries)
                job.progress(f"{counted(len(tally.hashes), 'product')} read")
                if (count := count + 1) == job.page_budget and len(listed) >= PAGE_SIZE:
                    complete = False
                    break
    except ShopError as error:
        if isinstance(error, TooLarge) or not tally.hashes:
            raise
        problem = error
        complete = False
    warning = f"The shop gives no stock for each size of {counted(unknown, 'product')}."
    return replace(
        tally.snapshot(),
        complete=complete,
        problem=problem,
        warning=warning if unknown else None,
        currency=currency,
        notes={**api.notes(), "parameter": target.parameter, "value": target.value},
    )


async def _variations(
    api: StoreApi, visit: Visit, products: Sequence[object]
) -> dict[str, list[object]]:
    """Those of a whole page of products, or an error: a product is never read without them."""
    parents = [entry for entry in products if has_variations(entry) and not _has_too_many(entry)]
    if not (ids := sorted(set(filter(str.isdecimal, ids_in(parents))))):
        return {}
    rows: list[object] = []
    received = 0
    async for reply, entries in api.pages(visit, {"type": "variation", "parent": ",".join(ids)}):
        rows += entries
        received += len(reply.body)
        if len(rows) > MAX_REPLY_VARIANTS or received > _MAX_VARIATIONS_BYTES:
            limit = f"{MAX_REPLY_VARIANTS:,} variations or {_MAX_VARIATIONS_BYTES // 10**6} MB"
            raise too_much("One page of this shop's products has", limit)
    families = by_parent(rows)
    # One product's variations may all be switched off; not so those of several that are in stock.
    if families.keys().isdisjoint(ids) and len(_owed_variations(parents)) >= min(2, len(products)):
        raise layout_changed(site_of(api.root), "it lists no variations")
    return families


def _has_too_many(product: object) -> bool:
    """It is refused, so its variations are not asked for."""
    declared = product.get("variations") if isinstance(product, dict) else None
    return isinstance(declared, list | dict) and len(declared) > MAX_VARIANTS


def _owed_variations(products: Sequence[object]) -> set[str]:
    """The products that are in stock in some variation, without saying in which."""
    rows = (entry for entry in products if isinstance(entry, dict))
    rows = (row for row in rows if not _has_too_many(row))
    return set(ids_in([row for row in rows if row.get("variations") and row.get("is_in_stock")]))


def _currency(entries: Sequence[object]) -> str | None:
    prices = (entry.get("prices") for entry in entries if isinstance(entry, dict))
    codes = (currency_code(p.get("currency_code")) for p in prices if isinstance(p, dict))
    return next(filter(None, codes), None)


async def with_reviews(item: CoffeeItem, api: StoreApi, visit: Visit) -> CoffeeItem:
    reply = await api.get(
        visit, "products/reviews", {"product_id": item.id, "per_page": MAX_REVIEWS}
    )
    try:
        reviews = read_reviews(entries_of(visit, reply)[:MAX_REVIEWS], item.id)
    except ShapeError as error:
        raise layout_changed(api.root, str(error)) from None
    item = replace(item, reviews=reviews)
    for entry in entries_of(visit, await api.get(visit, "products", {"include": item.id})):
        if isinstance(entry, dict) and str(entry.get("id")) == item.id:
            rating, count = rating_of(Row(entry))
            return replace(item, rating=rating, review_count=count)
    return item


def read_reviews(entries: list[object], product_id: str) -> tuple[Review, ...]:
    """A malformed review is left out, unless all are."""
    reviews: dict[str, Review] = {}
    problem = None
    for entry in entries:
        try:
            row = Row(entry)
            if row.text("product_id") in ("", product_id):
                reviews[row.id()] = _review(row)
        except ShapeError as error:
            problem = error
    if problem and not reviews:
        raise problem
    return tuple(reviews.values())


def _review(row: Row) -> Review:
    rating = row.number("rating")
    try:
        written_on = date.fromisoformat(row.text("date_created")[:10])
    except ValueError:
        written_on = None
    return Review(
        row.id(),
        rating if rating and rating <= 5 else None,
        author=shorten(plain_text(row.text("reviewer")), 100) or None,
        text=plain_text(row.markup("review")).strip()[:_MAX_TEXT],
        written_on=written_on,
        verified=row.flag("verified"),
    )
