"""The HTTP transport: the one part to replace if a shop will not talk to this one."""

import asyncio
import ssl
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

from coffeewidget.net.libraries import httpcore, httpx
from coffeewidget.net.proxies import proxy_for
from coffeewidget.net.resolver import Lookup
from coffeewidget.net.sockets import Sockets

IDLE_S = 12.0

_Origin = tuple[str, str, int | None]


@dataclass(slots=True)
class _Pool:
    connections: httpcore.AsyncConnectionPool
    users: int = 0
    timer: asyncio.TimerHandle | None = None


class SystemTransport(httpx.AsyncBaseTransport):
    """HTTP/1.1 and HTTP/2 with the system's proxy and certificates.

    Each origin has its own pool, which is closed when idle: between checks nothing is open, and
    a changed proxy setting takes effect by itself.
    """

    def __init__(self, lookup: Lookup) -> None:
        self._sockets = Sockets(lookup)
        self._pools: dict[_Origin, _Pool] = {}
        self._closing: set[asyncio.Task[None]] = set()

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        url = request.url
        origin = url.scheme, url.raw_host.decode("ascii"), url.port
        pool = self._borrow(origin)
        try:
            with _as_httpx_errors():
                response = await pool.connections.handle_async_request(_for_httpcore(request))
        except BaseException:
            self._give_back(origin, pool, sound=False)
            raise
        body = _Body(response, lambda sound: self._give_back(origin, pool, sound))
        return httpx.Response(
            response.status, headers=response.headers, stream=body, extensions=response.extensions
        )

    async def aclose(self) -> None:
        for origin in list(self._pools):
            self._retire(origin)
        await asyncio.gather(*self._closing)

    def _borrow(self, origin: _Origin) -> _Pool:
        if origin not in self._pools:
            self._pools[origin] = _Pool(self._connections(origin))
        pool = self._pools[origin]
        pool.users += 1
        if pool.timer:
            pool.timer.cancel()
        return pool

    def _give_back(self, origin: _Origin, pool: _Pool, sound: bool) -> None:
        """httpcore never frees a connection whose request was cancelled at the wrong moment."""
        pool.users -= 1
        in_use = self._pools.get(origin) is pool
        if in_use and not sound:
            self._retire(origin)
        elif in_use and not pool.users:
            pool.timer = asyncio.get_running_loop().call_later(IDLE_S, self._retire, origin)
        elif not pool.users:
            self._close(pool)

    def _retire(self, origin: _Origin) -> None:
        """It takes no more requests, and closes after those under way."""
        pool = self._pools.pop(origin)
        if pool.timer:
            pool.timer.cancel()
        if not pool.users:
            self._close(pool)

    def _close(self, pool: _Pool) -> None:
        task = asyncio.create_task(pool.connections.aclose())
        self._closing.add(task)
        task.add_done_callback(self._closing.discard)

    def _connections(self, origin: _Origin) -> httpcore.AsyncConnectionPool:
        proxy = proxy_for(*origin)
        return httpcore.AsyncConnectionPool(
            ssl_context=self._tls if origin[0] == "https" else None,
            proxy=self._proxy(proxy) if proxy else None,
            keepalive_expiry=IDLE_S,
            http2=True,
            network_backend=self._sockets,
        )

    def _proxy(self, address: str) -> httpcore.Proxy:
        try:
            url = httpx.URL(address)
        except (httpx.InvalidURL, ValueError):
            raise httpx.UnsupportedProtocol("unreadable proxy address") from None
        if url.scheme not in ("http", "https") or not url.raw_host:
            raise httpx.UnsupportedProtocol("not an HTTP proxy")
        user, _, password = url.userinfo.decode("ascii").partition(":")
        return httpcore.Proxy(
            httpcore.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=b"/"),
            auth=(unquote(user).encode(), unquote(password).encode()) if user else None,
            # A context of its own, since the shops' offers HTTP/2.
            ssl_context=_system_tls() if url.scheme == "https" else None,
        )

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return _system_tls()


def _system_tls() -> ssl.SSLContext:
    # On Linux truststore would read this same file again for every connection.
    if sys.platform == "linux" and ssl.get_default_verify_paths().cafile:
        return ssl.create_default_context()
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _for_httpcore(request: httpx.Request) -> httpcore.Request:
    url = request.url
    return httpcore.Request(
        request.method,
        httpcore.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path),
        headers=request.headers.raw,
        content=request.content,
        extensions=request.extensions,
    )


class _Body(httpx.AsyncByteStream):
    def __init__(self, response: httpcore.Response, on_close: Callable[[bool], None]) -> None:
        self._response = response
        self._on_close = on_close
        self._read_to_end = False

    async def __aiter__(self) -> AsyncIterator[bytes]:
        with _as_httpx_errors():
            async for chunk in self._response.aiter_stream():
                yield chunk
        self._read_to_end = True

    async def aclose(self) -> None:
        sound = False
        try:
            with _as_httpx_errors():
                await self._response.aclose()
            sound = self._read_to_end
        finally:
            self._on_close(sound)


@contextmanager
def _as_httpx_errors() -> Iterator[None]:
    try:
        yield
    except OSError:
        raise
    except httpcore.ProxyError as error:
        raise httpx.ProxyError(str(error)) from error
    except Exception as error:  # httpcore lets some of h2's own errors through.
        raise httpx.RemoteProtocolError(type(error).__name__) from error
