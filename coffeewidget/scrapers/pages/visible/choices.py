"""Variants from the select box or radio buttons of a buy form."""

import re
from dataclasses import replace

from selectolax.lexbor import LexborNode

from coffeewidget.core.money import Money
from coffeewidget.core.products import StockStatus, Variant
from coffeewidget.scrapers.limits import MAX_VARIANTS
from coffeewidget.scrapers.pages.document import Document, attribute, text_of
from coffeewidget.scrapers.pages.draft import Draft
from coffeewidget.scrapers.pages.phrases import Meaning, Phrases
from coffeewidget.scrapers.pages.prices import data_price, find_prices, plain_digits
from coffeewidget.scrapers.pages.stock_words import stock_status
from coffeewidget.scrapers.pages.visible.neighbours import Neighbours
from coffeewidget.scrapers.pages.visible.region import Region

_WEIGHT = re.compile(r"\d ?(?:g|gr|grams?|kg|kilo|oz|lbs?|г|кг)\b", re.I)
_NOT_A_VARIANT = re.compile(
    "q(?:uanti)?ty|ship|deliver|countr|currenc|sort|plan|subscri|purchase|gift|warrant|instal|pay"
)
_PARTS = re.compile(r" [-–—|] |[()\[\]]|: ")


def read_choices(
    document: Document,
    region: Region,
    neighbours: Neighbours,
    phrases: Phrases,
    shown_price: Money | None,
    hint: str | None,
) -> Draft | None:
    """Only choices that carry prices or weights: a list of grinds alone says nothing new."""
    for name, choices in _groups(document, region, neighbours).items():
        choices = _without_subscriptions(choices, phrases)
        read = [(node, _variant(node, text, phrases, shown_price, hint)) for node, text in choices]
        priced = [pair for pair in read if pair[1].price]
        weighed = [pair for pair in read if _WEIGHT.search(pair[1].title)]
        if any("+" in text for _, text in choices) and priced:  # the rest cost nothing extra
            read = [(n, replace(v, price=v.price or shown_price)) for n, v in read]
        elif name != "id":
            read = max(priced, weighed, key=len)
        read = [(node, variant) for node, variant in read if variant.title and _is_choice(node)]
        if len(read) < 2 or not (priced or weighed or name == "id"):
            continue
        # Other forms' values are often mere positions, so their choices go by title.
        variants = [
            replace(variant, id=attribute(node, "value") if name == "id" else variant.title)
            for node, variant in read
        ]
        opens_on = _selected([node for node, _ in choices])
        chosen = (v.id for (node, _), v in zip(read, variants, strict=True) if node is opens_on)
        return Draft("the buy form", variants=variants, selected=next(chosen, ""))
    return None


def _selected(nodes: list[LexborNode]) -> LexborNode | None:
    """The marked choice; else a select box passes over the disabled ones at its top."""
    marked = [node for node in nodes if {"selected", "checked"} & node.attributes.keys()]
    if marked or nodes[0].tag != "option" or "disabled" not in nodes[0].attributes:
        return next(iter(marked), None)
    return next((node for node in nodes if "disabled" not in node.attributes), None)


def _without_subscriptions(
    choices: list[tuple[LexborNode, str]], phrases: Phrases
) -> list[tuple[LexborNode, str]]:
    """Beside "One-time", a subscription is another way to pay, and no size."""
    said = [phrases.meanings(text[:200]) for _, text in choices]
    if not any(Meaning.PAY_TODAY in meanings for meanings in said):
        return choices
    conditions = {Meaning.SUBSCRIPTION, Meaning.MEMBER}
    pairs = zip(choices, said, strict=True)
    return [
        c for c, meanings in pairs if Meaning.PAY_TODAY in meanings or not meanings & conditions
    ]


def _is_choice(node: LexborNode) -> bool:
    """As against "Please choose"."""
    given = node.attributes
    return "value" not in given or bool(given["value"])


def _groups(
    document: Document, region: Region, neighbours: Neighbours
) -> dict[str, list[tuple[LexborNode, str]]]:
    groups: dict[str, list[tuple[LexborNode, str]]] = {}
    for place, node in region.controls:
        if node.tag not in ("select", "input") or not 0 <= place < 80:
            continue
        name = attribute(node, "name") or attribute(node, "id")
        if _NOT_A_VARIANT.search(name.lower()):
            continue
        if node.tag == "select" and name not in groups and not neighbours.hold(node):
            options = node.css("option")[: 2 * MAX_VARIANTS]  # Too many still show as such.
            groups[name] = [(each, text_of(each)) for each in options]
        elif attribute(node, "type") == "radio" and len(groups.get(name, ())) < 30:
            groups.setdefault(name, []).append((node, _radio_label(node, document)))
    return dict(sorted(groups.items(), key=lambda group: group[0] != "id"))


def _radio_label(node: LexborNode, document: Document) -> str:
    if node.parent and node.parent.tag == "label":
        return text_of(node.parent)
    return document.labels.get(attribute(node, "id"), "")


def _variant(
    node: LexborNode, text: str, phrases: Phrases, base: Money | None, hint: str | None
) -> Variant:
    text = plain_digits(text[:200])
    written = find_prices(text, hint)
    price = None
    if written:
        price = written[0].money
        lead = text[: written[0].start]
        if lead.rstrip().endswith("+") or lead.endswith("(-"):
            extra = price.amount if "+" in lead[-2:] else -price.amount
            price = Money.of(base.amount + extra, base.currency) if base else None
        text = f"{lead.rstrip(' +-–—/:(')} - {text[written[-1].end :]}"
    elif "." in attribute(node, "data-price"):  # a whole number may be cents
        price = data_price(attribute(node, "data-price"), hint)
    parts = [(part.strip(" -–—"), stock_status(part, phrases)) for part in _PARTS.split(text)]
    status = StockStatus.best(status for _, status in parts)
    named = [part for part, said in parts if part and said is StockStatus.UNKNOWN]
    if "disabled" in node.attributes or "disabled" in attribute(node, "class").split():
        status = StockStatus.SOLD_OUT
    return Variant(
        id="", title=" - ".join(named or [parts[0][0]]), price=price, availability=status
    )
