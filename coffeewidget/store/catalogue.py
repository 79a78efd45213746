"""The known state of products: loaded for a diff, and written where the diff changed it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from coffeewidget.core.changes.diff import Changes
from coffeewidget.core.changes.identity import title_key
from coffeewidget.core.corrections import correct_product
from coffeewidget.core.known import KnownCatalogue, KnownProduct, KnownVariant
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.snapshots import Listed, Malformed, Snapshot
from coffeewidget.core.sources import Source
from coffeewidget.net.addresses import address_key
from coffeewidget.store.cells import amount, id_list, maybe_moment, stamp
from coffeewidget.store.database import Database
from coffeewidget.store.lows import Lows
from coffeewidget.store.matches import index_signature
from coffeewidget.store.preferences import PreferenceStore
from coffeewidget.store.product_rows import (
    load_products,
    pack_description,
    product_columns,
    reading_of,
    variant_columns,
)
from coffeewidget.store.search_index import index_product
from coffeewidget.store.taste import index_taste

MAX_MALFORMED = 20
MAX_MALFORMED_CHARACTERS = 20_000
_BATCH = 200
_HAS_KEY = "key IN (SELECT value FROM json_each(?))"


class Catalogue:
    def __init__(self, database: Database, preferences: PreferenceStore) -> None:
        self._db = database
        self._preferences = preferences
        self._lows = Lows(database)

    def listed(self, source_id: int) -> dict[str, Listed]:
        rows = self._db.rows(
            """SELECT key, url, raw_hash, id IN (SELECT product_id FROM stars), read_at
               FROM products WHERE source_id = ? AND NOT removed""",
            source_id,
        )
        return {row[0]: Listed(row[1], row[2], bool(row[3]), maybe_moment(row[4])) for row in rows}

    def is_empty(self, source_id: int) -> bool:
        return not self._db.row("SELECT 1 FROM products WHERE source_id = ? LIMIT 1", source_id)

    def product_id(self, source_id: int, key: str) -> int | None:
        sql = "SELECT id FROM products WHERE source_id = ? AND key = ?"
        found: int | None = self._db.value(sql, source_id, key)
        return found

    def source_id(self, product_id: int) -> int | None:
        found: int | None = self._db.value(
            "SELECT source_id FROM products WHERE id = ?", product_id
        )
        return found

    def product(self, product_id: int) -> KnownProduct | None:
        """As it was read, without corrections."""
        return load_products(self._db, [product_id]).get(product_id)

    def with_keys(self, source_id: int, keys: Iterable[str]) -> dict[str, KnownProduct]:
        sql = f"SELECT id FROM products WHERE source_id = ? AND {_HAS_KEY}"
        ids = self._db.column(sql, source_id, id_list(keys))
        return {product.item.id: product for product in load_products(self._db, ids).values()}

    def known(
        self, source: Source, snapshot: Snapshot, *, repriced: bool = False
    ) -> KnownCatalogue:
        """Only what this snapshot can change is loaded."""
        read = {item.id for item in snapshot.items}
        present = snapshot.present
        sql = "SELECT id, key, settled, removed, prices FROM products WHERE source_id = ?"
        if source.has_baseline or snapshot.complete or repriced:
            rows = self._db.rows(sql, source.id)
        else:  # A part of a baseline says nothing of the other products.
            rows = self._db.rows(f"{sql} AND {_HAS_KEY}", source.id, id_list(present))
        absent = [row["id"] for row in rows if row["key"] not in present]
        namesakes = self._namesakes(absent, snapshot.items) if absent and read else set()
        wanted = []
        others = 0
        prices = 0
        for product_id, key, settled, removed, count in rows:
            if key in present:
                is_unread = not source.has_baseline and key not in snapshot.unchanged
                needed = key in read or not settled or is_unread
            else:
                needed = product_id in namesakes or (snapshot.complete and not removed)
            if needed or (repriced and key is not None and key not in snapshot.unchanged):
                wanted.append(product_id)
            elif not removed:
                others += 1
                prices += count if key in snapshot.unchanged else 0
        loaded = load_products(self._db, wanted).values() if wanted else ()
        return KnownCatalogue(
            products={product.item.id: product for product in loaded if product.item.id},
            retired=[product for product in loaded if not product.item.id],
            other_products=others,
            other_unchanged_prices=prices,
            has_baseline=source.has_baseline,
        )

    def _namesakes(self, product_ids: list[int], items: Iterable[CoffeeItem]) -> set[int]:
        titles = {title_key(item.title) for item in items}
        rows = self._db.rows(
            "SELECT id, title FROM products WHERE id IN (SELECT value FROM json_each(?))",
            id_list(product_ids),
        )
        return {product_id for product_id, title in rows if title_key(title) in titles}

    def save(
        self, source_id: int, known: KnownCatalogue, changes: Changes, now: datetime
    ) -> dict[str, KnownProduct]:
        """The changed products, with their ids."""
        if not changes.products and not changes.retired:
            return {}
        corrections = self._preferences.corrections(source_id)
        stored = {old.id: old for old in (*known.products.values(), *known.retired)}

        def write(new: KnownProduct) -> KnownProduct:
            new = self._write(source_id, stored.get(new.id), new, now)
            self._index(source_id, correct_product(new, corrections.get(new.id, {})))
            return new

        for product in changes.retired:
            write(product)
            self._db.update("products", product.id, {"key": None})
        for key, new in changes.products.items():
            if new.id and stored[new.id].item.id != key:  # Two listings may have changed places.
                self._db.update("products", new.id, {"key": None})
        return {key: write(new) for key, new in changes.products.items()}

    def reindex(self, product_id: int) -> None:
        product = self.product(product_id)
        source_id = self.source_id(product_id)
        if product and source_id:
            corrections = self._preferences.corrections(source_id).get(product_id, {})
            self._index(source_id, correct_product(product, corrections))

    def reindex_all(self) -> None:
        """Derives again all that searches, matches and suggestions read."""
        corrections = self._preferences.corrections()
        sources = self._db.mapping("SELECT id, source_id FROM products ORDER BY id")
        ids = list(sources)
        for start in range(0, len(ids), _BATCH):
            batch = load_products(self._db, ids[start : start + _BATCH], descriptions=False)
            for key, product in batch.items():
                self._index(sources[key], correct_product(product, corrections.get(key, {})))

    def mark_read(self, source_id: int, keys: Iterable[str], now: datetime) -> None:
        self._db.run(
            """UPDATE products SET read_at = ?
               WHERE source_id = ? AND key IN (SELECT value FROM json_each(?))""",
            stamp(now),
            source_id,
            id_list(keys),
        )

    def mark_told(self, variant_id: int, price: str) -> None:
        """The user has heard of this price, so only a lower one is news."""
        self._db.update("variants", variant_id, {"reference": price, "alerted_price": price})

    def mark_announced(self, product_id: int) -> None:
        self._db.update("products", product_id, {"untold_since": None})

    def silence(self, source_id: int) -> None:
        """Makes each product's next reading a baseline."""
        self._db.run(
            """UPDATE products SET silent = 1, settled = 0, raw_hash = ''
               WHERE source_id = ? AND NOT removed""",
            source_id,
        )

    def carry_over(self, source_id: int, snapshot: Snapshot) -> None:
        """Gives products the ids that their addresses have now, so that stars and history stay."""
        urls = {item.id: item.url for item in snapshot.items} | dict(snapshot.unread)
        sql = "SELECT id, key, url FROM products WHERE source_id = ? AND key IS NOT NULL"
        rows = self._db.rows(sql, source_id)
        taken = {row["key"] for row in rows}
        present = snapshot.present
        strays = {
            address_key(row["url"]): row["id"]
            for row in rows
            if row["url"] and row["key"] not in present
        }
        for key, url in urls.items():
            if (
                strays
                and url
                and key not in taken
                and (stray := strays.pop(address_key(url), None))
            ):
                self._db.update("products", stray, {"key": key, "silent": True, "settled": False})

    def removed_keys(self, source_id: int) -> set[str]:
        sql = "SELECT key FROM products WHERE source_id = ? AND removed AND key IS NOT NULL"
        return set(self._db.column(sql, source_id))

    def malformed(self, source_id: int) -> list[Malformed]:
        sql = "SELECT key, reason, raw FROM malformed WHERE source_id = ? ORDER BY rowid"
        return [Malformed(*row) for row in self._db.rows(sql, source_id)]

    def keep_malformed(self, source_id: int, products: Sequence[Malformed]) -> None:
        kept = [replace(p, raw=p.raw[:MAX_MALFORMED_CHARACTERS]) for p in products[:MAX_MALFORMED]]
        if kept == self.malformed(source_id):
            return
        self._db.run("DELETE FROM malformed WHERE source_id = ?", source_id)
        for bad in kept:
            values = {"source_id": source_id, "key": bad.id, "reason": bad.reason, "raw": bad.raw}
            self._db.insert("malformed", values)

    def _index(self, source_id: int, product: KnownProduct) -> None:
        if product.variants:
            index_product(self._db, source_id, product)
            index_signature(self._db, source_id, product)
            index_taste(self._db, product)

    def _write(
        self, source_id: int, old: KnownProduct | None, new: KnownProduct, now: datetime
    ) -> KnownProduct:
        item = new.item
        columns = product_columns(new)
        if item.review_count is not None or item.rating is not None:
            columns |= {"rating": item.rating, "review_count": item.review_count}
        if new.variants and (not old or old.item != item):
            columns["read_at"] = stamp(now)
        if old:
            self._db.update("products", old.id, columns)
        else:
            columns |= {"source_id": source_id, "first_seen": stamp(now)}
            new = replace(new, id=self._db.insert("products", columns))
        reading = reading_of(item)
        if not old or (reading, item.description_html) != (
            reading_of(old.item),
            old.item.description_html,
        ):
            row = {"product_id": new.id, "reading": reading, "description": pack_description(item)}
            self._db.insert("product_readings", row, replace=True)
        return replace(new, variants=tuple(self._write_variants(old, new, now)))

    def _write_variants(
        self, old: KnownProduct | None, new: KnownProduct, now: datetime
    ) -> Iterable[KnownVariant]:
        before = {v.id: (place, v) for place, v in enumerate(old.variants)} if old else {}
        moved = old is not None and old.item.url != new.item.url
        for position, known in enumerate(new.variants):
            place, earlier = before.get(known.id, (None, None))
            if earlier is None:
                columns = variant_columns(known, position, new.item.url) | {"product_id": new.id}
                known = replace(known, id=self._db.insert("variants", columns))
            elif moved or (place, earlier) != (position, known):
                self._db.update(
                    "variants", known.id, variant_columns(known, position, new.item.url)
                )
            if earlier:
                self._lows.note(earlier, known, now)
            price = known.variant.price
            if not earlier or (earlier.variant.price, earlier.availability) != (
                price,
                known.availability,
            ):
                point = {
                    "variant_id": known.id,
                    "at": stamp(now),
                    "price": amount(price),
                    "currency": price.currency if price else None,
                    "availability": known.availability,
                }
                self._db.insert("history", point, replace=True)
            yield known
