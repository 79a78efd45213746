"""Reads all of a database: its structure, and each value. It changes nothing."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from coffeewidget.core.errors import DatabaseFault
from coffeewidget.store.database import Database
from coffeewidget.store.safekeeping.layout import Table, expected_layout, objects_of, table_of
from coffeewidget.store.safekeeping.values import ROW_READERS, ValueCheck, can_read, legible
from coffeewidget.store.schema import MIGRATIONS

# With more, the file is damaged as a whole.
MAX_BAD_VALUES = 5_000


@dataclass(frozen=True, slots=True)
class BadValue:
    table: Table
    column: str
    row: dict[str, Any]  # with its rowid, if it has one

    @property
    def value(self) -> Any:
        return self.row[self.column]


@dataclass(frozen=True, slots=True, kw_only=True)
class Examination:
    damage: str | None = None  # to the file as a whole
    bad_values: tuple[BadValue, ...] = ()

    @property
    def is_sound(self) -> bool:
        return not self.damage and not self.bad_values


def examine(path: Path) -> Examination:
    """A newer version's database passes, as we cannot judge it."""
    with closing(Database.as_it_is(path)) as database:
        try:
            database.rows("BEGIN")  # One moment's state, whoever writes meanwhile.
            if database.version > len(MIGRATIONS):
                return Examination()
            if damage := _wrong_layout(database) or next(iter(database.damage()), None):
                return Examination(damage=legible(damage))
            return _examine_values(database)
        except (DatabaseFault, UnicodeDecodeError) as error:  # SQLite's message may quote junk.
            return Examination(damage=str(error.__cause__ or "its tables cannot be read"))


def _wrong_layout(database: Database) -> str | None:
    """What the user has added, such as a view, is no damage."""
    if database.version < 0:
        return "its version is garbled"
    expected = expected_layout(database.version)
    objects = objects_of(database)
    too_new = objects & (expected_layout().objects - expected.objects)
    if wrong := (expected.objects - objects) | too_new:
        return "the {} {} is missing or out of place".format(*min(wrong))
    for name, table in expected.tables.items():
        if table_of(database, name) != table:
            return f"the table {name} has other columns than it should"
    return None


def _examine_values(database: Database) -> Examination:
    found = []
    for table in expected_layout(database.version).tables.values():
        for bad in _bad_values(database, table):
            found.append(bad)
            if len(found) > MAX_BAD_VALUES:
                return Examination(damage=f"over {MAX_BAD_VALUES:,} values cannot be read")
    return Examination(bad_values=tuple(found))


def _bad_values(database: Database, table: Table) -> Iterator[BadValue]:
    checks = [ValueCheck(table, column) for column in table.columns]
    sql = f"SELECT *{', rowid AS rowid' if table.has_rowid else ''} FROM {table.name}"
    for rows in database.batches(sql, size=1 if table.name == "replies" else 500):
        cells = zip(*rows, strict=True)
        for column, check, values in zip(table.columns, checks, cells, strict=False):
            # Most columns repeat a few values, and each is judged once.
            if bad := {value for value in set(values) if not check.is_sound(value)}:
                spoilt = (row for row in rows if row[column.name] in bad)
                yield from (BadValue(table, column.name, dict(row)) for row in spoilt)
        if read := ROW_READERS.get(table.name):
            spoilt = (row for row in rows if not can_read(read, row))
            yield from (BadValue(table, "value", dict(row)) for row in spoilt)
