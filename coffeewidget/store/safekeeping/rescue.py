"""Takes the rows that can still be read from a damaged database into a sound one."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from coffeewidget.core.errors import DatabaseFault
from coffeewidget.core.text import counted
from coffeewidget.store.cells import id_list
from coffeewidget.store.database import Database, Row
from coffeewidget.store.safekeeping.layout import Table, expected_layout, table_of
from coffeewidget.store.safekeeping.mending import derive_again, read_again
from coffeewidget.store.safekeeping.values import NO_STAND_IN, ROW_READERS, ValueCheck, can_read

# Beside a backup's older prices and stock, these would tell each change twice.
_HISTORY = ("history", "events", "lows", "gaps", "runs")
_PASSING = ("app_state", "outbox", "toast_links")
_CHOSEN = {"stars": "star", "basket_lines": "basket line", "corrections": "correction"}
# More rows than a few lost pages hold.
_MOST_UNREADABLE = 5_000
_UNREADABLE = (DatabaseFault, UnicodeDecodeError)


def rescue(damaged: Path, into: Database, *, with_history: bool) -> list[str]:
    """Adds what `into` lacks. `damaged` is a copy, which reading may change.

    Returns what could be read, but was of a lost coffee, such as "2 stars".
    """
    left_out = _PASSING if with_history else _PASSING + _HISTORY
    tables = [table for table in expected_layout().tables.values() if not table.is_replaceable]
    before = {name: _ids(into, name) for name in ("sources", "products", "variants")}
    into.rows("PRAGMA foreign_keys = OFF")
    with closing(Database.as_it_is(damaged)) as source, into.transaction():
        with suppress(*_UNREADABLE):
            source.rows("PRAGMA writable_schema = ON")  # or SQLite refuses a file that is cut
        for table in tables:
            if table.name not in left_out:
                _copy_rows(source, into, table)
        read = {table: _count(into, table) for table in _CHOSEN}
        _make_whole(into, tables)
        _start_afresh(into, {name: _ids(into, name) - old for name, old in before.items()})
    into.rows("PRAGMA foreign_keys = ON")
    lost = {noun: read[table] - _count(into, table) for table, noun in _CHOSEN.items()}
    return [counted(count, noun) for noun, count in lost.items() if count]


def _count(database: Database, table: str) -> int:
    return int(database.value(f"SELECT count(*) FROM {table}"))


def _ids(database: Database, table: str) -> set[int]:
    return set(database.column(f"SELECT id FROM {table}"))


def _copy_rows(source: Database, into: Database, table: Table) -> None:
    checks = {column.name: ValueCheck(table, column) for column in table.columns}
    read_row = ROW_READERS.get(table.name)
    with suppress(*_UNREADABLE):
        names = [c.name for c in table_of(source, table.name).columns if c.name in checks]
        marks = ", ".join("?" * len(names))
        sql = f"INSERT OR IGNORE INTO {table.name} ({', '.join(names)}) VALUES ({marks})"
        for row in _readable_rows(source, table, names):
            values = [_usable(checks[name], row[name]) for name in names]
            if NO_STAND_IN not in values and (not read_row or can_read(read_row, row)):
                with suppress(DatabaseFault):  # such as a key of the wrong type
                    into.rows(sql, *values)


def _usable(check: ValueCheck, value: Any) -> Any:
    return value if check.is_sound(value) else check.stand_in(value)


def _readable_rows(source: Database, table: Table, names: list[str]) -> Iterator[Row]:
    """From the start up to the damage, and then from beyond it. Some come twice."""
    select = f"SELECT {', '.join(names)} FROM {table.name} NOT INDEXED"
    with suppress(*_UNREADABLE):
        yield from (row for [row] in source.batches(select, 1))
        return
    if table.has_rowid:
        yield from _one_by_one(source, table, names)
        return
    backwards = ", ".join(f"{name} DESC" for name in table.key)
    yield from (row for [row] in source.batches(f"{select} ORDER BY {backwards}", 1))


def _one_by_one(source: Database, table: Table, names: list[str]) -> Iterator[Row]:
    sql = (
        f"SELECT {', '.join(names)}, rowid FROM {table.name} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    )
    last = 0
    unreadable = 0
    while unreadable < _MOST_UNREADABLE:
        try:
            row = source.row(sql, last)
        except _UNREADABLE:
            last += 1
            unreadable += 1
            continue
        if row is None or row[-1] <= last:
            return
        yield row
        last = row[-1]
        unreadable = 0


def _make_whole(database: Database, tables: list[Table]) -> None:
    """A row whose parent is lost fares as if that had been deleted."""
    links = [(table.name, *link) for table in tables for link in table.links]
    # Those that delete first, since they take parents away from the others.
    for table, column, parent, on_delete in sorted(links, key=lambda link: link[3] == "SET NULL"):
        loose = f"{column} NOT IN (SELECT id FROM {parent}) AND {column} IS NOT NULL"
        if on_delete == "SET NULL":
            database.run(f"UPDATE {table} SET {column} = NULL WHERE {loose}")
        else:
            database.run(f"DELETE FROM {table} WHERE {loose}")
    database.run("INSERT OR IGNORE INTO product_readings SELECT id, '{}', x'' FROM products")
    database.run(
        """UPDATE OR IGNORE stars SET variant_id = NULL
           WHERE variant_id NOT IN (SELECT id FROM variants)"""
    )


def _start_afresh(database: Database, rescued: dict[str, set[int]]) -> None:
    """A product or a size that was lost is not new when its shop is read again."""
    among = "id IN (SELECT value FROM json_each(?))"
    database.run(
        f"UPDATE sources SET has_baseline = 0, last_full_run = NULL, next_due = NULL WHERE {among}",
        id_list(rescued["sources"]),
    )
    sql = f"SELECT product_id FROM variants WHERE {among}"
    if products := rescued["products"].union(database.column(sql, id_list(rescued["variants"]))):
        read_again(database, products, silently=True)
        derive_again(database)
