"""asyncio connections for httpcore. Its own look names up in a way that cannot be cancelled."""

import asyncio
import ssl
from collections.abc import Iterable
from typing import Any

from coffeewidget.net.connectivity import explained
from coffeewidget.net.libraries import httpcore
from coffeewidget.net.private import literal_address
from coffeewidget.net.resolver import Lookup

MAX_ADDRESSES = 4


class Sockets(httpcore.AsyncNetworkBackend):
    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup

    async def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[Any] | None = None,
    ) -> httpcore.AsyncNetworkStream:
        if literal := literal_address(host):
            addresses = [host if ":" in host else str(literal)]
        else:
            addresses = _in_order(await self._lookup(host))
        share_s = timeout and timeout / min(len(addresses), 2)
        errors: list[OSError] = []
        try:
            async with asyncio.timeout(timeout):
                for address in addresses:
                    try:
                        async with asyncio.timeout(share_s):
                            return _Stream(*await asyncio.open_connection(address, port))
                    except OSError as error:
                        errors.append(error)
        except TimeoutError as error:
            errors.append(error)
        raise explained(errors[0], host)


def _in_order(addresses: Iterable[str]) -> list[str]:
    """IPv4 first: broken IPv6 hangs, whereas missing IPv4 fails at once."""
    ordered = sorted(addresses, key=lambda address: ":" in address)
    return ordered if len(ordered) <= MAX_ADDRESSES else ordered[: MAX_ADDRESSES - 1] + ordered[-1:]


class _Stream(httpcore.AsyncNetworkStream):
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self._socket = writer.transport

    async def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        async with asyncio.timeout(timeout):
            return await self._reader.read(max_bytes)

    async def write(self, buffer: bytes, timeout: float | None = None) -> None:
        if buffer:
            self._writer.write(buffer)
            async with asyncio.timeout(timeout):
                await self._writer.drain()

    async def start_tls(
        self,
        ssl_context: ssl.SSLContext,
        server_hostname: str | None = None,
        timeout: float | None = None,
    ) -> httpcore.AsyncNetworkStream:
        try:
            async with asyncio.timeout(timeout):
                await self._writer.start_tls(ssl_context, server_hostname=server_hostname)
        except BaseException:
            self._socket.abort()
            raise
        return self

    async def aclose(self) -> None:
        # Not a polite close, which would wait for the server's.
        self._writer.close()
        self._socket.abort()
        await asyncio.sleep(0)

    def get_extra_info(self, info: str) -> Any:
        if info == "is_readable":  # Asked of an idle connection: has the server hung up?
            return self._reader.at_eof() or self._socket.is_closing()
        return self._writer.get_extra_info(info) if info == "ssl_object" else None
