"""What is remembered about the hosts that we visit, and the interface through which it is kept."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Protocol

from msgspec import Struct

# Shopify publishes no limit. Reports put what it bears for good at one request in 1 to 30 seconds.
SHOPIFY_GAP_S = 10.0


class RobotsCopy(Struct, frozen=True):
    origin: str
    text: str
    fetched_at: datetime


class HostWait(Struct, frozen=True):
    key: str  # a host with its port, or one address
    until: datetime
    strikes: int


@dataclass(frozen=True, slots=True)
class HostTraits:
    site: str
    on_shopify: bool = False
    gap_s: float = 0.0  # the least between two requests, learnt from its refusals


@dataclass(slots=True, kw_only=True)
class ShopifyState:
    """Of the queue for all Shopify traffic. Times are seconds since 1970."""

    saved_at: float = 0
    spent_until: float = 0  # when the requests made so far are all paid for
    reserved_until: float = 0  # for a request that the user asked for, in any process
    paused_until: float = 0
    retry_after: float = 0  # the part of the pause that Shopify asked for
    probing_until: float = 0
    refusals: int = 0  # pauses in a row
    has_answered: bool = False

    def after_clock_set_back(self, now: float) -> "ShopifyState":
        """Every wait keeps the length that it had."""
        step = self.saved_at - now
        return replace(
            self,
            saved_at=now,
            spent_until=self.spent_until - step,
            reserved_until=self.reserved_until - step,
            paused_until=self.paused_until - step,
            retry_after=self.retry_after - step,
            probing_until=self.probing_until - step,
        )


class HostMemory(Protocol):
    """Outlives the process, and is shared with any other that runs beside it."""

    def transaction(self) -> AbstractContextManager[None]: ...
    def robots(self, origin: str) -> RobotsCopy | None: ...
    def save_robots(self, copy: RobotsCopy) -> None: ...
    def wait(self, key: str) -> HostWait | None: ...
    def save_wait(self, wait: HostWait) -> None: ...
    def clear_wait(self, key: str) -> None: ...
    def traits(self, site: str) -> HostTraits | None: ...
    def save_traits(self, traits: HostTraits) -> None: ...
    def shopify(self) -> ShopifyState: ...
    def save_shopify(self, state: ShopifyState) -> None: ...
