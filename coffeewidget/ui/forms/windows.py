"""Windows and dialogs that fit the screen, keep a sensible tab order and go when closed."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QMargins, QSize, QStandardPaths, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QScrollArea, QWidget

from coffeewidget.core.text import shorten
from coffeewidget.ui.forms.layouts import STRETCH, Part, column, divider, row, widgets_in
from coffeewidget.ui.look.controls import Button, Label

FRAME = QMargins(8, 40, 8, 8)  # room for the title bar and borders
CSV_FILES = "CSV files (*.csv)"


class Window(QWidget):
    def __init__(self, title: str, *, width: int, height: int) -> None:
        super().__init__()
        _prepare(self, title, width, height)
        self.shortcut("Ctrl+W", self.close)

    def shortcut(self, keys: str, action: Callable[[], object]) -> None:
        QShortcut(QKeySequence(keys), self).activated.connect(action)

    def focusNextPrevChild(self, forward: bool) -> bool:
        _order_tabs(self)
        return super().focusNextPrevChild(forward)

    def closeEvent(self, event: QCloseEvent) -> None:
        if focused := self.focusWidget():
            focused.clearFocus()  # What was typed last is saved as its field is left.
        super().closeEvent(event)


class Dialog(QDialog):
    """Shown with open(), so that nothing waits for it."""

    def __init__(self, parent: QWidget, title: str, *, width: int, height: int) -> None:
        super().__init__(parent.window())
        self.title = Label(shorten(title, 90), scale=1.4, strong=True, wrap=True)
        _prepare(self, shorten(title, 60), width, height)

    def arrange(self, body: QLayout, *footer: Part) -> None:
        top = column(self.title, (body, 1), gap=12, margins=(24, 20, 24, 16))
        self.setLayout(column((top, 1), divider(), row(*footer, margins=(24, 14, 24, 14)), gap=0))

    def focusNextPrevChild(self, forward: bool) -> bool:
        _order_tabs(self)
        return super().focusNextPrevChild(forward)


class SmallDialog(Dialog):
    """As tall as its words, also when they change."""

    def __init__(self, parent: QWidget, title: str, *, width: int) -> None:
        super().__init__(parent, title, width=width, height=0)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Polish, QEvent.Type.LayoutRequest):
            self.resize(self.width(), self.heightForWidth(self.width()))
        return handled


def confirm(
    parent: QWidget, question: str, consequence: str, verb: str, action: Callable[[], object]
) -> None:
    """Asks before something is lost. Enter and Escape both keep it."""
    dialog = SmallDialog(parent, question, width=440)
    keep = Button("Cancel", dialog.reject)
    go_on = Button(verb, dialog.accept, kind="primary")
    dialog.arrange(column(Label(consequence, wrap=True), STRETCH), STRETCH, go_on, keep)
    dialog.accepted.connect(action)
    keep.setFocus()
    dialog.open()


def choose_file(
    parent: QWidget, title: str, kinds: str, then: Callable[[Path], object], *, save_as: str = ""
) -> None:
    """A file to open, or with `save_as` (the name to propose) one to write."""
    dialog = _file_dialog(parent, title, kinds)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def choose_files(
    parent: QWidget, title: str, kinds: str, then: Callable[[list[Path]], object]
) -> None:
    dialog = _file_dialog(parent, title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.setOption(QFileDialog.Option.DontResolveSymlinks)  # A shortcut is meant as itself.
    dialog.filesSelected.connect(lambda names: then([*map(Path, names)]))
    dialog.open()


def _file_dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent.window(), title, documents, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def _prepare(window: QWidget, title: str, width: int, height: int) -> None:
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    window.setWindowTitle(title)
    window.resize(QSize(width, height).boundedTo(window.screen().availableSize().shrunkBy(FRAME)))


def _order_tabs(window: QWidget) -> None:
    """In the order of the layouts; Qt's own is that of creation, which puts late rows last."""
    for first, second in pairwise(_tab_stops(window)):
        QWidget.setTabOrder(first, second)


def _tab_stops(container: QWidget) -> Iterator[QWidget]:
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    if isinstance(container, QScrollArea):
        inside = [container.viewport()]
    elif layout := container.layout():
        inside = list(widgets_in(layout))
    else:
        inside = list(container.findChildren(QWidget, options=direct))
    for widget in inside:
        if widget.isWindow() or not widget.isVisible():
            continue
        if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value:
            yield widget
        else:
            yield from _tab_stops(widget)
