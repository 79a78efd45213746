"""What the user has bought, and what they thought of it."""

from dataclasses import replace

from coffeewidget.core.corrections import PROFILE_FIELDS, Corrections
from coffeewidget.core.products import CoffeeProfile
from coffeewidget.core.purchases import Purchase
from coffeewidget.store.cells import amount, from_json, moment, money, set_fields, stamp, to_json
from coffeewidget.store.database import Database, Row
from coffeewidget.store.preferences import PreferenceStore


class Purchases:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Purchase]:
        """The latest first, with what the user has corrected since."""
        rows = self._db.rows("SELECT * FROM purchases ORDER BY at DESC, id DESC")
        corrections = PreferenceStore(self._db).corrections() if rows else {}
        return [_corrected(_purchase(row), corrections.get(row["product_id"], {})) for row in rows]

    def get(self, purchase_id: int) -> Purchase | None:
        row = self._db.row("SELECT * FROM purchases WHERE id = ?", purchase_id)
        return _purchase(row) if row else None

    def save(self, purchase: Purchase) -> Purchase:
        """One without an id is added. Returns it with its id."""
        row = {
            "id": purchase.id or None,
            "product_id": purchase.product_id,
            "at": stamp(purchase.at),
            "title": purchase.title,
            "roaster": purchase.roaster,
            "url": purchase.url,
            "profile": to_json(set_fields(purchase.profile)),
            "size": purchase.size,
            "weight_g": purchase.weight_g,
            "price": amount(purchase.price),
            "currency": purchase.price.currency if purchase.price else None,
            "liked": purchase.liked,
            "note": purchase.note,
        }
        return replace(purchase, id=self._db.insert("purchases", row, replace=True))

    def remove(self, purchase_id: int) -> None:
        self._db.run("DELETE FROM purchases WHERE id = ?", purchase_id)


def _corrected(purchase: Purchase, corrections: Corrections) -> Purchase:
    mended = {field: corrections[field] for field in PROFILE_FIELDS if field in corrections}
    return replace(purchase, profile=replace(purchase.profile, **mended)) if mended else purchase


def _purchase(row: Row) -> Purchase:
    return Purchase(
        id=row["id"],
        product_id=row["product_id"],
        at=moment(row["at"]),
        title=row["title"],
        roaster=row["roaster"],
        url=row["url"],
        profile=from_json(row["profile"], CoffeeProfile),
        size=row["size"],
        weight_g=row["weight_g"],
        price=money(row["price"], row["currency"]),
        liked=None if row["liked"] is None else bool(row["liked"]),
        note=row["note"],
    )
