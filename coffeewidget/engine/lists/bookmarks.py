"""Links as programs export them: a browser's bookmarks, a feed reader's OPML, and shortcuts."""

import re
from html.parser import HTMLParser

from coffeewidget.core.errors import BadInput
from coffeewidget.core.text import shorten
from coffeewidget.engine.lists.lines import AddressLine
from coffeewidget.net.addresses import is_web_link

MAX_TAGS = 300_000  # A bookmark has three.
MAX_DEPTH = 50
_LONGEST_NAME = 100

_EXPORT = re.compile(r"<(?:!DOCTYPE\s+NETSCAPE|opml[\s>]|a\s[^<>]{0,2000}href\s*=)", re.IGNORECASE)
_SHORTCUT = re.compile(
    r"^[ \t]*\[InternetShortcut\](?P<keys>(?:[^\n]++|\n(?![ \t]*\[))*+)", re.I | re.M
)
_SHORTCUT_URL = re.compile(r"^[ \t]*URL[ \t]*=(.*)", re.I | re.M)
# A feed's address, less this, is the page that it reports on.
_FEED_ENDING = re.compile(r"(?:\.atom|\.rss|/(?:feed|rss|atom)(?:\.xml)?/?|[?&]format=rss)$", re.I)


def is_export(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(_EXPORT.search(text))


def lines_in_export(text: str) -> list[AddressLine]:
    """Its web links: a browser keeps scripts and searches as bookmarks too."""
    if text.count("<") > MAX_TAGS:
        raise BadInput(f"The file has over {MAX_TAGS:,} tags; export only the roasters' folder.")
    reader = _ExportReader()
    try:
        reader.feed(text)
    except AssertionError:  # This is how the parser refuses a broken <![…]>.
        raise BadInput("The file's markup is broken; export it again.") from None
    reader.end_link()
    return reader.lines


def address_in_shortcut(text: str) -> str | None:
    """Of a .url file; None for any other text."""
    if not (section := _SHORTCUT.search(text[:100_000])):
        return None
    if not (url := _SHORTCUT_URL.search(section["keys"])):
        raise BadInput("The shortcut has no address in it.")
    return url[1].strip()


class _ExportReader(HTMLParser):
    """In bookmarks, an <H3> names the <DL> after it. In OPML, an <outline> holds its children.

    OPML is read as HTML too, since feed readers leave ampersands bare, which XML forbids.
    """

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[AddressLine] = []
        self._open: list[str] = []  # the folders' names; empty for a level that is no folder
        self._heading = ""
        self._link: str | None = None
        self._text: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: (value or "").strip() for name, value in attrs}
        if tag in ("a", "h3", "dt", "dd", "dl"):
            self.end_link()
        if tag == "a":
            self._link = given.get("href")
        elif tag == "dl":
            self._enter(self._heading)
            self._heading = ""
        elif tag == "outline":
            name = given.get("text") or given.get("title", "")
            feed = _FEED_ENDING.sub("", given.get("xmlurl", ""))
            address = given.get("htmlurl") or given.get("url") or feed
            self._add(address, name)
            self._enter("" if address else name)

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self.end_link()
        elif tag == "h3":
            self._heading = "".join(self._text).strip() or "Unnamed"
        elif tag in ("dl", "outline") and self._open:
            self.end_link()
            self._open.pop()

    def handle_data(self, data: str) -> None:
        self._text.append(data)

    def end_link(self) -> None:
        if self._link:
            self._add(self._link, "".join(self._text))
        self._link = None
        self._text = []

    def _enter(self, name: str) -> None:
        if len(self._open) == MAX_DEPTH:
            raise BadInput(f"The file's folders are nested over {MAX_DEPTH} deep.")
        self._open.append(shorten(name, _LONGEST_NAME))

    def _add(self, address: str, name: str) -> None:
        if is_web_link(address):
            folder = tuple(filter(None, self._open))
            self.lines.append(AddressLine(0, address, shorten(name, _LONGEST_NAME), folder))
