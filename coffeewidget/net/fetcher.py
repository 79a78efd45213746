"""The one way out to the network. The HTTP libraries are imported at the first visit."""

import asyncio
import random
from dataclasses import dataclass
from typing import TYPE_CHECKING

from coffeewidget.core.clock import Clock
from coffeewidget.core.replies import HostMemory, ReplyArchive
from coffeewidget.core.sources import MAX_CONCURRENCY
from coffeewidget.net.pacing import Sleep
from coffeewidget.net.visit import CacheUse, Visit

if TYPE_CHECKING:
    import httpx

    from coffeewidget.net.network import Network
    from coffeewidget.net.resolver import Lookup


@dataclass(frozen=True)
class Manners:
    contact: str = ""  # goes into the User-Agent
    retries: int = 5
    gap_s: float = 0.25


class Fetcher:
    """One for each process, on one asyncio loop."""

    def __init__(
        self,
        memory: HostMemory,
        clock: Clock,
        manners: Manners = Manners(),
        *,
        transport: "httpx.AsyncBaseTransport | None" = None,
        lookup: "Lookup | None" = None,
        sleep: Sleep = asyncio.sleep,
        rng: random.Random | None = None,
    ) -> None:
        self.manners = manners
        self._parts = memory, clock, sleep, rng or random.Random(), transport, lookup
        self._network: Network | None = None

    def visit(
        self,
        home: str,
        *,
        archive: ReplyArchive | None = None,
        cache: CacheUse = CacheUse.REVALIDATE,
        obey_robots: bool = True,
        concurrency: int = 1,
        retries: int | None = None,
    ) -> Visit:
        """Only if `home`, which the user typed, is private may the visit go anywhere private."""
        from coffeewidget.net.courier import Courier
        from coffeewidget.net.downloads import Downloads
        from coffeewidget.net.network import Network, user_agent

        self._network = self._network or Network(*self._parts)
        courier = Courier(
            self._network,
            home,
            user_agent(self.manners.contact),
            self.manners.gap_s,
            self.manners.retries if retries is None else retries,
            min(max(concurrency, 1), MAX_CONCURRENCY),
        )
        return Visit(Downloads(courier, archive, cache, obey_robots))

    async def aclose(self) -> None:
        if self._network:
            await self._network.transport.aclose()
