"""Gathers a platform's products, page by page, into a snapshot."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from coffeewidget.core.errors import LayoutChanged, TooLarge
from coffeewidget.core.products import CoffeeItem, StockStatus
from coffeewidget.core.snapshots import Listed, Malformed, PageKind, PageReading, Snapshot
from coffeewidget.core.sources import MAX_PRODUCTS
from coffeewidget.scrapers.limits import MAX_REPLY_VARIANTS, refuse_long_listing, too_much
from coffeewidget.scrapers.oversize import Load, left_out
from coffeewidget.scrapers.shapes import Row, ShapeError

ABSENT_PRODUCT = "The shop does not list this product now; it is watched for its return."
ABSENT_VARIANT = "The product does not have this variant now; it is watched for its return."

_MAX_RAW_CHARACTERS = 20_000
# So many bad products, with no good one on their page, are a new layout and no accident.
_TOO_MANY_BAD = 5


class Tally:
    def __init__(self, known: Mapping[str, Listed] | None = None) -> None:
        self._known = known or {}
        self._load = Load()
        self.hashes: dict[str, str] = {}  # of every product that was read or found unchanged
        self.items: list[CoffeeItem] = []
        self.malformed: list[Malformed] = []

    def add_page(
        self,
        entries: Sequence[object],
        hash_of: Callable[[Row], str],
        parse: Callable[[Row], CoffeeItem],
        stock_field: str | None,
        id_field: str = "id",
    ) -> None:
        """Raises ShapeError, and adds nothing, if the page as a whole cannot be believed.

        With a `stock_field`, to name in the error, that includes a page with no word of stock.
        """
        refuse_long_listing(len(entries))
        most_variants = self._load.variants + MAX_REPLY_VARIANTS
        hashes: dict[str, str] = {}
        items = []
        malformed = []
        unchanged = 0
        for entry in entries:
            product_id = None
            try:
                row = Row(entry)
                product_id = row.id(id_field)
                if product_id in self.hashes or product_id in hashes:
                    continue  # the listing shifted between two pages
                raw_hash = hash_of(row)
                if raw_hash == self.known_hash(product_id):
                    unchanged += 1
                else:
                    items.append(self._load.admit(replace(parse(row), raw_hash=raw_hash)))
                hashes[product_id] = raw_hash
            except ShapeError as error:
                malformed.append(Malformed(product_id, str(error), _raw(entry)))
                self._load.add_text(malformed[-1].raw)
            except RecursionError:
                malformed.append(Malformed(product_id, "it is nested too deeply", ""))
            if self._load.variants > most_variants:
                raise too_much("The shop's reply has", f"{MAX_REPLY_VARIANTS:,} variants")
        good = unchanged or any(
            not stock_field or item.availability is not StockStatus.UNKNOWN for item in items
        )
        if not good and len(items) + len(malformed) >= (_TOO_MANY_BAD if self.hashes else 1):
            raise ShapeError(f"{stock_field} is missing" if items else malformed[0].reason)
        self.hashes |= hashes
        self.items += items
        self.malformed += malformed
        if len(self.malformed) > MAX_PRODUCTS:
            raise too_much("This shop lists", f"{MAX_PRODUCTS:,} products")

    def add_unchanged(self, ids: Sequence[str]) -> None:
        for product_id in ids:
            self.hashes.setdefault(product_id, self.known_hash(product_id))

    def known_hash(self, product_id: str) -> str:
        listed = self._known.get(product_id)
        return listed.raw_hash if listed else ""

    def snapshot(self) -> Snapshot:
        return Snapshot(
            tuple(self.items),
            frozenset(self.hashes.keys() - {item.id for item in self.items}),
            malformed=tuple(bad for bad in self.malformed if bad.id not in self.hashes),
        )


def as_reading(snapshot: Snapshot, kind: PageKind) -> PageReading:
    warnings = [*map(left_out, snapshot.malformed)]
    warnings += [str(note) for note in (snapshot.problem, snapshot.warning) if note]
    return PageReading(
        kind,
        snapshot.items,
        tuple(item.url for item in snapshot.items) if kind is PageKind.LISTING else (),
        shop_name=snapshot.shop_name,
        warnings=tuple(warnings),
    )


def ids_in(entries: Sequence[object]) -> list[str]:
    ids = (entry.get("id") for entry in entries if isinstance(entry, dict))
    return [str(value) for value in ids if isinstance(value, int | str)]


def too_many_products(site: str) -> TooLarge:
    return TooLarge(
        f"{site} lists more than the {MAX_PRODUCTS:,} products that can be followed; "
        "paste the address of one collection instead."
    )


def repeats_its_pages(site: str) -> LayoutChanged:
    return LayoutChanged(
        f"{site} answers every page with the same products, so the rest cannot be read; "
        "follow its collections one by one instead."
    )


def _raw(entry: object) -> str:
    try:
        return json.dumps(entry)[:_MAX_RAW_CHARACTERS]
    except RecursionError:
        return ""
