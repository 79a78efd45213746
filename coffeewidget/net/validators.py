"""Which headers may safely ask "has this changed?"."""

import re
from datetime import timedelta

from coffeewidget.core.replies import SavedReply
from coffeewidget.net.http_dates import http_date

_SENDABLE = re.compile(r"[!-~\x80-\xff]([ -~\x80-\xff]{0,500}[!-~\x80-\xff])?")


def conditions(saved: SavedReply) -> dict[str, str]:
    """A false "not modified" is a missed alert, so a doubtful validator is not used."""
    if _SENDABLE.fullmatch(etag := saved.headers.get("etag", "")):
        return {"If-None-Match": etag}
    stamp = saved.headers.get("last-modified", "")
    modified = http_date(stamp)
    if not modified or not _SENDABLE.fullmatch(stamp) or _is_woocommerce(saved):
        return {}
    # A second change within the same second would bear the same date.
    sent = http_date(saved.headers.get("date")) or saved.fetched_at
    return {"If-Modified-Since": stamp} if sent - modified > timedelta(seconds=1) else {}


def _is_woocommerce(saved: SavedReply) -> bool:
    """Its date is that of the last save in the whole shop, which a deletion does not move."""
    return "x-wp-total" in saved.headers or "/wc/store/" in saved.final_url.replace("%2F", "/")
