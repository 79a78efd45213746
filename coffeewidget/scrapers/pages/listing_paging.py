"""Finds a listing's next page."""

import re
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlsplit

from coffeewidget.scrapers.pages.listing_addresses import host_of, resolve, with_parameter
from coffeewidget.scrapers.pages.listing_regions import squeezed

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser

_PAGE_NAME = re.compile(
    r"p|pg|paged?|page_?(?:no|num|number)|(?:current|product)[-_]?page|seite|pagina|strona"
)
_PAGE_IN_PATH = re.compile(r"/(?:page|seite|pagina|strona|strana)[-/]?(\d{1,4})(?:\.html)?/?$")
_NEXT = re.compile(
    r"\b(?:next|older|(?:load|show|view)[-_ ]?more|weiter|nächste|suivante?|siguiente|successiv[ao]"
    r"|volgende|nästa|neste|næste|następna|další|próxim[ao])\b|次へ|次のページ|^[›»→>]$"
)
_MORE = re.compile(r"(?:load|show|view)[-_ ]?more|infinite[-_ ]?scroll|mehr laden|charger plus")
_ADDRESS_ATTRIBUTES = ("data-next-url", "data-next-page-url", "data-next", "data-next-page")


def next_page(tree: "LexborHTMLParser", url: str, base: str) -> str | None:
    place, number = _place(url)

    def elsewhere(href: str | None) -> str | None:
        target = resolve(base, href)
        return target if target and target != url and host_of(target) == host_of(url) else None

    for node in tree.css("link[rel~=next], a[rel~=next]"):
        if target := elsewhere(node.attributes.get("href")):
            return target
    worded = None
    for node in tree.css("a[href]"):
        href = node.attributes.get("href") or ""
        if not any(map(str.isdigit, href)) or not (target := elsewhere(href)):
            continue
        target_place, target_number = _place(target)
        if target_place != place:
            continue
        if target_number == number + 1:
            return target
        said = (squeezed(node), node.attributes.get("aria-label"), node.attributes.get("class"))
        if any(_NEXT.search((text or "")[:200].lower()) for text in said):
            worded = worded or target
    for name in _ADDRESS_ATTRIBUTES:
        if not worded and (holder := tree.css_first(f"[{name}]")):
            value = holder.attributes.get(name) or ""
            if value == str(number + 1):
                return with_parameter(url, "page", value)
            target = elsewhere(value)
            worded = target if target and _place(target)[0] == place else None
    return worded


def loads_more_by_script(tree: "LexborHTMLParser") -> bool:
    return any(
        _MORE.search(f"{node.attributes.get('class')} {squeezed(node)[:40]}".lower())
        for node in tree.css("button, [class*=load-more], [class*=loadmore], [class*=infinite]")[
            :300
        ]
    )


def _place(url: str) -> tuple[str, int]:
    """The listing's path, and which of its pages this is."""
    parts = urlsplit(url)
    if match := _PAGE_IN_PATH.search(parts.path):
        return parts.path[: match.start()].rstrip("/"), int(match[1])
    for name, value in parse_qsl(parts.query):
        if _PAGE_NAME.fullmatch(name.lower()) and re.fullmatch("[0-9]{1,4}", value):
            return parts.path.rstrip("/"), int(value)
    return parts.path.rstrip("/"), 1
