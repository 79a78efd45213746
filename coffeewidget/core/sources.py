"""A followed shop, collection or product: what the user set, and how it is doing."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from coffeewidget.core.errors import BadInput, LayoutChanged, NotAShop, NotFound
from coffeewidget.core.settings import Settings
from coffeewidget.core.text import one_line

MAX_PRODUCTS = 25_000
MAX_CONCURRENCY = 3
MAX_NAME = 100
CLOSE_WATCH_INTERVAL = timedelta(minutes=1)
CLOSE_WATCH_SPAN = timedelta(hours=1)
# The scraper of a shop that was locked or out of reach when it was added.
UNDETECTED = "undetected"


class Scope(StrEnum):
    SHOP = "shop"
    COLLECTION = "collection"
    SEARCH = "search"
    PRODUCT = "product"


class Action(StrEnum):
    DOWNLOAD = "download"
    CACHE_ONLY = "cache_only"
    SKIP = "skip"
    FORCE_REFRESH = "force_refresh"  # once, then back to DOWNLOAD
    VERIFY = "verify"


class Status(StrEnum):
    NOT_STARTED = "not_started"
    IN_PROGRESS = "in_progress"
    COMPLETED = "completed"
    NEEDS_REFRESH = "needs_refresh"
    FAILED = "failed"
    CLOSED = "closed"
    THROTTLED = "throttled"
    ARCHIVED = "archived"


class RunKind(StrEnum):
    LIGHT = "light"
    FULL = "full"
    CACHE = "cache"
    VERIFY = "verify"


@dataclass(frozen=True, slots=True)
class SourceOptions:
    """What the user may change."""

    action: Action = Action.DOWNLOAD
    schedule: str | None = None  # an interval or a cron expression; None for the default
    full_schedule: str | None = None
    market: str | None = None  # a country code
    all_products: bool = False
    alert_on_new: bool = True
    muted: bool = False
    archived: bool = False
    obey_robots: bool = True
    concurrency: int = 1
    firecrawl: bool = False


@dataclass(frozen=True, slots=True)
class Health:
    status: Status = Status.NOT_STARTED
    error: str | None = None
    error_code: str | None = None
    warning: str | None = None  # the check worked, but something needs a look
    failures: int = 0  # in a row
    failing_since: datetime | None = None
    failure_told: bool = False
    last_check: datetime | None = None
    last_success: datetime | None = None
    last_full_run: datetime | None = None
    next_due: datetime | None = None
    watch_until: datetime | None = None


@dataclass(frozen=True, slots=True)
class Source:
    url: str
    scraper: str
    name: str = ""
    scope: Scope = Scope.SHOP
    currency: str | None = None
    usual_interval_s: int | None = None  # the scraper's own pace: hourly, daily
    caution: str | None = None  # "this profile has not met a real product page"
    options: SourceOptions = SourceOptions()
    health: Health = Health()
    id: int = 0
    has_baseline: bool = False
    dictionaries: str = ""  # their fingerprint at the last full run
    product_id: int | None = None  # for a source of one product
    shopify_cost: int = 0  # turns in Shopify's queue for one check; 0 if it is not on Shopify
    shop_name: str | None = None  # the shop's own, while `name` is one that the user chose

    @property
    def active(self) -> bool:
        return not self.options.archived and self.options.action is not Action.SKIP

    @property
    def is_waiting(self) -> bool:
        """It was added, but the shop has not been reached yet."""
        return self.scraper == UNDETECTED and not self.has_baseline

    @property
    def needs_attention(self) -> bool:
        return self.active and self.health.status in (Status.FAILED, Status.THROTTLED)

    @property
    def has_lost_its_way(self) -> bool:
        """It fails as it would if the shop had moved, or been rebuilt."""
        lost = (NotFound.code, LayoutChanged.code, NotAShop.code)
        return self.needs_attention and self.health.error_code in lost

    def renamed(self, name: str | None) -> "Source":
        """By the user. Without a name, it takes the shop's own again."""
        own = self.name if self.shop_name is None else self.shop_name
        return replace(self, name=name or own, shop_name=own if name else None)

    def named_as(self, stored: "Source") -> "Source":
        """After a reading, which may have brought the shop's own name. The user's outlasts it."""
        if stored.shop_name is None:
            return replace(self, shop_name=None)
        own = stored.shop_name if self.name == stored.name else self.name
        return replace(self, name=stored.name, shop_name=own)

    def is_watched(self, now: datetime) -> bool:
        return self.health.watch_until is not None and now < self.health.watch_until

    def schedule(self, settings: Settings) -> str:
        usual = f"{self.usual_interval_s}s" if self.usual_interval_s else settings.schedule
        return self.options.schedule or usual


@dataclass(frozen=True, slots=True)
class Run:
    started_at: datetime
    kind: RunKind
    outcome: str  # a Status, or "offline"
    seconds: float = 0.0
    requests: int = 0
    bytes: int = 0
    products: int = 0
    detail: str | None = None


def checked_name(typed: str | None) -> str | None:
    if len(name := one_line(typed or "")) > MAX_NAME:
        raise BadInput(f"A roaster's name may have {MAX_NAME} characters at most.")
    return name or None


def market_code(typed: str | None) -> str | None:
    code = (typed or "").strip().upper()
    if code and not (len(code) == 2 and code.isascii() and code.isalpha()):
        raise BadInput(f"“{typed}” is no market; give a country's two-letter code, such as GB.")
    return "GB" if code == "UK" else code or None
