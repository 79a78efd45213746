"""Forgets old history. Products, lows, and all that the user chose or wrote always stay."""

from datetime import datetime, timedelta

from coffeewidget.store.cells import stamp
from coffeewidget.store.database import Database

RUNS_KEPT = 500  # for each source
HOSTS_REMEMBERED = timedelta(days=30)
# The size limit never costs the history of these last days.
LEAST_DAYS = 7


class _NotEnough(Exception):
    """Rolls back a pruning that would not have helped."""


def prune_by_age(database: Database, now: datetime, history_days: int) -> None:
    with database.transaction():
        cutoff = now - timedelta(days=history_days)
        _forget_before(database, cutoff, now)
        database.run("DELETE FROM replies WHERE fetched_at < ?", stamp(cutoff))
        database.run("DELETE FROM robots WHERE fetched_at < ?", stamp(now - HOSTS_REMEMBERED))
        database.run("DELETE FROM waits WHERE until < ?", stamp(now - HOSTS_REMEMBERED))


def prune_runs(database: Database) -> None:
    with database.transaction():
        for source_id in database.column("SELECT id FROM sources"):
            database.run(
                """DELETE FROM runs WHERE source_id = ?1 AND id <= (
                       SELECT id FROM runs WHERE source_id = ?1
                       ORDER BY id DESC LIMIT 1 OFFSET ?2)""",
                source_id,
                RUNS_KEPT,
            )


def prune_replies(database: Database, max_bytes: int) -> None:
    """They can be fetched again; the oldest are likeliest unused."""
    with database.transaction():
        while database.used_bytes() > max_bytes and database.run(
            "DELETE FROM replies WHERE rowid IN (SELECT rowid FROM replies ORDER BY rowid LIMIT 20)"
        ):
            continue


def prune_to_fit(database: Database, now: datetime, days: int, max_bytes: int) -> datetime | None:
    """Returns up to when history is gone; or None, and deletes nothing, if it would not fit."""
    try:
        with database.transaction():
            while days > LEAST_DAYS:
                days = max(days * 4 // 5, LEAST_DAYS)
                cutoff = now - timedelta(days=days)
                _forget_before(database, cutoff, now)
                if database.used_bytes() <= max_bytes:
                    return cutoff
            raise _NotEnough
    except _NotEnough:
        return None


def _forget_before(database: Database, cutoff: datetime, now: datetime) -> None:
    before = stamp(cutoff)
    # One that was recorded after a recent one only looks old: the clock was behind.
    sql = "SELECT min(id) FROM events WHERE at BETWEEN ? AND ?"
    first_recent = database.value(sql, before, stamp(now))
    database.run(
        """DELETE FROM events
           WHERE at < ?1 AND delivery IS NOT 'pending' AND (?2 IS NULL OR id < ?2)""",
        before,
        first_recent,
    )
    database.run("DELETE FROM runs WHERE started_at < ?", before)
    database.run("DELETE FROM gaps WHERE until < ?", before)
    # The last point before the cutoff stays: it says how the variant stood at the cutoff.
    database.run(
        """DELETE FROM history WHERE at < ?1 AND EXISTS (
               SELECT 1 FROM history later WHERE later.variant_id = history.variant_id
               AND later.at > history.at AND later.at <= ?1)""",
        before,
    )
