"""Adds many roasters from pasted text or from files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget, QWidget

from coffeewidget.core.errors import BadInput
from coffeewidget.core.system.threads import in_thread
from coffeewidget.engine.address_list import (
    MAX_ADDRESSES,
    few_enough,
    needs_a_choice,
    read_address_list,
    read_files,
    with_hidden_links,
)
from coffeewidget.engine.lists.lines import AddressLine
from coffeewidget.ui.adding.batch import AddressToAdd, Batch
from coffeewidget.ui.adding.folder_picker import FolderPicker
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Note, column, panel
from coffeewidget.ui.forms.windows import Dialog, choose_files
from coffeewidget.ui.look.controls import Button, Label

_FILES = (
    "Lists, spreadsheets and bookmarks (*.txt *.csv *.tsv *.xlsx *.html *.htm *.opml *.xml *.url)"
    ";;All files (*)"
)


class ImportDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "Import roasters", width=600, height=520)
        self._host = context.host
        self.text = _AddressBox()
        self.note = Note()
        self.batch = Batch(context)
        self.picker = FolderPicker()
        self.picker.changed.connect(self._show_buttons)
        self.text.given_files.connect(self._read_files)
        self.text.setAccessibleName("Addresses")
        self.text.setPlaceholderText("roaster.example.com")
        self.text.setTabChangesFocus(True)
        self.text.textChanged.connect(self._show_buttons)
        self.batch.finished.connect(self._show_buttons)
        advice = (
            "Paste one address on each line, or cells from a spreadsheet, or open files: a list, "
            "a spreadsheet, your browser's exported bookmarks, OPML or shortcuts. "
            f"Up to {MAX_ADDRESSES} addresses at once."
        )
        self._stack = QStackedWidget()
        self._typing = panel(column(Label(advice, tone="muted", wrap=True), (self.text, 1)))
        for page in (self._typing, self.picker, self.batch):
            self._stack.addWidget(page)

        self._open = Button("Open a file…", self._choose_files, icon="folder")
        self._edit = Button("Edit those not added", self._edit_left_over, icon="edit")
        self._start = Button("Import", self._import, kind="primary")
        self._stop = Button("Stop", self.batch.stop)
        self._close = Button("Close", self.reject)
        buttons = (self._open, self._edit, STRETCH, self._start, self._stop, self._close)
        self.arrange(column((self._stack, 1), self.note), *buttons)
        self._show_buttons()
        self.text.setFocus()

    def _show_buttons(self) -> None:
        editing = self._stack.currentWidget() is not self.batch
        running = self.batch.running
        self._open.setVisible(editing)
        self._start.setVisible(editing)
        if self._stack.currentWidget() is self.picker:
            count = len(self.picker.chosen)
            self._start.relabel(f"Import {count:,}" if count else "Import")
            self._start.setEnabled(count > 0)
        else:
            self._start.relabel("Import")
            self._start.setEnabled(not self.text.document().isEmpty())
        self._stop.setVisible(running)
        self._edit.setVisible(not editing and not running and bool(self.batch.left_over))

    def _choose_files(self) -> None:
        choose_files(self, "Open lists of roasters", _FILES, self._read_files)

    def _read_files(self, paths: list[Path]) -> None:
        self._read(lambda: read_files(paths))

    def _import(self) -> None:
        if self._stack.currentWidget() is self.picker:
            self._add(self.picker.chosen)
        else:
            text = self.text.toPlainText()
            self._read(lambda: read_address_list(text))

    def _read(self, reading: Callable[[], list[AddressLine]]) -> None:
        self._host.submit(
            lambda _: in_thread(reading),
            done=self._on_read,
            failed=self.note.fail,
            owner=self,
            writes=False,
        )

    def _on_read(self, lines: list[AddressLine]) -> None:
        if self.batch.running:
            return
        if needs_a_choice(lines):
            self.note.say("")
            self._stack.setCurrentWidget(self.picker)
            self.picker.offer(lines)
        else:
            self._add(lines)

    def _add(self, lines: list[AddressLine]) -> None:
        try:
            wanted = [AddressToAdd(one.address, one.name, one.place) for one in few_enough(lines)]
        except BadInput as error:
            self.note.fail(str(error))
            return
        self.note.say("")
        self._stack.setCurrentWidget(self.batch)
        self.batch.start(wanted)
        self._show_buttons()

    def _edit_left_over(self) -> None:
        self._stack.setCurrentWidget(self._typing)
        self.text.setPlainText("\n".join(one.address for one in self.batch.left_over))
        self.text.setFocus()


class _AddressBox(QPlainTextEdit):
    """It takes files that are dropped or pasted, and the links behind pasted names."""

    given_files = Signal(list)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasUrls() or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if paths := [Path(url.toLocalFile()) for url in source.urls() if url.isLocalFile()]:
            self.given_files.emit(paths)
        else:
            self.insertPlainText(with_hidden_links(source.text(), source.html()))
