"""A SQLite connection that migrates on opening, and whose failures are plain sentences."""

import sqlite3
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from coffeewidget.core.errors import DatabaseFault, StorageError
from coffeewidget.store.schema import MIGRATIONS

BUSY_TIMEOUT_S = 20.0
# SQLite's own wait cannot be interrupted, so a long one is made of short ones.
_ONE_WAIT_S = 0.05

Row = sqlite3.Row
Result = TypeVar("Result")


class DatabaseLocked(StorageError):
    """Another program is writing."""


class Database:
    def __init__(
        self,
        path: Path,
        migrations: Sequence[str] | None = MIGRATIONS,
        timeout_s: float = BUSY_TIMEOUT_S,
    ) -> None:
        self.path = path
        self.patience: Callable[[], float] = lambda: timeout_s  # seconds to wait for a lock
        try:
            self._connection = sqlite3.connect(path, timeout=_ONE_WAIT_S, isolation_level=None)
        except sqlite3.Error as error:
            raise self._explain(error) from error
        self._connection.row_factory = sqlite3.Row
        self._file = _identity(path)
        if migrations is None:
            return
        try:
            self._prepare(migrations)
        except BaseException:
            self.close()
            raise

    @classmethod
    def as_it_is(cls, path: Path) -> "Database":
        """Of any version, and perhaps damaged. Bytes that are no UTF-8 are read as surrogates."""
        database = cls(path, migrations=None)
        database._connection.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")
        return database

    def close(self) -> None:
        self._connection.close()

    def forbid_writes(self) -> None:
        self.rows("PRAGMA query_only = ON")

    def rows(self, sql: str, *values: Any) -> list[Row]:
        try:
            return self._execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def batches(self, sql: str, size: int) -> Iterator[list[Row]]:
        try:
            cursor = self._execute(sql, ())
            while batch := cursor.fetchmany(size):
                yield batch
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def row(self, sql: str, *values: Any) -> Row | None:
        return next(iter(self.rows(sql, *values)), None)

    def value(self, sql: str, *values: Any) -> Any:
        row = self.row(sql, *values)
        return row[0] if row else None

    def column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *values)]

    def mapping(self, sql: str, *values: Any) -> dict[Any, Any]:
        """From the first column to the second."""
        return {row[0]: row[1] for row in self.rows(sql, *values)}

    def run(self, sql: str, *values: Any) -> int:
        """The number of rows changed."""
        self.rows(sql, *values)
        return int(self.value("SELECT changes()"))

    def insert(self, table: str, values: Mapping[str, Any], *, replace: bool = False) -> int:
        verb = "INSERT OR REPLACE" if replace else "INSERT"
        sql = f"{verb} INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
        try:
            return self._execute(sql, tuple(values.values())).lastrowid or 0
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def update(self, table: str, row_id: int, values: Mapping[str, Any]) -> None:
        if values:
            assignments = ", ".join(f"{name} = ?" for name in values)
            self.rows(f"UPDATE {table} SET {assignments} WHERE id = ?", *values.values(), row_id)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Takes the write lock at once. Nothing inside may await; an inner one joins the outer."""
        if self._connection.in_transaction:
            yield
            return
        self.rows("BEGIN IMMEDIATE")
        try:
            yield
            self.rows("COMMIT")
        finally:
            if self._connection.in_transaction:
                self._connection.rollback()

    def is_locked(self) -> bool:
        """Whether another connection is writing. Anything else that is wrong, a write will say."""
        try:
            self._connection.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            return _code(error) == sqlite3.SQLITE_BUSY
        self._connection.rollback()
        return False

    @property
    def has_written(self) -> bool:
        return self.own_writes > 0

    @property
    def own_writes(self) -> int:
        return self._connection.total_changes

    @property
    def version(self) -> int:
        return int(self.value("PRAGMA user_version"))

    def require_in_place(self) -> None:
        """Except on Windows, an open file can be deleted, and what is written to it is lost."""
        if sys.platform != "win32" and _identity(self.path) != self._file:
            raise StorageError(
                f"The database {self.path} was deleted or replaced while in use; exit coffeewidget "
                "and start it again."
            )

    def copy_into(self, other: "Database") -> None:
        """In one transaction, which the other's further connections see like any write."""
        began = time.monotonic()

        def give_up_if_locked(status: int, remaining: int, total: int) -> None:
            is_locked = status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
            if is_locked and time.monotonic() - began >= other.patience():
                raise other._locked()

        try:
            self._connection.backup(other._connection, progress=give_up_if_locked)
        except sqlite3.Error as error:
            raise other._explain(error) from error

    def outside_writes(self) -> int:
        """A number that changes when another connection commits."""
        return int(self.value("PRAGMA data_version"))

    def release_memory(self) -> None:
        self.rows("PRAGMA shrink_memory")

    def give_back_space(self) -> None:
        try:
            # Through `execute`, this statement stops after freeing one page.
            self._patiently(self._connection.executescript, "PRAGMA incremental_vacuum")
        except sqlite3.Error as error:
            raise self._explain(error) from error
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def used_bytes(self) -> int:
        pages = self.value("PRAGMA page_count") - self.value("PRAGMA freelist_count")
        return int(pages * self.value("PRAGMA page_size"))

    def damage(self) -> list[str]:
        """What SQLite's own checks find wrong."""
        found = [line for line in self.column("PRAGMA integrity_check(5)") if line != "ok"]
        return found or [f"a loose row in {r[0]}" for r in self.rows("PRAGMA foreign_key_check")]

    def damaged(self) -> DatabaseFault:
        return DatabaseFault(
            f"The database {self.path} is damaged; run `coffeewidget doctor --mend`."
        )

    def _locked(self) -> DatabaseLocked:
        return DatabaseLocked(
            f"The database {self.path} is locked by another program; close that program and try "
            "again."
        )

    def _execute(self, sql: str, values: Sequence[Any]) -> sqlite3.Cursor:
        try:
            return self._patiently(self._connection.execute, sql, values)
        except UnicodeEncodeError:
            # JSON can carry half of a surrogate pair, which UTF-8 cannot.
            mended = [
                v.encode(errors="replace").decode() if isinstance(v, str) else v for v in values
            ]
            return self._patiently(self._connection.execute, sql, mended)

    def _patiently(self, call: Callable[..., Result], *arguments: Any) -> Result:
        began = time.monotonic()
        while True:
            try:
                return call(*arguments)
            except sqlite3.OperationalError as error:
                waited = time.monotonic() - began
                if _code(error) != sqlite3.SQLITE_BUSY or waited >= self.patience():
                    raise
                time.sleep(0.002)  # Changing the journal mode fails at once, without waiting.

    def _prepare(self, migrations: Sequence[str]) -> None:
        version = self._version(migrations)
        if version == 0:
            self.rows("PRAGMA auto_vacuum = INCREMENTAL")
        self.rows("PRAGMA journal_mode = WAL")
        self.rows("PRAGMA synchronous = NORMAL")
        self.rows("PRAGMA journal_size_limit = 2000000")
        self.rows("PRAGMA cache_size = -1000")
        if version < len(migrations):
            self._migrate(migrations)
        self.rows("PRAGMA foreign_keys = ON")

    def _version(self, migrations: Sequence[str]) -> int:
        version = self.version
        if version > len(migrations):
            raise StorageError(
                f"The database {self.path} was written by a newer coffeewidget and is left "
                "untouched; install the newer version again."
            )
        return version

    def _migrate(self, migrations: Sequence[str]) -> None:
        with self.transaction():
            for script in migrations[self._version(migrations) :]:
                for statement in _statements(script):
                    self.rows(statement)
            if self.rows("PRAGMA foreign_key_check"):
                raise DatabaseFault(f"The database {self.path} could not be upgraded, and is kept.")
            self.rows(f"PRAGMA user_version = {len(migrations)}")

    def _explain(self, error: sqlite3.Error) -> StorageError:
        code = _code(error)
        name = f"The database {self.path}"
        if code == sqlite3.SQLITE_FULL:
            message = f"The disk that holds {self.path} is full; free some space. Nothing is lost."
        elif code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return self._locked()
        elif code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return self.damaged()
        elif code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR):
            message = f"{name} cannot be written ({error}); check the disk's free space and the "
            message += "folder's permissions."
        elif code in (sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_PERM, sqlite3.SQLITE_PROTOCOL):
            message = f"{name} could not be used: {error}."
        else:
            return DatabaseFault(f"{name} could not be used: {error}.")
        return StorageError(message)


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _statements(script: str) -> Iterable[str]:
    """One by one, because `executescript` would commit the transaction around it."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
