"""Finds the source, product or size that the user means."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from coffeewidget.core.errors import BadInput
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.sources import Source
from coffeewidget.core.text import shorten, words
from coffeewidget.core.views import ProductDetail
from coffeewidget.net.addresses import address_key, normalise_address
from coffeewidget.store.queries import Queries

Found = TypeVar("Found")


def find_source(queries: Queries, typed: str) -> Source:
    sources = queries.sources()
    found = [source for source in sources if str(source.id) == typed.strip()]
    found = found or [source for source in sources if words(source.name) == words(typed)]
    with suppress(BadInput):
        key = address_key(normalise_address(typed))
        found = found or [source for source in sources if address_key(source.url) == key]
    if not found and words(typed) and not typed.strip().isdecimal():
        found = [s for s in sources if set(words(typed)) <= set(words(s.name))]
    if not found:
        raise BadInput(f"No source is “{typed}”; `coffeewidget sources` lists them.")
    return _only([(source, f"{source.id} {source.url}") for source in found], typed)


def find_product(queries: Queries, typed: str, shopper: Shopper = ANYONE) -> ProductDetail:
    text = typed.strip()
    if text.isdecimal() and len(text) < 12:
        ids = [int(text)]
    elif "/" in text and " " not in text:
        ids = queries.products_at(normalise_address(text).partition("?")[0])
    elif words(text):
        ids = queries.search(ProductQuery(text))
        ids = ids or queries.search(ProductQuery(text, everything=True))
    else:
        ids = []
    cards = queries.cards(ids[:200])
    cards = [card for card in cards if words(card.title) == words(text)] or cards
    named = [(card.id, f"{card.id} {card.title}") for card in cards]
    if not cards or not (detail := queries.detail(_only(named, typed), shopper)):
        raise BadInput(f"No product is “{typed}”; `coffeewidget list --all` lists them.")
    return detail


def find_size(product: ProductDetail, typed: str | None) -> int | None:
    if typed is None:
        return None
    wanted = "".join(words(typed))
    sizes = [(known, "".join(words(known.variant.title))) for known in product.variants]
    found = [known for known, name in sizes if name == wanted or known.variant.id == typed]
    found = found or [known for known, name in sizes if wanted and name.startswith(wanted)]
    if not found:
        names = ", ".join(known.variant.title for known in product.variants[:12])
        raise BadInput(f"{product.item.title} has no size “{typed}”; it has {names or 'only one'}.")
    return _only([(known.id, known.variant.title) for known in found], typed)


def _only(found: Sequence[tuple[Found, str]], typed: str) -> Found:
    if len(found) > 1:
        names = "; ".join(shorten(name, 60) for _, name in found[:5])
        raise BadInput(f"“{typed}” fits several, so name one of them: {names}.")
    return found[0][0]
