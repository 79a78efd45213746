"""Gives known products the ids of a shop that has moved, so that all that hangs on them stays.

One that is not found there is left behind: removed and without a key, until it is listed again.
"""

from collections import defaultdict
from datetime import datetime

from msgspec import Struct

from coffeewidget.core.changes.absence import removed
from coffeewidget.core.changes.diff import Changes
from coffeewidget.core.changes.moving import Listing, recognise
from coffeewidget.core.changes.titles import TitleReader, is_another_coffee
from coffeewidget.core.known import KnownCatalogue
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.snapshots import Snapshot
from coffeewidget.store.cells import id_list
from coffeewidget.store.product_rows import load_products
from coffeewidget.store.store import Store


class Holdings(Struct, frozen=True):
    """What a source has on sale, and what the user has marked of it, each with its name."""

    products: dict[int, str]
    starred_sizes: dict[int, str]
    basket_sizes: dict[int, str]


class Moves:
    """Works inside a transaction."""

    def __init__(self, store: Store, read_title: TitleReader) -> None:
        self._store = store
        self._db = store.database
        self._read_title = read_title

    def carry_over(self, source_id: int, snapshot: Snapshot, now: datetime) -> None:
        """Each product's next reading is a baseline."""
        items = {item.id: item for item in snapshot.items}
        known = self._known(source_id, "(key IS NOT NULL OR left_behind)")
        found = [*map(_listing_of, items.values())]
        found += [Listing(key, "", url) for key, url in snapshot.unread.items() if key not in items]
        pairs = self._recognise(known, found, items)
        carried = set(pairs.values())
        self._leave_behind(source_id, [old for old in known if old not in carried], now)
        changing = [old.product_id for new, old in pairs.items() if old.key != new.key]
        self._set_all("key = NULL", changing)  # Two may have changed places.
        for new, old in pairs.items():
            self._rekey(old, new, items.get(new.key or ""))
        self._store.catalogue.silence(source_id)

    def take_up(self, source_id: int, snapshot: Snapshot) -> None:
        """Products that were left behind, and that the shop lists now."""
        known = self._known(source_id, "key IS NULL AND left_behind") if snapshot.items else []
        if not known:
            return
        sql = "SELECT key, title FROM products WHERE source_id = ? AND key IS NOT NULL"
        titles = self._db.mapping(sql, source_id)
        items = {item.id: item for item in snapshot.items if not titles.get(item.id)}
        for new, old in self._recognise(known, [*map(_listing_of, items.values())], items).items():
            if new.key in titles:  # It was there at the move, but its page had not been read.
                sql = "DELETE FROM products WHERE source_id = ? AND key = ?"
                self._db.run(sql, source_id, new.key)
                self._set_all("silent = 1", [old.product_id])
            self._rekey(old, new, items.get(new.key or ""))

    def forget_old_address(self, source_id: int) -> None:
        for table in ("replies", "source_notes", "malformed"):
            self._db.run(f"DELETE FROM {table} WHERE source_id = ?", source_id)

    def starred_left_behind(self, source_id: int) -> list[str]:
        return self._db.column(
            """SELECT DISTINCT title FROM stars CROSS JOIN products ON products.id = product_id
               WHERE source_id = ? AND left_behind AND key IS NULL ORDER BY title""",
            source_id,
        )

    def holdings(self, source_id: int) -> Holdings:
        def sizes(table: str) -> dict[int, str]:
            return self._db.mapping(
                f"""SELECT v.id, p.title || iif(v.title = '', '', ' (' || v.title || ')')
                    FROM {table} CROSS JOIN variants v ON v.id = variant_id
                    JOIN products p ON p.id = v.product_id WHERE source_id = ? AND NOT v.removed""",
                source_id,
            )

        sql = "SELECT id, title FROM products WHERE source_id = ? AND NOT removed AND title != ''"
        return Holdings(self._db.mapping(sql, source_id), sizes("stars"), sizes("basket_lines"))

    def targets_in_another_currency(self, source_id: int) -> list[str]:
        """The titles of their products."""
        return self._db.column(
            """SELECT DISTINCT p.title FROM stars CROSS JOIN products p ON p.id = stars.product_id
               JOIN variants v ON v.product_id = p.id
               WHERE source_id = ? AND NOT v.removed AND v.currency != stars.currency""",
            source_id,
        )

    def _known(self, source_id: int, which: str) -> list[Listing]:
        chosen = f"FROM products WHERE source_id = ? AND {which}"
        skus = defaultdict(set)
        for product_id, sku in self._db.rows(
            f"""SELECT product_id, sku FROM variants
                WHERE product_id IN (SELECT id {chosen}) AND sku != '' AND NOT misses""",
            source_id,
        ):
            skus[product_id].add(sku)
        return [
            Listing(key, title, url, frozenset(skus[product_id]), product_id, bool(is_removed))
            for product_id, key, title, url, is_removed in self._db.rows(
                f"SELECT id, key, title, url, removed {chosen}", source_id
            )
        ]

    def _recognise(
        self, known: list[Listing], found: list[Listing], items: dict[str, CoffeeItem]
    ) -> dict[Listing, Listing]:
        def differ(old: Listing, new: Listing) -> bool:
            before = self._store.catalogue.product(old.product_id)
            after = items[new.key or ""]
            return before is None or is_another_coffee(before.item, after, self._read_title)

        return recognise(known, found, differ)

    def _leave_behind(self, source_id: int, listings: list[Listing], now: datetime) -> None:
        listed = load_products(self._db, [old.product_id for old in listings if not old.removed])
        known = KnownCatalogue(retired=list(listed.values()))
        gone = Changes(retired=[*map(removed, listed.values())])
        self._store.catalogue.save(source_id, known, gone, now)
        self._set_all("key = NULL, left_behind = 1", [old.product_id for old in listings])

    def _rekey(self, old: Listing, new: Listing, item: CoffeeItem | None) -> None:
        values = {"key": new.key, "url": new.url, "left_behind": False, "settled": False}
        self._db.update("products", old.product_id, values)
        self._db.run(
            """UPDATE basket_lines SET listing = ?
               WHERE variant_id IN (SELECT id FROM variants WHERE product_id = ?)""",
            new.key,
            old.product_id,
        )
        if old.url != new.url:
            self._db.run("UPDATE events SET url = ? WHERE product_id = ?", new.url, old.product_id)
        if item and old.key != new.key:
            titles = {variant.id: variant.title for variant in item.variants}
            sql = "SELECT id, key, title FROM variants WHERE product_id = ?"
            for variant_id, key, title in self._db.rows(sql, old.product_id):
                if titles.get(key, title) != title:  # Its id is another size's here.
                    self._db.update("variants", variant_id, {"key": ""})

    def _set_all(self, assignments: str, product_ids: list[int]) -> None:
        sql = f"UPDATE products SET {assignments} WHERE id IN (SELECT value FROM json_each(?))"
        self._db.run(sql, id_list(product_ids))


def _listing_of(item: CoffeeItem) -> Listing:
    skus = frozenset(variant.sku for variant in item.variants if variant.sku)
    return Listing(item.id, item.title, item.url, skus)
