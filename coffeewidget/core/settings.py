"""The user's settings. The limits in each field's metadata are enforced when it changes."""

from dataclasses import dataclass, field
from typing import Any, Literal

CLOCK_TIME = r"^([01]?\d|2[0-3]):[0-5]\d$"
ECB_RATES = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml"


def _limited(default: Any, **limits: Any) -> Any:
    return field(default=default, metadata=limits)


@dataclass(frozen=True, slots=True)
class Thresholds:
    """The numbers in the rules for what counts as a change."""

    min_drop_percent: float = _limited(3.0, ge=0, le=100)
    restock_cooldown_minutes: int = _limited(60, ge=0, le=43_200)
    misses_before_removed: int = _limited(2, ge=1, le=100)
    removed_after_minutes: int = _limited(60, ge=0, le=43_200)
    mass_absence_percent: float = _limited(50.0, ge=0, le=100)
    mass_absence_hours: float = _limited(24.0, ge=0, le=8_760)
    repriced_share_percent: float = _limited(80.0, gt=50, le=100)
    repriced_min_products: int = _limited(5, ge=2)
    repriced_tolerance_percent: float = _limited(3.0, ge=0, le=50)
    repriced_min_move_percent: float = _limited(1.0, gt=0, le=100)
    sale_step_percent: float = _limited(5.0, ge=1, le=100)
    sale_tolerance_percent: float = _limited(0.3, ge=0, le=50)
    sale_over_percent: float = _limited(5.0, ge=0, le=100)
    price_memory_days: float = _limited(7.0, ge=0, le=365)
    slip_percent: float = _limited(75.0, gt=0, le=100)
    new_item_days: float = _limited(7.0, ge=0, le=365)
    relisting_hours: float = _limited(24.0, ge=0, le=8_760)
    failing_checks: int = _limited(3, ge=1, le=100)
    failing_hours: float = _limited(6.0, ge=0, le=8_760)
    summary_above: int = _limited(3, ge=1, le=100)


@dataclass(frozen=True, slots=True)
class Settings:
    format: int = 1
    country: str | None = _limited(None, pattern="^[A-Za-z]{2}$", hint="give a code such as GB")
    schedule: str = "10m"
    full_schedule: str = "7d"
    retries: int = _limited(5, ge=0, le=5)
    contact: str = _limited("", max_length=200)
    unit: Literal["100g", "lb"] = "100g"
    my_grind: str | None = None  # a Grind
    my_sizes: str | None = None  # as `Bag.sizes_setting` writes them
    home_currency: str | None = _limited(None, pattern="^[A-Z]{3}$", hint="give a code such as USD")
    rates_url: str = ECB_RATES
    loyalty_schemes: tuple[str, ...] = ()
    quiet_hours: bool = False
    quiet_from: str = _limited("22:00", pattern=CLOCK_TIME, hint="give a time such as 22:00")
    quiet_until: str = _limited("07:00", pattern=CLOCK_TIME, hint="give a time such as 22:00")
    stars_break_through: bool = False
    sound: bool = False
    theme: Literal["system", "light", "dark"] = "system"
    always_on_top: bool = True
    opacity_percent: int = _limited(100, ge=30, le=100)
    history_days: int = _limited(180, ge=1, le=36_500)
    storage_mb: int = _limited(500, ge=5, le=1_000_000)
    firecrawl_monthly_credits: int = _limited(500, ge=0)
    thresholds: Thresholds = Thresholds()
