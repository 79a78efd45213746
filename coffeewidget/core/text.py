"""Small operations on shop text."""

import re
import unicodedata

# Letters that carry no separate accent, so that decomposition leaves them alone.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "đ": "d", "ł": "l", "ı": "i"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_WORD = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """Without case or Latin accents, for comparing and searching."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def one_line(text: str) -> str:
    """Without line breaks, terminal escapes or direction overrides."""
    return " ".join((text if text.isprintable() else _CONTROLS.sub(" ", text)).split())


def shorten(text: str, limit: int) -> str:
    line = one_line(text)
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
