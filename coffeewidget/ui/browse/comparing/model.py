"""The table's rows, read from the store a page at a time as they are painted."""

from collections import OrderedDict
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.ui.browse.comparing.columns import (
    COLUMNS,
    Cell,
    Column,
    Compared,
    compared,
    title_of,
)
from coffeewidget.ui.browse.comparing.picks import Picks
from coffeewidget.ui.context import Context
from coffeewidget.ui.look.controls import Index, tooltip

PAGE = 8
MAX_PAGES = 12
# The tick box stands before COLUMNS, and the buttons after them.
PICK = 0
BUTTONS = len(COLUMNS) + 1

_Role = Qt.ItemDataRole


def column_at(place: int) -> Column | None:
    return COLUMNS[place - 1] if PICK < place < BUTTONS else None


class CoffeeModel(QAbstractTableModel):
    def __init__(self, context: Context, picks: Picks, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._picks = picks
        self.query = ProductQuery()
        self.keys: list[int] = []
        self._pages: OrderedDict[int, dict[int, Compared]] = OrderedDict()

    def set_keys(self, keys: list[int]) -> None:
        """Rows come and go at the end, since a reset would lose the scroll bar's place."""
        before = len(self.keys)
        after = len(keys)
        self.forget()
        if after > before:
            self.beginInsertRows(QModelIndex(), before, after - 1)
            self.keys = keys
            self.endInsertRows()
        elif after < before:
            self.beginRemoveRows(QModelIndex(), after, before - 1)
            self.keys = keys
            self.endRemoveRows()
        else:
            self.keys = keys

    def forget(self) -> None:
        """The rows are read again when next painted."""
        self._pages.clear()

    def key_at(self, row: int) -> int | None:
        return self.keys[row] if 0 <= row < len(self.keys) else None

    def row_of(self, key: int | None) -> int | None:
        return self.keys.index(key) if key is not None and key in self.keys else None

    def coffee(self, row: int) -> Compared | None:
        """None also for what has gone from the store since the search."""
        if (key := self.key_at(row)) is None:
            return None
        number = row // PAGE
        if number not in self._pages:
            self._pages[number] = {}  # If reading fails, that is told once and not at each paint.
            keys = self.keys[number * PAGE : (number + 1) * PAGE]
            reasons = self.query.order is Order.FOR_YOU
            self._pages[number] = compared(self._context, keys, reasons=reasons)
            if len(self._pages) > MAX_PAGES:
                self._pages.popitem(last=False)
        return self._pages[number].get(key)

    def cell(self, index: Index) -> Cell | None:
        coffee = self.coffee(index.row())
        column = column_at(index.column())
        return column.cell(coffee) if coffee and column else None

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.keys)

    def columnCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else BUTTONS + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        is_name = role in (_Role.DisplayRole, _Role.AccessibleTextRole)
        if not is_name or orientation is Qt.Orientation.Vertical:
            return None
        if column := column_at(section):
            return title_of(column, self._context.settings.unit)
        return "Picked" if section == PICK else "Star and basket"

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole, _Role.ToolTipRole):
            return None
        coffee = self.coffee(index.row())
        if coffee is None:
            return None
        if cell := self.cell(index):
            lines = cell.lines
        elif index.column() == PICK:
            lines = ["Picked" if coffee.card.id in self._picks.ids else "Not picked"]
        else:
            marks = {"Starred": coffee.card.starred, "In the basket": coffee.in_basket}
            lines = [mark for mark, on in marks.items() if on]
        if role == _Role.ToolTipRole:
            return tooltip("\n".join(lines))
        return cell.text if cell and role == _Role.DisplayRole else ". ".join(lines)
