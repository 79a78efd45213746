"""Channels for alerts away from the desk, and the messages that wait for them."""

from dataclasses import dataclass
from datetime import datetime

from coffeewidget.core.channels import Channel
from coffeewidget.store.cells import moment, stamp
from coffeewidget.store.database import Database


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    title: str
    body: str
    queued_at: datetime
    attempts: int
    next_try: datetime


class Channels:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Channel]:
        rows = self._db.rows("SELECT id, label, secret_name, error FROM channels ORDER BY id")
        return [Channel(*row) for row in rows]

    def add(self, label: str, secret_name: str) -> Channel:
        channel_id = self._db.insert("channels", {"label": label, "secret_name": secret_name})
        return Channel(channel_id, label, secret_name)

    def remove(self, channel_id: int) -> None:
        self._db.run("DELETE FROM channels WHERE id = ?", channel_id)

    def set_error(self, channel_id: int, error: str | None) -> None:
        self._db.update("channels", channel_id, {"error": error})

    def queue(self, title: str, body: str, now: datetime) -> None:
        """For every channel."""
        self._db.run(
            """INSERT INTO outbox (channel_id, title, body, queued_at, attempts, next_try)
               SELECT id, ?1, ?2, ?3, 0, ?3 FROM channels""",
            title,
            body,
            stamp(now),
        )

    def oldest(self, channel_id: int) -> Message | None:
        row = self._db.row(
            """SELECT id, title, body, queued_at, attempts, next_try FROM outbox
               WHERE channel_id = ? ORDER BY id LIMIT 1""",
            channel_id,
        )
        return (
            Message(row[0], row[1], row[2], moment(row[3]), row[4], moment(row[5])) if row else None
        )

    def postpone(self, message: Message, next_try: datetime) -> None:
        values = {"attempts": message.attempts + 1, "next_try": stamp(next_try)}
        self._db.update("outbox", message.id, values)

    def finish(self, message: Message) -> None:
        self._db.run("DELETE FROM outbox WHERE id = ?", message.id)
