"""One request and its answer, within the limits of time and size."""

import asyncio
import time
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace

from coffeewidget.core.errors import TooLarge
from coffeewidget.net.bodies import Body
from coffeewidget.net.failures import broke_off
from coffeewidget.net.libraries import httpx
from coffeewidget.net.targets import Target

CONNECT_S = 5.0
READ_S = 15.0
DEADLINE_S = 60.0
BLOCK_PAGE_BYTES = 200_000
REDIRECTS = frozenset({301, 302, 303, 307, 308})


@dataclass(slots=True)
class Tally:
    requests: int = 0
    bytes: int = 0  # of bodies, as sent


@dataclass(frozen=True, slots=True)
class Ask:
    headers: Mapping[str, str]
    max_bytes: int
    truncate: bool = False  # keep the start of a body that is too large, instead of failing
    content: bytes | None = None  # makes it a POST
    patience_s: float | None = None  # for a service that thinks before it answers


@dataclass(frozen=True, slots=True)
class Answer:
    target: Target
    status: int
    headers: dict[str, str]
    cookies: list[str]
    body: bytes
    seconds: float
    packed: bytes | None = None  # the body as it was sent, where that can be kept


async def exchange(
    transport: httpx.AsyncBaseTransport, target: Target, ask: Ask, tally: Tally
) -> Answer:
    read_s = ask.patience_s or READ_S
    request = httpx.Request(
        "GET" if ask.content is None else "POST",
        target.url,
        headers=[(name.encode(), value.encode("latin-1")) for name, value in ask.headers.items()],
        content=ask.content,
        extensions={"timeout": {"connect": CONNECT_S, "read": read_s, "write": READ_S}},
    )
    started = time.monotonic()
    tally.requests += 1
    async with asyncio.timeout(ask.patience_s or DEADLINE_S):
        response = await transport.handle_async_request(request)
        try:
            response.headers.encoding = "latin-1"  # Any bytes survive, to be sent back as they are.
            body, packed = await _read(response, target, ask, tally)
        finally:
            await response.aclose()
    headers = {name: value for name, value in response.headers.items() if name != "set-cookie"}
    cookies = response.headers.get_list("set-cookie")
    seconds = time.monotonic() - started
    return Answer(target, response.status_code, headers, cookies, body, seconds, packed)


async def _read(
    response: httpx.Response, target: Target, ask: Ask, tally: Tally
) -> tuple[bytes, bytes | None]:
    status, headers = response.status_code, response.headers
    if status == 503 and "retry-after" not in headers:
        # Some shops send their block page so; its start is enough to tell.
        ask = replace(ask, max_bytes=BLOCK_PAGE_BYTES, truncate=True)
    elif status == 429 or status >= 500:
        return b"", None  # The head says it all, and must count even if the body would fail.
    bodiless = status == 304 or status in REDIRECTS  # Read only so that the connection is reused.
    truncate = ask.truncate or bodiless
    declared = headers.get("content-length", "")
    if not truncate and declared.isdecimal() and float(declared) > ask.max_bytes:
        raise too_large(target.site, ask.max_bytes)
    body = Body("" if bodiless else headers.get("content-encoding", ""), ask.max_bytes)
    assert isinstance(response.stream, httpx.AsyncByteStream)
    try:
        async for chunk in response.stream:
            tally.bytes += len(chunk)
            body.feed(chunk)
            if body.overflowed:
                if truncate:
                    break
                raise too_large(target.site, ask.max_bytes)
        return body.finish(), body.packed()
    except zlib.error:
        raise broke_off(target.site) from None


def too_large(site: str, limit: int) -> TooLarge:
    return TooLarge(
        f"A reply from {site} is larger than the limit of {limit / 1_000_000:g} MB; "
        "follow a smaller part of the shop instead."
    )
