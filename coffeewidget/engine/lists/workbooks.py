"""The cells of an .xlsx file, with each link as the address that it opens."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from coffeewidget.core.errors import BadInput
from coffeewidget.engine.lists.tables import Rows, without_formulas

MAX_UNPACKED_BYTES = 10_000_000  # of the parts that are read, together
MAX_COLUMNS = 100

_CELL = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_BOOK = "xl/workbook.xml"
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError),  # the last for a password
    *(ElementTree.ParseError, LookupError, ValueError),
)

Place = tuple[int, int]  # a row and a column, from 1


def read_sheets(data: bytes) -> dict[str, Rows]:
    """By their names."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if _BOOK not in archive.namelist():
                raise BadInput("That is no Excel workbook; save it as .xlsx or CSV first.")
            return dict(_Workbook(archive).sheets())
    except _DAMAGE:
        raise BadInput("The workbook is damaged or cut short; save it as CSV first.") from None


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._room = MAX_UNPACKED_BYTES
        shared = self._part("xl/sharedStrings.xml").iterfind("{*}si")
        self._strings = [*map(_text, shared)]

    def sheets(self) -> Iterator[tuple[str, Rows]]:
        targets = self._targets(_BOOK)
        for sheet in self._part(_BOOK).iterfind("{*}sheets/{*}sheet"):
            path = posixpath.normpath(posixpath.join("/xl", targets[_relation(sheet)]))
            yield sheet.get("name", ""), _as_rows(self._cells(path.lstrip("/")))

    def _cells(self, path: str) -> dict[Place, str]:
        sheet = self._part(path)
        cells = {}
        number = 0
        for row in sheet.iterfind("{*}sheetData/{*}row"):
            number = int(row.get("r", number + 1))
            column = 0
            for cell in row.iterfind("{*}c"):
                column = _place(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                cells[number, column] = self._value(cell)
        targets = self._targets(path)
        for link in sheet.iterfind("{*}hyperlinks/{*}hyperlink"):
            target = targets.get(_relation(link), "")
            if target.lower().startswith("http"):
                cells[_place(link.get("ref", ""))] = target
        return cells

    def _value(self, cell: Element) -> str:
        formula = f"={cell.findtext('{*}f', '')}"
        if (address := without_formulas(formula)) != formula:
            return address
        value = cell.findtext("{*}v", "")
        if cell.get("t") == "s":
            return self._strings[int(value)]
        return value or "".join(map(_text, cell.iterfind("{*}is")))

    def _targets(self, path: str) -> dict[str, str]:
        """What a part refers to, by the ids that it uses."""
        folder, name = posixpath.split(path)
        relations = self._part(f"{folder}/_rels/{name}.rels")
        return {each.get("Id", ""): each.get("Target", "") for each in relations}

    def _part(self, path: str) -> Element:
        """Empty if the workbook has none."""
        try:
            with self._archive.open(path) as part:
                text = part.read(self._room + 1)
        except KeyError:
            return Element("")
        self._room -= len(text)
        if self._room < 0:
            megabytes = MAX_UNPACKED_BYTES // 1_000_000
            raise BadInput(f"The workbook holds over {megabytes} MB; save the list alone as CSV.")
        if b"<!DOCTYPE" in text:  # No spreadsheet writes one, and its entities could be endless.
            raise ValueError("a document type")
        return ElementTree.fromstring(text)


def _text(string: Element) -> str:
    """Plain, or in runs of several styles."""
    runs = (*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t"))
    return "".join(run.text or "" for run in runs)


def _relation(element: Element) -> str:
    return next((value for name, value in element.attrib.items() if name.endswith("}id")), "")


def _place(reference: str) -> Place:
    """Of "B4", or of the first cell of "B4:C4"."""
    if not (match := _CELL.match(reference)):
        raise ValueError(reference)
    column = 0
    for letter in match[1]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(match[2]), column


def _as_rows(cells: dict[Place, str]) -> Rows:
    """Without the columns that are empty throughout."""
    filled = {place: text for place, text in cells.items() if text}
    columns = sorted({column for _, column in filled})
    if len(columns) > MAX_COLUMNS:
        raise BadInput(f"A sheet has over {MAX_COLUMNS} columns; save the list alone as CSV.")
    numbers = sorted({number for number, _ in filled})
    return [(number, [filled.get((number, c), "") for c in columns]) for number in numbers]
