"""A parsed page, with what several readers want from it worked out once."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urljoin, urlsplit

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode
from w3lib.encoding import html_to_unicode

from coffeewidget.core.errors import TooLarge
from coffeewidget.core.text import one_line
from coffeewidget.net.addresses import resolve_link
from coffeewidget.scrapers.limits import refuse_crowded_json
from coffeewidget.scrapers.pages.loose_json import Json, objects, parse_json, read_json
from coffeewidget.scrapers.pages.phrases import split_words
from coffeewidget.scrapers.pages.visibility import hiding_selectors, inert_selectors, remove_hidden

MAX_DEPTH = 8_000  # HTML parsing takes time in the square of the depth
MAX_TAGS = 400_000
MAX_ATTRIBUTES = 2_000  # of one tag
MAX_MARKER_HITS = 5

_TAGS_TOO_FEW_TO_HURT = 12_000
_NESTING_TAG = re.compile(
    r"<(/?)(?!(?:a|p|li|d[dt]|t[dhr]|option|[bh]r|img|input|meta|link|source|col|area|wbr|param"
    r"|path|use|circle|rect|line|polygon|polyline|stop)[\s/>])([a-z][\w:-]{0,40})[\s>]",
    re.I,
)
_CHARACTERS_OF_A_HUGE_PAGE = 2_000_000
_LONG_STRETCH = 5_000
_QUOTED = r""""[^"]*+"|'[^']*+'"""
_ELEMENT = re.compile(rf"<(?P<inside>[a-z](?:=\s*+(?:{_QUOTED})|[^>=]++|=)*+)", re.I)
_TAG = re.compile(
    rf"<!--.*?(?:-->|\Z)|<(script|style)[\s>].*?(?:</\1|\Z)|{_ELEMENT.pattern}",
    re.I | re.S,
)
_VALUE_START = re.compile(r"""["'\]]{0,2}\s{0,40}[=:(]?\s{0,200}(?=[{\[])""")


class Document:
    def __init__(self, url: str, text: str) -> None:
        _refuse_if_too_deep(text)
        _refuse_if_too_wide(text)
        refuse_crowded_json(text)  # in its scripts and attributes
        self.url = url
        self.text = text  # the HTML source
        self.findings: dict[object, Any] = {}  # what readers keep, so as not to look twice
        self.tree = LexborHTMLParser(text, options=LexborDocumentOptions.WO_EVENTS)

    @cached_property
    def visible(self) -> LexborHTMLParser:
        """A copy of the tree without scripts, styles and what the markup hides."""
        copy = self.tree.clone()
        remove_hidden(copy)
        return copy

    @cached_property
    def visible_text(self) -> str:
        body = self.visible.body
        return one_line(body.text(separator=" ", strip=True, skip_empty=True)) if body else ""

    @cached_property
    def title(self) -> str:
        return text_of(self.tree.css_first("title"))

    @cached_property
    def headline_words(self) -> list[set[str]]:
        """The words of each place where a page names its subject."""
        lines = [*map(text_of, self.tree.tags("h1")[:4]), self.meta.get("og:title", ""), self.title]
        return [found for line in lines if (found := set(split_words(line[:400])))]

    @cached_property
    def language(self) -> str:
        """As "en-gb"; empty if the page does not say."""
        declared = attribute(self.tree.root, "lang") or self.meta.get("og:locale", "")
        return declared.lower().replace("_", "-")

    @cached_property
    def meta(self) -> dict[str, str]:
        """The first content of each meta tag, by its property or name in lower case."""
        found: dict[str, str] = {}
        for node in self.tree.tags("meta"):
            given = node.attributes
            name = given.get("property") or given.get("name")
            content = given.get("content")
            if name and content and not content.isspace():
                found.setdefault(name.strip().lower(), content.strip())
        return found

    @cached_property
    def canonical(self) -> str | None:
        return self.absolute(attribute(self.tree.css_first('link[rel="canonical" i]'), "href"))

    @cached_property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(split_url(self.url).query))

    @cached_property
    def scripts(self) -> list[tuple[str, str]]:
        """The type and text of each inline script."""
        texts = ((node, node.text()) for node in self.tree.tags("script"))
        return [(attribute(node, "type").lower(), text) for node, text in texts if text]

    @cached_property
    def labels(self) -> dict[str, str]:
        """The text of each label, by the id of its field."""
        return {attribute(node, "for"): text_of(node) for node in self.visible.css("label[for]")}

    @cached_property
    def hidden_by_css(self) -> frozenset[str]:
        """Selectors from the page's own style blocks; its style sheets are not fetched."""
        return hiding_selectors(self._styles)

    @cached_property
    def inert_by_css(self) -> frozenset[str]:
        return inert_selectors(self._styles)

    @cached_property
    def _styles(self) -> str:
        return "\n".join(node.text() for node in self.tree.tags("style"))

    @cached_property
    def json_ld(self) -> list[Json]:
        """The top-level nodes of every block, with lists and graphs flattened."""
        nodes: list[Json] = []
        for kind, text in self.scripts:
            if "ld+json" in kind:
                queue = objects(parse_json(text))
                for node in queue:
                    queue += objects(node.get("@graph"))
                nodes += [node for node in queue if "@graph" not in node or "@type" in node]
        return nodes

    def script_json(self, marker: str) -> Any:
        """The first object or array that a script assigns to `marker`, or None."""
        return next(self.script_values(marker), None)

    def script_values(self, marker: str) -> Iterator[Any]:
        """Each object or array after `marker =`, `marker:`, `"marker":` or `marker(`."""
        hits = 0
        for _, text in self.scripts:
            at = text.find(marker)
            while at >= 0 and hits < MAX_MARKER_HITS:
                if start := _VALUE_START.match(text, at + len(marker)):
                    hits += 1
                    if (value := read_json(text, start.end())) is not None:
                        yield value
                at = text.find(marker, at + len(marker))

    def element_json(self, selector: str) -> Any:
        """The JSON inside the first such element, or None."""
        node = self.tree.css_first(selector)
        return parse_json(node.text()) if node else None

    def absolute(self, link: str | None) -> str | None:
        """A link of this page as an http(s) address; None for any other kind."""
        return resolve_link(self._base, one_line(link or ""))

    @cached_property
    def _base(self) -> str:
        base = self.tree.head.css_first("base[href]") if self.tree.head else None
        try:
            return urljoin(self.url, attribute(base, "href"))
        except ValueError:
            return self.url


def parse_document(url: str, body: bytes, content_type: str = "") -> Document:
    """Raises TooLarge for markup that would take very long to parse."""
    _, text = html_to_unicode(content_type, body, url=url)
    return Document(url, text)


def text_of(node: LexborNode | None) -> str:
    """On one line. Take the node from `Document.visible` to get only what is shown."""
    return one_line(node.text(separator=" ")) if node else ""


def attribute(node: LexborNode | None, name: str) -> str:
    return (node.attrs.get(name) or "").strip() if node and node.is_element_node else ""


def split_url(url: str) -> SplitResult:
    """Empty parts for what is no address."""
    try:
        return urlsplit(url)
    except ValueError:
        return urlsplit("")


def _refuse_if_too_wide(text: str) -> None:
    """Parsing takes time in the square of one tag's attributes."""
    # Going through every tag costs more than parsing, so most pages get only a glance.
    is_suspect = len(text) > _CHARACTERS_OF_A_HUGE_PAGE or any(map(_is_wide, _long_tags(text)))
    if is_suspect and any(map(_is_wide, _TAG.finditer(text))):
        raise TooLarge(f"A tag of the page has over {MAX_ATTRIBUTES:,} attributes to read.")


def _long_tags(text: str) -> Iterator[re.Match[str]]:
    """Those before a long stretch without another. Some only seem tags, inside a script."""
    at = 0
    while 0 <= at < len(text) - _LONG_STRETCH:
        if text.find("<", at, at + _LONG_STRETCH) >= 0:
            at += _LONG_STRETCH
            continue
        following = text.find("<", at)
        end = len(text) if following < 0 else following
        if tag := _ELEMENT.match(text, text.rfind("<", 0, at), end):
            yield tag
        at = following


def _is_wide(tag: re.Match[str]) -> bool:
    inside = tag["inside"] or ""
    if len(inside) <= MAX_ATTRIBUTES:
        return False
    return len(re.sub(_QUOTED, " ", inside).split(maxsplit=MAX_ATTRIBUTES + 1)) > MAX_ATTRIBUTES + 1


def _refuse_if_too_deep(text: str) -> None:
    tags = text.count("<")
    if tags > MAX_TAGS:
        raise TooLarge(f"The page has more than {MAX_TAGS:,} tags, which is too many to read.")
    if tags < _TAGS_TOO_FEW_TO_HURT:
        return
    depth = 0
    unclosed: dict[str, int] = {}
    for closing, name in _NESTING_TAG.findall(text):
        count = unclosed.get(name, 0)
        step = -min(count, 1) if closing else 1
        unclosed[name] = count + step
        depth += step
        if depth > MAX_DEPTH:
            raise TooLarge(f"The page nests more than {MAX_DEPTH:,} deep, so it cannot be read.")
