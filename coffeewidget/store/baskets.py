"""A basket for each roaster."""

from coffeewidget.core.baskets import Basket, Line, Offer
from coffeewidget.core.money import Money
from coffeewidget.core.shopper import Shopper
from coffeewidget.net.addresses import site_of
from coffeewidget.store.browse import Browse
from coffeewidget.store.cells import amount, id_list, maybe_moment, money
from coffeewidget.store.database import Database, Row

# A shop that is read page by page takes its products in turn.
_LINES = """
    SELECT b.*, v.product_id, p.source_id, s.name AS roaster, s.market,
        iif(s.usual_interval_s, ifnull(p.read_at, s.last_success), s.last_success) AS last_read
    FROM basket_lines b JOIN variants v ON v.id = b.variant_id
    JOIN products p ON p.id = v.product_id JOIN sources s ON s.id = p.source_id
    ORDER BY b.id"""


class Baskets:
    def __init__(self, database: Database, browse: Browse) -> None:
        self._db = database
        self._browse = browse

    def all(self, shopper: Shopper) -> list[Basket]:
        """Those that hold something, by roaster."""
        rows = self._db.rows(_LINES)
        if not rows:
            return []
        ids = list({row["product_id"] for row in rows})
        products = {product.id: product for _, product in self._browse.products(ids)}
        lines = {
            row["id"]: Line(
                id=row["id"],
                source_id=row["source_id"],
                product=product,
                known=known,
                quantity=row["quantity"],
                offer=Offer.of(product, known.variant, shopper),
                chosen=_chosen(row),
                last_read=maybe_moment(row["last_read"]),
            )
            for row in rows
            if (product := products.get(row["product_id"]))
            for known in product.variants
            if known.id == row["variant_id"]
        }
        baskets = []
        for shop in self._shops():
            if own := [row for row in rows if row["source_id"] in shop and row["id"] in lines]:
                first = min(own, key=lambda row: row["source_id"])
                basket = Basket(
                    source_ids=tuple(sorted(shop)),
                    roaster=first["roaster"],
                    lines=tuple(lines[row["id"]] for row in own),
                    market=first["market"],
                    free_shipping=self._free_shipping(shop),
                )
                baskets.append(basket)
        return sorted(baskets, key=lambda basket: basket.roaster.casefold())

    def quantities(self) -> dict[int, int]:
        """By the variants' ids."""
        return self._db.mapping("SELECT variant_id, quantity FROM basket_lines")

    def free_shipping(self) -> dict[int, Money | None]:
        """By the sources' ids, whether or not their baskets hold anything."""
        return {key: self._free_shipping(shop) for shop in self._shops() for key in shop}

    def put(self, variant_id: int, quantity: int, chosen: Offer, place: int | None = None) -> None:
        """`place` is the id of a line that it replaces. Else it keeps its own, or comes last."""
        own = self._db.value("SELECT id FROM basket_lines WHERE variant_id = ?", variant_id)
        row = {
            "id": place or own,
            "variant_id": variant_id,
            "quantity": quantity,
            "listing": chosen.listing,
            "title": chosen.title,
            "size": chosen.size,
            "weight_g": chosen.weight_g,
            "price": amount(chosen.price),
            "currency": chosen.price.currency if chosen.price else None,
        }
        self._db.insert("basket_lines", row, replace=True)

    def set_quantity(self, variant_id: int, quantity: int) -> None:
        sql = "UPDATE basket_lines SET quantity = ? WHERE variant_id = ?"
        self._db.run(sql, quantity, variant_id)

    def remove(self, variant_id: int) -> None:
        self._db.run("DELETE FROM basket_lines WHERE variant_id = ?", variant_id)

    def set_free_shipping(self, source_id: int, total: Money | None) -> None:
        """For each of the shop's sources, so that it outlasts any one of them."""
        for each in next(shop for shop in self._shops() if source_id in shop):
            self._db.run("DELETE FROM free_shipping WHERE source_id = ?", each)
            if total:
                row = {"source_id": each, "amount": amount(total), "currency": total.currency}
                self._db.insert("free_shipping", row)

    def _free_shipping(self, shop: set[int]) -> Money | None:
        row = self._db.row(
            """SELECT amount, currency FROM free_shipping
               WHERE source_id IN (SELECT value FROM json_each(?))""",
            id_list(shop),
        )
        return Money.of(*row) if row else None

    def _shops(self) -> list[set[int]]:
        """The sources' ids, with those together that are at one site, or forwarded to it."""
        sources_at: dict[str, set[int]] = {}
        for source_id, url in self._db.rows(
            """SELECT id, url FROM sources UNION
               SELECT source_id, final_url FROM replies WHERE NOT failed AND final_url != url"""
        ):
            sources_at.setdefault(site_of(url), set()).add(source_id)
        shops: list[set[int]] = []
        for sources in sources_at.values():
            joined = sources.union(*(shop for shop in shops if shop & sources))
            shops = [shop for shop in shops if not shop & sources] + [joined]
        return shops


def _chosen(row: Row) -> Offer:
    return Offer(
        listing=row["listing"],
        title=row["title"],
        size=row["size"],
        weight_g=row["weight_g"],
        price=money(row["price"], row["currency"]),
    )
