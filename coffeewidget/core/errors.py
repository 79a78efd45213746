"""Failures with a name. Each message is a plain sentence that is shown to the user."""

from datetime import datetime
from typing import ClassVar

from coffeewidget.core.clock import time_of_day


class CoffeeWidgetError(Exception):
    code: ClassVar[str] = "error"


class BadInput(CoffeeWidgetError):
    """An address, a file or a value that the user gave cannot be used."""

    code = "bad_input"


class InvalidSetting(BadInput):
    def __init__(self, key: str, cause: str) -> None:
        self.key = key
        self.cause = f"{cause.rstrip('.')}."
        super().__init__(f"The setting “{key}” is not valid: {self.cause}")


class StorageError(CoffeeWidgetError):
    code = "storage"


class DatabaseFault(StorageError):
    """Neither the disk nor a lock explains it, so the database may be damaged."""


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

    def __init__(self, reason: str, *, until: datetime, now: datetime) -> None:
        # A time of day stays true on the screen, as "in 5 minutes" does not.
        super().__init__(f"{reason} The next try is at {time_of_day(until, now)}.")
        self.reason = reason
        self.until = until


class ShopifyPaused(RateLimited):
    """Shopify refused a request, so all its shops wait."""

    def __init__(self, *, until: datetime, now: datetime, never_served: bool) -> None:
        reason = "Shopify is limiting requests from this network, so all its shops wait."
        if never_served:
            reason = (
                "No Shopify shop has ever answered this app on this network. Switch off any VPN "
                "or proxy, or try another network; `coffeewidget doctor --probe` then tests at "
                "once. The app does not disguise itself, so if this lasts, use the shops' own "
                "restock emails."
            )
        super().__init__(reason, until=until, now=now)
        self.never_served = never_served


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


class NoProductAfterAll(LayoutChanged):
    """An earlier reader took this listing for one product, so its source is detected again."""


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


def may_be_damage(error: BaseException) -> bool:
    """A bad stored value fails in whatever code reads it, with an error that nobody foresaw."""
    return isinstance(error, DatabaseFault) or not isinstance(error, CoffeeWidgetError)
