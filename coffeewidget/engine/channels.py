"""Alerts away from the desk: keeping channels, and sending what waits for them."""

import logging
import os
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from coffeewidget.core.channels import Channel
from coffeewidget.core.errors import BadInput, CoffeeWidgetError, KeyringUnavailable, StorageError
from coffeewidget.core.system.threads import in_thread
from coffeewidget.core.text import one_line
from coffeewidget.desktop import channels
from coffeewidget.engine.services import Services
from coffeewidget.store.channels import Message

Send = Callable[[str, str, str], Awaitable[None]]

FIRST_RETRY = timedelta(minutes=1)
LONGEST_RETRY = timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=1)

log = logging.getLogger(__name__)


class ChannelSender:
    def __init__(self, services: Services, send: Send = channels.send) -> None:
        self._services = services
        self._channels = services.store.channels
        self._send = send

    async def add(self, address: str, label: str = "") -> Channel:
        service = await in_thread(lambda: channels.describe(address.strip()))
        secret_name = f"channel-{os.urandom(8).hex()}"
        await in_thread(lambda: self._services.secrets.set(secret_name, address.strip()))
        return self._channels.add(one_line(label) or service, secret_name)

    async def remove(self, channel_id: int) -> None:
        channel = self._channel(channel_id)
        self._channels.remove(channel_id)
        try:
            await in_thread(lambda: self._services.secrets.delete(channel.secret_name))
        except KeyringUnavailable as error:
            log.warning("The address of %s stays in the keyring: %s", channel.label, error)

    async def test(self, channel_id: int) -> None:
        await self._try(self._channel(channel_id), "coffeewidget", "Alerts will arrive here.")

    def has_work(self) -> bool:
        now = self._services.clock()
        oldest = (self._channels.oldest(channel.id) for channel in self._channels.all())
        return any(message and _is_due(message, now) for message in oldest)

    async def send_waiting(self) -> None:
        """In order for each channel, so that one which is down holds up only itself."""
        for channel in self._channels.all():
            while message := self._channels.oldest(channel.id):
                now = self._services.clock()
                if not _is_due(message, now):
                    break
                if now - message.queued_at > GIVE_UP_AFTER:
                    log.warning("An alert for %s is a day old, and is given up", channel.label)
                    self._channels.finish(message)
                    continue
                try:
                    await self._try(channel, message.title, message.body)
                except StorageError:
                    raise
                except CoffeeWidgetError:
                    wait = min(FIRST_RETRY * 2 ** min(message.attempts, 10), LONGEST_RETRY)
                    self._channels.postpone(message, now + wait)
                    break
                self._channels.finish(message)

    async def _try(self, channel: Channel, title: str, body: str) -> None:
        try:
            # A locked keyring may sit on a question to the user.
            address = await in_thread(lambda: self._services.secrets.get(channel.secret_name))
            if not address:
                raise KeyringUnavailable("Its address is gone from the keyring; add it again.")
            await self._send(address, title, body)
        except CoffeeWidgetError as error:
            log.warning("Sending to %s failed: %s", channel.label, error)
            self._channels.set_error(channel.id, str(error))
            raise
        self._channels.set_error(channel.id, None)

    def _channel(self, channel_id: int) -> Channel:
        for channel in self._channels.all():
            if channel.id == channel_id:
                return channel
        raise BadInput(f"There is no channel {channel_id}.")


def _is_due(message: Message, now: datetime) -> bool:
    """A try further off than any retry means that the clock was set back."""
    return not now < message.next_try <= now + LONGEST_RETRY
