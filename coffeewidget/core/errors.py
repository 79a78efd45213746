"""Failures with a name. Each message is a plain sentence that is shown to the user."""

from datetime import datetime
from typing import ClassVar


class CoffeeWidgetError(Exception):
    code: ClassVar[str] = "error"


class BadInput(CoffeeWidgetError):
    """An address, a file or a value that the user gave cannot be used."""

    code = "bad_input"


class StorageError(CoffeeWidgetError):
    code = "storage"


class KeyringUnavailable(CoffeeWidgetError):
    code = "keyring"


class ShopError(CoffeeWidgetError):
    """A shop could not be read."""

    code = "shop"


class Unreachable(ShopError):
    """No answer: name lookup, connection, TLS or a time-out."""

    code = "unreachable"


class Offline(Unreachable):
    """This computer has no route to any network."""

    code = "offline"


class ShopDown(ShopError):
    """A server error, or a reply that broke off."""

    code = "shop_down"


class NotFound(ShopError):
    code = "not_found"


class RateLimited(ShopError):
    code = "rate_limited"

    def __init__(self, message: str, until: datetime) -> None:
        super().__init__(message)
        self.until = until


class Refused(ShopError):
    """A challenge or block page."""

    code = "refused"


class RobotsForbidden(ShopError):
    code = "robots"


class Closed(ShopError):
    """Locked between drops, which is no failure."""

    code = "closed"


class LayoutChanged(ShopError):
    """The reply is not what this scraper reads."""

    code = "unreadable"


class NotAShop(ShopError):
    code = "not_a_shop"


class TooLarge(ShopError):
    code = "too_large"


class UnsafeAddress(ShopError):
    """A public shop pointed at a private address."""

    code = "unsafe_address"


class NotCached(ShopError):
    code = "not_cached"


class FirecrawlUnavailable(ShopError):
    """The budget is spent, or the service refuses the key."""

    code = "firecrawl"
