"""Keeps a public shop's links and redirects away from private addresses."""

import asyncio
from collections.abc import Callable

from coffeewidget.core.errors import BadInput, UnsafeAddress
from coffeewidget.net.private import is_private, literal_address
from coffeewidget.net.resolver import Lookup
from coffeewidget.net.targets import Target

PROXIED_LOOKUP_S = 1.0


class Guard:
    """For one visit. `home` is what the user typed; if that is private, nothing is refused."""

    def __init__(self, home: str, lookup: Lookup | None, proxied: Callable[[Target], bool]) -> None:
        self._lookup = lookup
        self._proxied = proxied
        self._left_to_proxy: set[str] = set()
        self._home_is_private: bool | None = None
        try:
            self._home = Target.of(home if "://" in home else f"https://{home}")
        except BadInput:
            self._home_is_private = False

    async def check(self, target: Target) -> None:
        """Raises UnsafeAddress, or the OSError of a failed name lookup."""
        if self._home_is_private is None:
            try:
                self._home_is_private = await self.is_private(self._home)
            except OSError:
                if target.host == self._home.host:
                    raise
                self._home_is_private = False
        if not self._home_is_private and await self.is_private(target):
            raise UnsafeAddress(
                f"The shop points at {target.site}, a private address, which is not followed."
            )

    async def is_private(self, target: Target) -> bool:
        host = target.host
        if is_private(host):
            return True
        if not self._lookup or literal_address(host) or host in self._left_to_proxy:
            return False
        if not self._proxied(target):
            return any(map(is_private, await self._lookup(host)))
        # Behind a proxy, public names often do not resolve here at all.
        try:
            async with asyncio.timeout(PROXIED_LOOKUP_S):
                return any(map(is_private, await self._lookup(host)))
        except OSError:
            self._left_to_proxy.add(host)
            return False
