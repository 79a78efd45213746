"""Which of a file's bookmarks to import: one folder, less those that are unticked."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coffeewidget.core.text import counted, fold, shorten
from coffeewidget.engine.address_list import folders_of, in_folder
from coffeewidget.engine.lists.lines import AddressLine, Folder
from coffeewidget.ui.forms.inputs import Choice
from coffeewidget.ui.forms.layouts import Card, column, panel, row
from coffeewidget.ui.forms.rows import ListRow, RowList
from coffeewidget.ui.look.controls import Label

_ABOUT_COFFEE = ("coffee", "roast", "kaffe", "cafe", "caffe", "koffie", "rost", "beans", "☕")


class FolderPicker(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[AddressLine] = []
        self._shown: list[AddressLine] = []
        self._unticked: set[int] = set()
        self._advice = Label(tone="muted", wrap=True)
        self.folder = Choice("Folder")
        self.links = RowList("Addresses in the folder", marks_current=False)
        self.folder.committed.connect(self._show_folder)
        self.links.chosen.connect(self._toggle)
        card = Card(panel(column(self.links, margins=(4, 4, 4, 4))))
        chooser = row(Label("Folder"), (self.folder, 1), gap=12)
        self.setLayout(column(self._advice, chooser, (card, 1), gap=10))

    @property
    def chosen(self) -> list[AddressLine]:
        return [line for index, line in enumerate(self._shown) if index not in self._unticked]

    def offer(self, lines: list[AddressLine]) -> None:
        self._lines = lines
        folders = folders_of(lines)
        found = counted(len(lines), "address", "addresses")
        self._advice.setText(f"{found} found. Only those that you import are contacted.")
        named = [(folder, _label(folder, count)) for folder, count in folders.items()]
        self.folder.offer([(None, "Choose a folder"), *named])
        self.folder.show_value(next(filter(_is_about_coffee, folders), None))
        self.folder.setFocus()
        self._show_folder()

    def _show_folder(self) -> None:
        folder = self.folder.value()
        self._shown = [] if folder is None else in_folder(self._lines, folder)
        self._unticked = set()
        self._show_links()

    def _toggle(self, index: int) -> None:
        self._unticked ^= {index}
        self._show_links()

    def _show_links(self) -> None:
        rows = [
            ListRow(n, line.name or line.address, line.address, ticked=n not in self._unticked)
            for n, line in enumerate(self._shown)
        ]
        self.links.show_rows(rows)
        self.changed.emit()


def _label(folder: Folder, count: int) -> str:
    """With its parent, since two folders may share a name."""
    name = " › ".join(shorten(name, 24) for name in folder[-2:]) or "Everything"
    return f"{name} ({count:,})"


def _is_about_coffee(folder: Folder) -> bool:
    return bool(folder) and any(word in fold(folder[-1]) for word in _ABOUT_COFFEE)
