"""Name lookups that can be abandoned at once."""

import asyncio
import socket
import time
from collections.abc import Awaitable, Callable, Sequence

from coffeewidget.core.threads import in_thread
from coffeewidget.net.connectivity import explained
from coffeewidget.net.private import is_loopback

Lookup = Callable[[str], Awaitable[Sequence[str]]]

LOOKUP_TIMEOUT_S = 10.0
FRESH_S = 60.0


class Resolver:
    """Remembers answers briefly, so that a connection goes to the addresses that the guard saw."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._answers: dict[str, tuple[float, Sequence[str]]] = {}

    async def for_guard(self, host: str) -> Sequence[str]:
        return await self._addresses(host, FRESH_S)

    async def for_connection(self, host: str) -> Sequence[str]:
        return await self._addresses(host, 2 * FRESH_S)

    async def _addresses(self, host: str, max_age_s: float) -> Sequence[str]:
        now = time.monotonic()
        if (answer := self._answers.get(host)) and now - answer[0] < max_age_s:
            return answer[1]
        addresses = await self._lookup(host)
        self._answers = {
            name: answer for name, answer in self._answers.items() if now - answer[0] < 2 * FRESH_S
        }
        self._answers[host] = now, addresses
        return addresses


async def system_lookup(host: str) -> Sequence[str]:
    if host == "localhost" or (host.endswith(".localhost") and is_loopback(host)):
        return ["127.0.0.1", "::1"]
    try:
        async with asyncio.timeout(LOOKUP_TIMEOUT_S):
            outcome = await in_thread(lambda: _blocking_lookup(host))
    except TimeoutError:
        outcome = socket.gaierror(socket.EAI_AGAIN, "The lookup timed out")
    if isinstance(outcome, OSError):
        raise explained(outcome, host)
    return outcome


def _blocking_lookup(host: str) -> list[str] | OSError:
    try:
        found = socket.getaddrinfo(host.encode("ascii"), None, type=socket.SOCK_STREAM)
    except OSError as error:
        return error
    except ValueError:
        return socket.gaierror(socket.EAI_NONAME, "Not a host name")
    return list(dict.fromkeys(str(entry[4][0]) for entry in found))
