"""Tells a computer with no network from a shop that is down, without sending anything."""

import errno
import sys
from pathlib import Path

from coffeewidget.net.private import is_private

NO_NETWORK = frozenset({errno.ENETDOWN, errno.ENETUNREACH})


def explained(error: OSError, host: str) -> OSError:
    """A failure to look up or connect, with an errno in NO_NETWORK only if we are offline."""
    if not is_private(host) and not has_network():
        return OSError(errno.ENETDOWN, "There is no network")
    if error.errno in NO_NETWORK:  # A shop on IPv6 only, say: that must not pass in silence.
        return OSError(errno.EHOSTUNREACH, "There is no route to the host")
    return error


def has_network() -> bool:
    """True when in doubt."""
    if sys.platform == "win32":
        import ctypes

        flags = ctypes.c_ulong()
        return bool(ctypes.windll.wininet.InternetGetConnectedState(ctypes.byref(flags), 0))
    else:  # noqa: RET505  (mypy skips the other platform's branch only in this form)
        return has_default_route(Path("/proc/net"))


def has_default_route(tables: Path) -> bool:
    def rows(name: str) -> list[list[str]]:
        return [line.split() for line in (tables / name).read_text(encoding="ascii").splitlines()]

    try:
        # A VPN may cover the default route with halves, the first of which also starts at zero.
        if any(row[1:2] == ["00000000"] for row in rows("route")):
            return True
        return (tables / "ipv6_route").exists() and any(
            row[:1] == ["0" * 32] and row[-1] != "lo" for row in rows("ipv6_route")
        )
    except (OSError, ValueError):
        return True
