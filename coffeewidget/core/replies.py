"""What is remembered of the network, and the interfaces through which it is kept."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol


@dataclass(frozen=True, slots=True)
class SavedReply:
    """A reply without its body."""

    url: str  # as requested
    final_url: str
    status: int
    headers: Mapping[str, str]  # names in lower case; no cookies
    digest: str  # of the decoded body
    size: int  # of the decoded body
    fetched_at: datetime
    seconds: float


@dataclass(frozen=True, slots=True)
class PackedReply:
    head: SavedReply
    zlib_body: bytes  # with a zlib or a gzip header

    def body(self) -> bytes:
        return zlib.decompress(self.zlib_body, 32 + zlib.MAX_WBITS, self.head.size + 1)


@dataclass(frozen=True, slots=True)
class RobotsCopy:
    origin: str
    text: str
    fetched_at: datetime


@dataclass(frozen=True, slots=True)
class HostWait:
    key: str  # a host with its port, or the name of a shared budget
    until: datetime
    strikes: int


class HostMemory(Protocol):
    """Outlives the process, and is shared with any other that runs beside it."""

    def robots(self, origin: str) -> RobotsCopy | None: ...
    def save_robots(self, copy: RobotsCopy) -> None: ...
    def wait(self, key: str) -> HostWait | None: ...
    def save_wait(self, wait: HostWait) -> None: ...
    def clear_wait(self, key: str) -> None: ...


class ReplyArchive(Protocol):
    """One source's last good reply for each address."""

    def head(self, url: str) -> SavedReply | None: ...
    def zlib_body(self, url: str) -> bytes | None: ...


class CreditLedger(Protocol):
    """Firecrawl credits, counted locally for each calendar month ("2026-12")."""

    def spent(self, month: str) -> int: ...
    def spend(self, month: str, credits: int, budget: int) -> bool:
        """Book the credits, unless that would pass the budget."""
