"""Small operations on shop text."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

# Letters that carry no separate accent, so that decomposition leaves them alone.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "đ": "d", "ł": "l", "ı": "i"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# It ends after the marks that belong to its last letter: accents, and halves of kana or Hangul.
_PIECE = re.compile(r"(?s).{1,64}[\W\uff9e\uff9f\u1160-\u11ff]{0,8}")
_WORD = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """Without case or Latin accents, for comparing and searching."""
    if text.isascii():
        return text.lower()
    return _in_pieces(_folded, text)


def plain_forms(text: str) -> str:
    """With wide letters, ligatures and the like as the usual ones."""
    return text if text.isascii() else _in_pieces(partial(unicodedata.normalize, "NFKC"), text)


def _in_pieces(change: Callable[[str], str], text: str) -> str:
    """Normalising takes time in the square of the number of accents in a row."""
    return change(text) if len(text) <= 64 else "".join(map(change, _PIECE.findall(text)))


def _folded(text: str) -> str:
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


def dotted(*parts: str | None) -> str:
    """With a dot between them, and without those that are empty."""
    return " · ".join(filter(None, parts))


def first_few(names: Sequence[str], most: int = 8) -> str:
    """Such as "A; B; and 3 more". Names have commas of their own."""
    shown = [shorten(name, 60) for name in names[:most]]
    return "; ".join([*shown, f"and {len(names) - most:,} more"] if len(names) > most else shown)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
