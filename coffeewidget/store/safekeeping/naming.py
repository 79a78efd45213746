"""Bad values, by the names under which the user knows them."""

from collections.abc import Iterable

from coffeewidget.core.text import shorten
from coffeewidget.store.database import Database
from coffeewidget.store.safekeeping.examination import BadValue
from coffeewidget.store.safekeeping.values import legible

MOST_NAMED = 5
_THINGS = {
    "basket_lines": "a basket's line",
    "channels": "a channel",
    "corrections": "a correction",
    "events": "an event",
    "free_shipping": "the free shipping",
    "history": "a past price",
    "lows": "a past low",
    "product_readings": "the details",
    "products": "the listing",
    "purchases": "a purchase",
    "runs": "a line of the run log",
    "stars": "the star",
    "variants": "a size",
}


def product_of(database: Database, bad: BadValue) -> int | None:
    if bad.table.name == "products":
        return int(bad.row["id"])
    sql = "SELECT product_id FROM variants WHERE id = ?"
    found: int | None = bad.row.get("product_id") or database.value(sql, bad.row.get("variant_id"))
    return found


def name_of(database: Database, bad: BadValue) -> str:
    table = bad.table.name
    column = bad.column.replace("_", " ")
    if table == "rules":
        return f"rule {bad.row['id']}"
    if table == "app_state":
        return f"the app's note {_quoted(bad.row['key'])}"
    if table == "sources":
        return f"the {column} of the roaster {_quoted(bad.row['name'])}"
    if bad.table.is_replaceable:
        return "the app's caches"
    owner = database.value("SELECT title FROM products WHERE id = ?", product_of(database, bad))
    owner = owner or database.value(
        "SELECT name FROM sources WHERE id = ?", bad.row.get("source_id")
    )
    thing = _THINGS.get(table, table.replace("_", " "))
    return f"{thing} of {_quoted(owner)} ({column})" if owner else f"{thing} ({column})"


def listing(names: Iterable[str]) -> str:
    unique = list(dict.fromkeys(names))
    rest = len(unique) - MOST_NAMED
    return "; ".join(unique[:MOST_NAMED]) + (f"; and {rest:,} more" if rest > 0 else "")


def _quoted(name: object) -> str:
    return f"“{shorten(legible(name), 50)}”"
