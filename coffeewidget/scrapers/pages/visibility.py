"""What a visitor would not see, as far as markup tells without its style sheets."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

_NEVER_SHOWN = ["script", "style", "noscript", "template", "svg", "iframe"]
_HIDING_CLASSES = frozenset(
    {"hidden", "hide", "d-none", "is-hidden", "u-hidden", "uk-hidden", "ng-hide", "invisible"}
    | {"no-display", "display-none", "displaynone", "js-hidden", "tw-hidden", "is--hidden"}
)
_SUSPECTS = '[hidden],[style*="none" i],[style*="hidden" i],[class*="hid"],[class*="none" i]'
_SUSPECTS += ",.invisible,.no-display,.price__badge-sold-out"
_HIDING_STYLE = re.compile(r"(?<![\w-])(?:display ?: *+none|visibility ?: *+hidden)", re.I)
# "hidden md:block" and "d-none d-lg-flex" are hidden on phones only.
_SHOWN_WHEN_WIDE = re.compile(
    r"\b(?:(?:sm|md|lg|xl):|d-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline)"
)


def is_hidden(node: LexborNode) -> bool:
    """By its own attributes, whatever its ancestors say."""
    given = node.attributes
    if "hidden" in given or _HIDING_STYLE.search(given.get("style") or ""):
        return True
    classes = (given.get("class") or "").lower()
    if "price__badge-sold-out" in classes:  # Shopify's themes show it by a class further up
        return "price--sold-out" not in ((node.parent and node.parent.attrs.get("class")) or "")
    if "visually-hidden" in classes and node.parent and node.parent.tag == "label":
        return True  # "sold out or unavailable", which every size's label holds ready
    return not _HIDING_CLASSES.isdisjoint(classes.split()) and not _SHOWN_WHEN_WIDE.search(classes)


def remove_hidden(tree: LexborHTMLParser) -> None:
    tree.strip_tags(_NEVER_SHOWN)
    for node in tree.css(_SUSPECTS):
        # A hidden body, or a wrapper of the main heading, only waits for its scripts.
        if is_hidden(node) and node.tag not in ("html", "body") and not _wraps_page(node):
            node.decompose(recursive=False)


def _wraps_page(node: LexborNode) -> bool:
    return node.css_first("h1") is not None and len(node.text(strip=True)) > 400


def hidden_by_style_block(node: LexborNode, styles: str) -> bool:
    """Whether the page's own CSS hides one of its classes outright, and nothing shows it again."""
    given = node.attributes
    selectors = [f".{name}" for name in (given.get("class") or "").split()[:8]]
    for selector in [*selectors, *([f"#{given['id']}"] if given.get("id") else [])]:
        if selector in styles:
            rule = re.escape(selector) + r"\s*+(?:,[^{}]{0,300}+)?\{([^{}]{0,600}+)\}"
            displays = [
                (styles[max(found.start() - 200, 0) : found.start()].rstrip()[-1:], display[1])
                for found in re.finditer(rule, styles)
                if (display := re.search(r"display\s?:\s*+(\w+)", found[1]))
            ]
            outright = any(before in "},/" for before, _ in displays)
            if outright and all(value == "none" for _, value in displays):
                return True
    return False
