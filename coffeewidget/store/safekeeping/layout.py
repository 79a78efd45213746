"""The tables of a database as it describes them, so that no list here has to follow the schema."""

from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from coffeewidget.store.database import Database
from coffeewidget.store.schema import MIGRATIONS

# The app fetches or works out these again by itself.
CACHES = ("replies", "robots", "waits", "hosts", "shopify_queue", "malformed", "source_notes")
DERIVED = (
    *("product_index", "product_texts", "offers", "traits"),
    *("signatures", "match_keys", "tastes", "taste_sets"),
)


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    kind: str  # as declared
    required: bool
    in_key: bool


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    columns: tuple[Column, ...]
    links: tuple[tuple[str, str, str], ...]  # a column, its parent table, and what a deletion does
    has_rowid: bool

    @property
    def key(self) -> list[str]:
        return [column.name for column in self.columns if column.in_key]

    @property
    def is_replaceable(self) -> bool:
        return self.name in CACHES or self.name in DERIVED


@dataclass(frozen=True, slots=True)
class Layout:
    tables: dict[str, Table]  # in the order of their making, so parents come first
    objects: frozenset[tuple[str, str]]  # the type and name of each table, index, view and trigger
    triggers: dict[str, str]  # the SQL of each


@cache
def expected_layout(version: int = len(MIGRATIONS)) -> Layout:
    with closing(Database(Path(":memory:"), MIGRATIONS[:version])) as database:
        names = database.column(
            """SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'
               ORDER BY rowid"""
        )
        return Layout(
            {name: table_of(database, name) for name in names},
            objects_of(database),
            database.mapping("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'"),
        )


def objects_of(database: Database) -> frozenset[tuple[str, str]]:
    rows = database.rows("SELECT type, name FROM sqlite_master WHERE name NOT LIKE 'sqlite%'")
    return frozenset((kind, name) for kind, name in rows)


def table_of(database: Database, name: str) -> Table:
    columns = database.rows('SELECT name, type, "notnull", pk FROM pragma_table_info(?)', name)
    links = database.rows('SELECT "from", "table", on_delete FROM pragma_foreign_key_list(?)', name)
    sql = database.value("SELECT sql FROM sqlite_master WHERE name = ?", name)
    return Table(
        name,
        tuple(Column(row[0], row[1], bool(row[2] or row[3]), bool(row[3])) for row in columns),
        tuple((row[0], row[1], row[2]) for row in links),
        has_rowid="WITHOUT ROWID" not in str(sql),
    )
