"""One request and its response, within the limits of time and size."""

import asyncio
import time
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import h2.exceptions
import httpx

from coffeewidget.core.errors import TooLarge
from coffeewidget.net.bodies import Body
from coffeewidget.net.client import HttpClient
from coffeewidget.net.failures import broke_off
from coffeewidget.net.targets import Target

CONNECT_S = 5.0
READ_S = 15.0
DEADLINE_S = 60.0
BLOCK_PAGE_BYTES = 200_000
REDIRECTS = frozenset({301, 302, 303, 307, 308})


@dataclass(slots=True)
class Traffic:
    requests: int = 0
    bytes: int = 0  # of bodies, as sent


@dataclass(frozen=True, slots=True)
class RawRequest:
    headers: Mapping[str, str]
    max_bytes: int
    truncate: bool = False  # keep the start of a body that is too large, instead of failing
    content: bytes | None = None  # makes it a POST
    patience_s: float | None = None  # for a service that thinks before it answers


@dataclass(frozen=True, slots=True, kw_only=True)
class RawResponse:
    target: Target
    status: int
    headers: dict[str, str]
    cookies: list[str]
    body: bytes
    seconds: float
    packed: bytes | None  # the body as it was sent, where that can be kept


async def exchange(
    client: HttpClient,
    target: Target,
    addresses: Sequence[str],
    request: RawRequest,
    traffic: Traffic,
) -> RawResponse:
    started = time.monotonic()
    traffic.requests += 1
    try:
        async with (
            asyncio.timeout(request.patience_s or DEADLINE_S),
            client.stream(target, _for_httpx(target, request), addresses) as response,
        ):
            response.headers.encoding = "latin-1"  # Any bytes survive, to be sent back as they are.
            body, packed = await _read(response, target, request, traffic)
    except (zlib.error, h2.exceptions.H2Error):  # httpcore lets some of h2's own errors through.
        raise broke_off(target.site) from None
    return RawResponse(
        target=target,
        status=response.status_code,
        headers={name: value for name, value in response.headers.items() if name != "set-cookie"},
        cookies=response.headers.get_list("set-cookie"),
        body=body,
        seconds=time.monotonic() - started,
        packed=packed,
    )


def _for_httpx(target: Target, request: RawRequest) -> httpx.Request:
    timeout = httpx.Timeout(READ_S, connect=CONNECT_S, read=request.patience_s or READ_S)
    return httpx.Request(
        "GET" if request.content is None else "POST",
        target.url,
        headers=[(k.encode(), v.encode("latin-1")) for k, v in request.headers.items()],
        content=request.content,
        extensions={"timeout": timeout.as_dict()},
    )


async def _read(
    response: httpx.Response, target: Target, request: RawRequest, traffic: Traffic
) -> tuple[bytes, bytes | None]:
    status = response.status_code
    headers = response.headers
    if status == 503 and "retry-after" not in headers:
        # Some shops send their block page so; its start is enough to tell.
        request = replace(request, max_bytes=BLOCK_PAGE_BYTES, truncate=True)
    elif status == 429 or status >= 500:
        return b"", None  # The head says it all, and must count even if the body would fail.
    bodiless = status == 304 or status in REDIRECTS  # Read only so that the connection is reused.
    truncate = request.truncate or bodiless
    declared = headers.get("content-length", "")
    if not truncate and declared.isdecimal() and float(declared) > request.max_bytes:
        raise _too_large(target.site, request.max_bytes)
    body = Body("" if bodiless else headers.get("content-encoding", ""), request.max_bytes)
    assert isinstance(response.stream, httpx.AsyncByteStream)
    async for chunk in response.stream:
        traffic.bytes += len(chunk)
        body.feed(chunk)
        if body.overflowed:
            if truncate:
                break
            raise _too_large(target.site, request.max_bytes)
    return body.finish(), body.packed()


def _too_large(site: str, limit: int) -> TooLarge:
    return TooLarge(
        f"A reply from {site} is larger than the limit of {limit / 1_000_000:g} MB; "
        "follow a smaller part of the shop instead."
    )
