"""A control that looks like a Choice, and opens a panel of its own."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from coffeewidget.ui.forms.inputs import Choice
from coffeewidget.ui.forms.layouts import Card, column, panel
from coffeewidget.ui.look.controls import ENTER_KEYS, set_variant, tooltip


class Dropdown(Choice):
    opening = Signal()

    def __init__(self, name: str, caption: str = "") -> None:
        super().__init__(name)
        self._caption = caption or name
        self.addItem(self._caption)
        self.panel: Panel | None = None  # built when it is first opened

    def build(self) -> QLayout:
        raise NotImplementedError

    def prepare(self) -> None:
        """Each time before the panel shows."""

    def summarise(self, summary: str, details: str) -> None:
        """With no summary it shows its caption."""
        self.setItemText(0, summary or self._caption)
        self.setToolTip(tooltip(details))
        self.setAccessibleDescription(details)
        set_variant(self, "tone", "accent" if summary else "")
        self.updateGeometry()

    def showPopup(self) -> None:
        self.opening.emit()
        if self.panel is None:
            self.panel = Panel(self, self.build())
        self.prepare()
        self.panel.place()
        self.panel.show()

    def hidePopup(self) -> None:
        if self.panel:
            self.panel.hide()
        super().hidePopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.showPopup()
        else:
            super().keyPressEvent(event)


class Panel(QWidget):
    def __init__(self, owner: Dropdown, content: QLayout) -> None:
        super().__init__(owner, Qt.WindowType.Popup)
        self._owner = owner
        self.setLayout(column(Card(panel(content))))
        self.setAccessibleName(f"Choices of {owner.accessibleName()}")
        # Or the click on its owner that closes it would open it again.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)

    def place(self) -> None:
        """Under its owner, as far as the screen has room."""
        self.adjustSize()
        screen = self._owner.screen().availableGeometry()
        box = QRect(self._owner.mapToGlobal(QPoint(0, self._owner.height() + 2)), self.size())
        box.moveRight(min(box.right(), screen.right()))
        box.moveBottom(min(box.bottom(), screen.bottom()))
        self.move(max(box.left(), screen.left()), max(box.top(), screen.top()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.close()
        else:
            super().keyPressEvent(event)
