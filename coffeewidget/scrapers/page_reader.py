"""Decides what a page is, and reads it as that."""

import json
import re
from dataclasses import replace
from functools import cached_property

from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.products import CoffeeItem, StockStatus
from coffeewidget.core.snapshots import Obstacle, PageKind, PageReading
from coffeewidget.core.sources import Scope
from coffeewidget.core.text import shorten
from coffeewidget.scrapers.limits import refuse_crowded_json
from coffeewidget.scrapers.pages.document import Document, parse_document
from coffeewidget.scrapers.pages.listing import squarespace_json
from coffeewidget.scrapers.pages.listing.addresses import (
    is_front_page,
    names_a_category,
    names_a_product,
)
from coffeewidget.scrapers.pages.listing.reader import PRICE, Listing, read_listing
from coffeewidget.scrapers.pages.listing.regions import content_text
from coffeewidget.scrapers.pages.obstacles import find_obstacle
from coffeewidget.scrapers.pages.phrases import Phrases
from coffeewidget.scrapers.pages.product.reader import looks_like_product, read_product
from coffeewidget.scrapers.profiles.apply import ProfiledPage
from coffeewidget.scrapers.profiles.library import SiteProfiles
from coffeewidget.scrapers.profiles.profile import SiteProfile
from coffeewidget.scrapers.reviews.page import with_reviews

_JSON_START = re.compile(rb"(?:\xef\xbb\xbf)?\s{0,100}[\[{]")
_SAYS_EMPTY = re.compile(
    r"no (?:products|items|results|coffees?)\b|\b0 (?:products|items found|results)"
    r"|(?:collection|category|shop|store) is (?:currently )?empty|couldn.t find any"
    r"|keine (?:produkte|artikel|ergebnisse)|aucun (?:produit|article|résultat)|nessun prodotto"
    r"|no (?:hay|se encontraron|se han encontrado) productos|geen producten|nenhum produto"
    r"|in(?:ga|gen) produkter|商品が(?:見つかりません|ありません)",
    re.IGNORECASE,
)
_CART_IS_EMPTY = re.compile(r".{0,30}(?:cart|basket|bag\b|warenkorb|panier|carr|winkel|korg|kurv)")


class ParsedPage:
    """One reply. Each way of reading it is worked out when first asked for."""

    def __init__(
        self,
        url: str,
        body: bytes,
        content_type: str,
        profile: SiteProfile | None,
        phrases: Phrases,
        *,
        review_texts: bool,
    ) -> None:
        self.url = url
        self.is_json = bool(_JSON_START.match(body))
        self.data = _parse_json(body) if self.is_json else None
        self.document = (
            Document(url, "") if self.is_json else parse_document(url, body, content_type)
        )
        self._phrases = phrases
        self._review_texts = review_texts
        self._profile = profile
        self._profiled = profile and ProfiledPage(profile, self.document, self.data)
        self._scope = profile.scope_of(url) if profile else None

    @cached_property
    def obstacle(self) -> Obstacle | None:
        if self._profiled and self._profiled.blocked:
            return Obstacle.CHALLENGE
        if self.is_json:
            return None
        # A profile's own price shows that the page is no wall, and spares the search for one.
        exact = self._scope is Scope.PRODUCT and self._profile and not self._profile.generic
        if exact and self._as_product and self._as_product.says_something:
            return None
        found = find_obstacle(self.document, self._phrases)
        if found is Obstacle.SCRIPT_ONLY:  # The data for the script may be in the page.
            item = self._as_product
            if (item and item.says_something) or self.listing.cards:
                return None
        return found

    @cached_property
    def product(self) -> CoffeeItem | None:
        """The page's own product, if it is a product page."""
        if self.obstacle or self._scope not in (Scope.PRODUCT, None):
            return None
        if self._scope is Scope.PRODUCT:
            return self._as_product
        if self.is_json or (names_a_category(self.url) and self.listing.cards):
            return None
        if looks_like_product(self.document, self._phrases):
            return None if self._is_listing_of_one() else self._as_product
        if self._profile and (self._profile.product or self._profile.variants):
            item = self._as_product
            if item and item.says_something and self.listing.priced < 2:
                return item
        return None

    def _is_listing_of_one(self) -> bool:
        """A heading and one price look like a product, but the price is on another one's card."""
        item = self._as_product
        if not item or item.availability is not StockStatus.UNKNOWN or names_a_product(self.url):
            return False
        cards = self.listing.cards
        on_a_card = self.listing.priced == len(cards) == 1 and all(map(names_a_product, cards))
        return on_a_card and len(PRICE.findall(self._main_text)) == 1

    @cached_property
    def listing(self) -> Listing:
        return self._profiled.listing() if self._profiled else read_listing(self.document)

    @property
    def says_empty(self) -> bool:
        if self._profiled and self._profiled.empty:
            return True
        text = self._main_text
        said = (not _CART_IS_EMPTY.match(text, found.end()) for found in _SAYS_EMPTY.finditer(text))
        return any(said) and not self.shows_prices

    @property
    def shows_prices(self) -> bool:
        """More than a banner about free delivery would."""
        return len(PRICE.findall(self._main_text)) >= 3

    @cached_property
    def _main_text(self) -> str:
        return content_text(self.document.visible).lower()

    @property
    def shop_name(self) -> str | None:
        if self._profile:
            return self._profile.name
        document = self.document
        name = document.meta.get("og:site_name") or document.meta.get("application-name")
        for node in document.json_ld:
            if node.get("@type") in ("Organization", "WebSite", "OnlineStore"):
                name = name or (node["name"] if isinstance(node.get("name"), str) else None)
        if not name and not self.product:
            name = _name_in_title(document.title, is_home=is_front_page(self.url))
        return shorten(name, 80) if name else None

    @cached_property
    def _as_product(self) -> CoffeeItem | None:
        if self._profiled:
            return self._profiled.product(self._generic_product, self._phrases)
        return self._generic_product()

    def _generic_product(self) -> CoffeeItem | None:
        item = read_product(self.document, self._phrases)
        return item and with_reviews(item, self.document, texts=self._review_texts)


class PageReader:
    def __init__(self, dictionaries: Dictionaries) -> None:
        self.profiles = SiteProfiles(dictionaries)
        self.version = dictionaries.fingerprint()[:8]  # moves with whatever may change a reading
        self._phrases = Phrases(dictionaries)

    def open(
        self, url: str, body: bytes, content_type: str = "", *, review_texts: bool = False
    ) -> ParsedPage:
        """A check keeps only the rating and the count; the reviews are read again weekly."""
        profile = self.profiles.for_url(url)
        return ParsedPage(
            url, body, content_type, profile, self._phrases, review_texts=review_texts
        )

    def read(self, url: str, body: bytes, content_type: str = "") -> PageReading:
        page = self.open(url, body, content_type, review_texts=True)
        reading = _reading(page)
        name = None if reading.obstacle else page.shop_name
        return replace(reading, shop_name=name, warnings=self.profiles.problems(url))


def _reading(page: ParsedPage) -> PageReading:
    if page.obstacle:
        blocks = page.obstacle in (Obstacle.CHALLENGE, Obstacle.PASSWORD)
        return PageReading(PageKind.BLOCKED if blocks else PageKind.OTHER, obstacle=page.obstacle)
    if page.product:
        return PageReading(PageKind.PRODUCT, (page.product,))
    if (items := squarespace_json.read_items(page.url, page.data)) is not None:
        if isinstance(page.data, dict) and "items" not in page.data:
            return PageReading(PageKind.PRODUCT, items)
        following = squarespace_json.next_page(page.url, page.data)
        return PageReading(
            kind=PageKind.LISTING,
            products=items,
            links=tuple(item.url for item in items),
            next_page=following,
        )
    if page.listing.cards or page.says_empty:
        return PageReading(
            kind=PageKind.LISTING,
            products=(),
            links=page.listing.links,
            next_page=page.listing.next_page,
        )
    return PageReading(PageKind.OTHER)


def _name_in_title(title: str, *, is_home: bool) -> str | None:
    """A home page's title starts with the shop's name, and other pages' titles end with it."""
    parts = [
        p for p in re.split(r" [-–—|·] ", title) if p.lower() not in ("home", "shop", "welcome")
    ]
    if is_home:
        return parts[0] if parts else None
    return parts[-1] if len(parts) > 1 else None


def _parse_json(body: bytes) -> object:
    """Strictly, since a reply that was cut short must not read as a shorter one."""
    refuse_crowded_json(body)
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return None
