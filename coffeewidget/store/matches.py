"""The same product across shops.

Only each product's signature and keys are stored, with the user's decisions. Matches are worked
out when asked for, so they can neither go stale nor be found twice.
"""

import zlib
from collections.abc import Collection, Iterable
from decimal import Decimal

from coffeewidget.core.known import KnownProduct
from coffeewidget.core.matching import Comparison, Likeness, Match, Offer, compare, same_form
from coffeewidget.core.products import unit_price
from coffeewidget.core.signatures import Pack, Signature, keys_of, name_key, pack_of, signature_of
from coffeewidget.store.browse import Browse
from coffeewidget.store.cells import from_json, id_list, to_json
from coffeewidget.store.database import Database

# A key that more products share says too little about any of them.
MAX_PER_KEY = 30
MAX_OFFERS = 20

_CONFIRMED = Match(Likeness.SAME, 100, "you confirmed it")
# Two ranges, so that the product's own source, which has most of a key's rows, is never read.
_OTHERS = """
    SELECT product_id FROM match_keys WHERE key = own.key AND source_id < own.source_id
    UNION ALL SELECT product_id FROM match_keys WHERE key = own.key AND source_id > own.source_id"""
_SHARING = f"""
    SELECT iif(count(*) <= {MAX_PER_KEY}, json_group_array(product_id), '[]')
    FROM ({_OTHERS} LIMIT {MAX_PER_KEY + 1})"""
# Those that share a key with product ?1, and those of the list ?2, as one value.
_CANDIDATES = f"""
    SELECT '[' || group_concat('[' || product_id || ',' || signature || ']') || ']'
    FROM signatures JOIN product_index USING (product_id)
    WHERE product_id IN (
        SELECT value FROM match_keys own, json_each(({_SHARING})) WHERE own.product_id = ?1
        UNION ALL SELECT value FROM json_each(?2)
    ) AND listed AND retail AND NOT (SELECT archived FROM sources WHERE id = source_id)"""


def index_signature(database: Database, source_id: int, product: KnownProduct) -> None:
    own_shop = database.value(
        "SELECT name FROM sources WHERE id = ? AND scraper != 'retailer'", source_id
    )
    variants = [known.variant for known in product.variants if product.removed or not known.removed]
    signature = signature_of(product.item, variants, own_shop)
    text = to_json(signature)
    old = database.value("SELECT signature FROM signatures WHERE product_id = ?", product.id)
    if text == old:
        return
    if old:
        database.rows("DELETE FROM match_keys WHERE product_id = ?", product.id)
    database.insert("signatures", {"product_id": product.id, "signature": text}, replace=True)
    database.rows(
        "INSERT INTO match_keys SELECT value, ?, ? FROM json_each(?)",
        source_id,
        product.id,
        id_list(_hashes(keys_of(signature))),
    )


class Matches:
    def __init__(self, database: Database, browse: Browse) -> None:
        self._db = database
        self._browse = browse

    def signature(self, product_id: int) -> Signature | None:
        text = self._db.value("SELECT signature FROM signatures WHERE product_id = ?", product_id)
        return from_json(text, Signature) if text else None

    def namesakes(self, source_id: int, signature: Signature) -> list[tuple[int, Signature, bool]]:
        """One source's retail coffees of this name, each with whether it can be bought."""
        rows = self._db.rows(
            """SELECT product_id, signature, buyable
               FROM match_keys k JOIN signatures USING (product_id)
               JOIN product_index USING (product_id)
               WHERE key = ? AND k.source_id = ? AND retail_coffee
               ORDER BY product_id DESC LIMIT ?""",
            *_hashes([name_key(signature)]),
            source_id,
            MAX_PER_KEY,
        )
        return [(row[0], from_json(row[1], Signature), bool(row[2])) for row in rows]

    def of(self, product_id: int) -> dict[int, Match]:
        """Listed products of other sources, by id."""
        decisions = self._db.mapping(
            """SELECT higher, same FROM match_decisions WHERE lower = ?1
               UNION ALL SELECT lower, same FROM match_decisions WHERE higher = ?1""",
            product_id,
        )
        candidates = self._db.value(_CANDIDATES, product_id, id_list(decisions))
        if not candidates or (signature := self.signature(product_id)) is None:
            return {}
        found = {}
        for other, theirs in from_json(candidates, list[tuple[int, Signature]]):
            if other in decisions:
                match = _CONFIRMED if decisions[other] else None
            else:
                match = compare(signature, theirs)
            if match:
                found[other] = match
        return found

    def decide(self, one: int, other: int, same: bool | None) -> None:
        """None forgets the decision."""
        lower, higher = sorted((one, other))
        if same is None:
            self._db.run(
                "DELETE FROM match_decisions WHERE lower = ? AND higher = ?", lower, higher
            )
        else:
            row = {"lower": lower, "higher": higher, "same": same}
            self._db.insert("match_decisions", row, replace=True)

    def comparison(
        self, product_id: int, schemes: Collection[str] = (), unit: str = "100g"
    ) -> Comparison | None:
        """None if no other shop has it or its like."""
        matches = self.of(product_id)
        signature = self.signature(product_id)
        if not matches or signature is None:
            return None
        best = sorted(matches, key=lambda key: -matches[key].score)[:MAX_OFFERS]
        names = self._db.mapping("SELECT id, name FROM sources")
        offers = {}
        for source_id, product in self._browse.products([product_id, *best]):
            like = signature.packs if product.id != product_id else ()
            roaster = names.get(source_id, "")
            match = matches.get(product.id)
            offers[product.id] = _offer(product, roaster, match, like, schemes, unit)
        if (own := offers.pop(product_id, None)) is None:
            return None
        # A shop and one of its collections may both be followed.
        others = {offer.url: offer for offer in offers.values() if offer.url != own.url}
        return Comparison(own, tuple(others.values())) if others else None


def _offer(
    product: KnownProduct,
    roaster: str,
    match: Match | None,
    like: Collection[Pack],
    schemes: Collection[str],
    unit: str,
) -> Offer:
    item = product.item
    ranked = []
    for known in product.variants:
        variant = known.variant
        pack = pack_of(variant, item.title)
        price = variant.payable(schemes)
        per_unit = unit_price(price, variant.weight_g, unit)
        cost = per_unit or price
        buyable = known.availability.buyable
        other_form = bool(like) and not any(same_form(pack, own) for own in like)
        rank = (other_form, not buyable, not per_unit, cost.amount if cost else Decimal("Infinity"))
        url = variant.url or item.url
        offer = Offer(
            product.id, roaster, item.title, url, variant.title, price, per_unit, buyable, match
        )
        ranked.append((rank, offer))
    return min(ranked, key=lambda pair: pair[0])[1]


def _hashes(keys: Iterable[str]) -> set[int]:
    """Numbers are smaller than the words; a collision only costs one comparison."""
    return {zlib.crc32(key.encode(errors="replace")) for key in keys}
