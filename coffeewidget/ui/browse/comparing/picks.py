"""The coffees that the user has picked to compare, whatever is searched for meanwhile."""

from collections.abc import Collection

from PySide6.QtCore import QObject, Signal

MOST_PICKS = 8


class Picks(QObject):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.ids: list[int] = []  # in the order of picking

    def toggle(self, product_id: int) -> None:
        if product_id in self.ids:
            self.ids.remove(product_id)
        elif len(self.ids) < MOST_PICKS:
            self.ids.append(product_id)
        else:
            self.refused.emit(f"Up to {MOST_PICKS} coffees stand side by side; take one out first.")
            return
        self.changed.emit()

    def keep(self, ids: Collection[int]) -> None:
        if (kept := [key for key in self.ids if key in ids]) != self.ids:
            self.ids = kept
            self.changed.emit()
