"""Alerts away from the desk, sent by a child process. Only a pipe carries the secret address."""

import asyncio
from contextlib import suppress
from typing import IO, Self, cast

import msgspec

from coffeewidget.core.channels import Push
from coffeewidget.core.errors import BadInput
from coffeewidget.core.system.threads import in_thread
from coffeewidget.desktop.children import command_for, start_child
from coffeewidget.desktop.program import PUSH_CHILD_OPTION
from coffeewidget.desktop.push.protocol import (
    TIMEOUT_S,
    AddressGone,
    ChannelError,
    Reply,
    Request,
    decode,
    encode,
)

_ERRORS = {kind.code: kind for kind in (BadInput, AddressGone)}


def child_command() -> list[str]:
    return command_for("coffeewidget.desktop.push.child", PUSH_CHILD_OPTION)


def checked(reply: Reply) -> Reply:
    if reply.error:
        raise _ERRORS.get(reply.error_code, ChannelError)(reply.error)
    return reply


class Courier:
    """Starts the child at its first request, and ends it with the `async with` block."""

    def __init__(self, command: list[str] | None = None, timeout_s: float = TIMEOUT_S) -> None:
        self._command = command or child_command()
        self._timeout_s = timeout_s
        self._child: _Child | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._end_child()

    async def describe(self, address: str) -> str:
        """The name of the service. Nothing is sent to it."""
        return (await self._ask(Request(address))).service

    async def send(self, address: str, push: Push, sent: int = 0) -> bool:
        """Sends the next message of those that the push takes. True if more are to come."""
        return (await self._ask(Request(address, push, sent))).has_more

    async def _ask(self, request: Request) -> Reply:
        try:
            async with asyncio.timeout(self._timeout_s):
                child = await self._running_child()
                reply = await in_thread(lambda: child.ask(request))
        except TimeoutError:
            await self._end_child()
            raise ChannelError("The service did not answer in time; try again later.") from None
        if reply is None:
            await self._end_child()
            raise ChannelError(
                "The process that sends alerts ended unexpectedly; "
                "if that goes on, check your antivirus program, or install coffeewidget again."
            )
        return checked(reply)

    async def _running_child(self) -> "_Child":
        if self._child is None:
            try:
                # On a thread, since a virus scanner can hold up a program's start for seconds.
                self._child = await in_thread(lambda: _Child(self._command))
            except OSError as error:
                raise ChannelError(
                    f"The process that sends alerts cannot be started ({error.strerror}); "
                    "exit coffeewidget and start it again."
                ) from None
        return self._child

    async def _end_child(self) -> None:
        if child := self._child:
            self._child = None
            child.process.kill()
            await in_thread(child.close)


class _Child:
    def __init__(self, command: list[str]) -> None:
        self.process = start_child(command)
        self._requests = cast(IO[bytes], self.process.stdin)
        self._replies = cast(IO[bytes], self.process.stdout)

    def ask(self, request: Request) -> Reply | None:
        """None if the child has died."""
        try:
            self._requests.write(encode(request))
            self._requests.flush()
            return decode(self._replies.readline(), Reply)
        except (OSError, ValueError, msgspec.ValidationError):
            return None

    def close(self) -> None:
        self.process.wait()
        self._replies.close()
        with suppress(OSError):  # It tries to write what the child never read.
            self._requests.close()
