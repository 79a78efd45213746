"""How long a reading of a shop passes for the present."""

from datetime import datetime, timedelta

STALE_AFTER = timedelta(days=1)


def is_stale(last_read: datetime | None, now: datetime) -> bool:
    return last_read is not None and now - last_read > STALE_AFTER
