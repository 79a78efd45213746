"""Finds a source's products at the other sources of its shop."""

from collections.abc import Iterable, Mapping
from urllib.parse import urlsplit

from coffeewidget.core.changes.echoes import Twin
from coffeewidget.core.changes.identity import title_key
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.sources import Source
from coffeewidget.net.addresses import site_of
from coffeewidget.store.cells import moment
from coffeewidget.store.product_rows import load_products
from coffeewidget.store.store import Store

EVENTS_COMPARED = 500  # of each twin


def sources_of_the_shop(store: Store, source: Source, reached: Iterable[str]) -> list[Source]:
    """The others at its address, or at one that either is forwarded to, as `reached` were now."""
    urls = store.database.mapping("SELECT id, url FROM sources ORDER BY name COLLATE NOCASE")
    sites = {source_id: {site_of(url)} for source_id, url in urls.items()}
    sites[source.id] = {*map(site_of, (source.url, *reached))}
    for source_id, url in store.database.rows(
        "SELECT source_id, final_url FROM replies WHERE NOT failed AND final_url != url"
    ):
        sites[source_id].add(site_of(url))
    own = sites.pop(source.id)
    sharing = (source_id for source_id, theirs in sites.items() if not own.isdisjoint(theirs))
    return [*filter(None, map(store.sources.get, sharing))]


def find_twins(
    store: Store, others: Iterable[Source], items: Mapping[str, CoffeeItem]
) -> dict[str, list[Twin]]:
    """By the keys of `items`. A twin has the same title, and the same id or handle."""
    titled: dict[str, list[CoffeeItem]] = {}
    for item in items.values():
        titled.setdefault(title_key(item.title), []).append(item)
    twins: dict[str, list[Twin]] = {key: [] for key in items}
    for other in others:
        for product_id, key, title, url, first_seen in store.database.rows(
            """SELECT id, key, title, url, first_seen FROM products
               WHERE source_id = ? AND key IS NOT NULL""",
            other.id,
        ):
            for item in titled.get(title_key(title), ()):
                if item.id == key or (url and _handle(item.url) == _handle(url)):
                    twin = Twin(
                        product=load_products(store.database, [product_id])[product_id],
                        events=store.events.recent(EVENTS_COMPARED, product_id=product_id),
                        first_seen=moment(first_seen),
                        checked_at=other.health.last_success if other.active else None,
                    )
                    twins[item.id].append(twin)
    return twins


def _handle(url: str) -> str:
    return urlsplit(url).path.rstrip("/").rpartition("/")[2].lower()
