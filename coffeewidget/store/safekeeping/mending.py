"""Replaces bad values, so that each spoils only itself."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from coffeewidget.store.cells import id_list
from coffeewidget.store.database import Database
from coffeewidget.store.mishaps import Mishaps
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.safekeeping.examination import BadValue
from coffeewidget.store.safekeeping.layout import DERIVED, expected_layout
from coffeewidget.store.safekeeping.naming import listing, name_of, product_of
from coffeewidget.store.safekeeping.values import NO_STAND_IN, ValueCheck
from coffeewidget.store.state import AppState

_FROM_THE_SHOP = ("products", "product_readings", "variants")
_READ_AGAIN = "Read again"
_PUT_BACK = "Put back from the last backup"
_SWITCHED_OFF = "Switched off, for you to edit or remove"
_LOST = "Lost or reset"


def mend_values(
    path: Path,
    bad_values: Sequence[BadValue],
    now: datetime,
    *,
    folder: DataFolder,
    backup: Database | None = None,
) -> None:
    """The originals are noted in `folder`. `backup` is of the same database, and sound."""
    with closing(Database.as_it_is(path)) as database:
        database.rows("PRAGMA foreign_keys = ON")
        with database.transaction():
            named = [(bad, name_of(database, bad)) for bad in bad_values]
            notes = _keep_originals(folder, named, now)
            outcomes = defaultdict(list)
            for bad, name in named:
                outcomes[_mend(database, bad, backup)].append(name)
            if any(bad.table.name in DERIVED for bad in bad_values):
                derive_again(database)
            told = " ".join(f"{what}: {listing(names)}." for what, names in outcomes.items())
            where = f"The data folder has them in {notes.relative_to(folder.root)}."
            Mishaps(database).add(f"Some stored values were damaged. {told} {where}", now)


def read_again(database: Database, product_ids: Iterable[int], *, silently: bool) -> None:
    """Silently as a baseline, where a difference from what is stored is no change in the shop."""
    among = "id IN (SELECT value FROM json_each(?1))"
    ids = id_list(product_ids)
    database.run(
        f"""UPDATE products SET silent = silent OR ?2, settled = 0, raw_hash = ''
            WHERE NOT removed AND {among}""",
        ids,
        silently,
    )
    database.run(
        f"""UPDATE sources SET last_full_run = NULL
            WHERE id IN (SELECT source_id FROM products WHERE {among})""",
        ids,
    )


def derive_again(database: Database) -> None:
    """The next Store that is opened does it."""
    layout = expected_layout(database.version)
    for name in layout.triggers:  # They would read the bad values.
        database.run(f"DROP TRIGGER {name}")
    for name in layout.tables.keys() & DERIVED:
        database.run(f"DELETE FROM {name}")
    for sql in layout.triggers.values():
        database.run(sql)
    AppState(database).set("reindex", True)


def _mend(database: Database, bad: BadValue, backup: Database | None) -> str:
    table = bad.table
    if table.name in DERIVED:
        return _READ_AGAIN
    where, keys = _finding(bad, ["rowid"] if table.has_rowid else table.key)
    check = ValueCheck(table, next(c for c in table.columns if c.name == bad.column))
    # The diff takes an unknown price or stock in its stride, but would tell a backup's as news.
    is_unknown_now = table.name == "variants" and check.has_a_format
    if table.name in _FROM_THE_SHOP and (product_id := product_of(database, bad)):
        read_again(database, [product_id], silently=not check.has_a_format)
    earlier = _earlier_value(bad, backup) if backup and not is_unknown_now else NO_STAND_IN
    value = check.stand_in(bad.value) if earlier is NO_STAND_IN else earlier
    if value is NO_STAND_IN or table.is_replaceable:
        database.run(f"DELETE FROM {table.name} WHERE {where}", *keys)
    else:
        database.run(f"UPDATE {table.name} SET {bad.column} = ? WHERE {where}", value, *keys)
    if table.is_replaceable or table.name in _FROM_THE_SHOP:
        return _READ_AGAIN
    if earlier is not NO_STAND_IN:
        return _PUT_BACK
    return _SWITCHED_OFF if table.name == "rules" else _LOST


def _earlier_value(bad: BadValue, backup: Database) -> Any:
    table = bad.table
    # Yesterday's "paused" or "snoozed" would hold alerts back.
    if table.name == "app_state" or expected_layout(backup.version).tables.get(table.name) != table:
        return NO_STAND_IN
    others = [column.name for column in table.columns if column.name != bad.column]
    where, keys = _finding(bad, table.key or others)
    row = backup.row(f"SELECT {bad.column} FROM {table.name} WHERE {where}", *keys)
    return row[0] if row and row[0] is not None else NO_STAND_IN


def _finding(bad: BadValue, columns: Sequence[str]) -> tuple[str, list[Any]]:
    """A condition for its row. Text goes as bytes, since it may be no UTF-8."""
    conditions = []
    keys = []
    for name in columns:
        key = bad.row[name]
        is_text = isinstance(key, str)
        conditions.append(f"{name} IS {'CAST(? AS TEXT)' if is_text else '?'}")
        keys.append(key.encode(errors="surrogateescape") if is_text else key)
    return " AND ".join(conditions), keys


def _keep_originals(
    folder: DataFolder, named: Iterable[tuple[BadValue, str]], now: datetime
) -> Path:
    path = folder.set_aside / "values.txt"
    with suppress(OSError):  # Checking again matters more.
        folder.set_aside.mkdir(exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            for bad, name in named:
                file.write(f"{now.astimezone():%Y-%m-%d %H:%M} {name}: {bad.value!r:.2000}\n")
    return path
