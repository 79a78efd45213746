"""httpx and httpcore, imported without the parts that cost more than a whole check."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from types import SimpleNamespace

__all__ = ["httpcore", "httpx"]


@contextmanager
def _without(*modules: str) -> Iterator[None]:
    """Make these modules look absent for a moment. Both libraries treat them as optional."""
    hidden = [name for name in modules if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


# httpx's command line pulls in click, rich and pygments wherever they are installed.
# httpcore imports HTTP/2 again by itself when a server first agrees to it.
with _without("httpx._main", "httpcore._sync.http2", "httpcore._async.http2", "anyio"):
    import httpcore
    import httpcore._synchronization
    import httpx

# With our own sockets, all that httpcore wants of anyio is what asyncio has too. Its shields do
# not hold against asyncio's cancellation in any case, and the fetcher sets no pool time-out.
vars(httpcore._synchronization)["anyio"] = SimpleNamespace(
    Lock=asyncio.Lock,
    Event=asyncio.Event,
    Semaphore=lambda initial_value, max_value: asyncio.BoundedSemaphore(initial_value),
    CancelScope=lambda shield: nullcontext(),
    fail_after=lambda pool_timeout: nullcontext(),
)
