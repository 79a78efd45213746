"""What the app and its child say to each other: a line of JSON each way, through pipes."""

import json
from dataclasses import asdict, dataclass
from typing import TypeVar

import msgspec

from coffeewidget.core.channels import Push
from coffeewidget.core.errors import CoffeeWidgetError

TIMEOUT_S = 60.0


class ChannelError(CoffeeWidgetError):
    code = "channel"


class AddressGone(ChannelError):
    """The service says that it must not be tried again."""

    code = "channel_gone"


@dataclass(frozen=True, slots=True)
class Request:
    address: str
    push: Push | None = None  # None only asks whose address it is
    sent: int = 0  # how many of the push's messages have gone already


@dataclass(frozen=True, slots=True)
class Reply:
    service: str = ""
    has_more: bool = False
    error: str = ""
    error_code: str = ""


Said = TypeVar("Said", Request, Reply)


def encode(said: Request | Reply) -> bytes:
    return json.dumps(asdict(said)).encode() + b"\n"


def decode(line: bytes, kind: type[Said]) -> Said:
    return msgspec.convert(json.loads(line), kind)
