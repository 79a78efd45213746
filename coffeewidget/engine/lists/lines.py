"""One address of a list."""

from dataclasses import dataclass

Folder = tuple[str, ...]  # the names of its parents, and its own


@dataclass(frozen=True, slots=True)
class AddressLine:
    number: int  # 0 where nobody counts lines, as in bookmarks
    address: str  # as written; if it is no address, adding it says so
    name: str = ""
    folder: Folder | None = None  # of a bookmark, or the sheet of a workbook with several
    file: str = ""  # where several files are read at once

    @property
    def place(self) -> str:
        """Such as "Line 4", for people to find it by."""
        return ", ".join(filter(None, [self.file, f"Line {self.number}" if self.number else ""]))
