"""Channels for alerts away from the desk, and the pushes that wait for them."""

from contextlib import suppress
from dataclasses import asdict
from datetime import datetime

import msgspec
from msgspec import Struct

from coffeewidget.core.channels import Channel, Push
from coffeewidget.store.cells import from_json, moment, stamp, to_json
from coffeewidget.store.database import Database


class Waiting(Struct, frozen=True):
    id: int
    push: Push
    sent: int  # of the messages that the service needs for it
    queued_at: datetime
    attempts: int
    next_try: datetime


class Channels:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Channel]:
        rows = self._db.rows(
            "SELECT id, label, secret_name, error, paused, stars_only FROM channels ORDER BY id"
        )
        return [Channel(row[0], row[1], row[2], row[3], bool(row[4]), bool(row[5])) for row in rows]

    def add(self, label: str, secret_name: str) -> Channel:
        channel_id = self._db.insert("channels", {"label": label, "secret_name": secret_name})
        return Channel(channel_id, label, secret_name)

    def save(self, channel: Channel) -> None:
        """Nothing waits for a paused channel, so nothing floods it when it is resumed."""
        values = {
            "label": channel.label,
            "error": channel.error,
            "paused": channel.paused,
            "stars_only": channel.stars_only,
        }
        with self._db.transaction():
            self._db.update("channels", channel.id, values)
            if channel.paused:
                self._db.run("DELETE FROM outbox WHERE channel_id = ?", channel.id)

    def remove(self, channel_id: int) -> None:
        self._db.run("DELETE FROM channels WHERE id = ?", channel_id)

    def set_error(self, channel_id: int, error: str | None) -> None:
        self._db.update("channels", channel_id, {"error": error})

    def queue(self, channel_id: int, push: Push, now: datetime) -> None:
        values = {
            "channel_id": channel_id,
            "title": push.title,
            "body": "\n".join(filter(None, [push.body, push.url])),
            "push": to_json(asdict(push)),
            "queued_at": stamp(now),
            "attempts": 0,
            "next_try": stamp(now),
        }
        self._db.insert("outbox", values)

    def next_try(self, channel_id: int) -> datetime | None:
        row = self._db.row(
            "SELECT next_try FROM outbox WHERE channel_id = ? ORDER BY id LIMIT 1", channel_id
        )
        return moment(row[0]) if row else None

    def oldest(self, channel_id: int) -> Waiting | None:
        row = self._db.row(
            """SELECT id, title, body, push, sent, queued_at, attempts, next_try FROM outbox
               WHERE channel_id = ? ORDER BY id LIMIT 1""",
            channel_id,
        )
        if row is None:
            return None
        push = _push(row[1], row[2], row[3])
        return Waiting(row[0], push, row[4], moment(row[5]), row[6], moment(row[7]))

    def note_sent(self, waiting: Waiting) -> None:
        """One more of its messages, so that a retry does not repeat it."""
        self._db.update("outbox", waiting.id, {"sent": waiting.sent + 1, "attempts": 0})

    def postpone(self, waiting: Waiting, next_try: datetime) -> None:
        values = {"attempts": waiting.attempts + 1, "next_try": stamp(next_try)}
        self._db.update("outbox", waiting.id, values)

    def start_over(self, channel_id: int, now: datetime) -> None:
        """For a new address, which has had none of it."""
        self._db.run(
            "UPDATE outbox SET sent = 0, attempts = 0, next_try = ? WHERE channel_id = ?",
            stamp(now),
            channel_id,
        )

    def finish(self, waiting: Waiting) -> None:
        self._db.run("DELETE FROM outbox WHERE id = ?", waiting.id)


def _push(title: str, body: str, stored: str | None) -> Push:
    """Earlier releases kept only the text, with the link on its last line."""
    if stored:
        with suppress(ValueError, msgspec.ValidationError):  # The text outlives a damaged value.
            return from_json(stored, Push)
    above, _, last_line = body.rpartition("\n")
    if last_line.startswith(("http://", "https://")):
        return Push(title, above, last_line)
    return Push(title, body)
