"""Alerts away from the desk: keeping channels, and sending what waits for them."""

import logging
import os
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

from coffeewidget.core.channels import Channel, Push
from coffeewidget.core.errors import BadInput, CoffeeWidgetError, KeyringUnavailable, StorageError
from coffeewidget.core.system.threads import in_thread
from coffeewidget.core.text import one_line
from coffeewidget.desktop.channel_addresses import Topic, topic_of
from coffeewidget.desktop.channels import Courier
from coffeewidget.desktop.push.protocol import AddressGone
from coffeewidget.engine.services import Services
from coffeewidget.store.channels import Waiting

FIRST_RETRY = timedelta(minutes=1)
LONGEST_RETRY = timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=1)
TEST = Push("coffeewidget", "Alerts will arrive here.")

log = logging.getLogger(__name__)


class ChannelSender:
    def __init__(self, services: Services, courier: Callable[[], Courier] = Courier) -> None:
        self._services = services
        self._channels = services.store.channels
        self._courier = courier

    async def add(self, address: str, label: str = "") -> Channel:
        secret_name = f"channel-{os.urandom(8).hex()}"
        service = await self._keep_address(secret_name, address)
        return self._channels.add(one_line(label) or service, secret_name)

    async def change(
        self,
        channel_id: int,
        *,
        label: str | None = None,
        address: str | None = None,
        paused: bool | None = None,
        stars_only: bool | None = None,
    ) -> Channel:
        """What is None stays as it is."""
        if label is not None and not one_line(label):
            raise BadInput("A channel needs a name, such as My phone.")
        if address is not None:
            await self._keep_address(self._channel(channel_id).secret_name, address)
        with self._services.store.transaction():
            channel = self._channel(channel_id)
            if address is not None:
                self._channels.start_over(channel_id, self._services.clock())
                if channel.error:  # It may have been paused for its old address.
                    channel = replace(channel, error=None, paused=False)
            if label is not None:
                channel = replace(channel, label=one_line(label))
            if paused is not None and paused != channel.paused:
                channel = replace(channel, paused=paused, error=None)
            if stars_only is not None:
                channel = replace(channel, stars_only=stars_only)
            self._channels.save(channel)
        return channel

    async def remove(self, channel_id: int) -> None:
        channel = self._channel(channel_id)
        self._channels.remove(channel_id)
        try:
            await in_thread(lambda: self._services.secrets.delete(channel.secret_name))
        except KeyringUnavailable as error:
            log.warning("The address of %s stays in the keyring: %s", channel.label, error)

    async def topic(self, channel_id: int) -> Topic | None:
        """What a phone subscribes to, if the channel is ntfy."""
        return topic_of(await self._address(self._channel(channel_id)))

    async def test(self, channel_id: int) -> None:
        async with self._courier() as courier:
            await self._try(courier, self._channel(channel_id), TEST, 0)

    def has_work(self) -> bool:
        now = self._services.clock()
        tries = (self._channels.next_try(channel.id) for channel in self._channels.all())
        return any(next_try and _is_due(next_try, now) for next_try in tries)

    async def send_waiting(self) -> None:
        """In order for each channel, so that one which is down holds up only itself."""
        async with self._courier() as courier:
            for channel in self._channels.all():
                while waiting := self._channels.oldest(channel.id):
                    if not _is_due(waiting.next_try, self._services.clock()):
                        break
                    await self._send_next_message(courier, channel, waiting)

    async def _send_next_message(
        self, courier: Courier, channel: Channel, waiting: Waiting
    ) -> None:
        if self._services.clock() - waiting.queued_at > GIVE_UP_AFTER:
            log.warning("An alert for %s is a day old, and is given up", channel.label)
            cause = self._channel(channel.id).error or "It waited for a day, and was given up."
            self._channels.set_error(channel.id, cause)
            self._channels.finish(waiting)
            return
        try:
            has_more = await self._try(courier, channel, waiting.push, waiting.sent)
        except StorageError:
            raise
        except CoffeeWidgetError:
            wait = min(FIRST_RETRY * 2 ** min(waiting.attempts, 10), LONGEST_RETRY)
            self._channels.postpone(waiting, self._services.clock() + wait)
            return
        if has_more:
            self._channels.note_sent(waiting)
        else:
            self._channels.finish(waiting)

    async def _try(self, courier: Courier, channel: Channel, push: Push, sent: int) -> bool:
        try:
            has_more = await courier.send(await self._address(channel), push, sent)
        except CoffeeWidgetError as error:
            log.warning("Sending to %s failed: %s", channel.label, error)
            self._channels.set_error(channel.id, str(error))
            if isinstance(error, AddressGone):
                self._channels.save(replace(self._channel(channel.id), paused=True))
            raise
        self._channels.set_error(channel.id, None)
        return has_more

    async def _keep_address(self, secret_name: str, address: str) -> str:
        """Returns the name of its service."""
        async with self._courier() as courier:
            service = await courier.describe(address.strip())
        await in_thread(lambda: self._services.secrets.set(secret_name, address.strip()))
        return service

    async def _address(self, channel: Channel) -> str:
        # A locked keyring may sit on a question to the user.
        address = await in_thread(lambda: self._services.secrets.get(channel.secret_name))
        if not address:
            raise KeyringUnavailable(
                "Its address is gone from the keyring; edit the channel, and enter it again."
            )
        return address

    def _channel(self, channel_id: int) -> Channel:
        for channel in self._channels.all():
            if channel.id == channel_id:
                return channel
        raise BadInput(f"There is no channel {channel_id}.")


def _is_due(next_try: datetime, now: datetime) -> bool:
    """A try further off than any retry means that the clock was set back."""
    return not now < next_try <= now + LONGEST_RETRY
