"""Keeps each product's id, whatever address it is listed under."""

from collections.abc import Mapping

from coffeewidget.core.errors import ShopError
from coffeewidget.core.snapshots import Listed
from coffeewidget.scrapers.crawler.limits import MAX_PRODUCTS, MOVED_PAGES
from coffeewidget.scrapers.crawler.listings import Link
from coffeewidget.scrapers.crawler.site import STOPS, Site


class Identities:
    def __init__(self, site: Site, known: Mapping[str, Listed]) -> None:
        self._site, self._known = site, known
        # A stored id outlives the rules that made it, so an edited profile renames nothing.
        for product_id, listed in known.items():
            if listed.url and site.key(listed.url) not in known:
                self.alias(site.key(listed.url), product_id)

    def of(self, key: str) -> str:
        return self._site.memory.aliases.get(key, key)

    def alias(self, key: str, product_id: str) -> None:
        aliases = self._site.memory.aliases
        if key != product_id:
            aliases[key] = product_id
        if len(aliases) > 3 * MAX_PRODUCTS:
            del aliases[next(iter(aliases))]

    def by_id(self, links: Mapping[str, Link]) -> dict[str, Link]:
        found: dict[str, Link] = {}
        for key, link in links.items():
            found.setdefault(self.of(key), link)
        return found

    async def follow_moves(self, links: Mapping[str, Link]) -> None:
        """A product whose old address leads to a new link was renamed, and is not new."""
        site, listed = self._site, self.by_id(links)
        arrived = {key for key in listed if key not in self._known and key not in site.memory.rests}
        left = [key for key, old in self._known.items() if key not in listed and old.url]
        for product_id in left[:MOVED_PAGES] if arrived else ():
            try:
                target = site.key((await site.fetch(self._known[product_id].url)).url)
            except STOPS:
                raise
            except ShopError:
                continue
            if target in arrived:
                arrived.remove(target)
                self.alias(target, product_id)
