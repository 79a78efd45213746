"""Lists and tables of addresses, pasted or saved from an editor or a spreadsheet."""

import csv
import io
import re
from itertools import takewhile
from statistics import multimode

from coffeewidget.core.text import words
from coffeewidget.engine.lists.lines import AddressLine

Rows = list[tuple[int, list[str]]]  # each with its line number

# In order of preference.
_HEADINGS = ("url", "urls", "link", "links", "website", "web", "site", "homepage", "address")
_ADDRESS = re.compile(
    r"https?://\S+|(?:[\w-]{1,63}\.){1,8}(?:[^\W\d_]{2,24}|\d{1,3}:\d+)(?:[:/?#]\S*)?|localhost:\d\S*",
    re.IGNORECASE,
)
_WRAPPING = "\"'<>()[]“”‘’,;.*\u200b\ufeff"
# =HYPERLINK("address", "name"), in any language, and with its quotes doubled or not.
_FORMULA = re.compile(
    r"""'?=\s*[^\W\d][\w.]{2,30}\(\s*"{1,2}(?P<address>[^"\s]{4,2000})"{1,2}\s*"""
    r"""(?:[,;]\s*(?:"[^\n]{0,300}?"|[^()"\n]{0,300})\s*)?\)"""
)
_PART_OF_A_PATH = re.compile(r"[\w%.~+=&/?:#-]+")
_PAGE_ENDINGS = (".html", ".htm", ".php", ".aspx")


def lines_in_text(text: str) -> list[AddressLine]:
    return lines_in_rows(_rows(without_formulas(text)))


def without_formulas(text: str) -> str:
    """With each link formula as the <address> that it opens."""
    return _FORMULA.sub(r"<\g<address>>", text)


def lines_in_rows(rows: Rows) -> list[AddressLine]:
    """Nothing, unless one row at least has an address."""
    rows = [(number, [cell.strip() for cell in row]) for number, row in rows]
    has_heading = any(_heading_column(row) is not None for _, row in rows[:20] if len(row) > 1)
    rows = [
        (number, row)
        for number, row in rows
        if words("".join(row)) and not _is_comment(row, has_heading=has_heading)
    ]
    first = next((i for i, (_, cells) in enumerate(rows) if any(map(_addresses, cells))), None)
    if first is None:
        return []
    start, column = _heading(rows, first)
    lines = []
    for number, cells in rows[start:]:
        own = cells[column : column + 1] if column is not None else cells
        found = [address for cell in own for address in _addresses(cell)]
        found = found or [address for cell in cells for address in _addresses(cell)]
        if not found and _heading_column(cells) is not None:
            continue  # The heading again, where two lists were joined.
        if len(found) > 1:
            found = [address for address in found if not _is_name(address)] or found
        written = next(filter(None, [*own, *cells]))
        lines += [AddressLine(number, address) for address in found or [written]]
    return lines


def _rows(text: str) -> Rows:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    delimiter = max("\t;,|", key=lambda mark: sum(mark in line for line in text.split("\n")))
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
        rows = [(reader.line_num, row) for row in reader]
    except csv.Error:
        # A stray quote must not swallow the lines after it.
        rows = [(n, line.split(delimiter)) for n, line in enumerate(text.split("\n"), 1)]
    if delimiter != ",":
        return rows
    width = _width([row for _, row in rows if any(row)])
    return [(number, _rejoined(row, width)) for number, row in rows]


def _width(rows: list[list[str]]) -> int | None:
    """Of the heading, or else of most rows. None for a plain list."""
    headings = [len(row) for row in rows[:20] if _heading_column(row) is not None]
    if headings:
        return max(headings)
    above = list(takewhile(lambda row: not any(map(_addresses, row)), rows[:20]))
    if above and len(above[-1]) > 1:  # a heading in words of its own
        return len(above[-1])
    usual = max(multimode(len(_rejoined(row, None)) for row in rows[:100]), default=1)
    return usual if usual > 1 else None


def _rejoined(row: list[str], width: int | None) -> list[str]:
    """An address may hold a comma, unquoted: …/collections/kenya,peru.

    In a table of `width` cells, only a row with more than those has such an address.
    """
    spare = len(row) - (width or 0)
    cells: list[str] = []
    for cell in row:
        if spare > 0 and cells and _continues(cells[-1], cell, is_spare=bool(width)):
            cells[-1] += f",{cell}"
            spare -= 1
        else:
            cells.append(cell)
    return cells


def _continues(before: str, cell: str, *, is_spare: bool) -> bool:
    address = before[-2_000:].rpartition(" ")[2]
    if address.startswith("<"):
        return ">" not in address and " " not in cell.partition(">")[0]
    is_like_a_path = _PART_OF_A_PATH.fullmatch(cell.rstrip())
    if not (is_like_a_path and _addresses(address) and _ends_in_a_path(address)):
        return False
    if _addresses(cell) and not cell.rstrip().lower().endswith(_PAGE_ENDINGS):
        return False
    # Without a heading, a word with a capital is likelier a name than a part of a path.
    return is_spare or "=" in address or not cell[0].isupper()


def _ends_in_a_path(address: str) -> bool:
    rest = address.rpartition("://")[2]
    return ("/" in rest or "?" in rest) and not rest.endswith("/")


def _is_comment(row: list[str], *, has_heading: bool) -> bool:
    """As against the row of "#1 Roasters"."""
    first, *others = row
    if not first.startswith("#"):
        return first.startswith("```")
    text = first.lstrip("# ")
    if _addresses(text.partition(" ")[0]):
        return True  # The address is switched off.
    if any(map(_addresses, others)):
        return first.startswith(("# ", "##")) and not has_heading
    return not (first[1:2].isdecimal() and _addresses(text))


def _addresses(cell: str) -> list[str]:
    tokens = (token.rpartition("](")[2].strip(_WRAPPING) for token in cell.split())
    return [token for token in tokens if len(token) < 2_000 and _ADDRESS.fullmatch(token)]


def _is_name(token: str) -> bool:
    """Such as "Bean.Co", beside its real address."""
    return "/" not in token and token not in (token.lower(), token.upper())


def _heading(rows: Rows, first: int) -> tuple[int, int | None]:
    """The row at which the data starts, and the column of addresses if a heading names one."""
    for index, (_, cells) in list(enumerate(rows[: first + 5]))[::-1]:
        column = _heading_column(cells)
        titled = index < first or all(sum(map(bool, row)) < len(cells) for _, row in rows[:index])
        if column is not None and titled:
            return index + 1, column
    return first, None


def _heading_column(cells: list[str]) -> int | None:
    if any(map(_addresses, cells)):
        return None
    names = [words(cell) for cell in cells]
    return next(
        (
            i
            for wanted in _HEADINGS
            for i, name in enumerate(names)
            if wanted in name and len(name) < 3
        ),
        None,
    )
