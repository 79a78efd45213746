"""What all visits share: the transport, the resolver and each site's queue."""

import random
from urllib.parse import quote

from coffeewidget import __version__
from coffeewidget.core.clock import Clock
from coffeewidget.core.replies import HostMemory
from coffeewidget.core.text import one_line
from coffeewidget.net.libraries import httpx
from coffeewidget.net.pacing import Gate, Sleep
from coffeewidget.net.proxies import proxy_for
from coffeewidget.net.resolver import Lookup, Resolver, system_lookup
from coffeewidget.net.targets import Target
from coffeewidget.net.transport import SystemTransport

MAX_CONTACT = 120


class Network:
    def __init__(
        self,
        memory: HostMemory,
        clock: Clock,
        sleep: Sleep,
        rng: random.Random,
        transport: httpx.AsyncBaseTransport | None,
        lookup: Lookup | None,
    ) -> None:
        self.memory = memory
        self.clock = clock
        self.sleep = sleep
        self.rng = rng
        resolver = Resolver(lookup or system_lookup)
        self.transport = transport or SystemTransport(resolver.for_connection)
        # A transport from outside may not use the system's names, so it brings its own lookup.
        self.lookup = resolver.for_guard if lookup or not transport else None
        self._uses_proxies = transport is None
        self._gates: dict[str, Gate] = {}

    def gate(self, name: str) -> Gate:
        if name not in self._gates:
            self._gates[name] = Gate(self.sleep)
        return self._gates[name]

    def proxied(self, target: Target) -> bool:
        url = target.url
        return self._uses_proxies and proxy_for(url.scheme, target.host, url.port) is not None


def user_agent(contact: str) -> str:
    """A header is ASCII, and its comment ends at a bracket: the rest is percent-encoded."""
    comment = quote(one_line(contact)[:MAX_CONTACT], safe=" @:/+?=&#%,;<>!'*")
    return f"coffeewidget/{__version__}" + (f" (+{comment})" if comment else "")
