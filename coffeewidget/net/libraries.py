"""httpx and httpcore, imported without the parts that cost more than a whole check."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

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
with _without("httpx._main", "httpcore._sync.http2", "httpcore._async.http2"):
    import httpcore
    import httpx
