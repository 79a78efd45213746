"""Tells the page's own product from the others that it mentions."""

from urllib.parse import parse_qsl, unquote

from coffeewidget.core.text import words
from coffeewidget.scrapers.pages.document import Document, split_url

VARIANT_PARAMETERS = ("variant", "variation_id", "variant_id", "variantId", "id_product_attribute")
_PRODUCT_PARAMETERS = ("id", "p", "pid", "product", "product_id", "products_id", "id_product")


def handle_of(url: str) -> str:
    """The last part of the path, which is the same under any collection or language."""
    return unquote(split_url(url).path).rstrip("/").rpartition("/")[2]


def names_this_page(link: str, document: Document) -> bool:
    target = _page_key(document.absolute(link) or "")
    return any(url and _page_key(url) == target for url in (document.url, document.canonical))


def likeness(name: str, document: Document) -> float:
    """From 0 to 1: how well a name matches the page's heading or title."""
    wanted = set(words(name[:300]))
    if not wanted:
        return 0.0
    return max(
        (
            len(wanted & shown) / len(wanted) * (0.8 + 0.2 * len(wanted & shown) / len(shown))
            for shown in document.headline_words
        ),
        default=0.0,
    )


def _page_key(url: str) -> tuple[str, ...]:
    query = parse_qsl(split_url(url).query)
    ids = (value for name, value in query if name.lower() in _PRODUCT_PARAMETERS)
    return handle_of(url).lower().removesuffix(".html"), *ids
