"""From a basket to the addresses that fill the shop's own cart. Opening one orders nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from urllib.parse import urlencode

from msgspec import Struct

from coffeewidget.core.baskets import Basket, Line

# The scrapers' links for one bag. Each names where the link goes, and the bag's id there.
_SHOPIFY = re.compile(r"(?P<place>https?://[^/?#]+)/cart/(?P<bag>[^/?#:,]+):1")
_WOOCOMMERCE = re.compile(
    r"(?P<place>https?://[^#]+[?&])add-to-cart=(?:[0-9]+&variation_id=)?(?P<bag>[0-9]+)"
)


class Cart(Struct, frozen=True):
    url: str | None  # fills the shop's cart
    pages: tuple[str, ...]  # of the bags that can be bought, but not through `url`
    may_stay_empty: bool = False  # The shop's software may be too old for this link.

    @property
    def links(self) -> list[str]:
        """All that is to be opened, with the cart last and so in front."""
        return [*self.pages, self.url] if self.url else list(self.pages)


_Linked = Sequence[tuple[Line, re.Match[str]]]


def cart_of(basket: Basket) -> Cart:
    """Without what cannot be bought."""
    lines = basket.buyable
    if linked := _linked(lines, _SHOPIFY):
        return Cart(_permalink(linked, basket.market), _other_pages(lines, linked))
    linked = _linked(lines, _WOOCOMMERCE)
    pages = _other_pages(lines, linked)
    if not linked:
        return Cart(None, pages)
    line, link = linked[0]
    if len(linked) == 1:
        return Cart(f"{link[0]}&quantity={line.quantity}", pages)
    # WooCommerce 10 rewrites /checkout-link/ to this query, which works on any page. A shop that
    # is older then shows the first coffee, where that path would be a 404.
    url = f"{link['place']}checkout-link=true&products={_bags(linked)}"
    return Cart(url, pages, may_stay_empty=True)


def pages_of(lines: Sequence[Line]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(line.url for line in lines))


def _linked(lines: Sequence[Line], pattern: re.Pattern[str]) -> _Linked:
    links = ((line, pattern.fullmatch(line.known.variant.checkout_url or "")) for line in lines)
    return [(line, link) for line, link in links if link]


def _other_pages(lines: Sequence[Line], linked: _Linked) -> tuple[str, ...]:
    in_link = {line.id for line, _ in linked}
    return pages_of([line for line in lines if line.id not in in_link])


def _permalink(linked: _Linked, market: str | None) -> str:
    line, link = max(linked, key=lambda pair: pair[0].source_id)  # The newest has today's address.
    query = {}
    # A headless shop has no cart page of Shopify's, so its link goes straight to the checkout.
    if line.known.variant.url:
        query["storefront"] = "true"
    # Else Shopify chooses the market by IP address, with other prices, or without these bags.
    if market:
        query["country"] = market
    return f"{link['place']}/cart/{_bags(linked)}?{urlencode(query)}".removesuffix("?")


def _bags(linked: _Linked) -> str:
    """Two sources of one shop may each have put the same bag in."""
    quantities: Counter[str] = Counter()
    for line, link in linked:
        quantities[link["bag"]] += line.quantity
    return ",".join(f"{bag}:{quantity}" for bag, quantity in quantities.items())
