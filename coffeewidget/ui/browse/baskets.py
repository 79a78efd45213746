"""Each roaster's basket."""

from PySide6.QtWidgets import QWidget

from coffeewidget.ui.context import Context


class BasketsView(QWidget):
    """A view of Browse. It follows the store by itself."""

    def __init__(self, context: Context) -> None:
        super().__init__()
