"""Reads the addresses in whatever people have, and picks one folder of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from coffeewidget.core.errors import BadInput
from coffeewidget.core.system.user_text import decode_user_text
from coffeewidget.core.text import fold, one_line, shorten
from coffeewidget.engine.lists.lines import AddressLine, Folder
from coffeewidget.engine.lists.tables import lines_in_rows, lines_in_text

MAX_FILE_BYTES = 20_000_000  # Bookmarks carry their icons.
MAX_TEXT_BYTES = 1_000_000
MAX_ADDRESSES = 500
# More bookmarks than this, though in one folder, are likelier everything than roasters.
MOST_UNASKED = 25


def read_files(paths: Sequence[Path]) -> list[AddressLine]:
    if len(paths) > MAX_ADDRESSES:
        raise BadInput(f"That is {len(paths):,} files; the most at once is {MAX_ADDRESSES}.")
    lines: list[AddressLine] = []
    for path in paths:
        try:
            with path.open("rb") as file:
                found = read_address_list(file.read(MAX_FILE_BYTES + 1))
        except OSError as error:
            raise BadInput(f"{path.name} cannot be read: {error.strerror}.") from None
        except BadInput as error:
            raise BadInput(f"{path.name}: {error}") from None
        if path.suffix.lower() == ".url":
            found = [replace(line, name=path.stem) for line in found]
        lines += [replace(line, file=path.name) for line in found] if len(paths) > 1 else found
    return lines


def read_address_list(data: bytes | str) -> list[AddressLine]:
    """Whatever its kind: the contents tell, since names of files do not."""
    if len(data) > MAX_FILE_BYTES:
        raise BadInput("The file is larger than 20 MB, the most that is read.")
    if isinstance(data, str):
        lines = _lines_in(data)
    elif data.startswith(b"PK\x03\x04"):
        lines = _lines_in_workbook(data)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput("That is an old or locked Excel file; save it as .xlsx or CSV first.")
    else:
        lines = _lines_in(decode_user_text(data))
    if not lines:
        raise BadInput("No web address was found; give one on each line, such as example.com.")
    return lines if needs_a_choice(lines) else few_enough(lines)


def with_hidden_links(text: str, markup: str) -> str:
    """For a paste. A spreadsheet's linked cells give only their names as text."""
    from coffeewidget.engine.lists.bookmarks import lines_in_export

    if not markup or len(markup) + len(text) > MAX_TEXT_BYTES:
        return text
    try:
        links = [line.address for line in lines_in_export(markup)]
    except BadInput:
        return text
    written = [line for line in lines_in_text(text) if "." in line.address]
    return "\n".join(links) if len(links) > len(written) else text


def few_enough(lines: list[AddressLine]) -> list[AddressLine]:
    if len(lines) > MAX_ADDRESSES:
        raise BadInput(f"That is {len(lines):,} addresses; the most at once is {MAX_ADDRESSES}.")
    return lines


def needs_a_choice(lines: Sequence[AddressLine]) -> bool:
    """Each address is contacted, and a whole file of bookmarks has the bank's too."""
    filed = [line.folder for line in lines if line.folder is not None]
    return len(set(filed)) > 1 or len(filed) > MOST_UNASKED


def folders_of(lines: Sequence[AddressLine]) -> dict[Folder, int]:
    """In the file's order, each with the number of addresses in and under it. The first is all."""
    paths = (line.folder or () for line in lines)
    return Counter(path[:depth] for path in paths for depth in range(len(path) + 1))


def in_folder(lines: Sequence[AddressLine], folder: Folder) -> list[AddressLine]:
    return [line for line in lines if (line.folder or ())[: len(folder)] == folder]


def path_of(folder: Folder) -> str:
    return "/".join(folder) or "/"


def find_folder(lines: Sequence[AddressLine], typed: str) -> Folder | None:
    """By its whole path, or else by the end of it."""
    wanted = fold(one_line(typed)).strip("/")
    paths = {folder: fold("/".join(folder)) for folder in folders_of(lines)}
    found = [folder for folder, path in paths.items() if path == wanted]
    found = found or [folder for folder, path in paths.items() if path.endswith(f"/{wanted}")]
    if len(found) > 1:
        names = "; ".join(map(path_of, found[:5]))
        raise BadInput(f"“{shorten(typed, 60)}” fits several folders, so name one: {names}.")
    return found[0] if found else None


def _lines_in(text: str) -> list[AddressLine]:
    from coffeewidget.engine.lists import bookmarks

    if bookmarks.is_export(text):
        return bookmarks.lines_in_export(text)
    if len(text) > MAX_TEXT_BYTES:
        raise BadInput("The list is larger than 1 MB; a list of addresses is much smaller.")
    if (address := bookmarks.address_in_shortcut(text)) is not None:
        return [AddressLine(0, address)]
    return lines_in_text(text)


def _lines_in_workbook(data: bytes) -> list[AddressLine]:
    from coffeewidget.engine.lists.workbooks import read_sheets

    read = {name: lines_in_rows(rows) for name, rows in read_sheets(data).items()}
    sheets = {name: lines for name, lines in read.items() if lines}
    return [
        replace(line, folder=(shorten(name, 100),)) if len(sheets) > 1 else line
        for name, lines in sheets.items()
        for line in lines
    ]
