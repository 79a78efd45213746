"""Tells which of a visit's requests go to Shopify, and puts those through its queue."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from ipaddress import ip_address, ip_network

from coffeewidget.core.hosts import HostTraits
from coffeewidget.net.exchange import RawResponse
from coffeewidget.net.limits import SiteLimits, retry_after_s
from coffeewidget.net.network import Network
from coffeewidget.net.targets import Target

# Shopify has its shops point their domains at 23.227.38.65 and 2620:127:f00f:5::.
NETWORKS = (ip_network("23.227.38.0/24"), ip_network("2620:127:f00f::/48"))
# Enough to add a shop. A longer visit goes to the back of the line, so that it holds up no other.
TURNS_IN_A_ROW = 3


class Urgency(Enum):
    ASKED = auto()  # by the user, just now
    ROUTINE = auto()
    OUTSIDE_QUEUE = auto()  # it must not wait there, and raises NeedsShopifyQueue instead


class NeedsShopifyQueue(Exception):
    """No failure of the shop: the visit is to be made again, with the other Shopify shops."""


class _Turn(Enum):
    NONE = auto()
    TAKEN = auto()
    PROBE = auto()  # the first after a pause, for whose outcome all others wait


class ShopifyTraffic:
    """For one visit."""

    def __init__(
        self, network: Network, limits: SiteLimits, home: Target | None, urgency: Urgency
    ) -> None:
        self._queue = network.shopify
        self._memory = network.memory
        self._clock = network.clock
        self._limits = limits
        self._home_site = home.site if home else None
        self._urgency = urgency
        self._ticket = self._queue.ticket(routine=urgency is not Urgency.ASKED)
        self._turns_on_ticket = 0
        self._expected: set[str] = set()
        # For each request to a site that may yet prove to be Shopify's: was it answered?
        self._uncharged: dict[str, list[bool]] = {}
        self.requests = 0  # those that every check would make again, so not for robots.txt

    @property
    def home_is_on_shopify(self) -> bool:
        return bool(self._home_site and self._is_on_shopify(self._home_site))

    def expect(self, site: str) -> None:
        """The site is on Shopify, whatever its headers say."""
        if site not in self._expected:
            self._expected.add(site)
            self._remember(site, on_shopify=True)

    async def send(
        self, target: Target, addresses: Sequence[str], send: Callable[[], Awaitable[RawResponse]]
    ) -> RawResponse:
        """Raises RateLimited in place of Shopify's 429, and during the pause that follows one."""
        if _is_cdn(target):
            return await send()
        if _is_shopifys_address(target, addresses):
            self.expect(target.site)
        turn = await self._take_turn(target.site)
        try:
            response = await send()
            self._learn_platform(response)
            if self._is_on_shopify(target.site):
                if turn is _Turn.NONE:
                    self._queue.charge(1)
                self._report(response)
            else:
                self._uncharged.setdefault(target.site, []).append(_is_an_answer(response))
            return response
        finally:
            if turn is _Turn.PROBE:
                self._queue.end_probe()
            if turn is not _Turn.NONE and not self._is_on_shopify(target.site):
                self._queue.charge(-1)

    async def _take_turn(self, site: str) -> _Turn:
        on_shopify = self._is_on_shopify(site)
        if on_shopify and self._urgency is Urgency.OUTSIDE_QUEUE:
            raise NeedsShopifyQueue
        if not on_shopify:
            if site != self._home_site or self._memory.traits(site):
                return _Turn.NONE
            if self._queue.borrow_turn():  # Its first reply will show its platform.
                return _Turn.TAKEN
        if self._turns_on_ticket == TURNS_IN_A_ROW:
            self._ticket = self._queue.ticket(routine=self._ticket.routine)
            self._turns_on_ticket = 0
        self._turns_on_ticket += 1
        await self._queue.take_turn(self._ticket)
        return _Turn.PROBE if self._queue.is_refusing else _Turn.TAKEN

    def _report(self, response: RawResponse) -> None:
        target = response.target
        self.requests += not target.is_robots_txt
        if response.status == 429:
            others_are_served = not self._queue.is_refusing
            pause = self._queue.refused(retry_after_s(response.headers, self._clock()))
            own_wait = self._limits.refused_by_shopify(target.site, alone=others_are_served)
            raise own_wait if own_wait and own_wait.until > pause.until else pause
        if _is_an_answer(response):
            self._queue.answered()

    def _learn_platform(self, response: RawResponse) -> None:
        target = response.target
        if _is_from_shopify(response):
            self._remember(target.site, on_shopify=True)
        elif target.site not in self._expected:
            is_first_reply = target.site == self._home_site and not self._memory.traits(target.site)
            has_left = response.status == 200 and not target.is_robots_txt
            if is_first_reply or (has_left and self._is_on_shopify(target.site)):
                self._remember(target.site, on_shopify=False)

    def _remember(self, site: str, *, on_shopify: bool) -> None:
        traits = self._memory.traits(site)
        if traits is None or traits.on_shopify != on_shopify:
            self._memory.save_traits(replace(traits or HostTraits(site), on_shopify=on_shopify))
        if on_shopify and (answers := self._uncharged.pop(site, None)):
            self._queue.charge(len(answers))
            if answers[-1]:
                self._queue.answered()

    def _is_on_shopify(self, site: str) -> bool:
        if site in self._expected:
            return True
        traits = self._memory.traits(site)
        return traits is not None and traits.on_shopify


def _is_an_answer(response: RawResponse) -> bool:
    """Shopify's cache serves robots.txt also to those whom it refuses."""
    return response.status < 500 and response.status != 429 and not response.target.is_robots_txt


def _is_cdn(target: Target) -> bool:
    """Pictures come from there, under its own name or the shop's, and are not counted."""
    return target.host == "cdn.shopify.com" or target.url.path.startswith("/cdn/")


def _is_shopifys_address(target: Target, addresses: Sequence[str]) -> bool:
    return target.host.endswith(".myshopify.com") or any(
        ip_address(address) in network for address in addresses for network in NETWORKS
    )


def _is_from_shopify(response: RawResponse) -> bool:
    headers = response.headers
    return (
        "shopify" in headers.get("powered-by", "").lower()
        or "x-shopid" in headers
        # A refusal comes from in front of the shop. Its body is that of any Envoy proxy.
        or (response.status == 429 and "x-dc" in headers)
    )
