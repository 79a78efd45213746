"""Reads a product by a profile, over what the generic reading found."""

import html
import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from selectolax.lexbor import LexborNode

from coffeewidget.core.money import Money
from coffeewidget.core.products import LOYALTY_SCHEMES, CoffeeItem, StockStatus, Variant
from coffeewidget.core.text import shorten
from coffeewidget.scrapers.limits import MAX_VARIANTS
from coffeewidget.scrapers.pages.currencies import currency_code, page_currency
from coffeewidget.scrapers.pages.document import Document, text_of
from coffeewidget.scrapers.pages.listing.addresses import product_key
from coffeewidget.scrapers.pages.loose_json import as_text
from coffeewidget.scrapers.pages.phrases import Phrases
from coffeewidget.scrapers.pages.prices import data_price, read_price
from coffeewidget.scrapers.pages.stock_words import stock_status
from coffeewidget.scrapers.profiles.finding import RuleScope
from coffeewidget.scrapers.profiles.profile import FieldRule, Section, SiteProfile
from coffeewidget.scrapers.reviews.values import collect, read_count, read_rating

MAX_REVIEWS = 250
MAX_IMAGES = 12
MAX_FACTS = 60

Convert = Callable[[str, FieldRule], Any]
_SPLIT_PRICE = re.compile(r"(?<=\d) ([.,]) (?=\d)")  # whole, point and cents in three elements
_STATUSES = {
    "true": StockStatus.IN_STOCK,
    "false": StockStatus.SOLD_OUT,
    "instock": StockStatus.IN_STOCK,
    "outofstock": StockStatus.SOLD_OUT,
    "soldout": StockStatus.SOLD_OUT,
    "preorder": StockStatus.PREORDER,
    "unknown": StockStatus.UNKNOWN,
}


class ProfiledProduct:
    def __init__(
        self, profile: SiteProfile, document: Document, context: RuleScope, phrases: Phrases
    ) -> None:
        self._profile = profile
        self._document = document
        self._context = context
        self._phrases = phrases
        self._currency = profile.currency(document.url)
        self._provenance: dict[str, str] = {}

    def read(self, generic: CoffeeItem | None) -> CoffeeItem | None:
        profile = self._profile
        url = self._document.url
        base = generic or CoffeeItem(
            id=product_key(url), title="", url=url, variants=(Variant("default"),)
        )
        self._provenance = dict(base.provenance)
        price = base.variants[0].price
        self._currency = (
            self._pick("currency", lambda text, _: currency_code(text), self._currency)
            or (price and price.currency)
            or page_currency(self._document)
        )
        title = self._pick("title", _words, base.title)
        if not title:
            return None
        variants = self._variants() or self._overlaid(base.variants)
        # A heading that ends in a size names the variant that the page shows.
        shown = [v for v in variants if v.title and title.endswith(f" {v.title}")][:1]
        variants = (*shown, *(v for v in variants if v not in shown))
        item = replace(
            base,
            id=self._pick("id", _words, None) or profile.product_id(url) or base.id,
            title=title,
            url=profile.canonical(url) if profile.scope_of(url) else base.url,
            variants=variants,
            sku=self._pick("sku", _words, base.sku),
            brand=self._pick("brand", _words, base.brand),
            product_type=self._pick("category", _words, base.product_type) or "",
            description_html="".join(
                self._all("description", self._markup, [base.description_html])
            ),
            images=tuple(self._all("images", self._images, list(base.images))[:MAX_IMAGES]),
            facts=tuple(self._all("facts", self._facts, list(base.facts))[:MAX_FACTS]),
            rating=self._pick("rating", lambda text, _: read_rating(text), base.rating),
            review_count=self._pick("review_count", _count, base.review_count),
            reviews=collect(self._reviews()) or base.reviews,
        )
        return replace(item, provenance=tuple(self._provenance.items()))

    def _pick(
        self,
        field: str,
        convert: Convert,
        generic: Any,
        section: Section | None = None,
        context: RuleScope | None = None,
    ) -> Any:
        """The first value that a rule finds. A field without rules keeps the generic reading."""
        rules = (self._profile.product if section is None else section).get(field)
        if rules is None:
            return generic
        for rule in rules:
            if rule.generic and generic and generic is not StockStatus.UNKNOWN:
                return generic
            for text in (context or self._context).values(rule):
                if (value := convert(text, rule)) is not None:
                    self._credit(field, rule)
                    return value
        if context is None:
            self._provenance.pop(field, None)
        return None

    def _all(
        self, field: str, find: Callable[[FieldRule], list[Any]], generic: list[Any]
    ) -> list[Any]:
        """Everything that the first fruitful rule finds."""
        for rule in self._profile.product.get(field, (FieldRule(source="generic"),)):
            if rule.generic and any(generic):
                return generic
            if found := find(rule):
                self._credit(field, rule)
                return found
        return []

    def _credit(self, field: str, rule: FieldRule) -> None:
        self._provenance[field] = f"{self._profile.file}: {rule.source}"

    def _variants(self) -> tuple[Variant, ...]:
        section = self._profile.variants
        for rule in section.get("each", ()):
            found: dict[str, Variant] = {}
            for context in list(self._context.inside(rule))[: MAX_VARIANTS + 1]:
                blank = Variant("", self._label(section, context))
                variant = self._offer(blank, section, context)
                own_id = self._pick("id", _words, None, section, context)
                if key := own_id or variant.sku or variant.title:
                    found.setdefault(key, replace(variant, id=key))
            if found:
                self._provenance.pop("id", None)
                self._credit("variants", rule)
                return tuple(found.values())
        return ()

    def _label(self, section: Section, context: RuleScope) -> str:
        said = (text for rule in section.get("title", ()) for text in context.values(rule))
        return shorten(as_text(next(said, "")), 200)

    def _overlaid(self, variants: tuple[Variant, ...]) -> tuple[Variant, ...]:
        """The page shows its default variant, so that is the one which the rules describe."""
        return self._offer(variants[0], self._profile.product, None), *variants[1:]

    def _offer(self, base: Variant, section: Section, context: RuleScope | None) -> Variant:
        def pick(field: str, convert: Convert) -> Any:
            return self._pick(field, convert, getattr(base, field), section, context)

        price, was, member = (pick(f, self._money) for f in ("price", "was_price", "loyalty_price"))
        was = was if was and price and not was.at_most(price) else None
        member = member if member and price and not price.at_most(member) else None
        scheme = pick("loyalty_scheme", lambda text, _: text if text in LOYALTY_SCHEMES else None)
        self._provenance.pop("loyalty_scheme", None)
        for field, kept in (("was_price", was), ("loyalty_price", member)):
            if not kept:
                self._provenance.pop(field, None)
        return replace(
            base,
            price=price,
            was_price=was,
            loyalty_price=member,
            loyalty_scheme=scheme if member else None,
            multibuy=pick("multibuy", _words),
            availability=pick("availability", self._status) or StockStatus.UNKNOWN,
            sku=pick("sku", _words),
            barcode=pick(
                "barcode", lambda text, _: text if re.fullmatch("[0-9]{8,14}", text) else None
            ),
        )

    def _money(self, text: str, rule: FieldRule) -> Money | None:
        if pence := re.fullmatch(r"([0-9]{1,3})p", text):
            return Money.of(Decimal(pence[1]) / 100, "GBP")
        if rule.json or rule.attribute:
            return data_price(text, self._currency)
        return read_price(_SPLIT_PRICE.sub(r"\1", text), self._currency)

    def _status(self, text: str, _: FieldRule) -> StockStatus | None:
        word = text[:100].rpartition("/")[2].lower().replace("_", "")
        if re.fullmatch("-?[0-9]{1,9}", word):  # a quantity
            return StockStatus.IN_STOCK if int(word) > 0 else StockStatus.SOLD_OUT
        status = stock_status(text, self._phrases)
        return _STATUSES.get(word, None if status is StockStatus.UNKNOWN else status)

    def _markup(self, rule: FieldRule) -> list[str]:
        if rule.css and not (rule.attribute or rule.pattern):
            nodes = self._context.matches(rule)[:20]
            return [node.html or "" for node in nodes if isinstance(node, LexborNode)]
        texts = (text.encode(errors="replace").decode() for text in self._context.values(rule))
        return [text if "</" in text else f"<p>{html.escape(text)}</p>" for text in texts]

    def _images(self, rule: FieldRule) -> list[str]:
        return list(filter(None, map(self._document.absolute, self._context.values(rule, "src"))))

    def _facts(self, rule: FieldRule) -> list[tuple[str, str]]:
        rows = (row for row in self._context.matches(rule) if isinstance(row, LexborNode))
        cells = ([text_of(cell).strip("\u200e\u200f :") for cell in row.iter()] for row in rows)
        return [(row[0], row[1][:500]) for row in cells if len(row) == 2 and all(row)]

    def _reviews(self) -> list[dict[str, object]]:
        section = self._profile.reviews
        for each in section.get("each", ()):
            found: list[dict[str, object]] = [
                {
                    field: next((text for rule in rules for text in context.values(rule)), None)
                    for field, rules in section.items()
                    if field != "each"
                }
                for context in list(self._context.inside(each))[:MAX_REVIEWS]
            ]
            if found:
                self._credit("reviews", each)
                return found
        return []


def _words(text: str, _: FieldRule) -> str | None:
    return shorten(as_text(text), 500) or None


def _count(text: str, _: FieldRule) -> int | None:
    return read_count(text) or None
