"""Shop text that no service takes for a mention, markup or a command."""

import re
from urllib.parse import quote

from coffeewidget.core.text import one_line

# Discord and others read markup even in "plain" text, and no one escape suits them all. So each
# character that could mention or format becomes one that looks like it and means nothing.
_INERT = str.maketrans(
    {"@": "＠", "<": "‹", ">": "›", "*": "∗", "_": "ˍ", "~": "∼", "`": "ˋ", "\\": "∖"}
)
_PAIRED = re.compile(r"(?<=\])(?=[(\[:])|(?<=\|)(?=\|)|(?<=\$)(?=\$)|(?<==)(?=\?)")
_BLOCK_START = re.compile(r"[#/+=-]|\d+[.)] ")
_INVISIBLE = "\u200b"


def inert(text: str) -> str:
    """The same to a reader, with working links, but no mention, markup or command."""
    return "\n".join(_inert_line(one_line(line)) for line in text.split("\n"))


def _inert_line(line: str) -> str:
    line = " ".join(map(_inert_word, line.split(" ")))
    return _INVISIBLE + line if _BLOCK_START.match(line) else line


def _inert_word(word: str) -> str:
    if word.startswith(("http://", "https://")):
        return quote(word, safe="%/:?&=#+,;").replace("=?", "=%3F").replace("~~", "%7E%7E")
    return _PAIRED.sub(_INVISIBLE, word.translate(_INERT))
