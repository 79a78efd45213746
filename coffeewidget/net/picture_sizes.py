"""Addresses of smaller copies of shops' pictures."""

from urllib.parse import urlsplit


def at_width(url: str, width: int) -> str:
    """Asks for a copy of about that width, up to 750, where the picture's server can make one."""
    parts = urlsplit(url)
    host = parts.hostname or ""
    replaced: tuple[str, ...]
    if host == "cdn.shopify.com" or parts.path.startswith("/cdn/shop/"):
        size = f"width={width}"
        replaced = ("width", "height", "crop")
    elif host.endswith(".squarespace-cdn.com"):
        size = f"format={300 if width <= 300 else 750}w"  # It has only a few widths.
        replaced = ("format",)
    elif host.endswith(".wp.com"):
        size = f"w={width}"
        replaced = ("w", "fit", "resize")
    else:
        return url
    kept = [pair for pair in parts.query.split("&") if pair and pair.split("=")[0] not in replaced]
    return parts._replace(query="&".join([*kept, size])).geturl()
