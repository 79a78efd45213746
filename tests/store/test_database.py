import sqlite3
from contextlib import closing

import pytest

from coffeewidget.core.errors import StorageError
from coffeewidget.store.database import Database
from coffeewidget.store.leases import Leases
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.schema import MIGRATIONS

FIRST = "CREATE TABLE beans (name TEXT); -- a; b\nINSERT INTO beans VALUES ('a;b');"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "test.db"


def test_a_new_database_is_versioned_and_in_wal_mode(path):
    with closing(Database(path)) as database:
        assert database.value("PRAGMA user_version") == len(MIGRATIONS)
        assert database.value("PRAGMA journal_mode") == "wal"
        assert database.value("PRAGMA foreign_keys") == 1
        assert database.damage() == []


def test_migrations_run_once_each_and_keep_the_data(path):
    Database(path, [FIRST]).close()
    with closing(Database(path, [FIRST, "ALTER TABLE beans ADD grams DEFAULT 250"])) as database:
        assert [*map(tuple, database.rows("SELECT * FROM beans"))] == [("a;b", 250)]


def test_a_failed_migration_changes_nothing(path):
    Database(path, [FIRST]).close()
    with pytest.raises(StorageError):
        Database(path, [FIRST, "DELETE FROM beans; DROP TABLE missing"])
    with closing(Database(path, [FIRST])) as database:
        assert database.column("SELECT name FROM beans") == ["a;b"]


def test_a_newer_database_is_refused_and_kept(path):
    Database(path, [FIRST, "SELECT 1"]).close()
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer coffeewidget"):
        Database(path, [FIRST])
    assert path.read_bytes() == before


def test_a_corrupt_database_is_refused_and_kept(path):
    path.write_bytes(b"not a database" * 500)
    with pytest.raises(StorageError, match="damaged"):
        Database(path)
    assert path.read_bytes() == b"not a database" * 500


def test_a_locked_database_says_so_and_can_still_be_read(path):
    with (
        closing(Database(path, [FIRST], timeout_s=0)) as database,
        closing(sqlite3.connect(path)) as other,
    ):
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="locked"), database.transaction():
            pytest.fail("the lock was taken twice")
        assert database.column("SELECT name FROM beans") == ["a;b"]


def test_a_full_disk_says_so_and_undoes_the_transaction(path):
    with closing(Database(path, [FIRST])) as database:
        database.rows("PRAGMA max_page_count = 5")
        with pytest.raises(StorageError, match="full"), database.transaction():
            database.run("DELETE FROM beans")
            database.insert("beans", {"name": "x" * 100_000})
        assert database.column("SELECT name FROM beans") == ["a;b"]


def test_half_a_surrogate_pair_can_be_stored(path):
    with closing(Database(path, [FIRST])) as database:
        database.insert("beans", {"name": "cut \ud83d"})
        assert database.column("SELECT name FROM beans")[-1] == "cut ?"


def test_a_lease_has_one_holder(tmp_path):
    leases = Leases(tmp_path / "leases")
    with leases.take(1):
        assert leases.is_held(1)
        assert leases.take(1) is None
        assert not leases.is_held(2)
    assert not leases.is_held(1)


def test_a_data_folder_that_is_a_file_is_named(path):
    path.touch()
    with pytest.raises(StorageError, match="--data-dir"):
        DataFolder.open(path)
