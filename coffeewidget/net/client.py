"""Connections: stock httpx transports, with the system's proxy and certificates."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import httpx
import truststore

from coffeewidget.net.connectivity import explained
from coffeewidget.net.failures import system_error
from coffeewidget.net.proxies import proxy_for
from coffeewidget.net.resolver import Lookup, Resolver, system_lookup
from coffeewidget.net.targets import Target

IDLE_S = 12.0
MAX_ADDRESSES = 4


@dataclass(eq=False)
class _Connection:
    """A transport that serves one request at a time, for one origin."""

    origin: str
    transport: httpx.AsyncBaseTransport
    address: str | None  # the IP address to ask in place of the name
    sockets: list[Any] = field(default_factory=list)
    idle_timer: asyncio.TimerHandle | None = None

    async def trace(self, event: str, info: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.complete":
            self.sockets = [info["return_value"]]

    async def close(self) -> None:
        await self.transport.aclose()
        for socket in self.sockets:  # httpcore loses one whose TLS handshake was cancelled.
            await socket.aclose()


class HttpClient:
    """Connects only to the addresses that it is given, so no second lookup can lead elsewhere.

    A connection is closed when idle, so that a changed proxy setting takes effect by itself. It
    is closed after any failure too, since httpcore may never free one that was cancelled.
    """

    def __init__(
        self, transport: httpx.AsyncBaseTransport | None = None, lookup: Lookup | None = None
    ) -> None:
        self._transport = transport
        # A transport from outside may not use the system's names, so it brings its own lookup.
        self.resolver = Resolver(lookup or system_lookup) if lookup or not transport else None
        self._idle: list[_Connection] = []
        self._closing: set[asyncio.Task[None]] = set()

    def proxy_for(self, target: Target) -> str | None:
        if self._transport:
            return None
        return proxy_for(target.url.scheme, target.host, target.url.port)

    @asynccontextmanager
    async def stream(
        self, target: Target, request: httpx.Request, addresses: Sequence[str]
    ) -> AsyncIterator[httpx.Response]:
        """Follows no redirect, sends no cookie of its own, and leaves the body packed."""
        connection, response = await self._open(target, request, addresses)
        try:
            yield response
            await response.aclose()
        except BaseException:
            self._close(connection)
            raise
        self._idle.append(connection)
        loop = asyncio.get_running_loop()
        connection.idle_timer = loop.call_later(IDLE_S, self._close, connection)

    async def aclose(self) -> None:
        for connection in list(self._idle):
            self._close(connection)
        await asyncio.gather(*self._closing)

    async def _open(
        self, target: Target, request: httpx.Request, addresses: Sequence[str]
    ) -> tuple[_Connection, httpx.Response]:
        failures: list[httpx.TransportError] = []
        async for connection in self._ways(target, addresses):
            extensions: dict[str, Any] = {"trace": connection.trace}
            if connection.address:
                request.url = target.url.copy_with(host=connection.address)
                extensions["sni_hostname"] = target.host
            request.extensions = {**request.extensions, **extensions}
            try:
                return connection, await connection.transport.handle_async_request(request)
            except (httpx.ConnectError, httpx.ConnectTimeout) as failure:
                self._close(connection)
                if self._transport or isinstance(system_error(failure), ssl.SSLError):
                    raise
                failures.append(failure)
            except BaseException:
                self._close(connection)
                raise
        timed_out = isinstance(failures[0], httpx.ConnectTimeout)
        cause = TimeoutError() if timed_out else system_error(failures[0]) or OSError()
        raise explained(cause, target.host)

    async def _ways(self, target: Target, addresses: Sequence[str]) -> AsyncIterator[_Connection]:
        """Those to try in turn, each made only when the one before has failed."""
        if idle := next((c for c in self._idle if c.origin == target.origin), None):
            self._take(idle)
            yield idle
        if self._transport:
            yield _Connection(target.origin, self._transport, None)
        elif proxy := self.proxy_for(target):
            for way in await self._proxies(proxy):
                yield _Connection(target.origin, _new_transport(proxy=way), None)
        else:
            for address in _in_order(addresses):
                yield _Connection(target.origin, _new_transport(), address)

    async def _proxies(self, address: str) -> list[httpx.Proxy]:
        try:
            url = httpx.URL(address)
        except (httpx.InvalidURL, ValueError):
            raise httpx.UnsupportedProtocol("unreadable proxy address") from None
        if url.scheme not in ("http", "https") or not url.raw_host:
            raise httpx.UnsupportedProtocol("not an HTTP proxy")
        if url.scheme == "https":  # Its certificate is for its name.
            return [httpx.Proxy(url, ssl_context=_system_tls())]
        # httpx would look the name up on a thread that holds up the program's exit.
        assert self.resolver
        found = await self.resolver.addresses(url.raw_host.decode("ascii"))
        return [httpx.Proxy(url.copy_with(host=host)) for host in _in_order(found)]

    def _take(self, connection: _Connection) -> None:
        if connection in self._idle:
            self._idle.remove(connection)
        if connection.idle_timer:
            connection.idle_timer.cancel()

    def _close(self, connection: _Connection) -> None:
        self._take(connection)
        task = asyncio.create_task(connection.close())
        self._closing.add(task)
        task.add_done_callback(self._closing.discard)


def _new_transport(proxy: httpx.Proxy | None = None) -> httpx.AsyncHTTPTransport:
    return httpx.AsyncHTTPTransport(
        verify=_system_tls(),
        http2=True,
        proxy=proxy,
        limits=httpx.Limits(keepalive_expiry=IDLE_S),
        trust_env=False,
    )


def _system_tls() -> ssl.SSLContext:
    """One for each transport: truststore changes its settings while a thread wraps a connection."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _in_order(addresses: Sequence[str]) -> list[str]:
    """IPv4 first: broken IPv6 hangs, whereas missing IPv4 fails at once."""
    ordered = sorted(addresses, key=lambda address: ":" in address)
    return ordered if len(ordered) <= MAX_ADDRESSES else ordered[: MAX_ADDRESSES - 1] + ordered[-1:]
