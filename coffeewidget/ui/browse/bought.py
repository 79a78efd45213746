"""What the user has bought."""

from PySide6.QtWidgets import QWidget

from coffeewidget.ui.context import Context


class BoughtView(QWidget):
    """A view of Browse. It follows the store by itself."""

    def __init__(self, context: Context) -> None:
        super().__init__()
