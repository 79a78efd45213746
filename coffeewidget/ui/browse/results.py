"""What the cards and the table have in common."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coffeewidget.core.search import ProductQuery


class Results(QWidget):
    """A view of what the filters find. It follows the store only while it is shown."""

    refreshed = Signal()

    def show_query(
        self, query: ProductQuery, found: list[int] | None = None, *, typing: bool = False
    ) -> None:
        """With `found`, it needs no search. With `typing`, another may follow at once."""
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def count(self) -> int:
        raise NotImplementedError

    def is_empty(self) -> bool:
        """Whether the window should explain that, in place of the view."""
        raise NotImplementedError

    def is_filtered(self) -> bool:
        """Whether the filters bear on what it shows at present."""
        return True

    def show_all(self) -> None:
        """Back from anything that it shows in their place."""

    def current_key(self) -> int | None:
        raise NotImplementedError

    def select(self, product_id: int) -> bool:
        raise NotImplementedError

    def enter(self) -> None:
        """Takes the keyboard."""
        raise NotImplementedError
