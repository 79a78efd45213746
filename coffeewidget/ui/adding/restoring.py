"""Restoring from a backup file, in the first run and in the settings."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from coffeewidget.core.backups import SUFFIX, Restored
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Note, column
from coffeewidget.ui.forms.windows import SmallDialog, choose_file
from coffeewidget.ui.look.controls import Button, Label

BACKUP_FILES = f"coffeewidget backups (*{SUFFIX});;All files (*)"


def restore_from_file(context: Context, parent: QWidget, done: Callable[[], object]) -> None:
    """`done` is called only after a restore, once the user has read how it went."""
    choose_file(
        parent,
        "Restore from a backup",
        BACKUP_FILES,
        lambda path: RestoreDialog(context, parent, path, done).open(),
    )


class RestoreDialog(SmallDialog):
    """It asks first, unless there is nothing to replace."""

    def __init__(
        self, context: Context, parent: QWidget, path: Path, done: Callable[[], object]
    ) -> None:
        super().__init__(parent, "Restore from a backup", width=500)
        self._context = context
        self._path = path
        self._done = done
        self._is_working = False
        self._details = Label(
            f"{path.name} will take the place of your roasters, rules, stars, history and "
            "settings. What you have now is kept as a backup.",
            wrap=True,
        )
        self.note = Note()
        self._restore = Button("Restore", self._start, kind="primary")
        self._cancel = Button("Cancel", self.reject)
        self._close = Button("Close", self.reject)
        body = column(self.note, self._details, STRETCH)
        self.arrange(body, STRETCH, self._restore, self._cancel, self._close)
        self._close.hide()
        self._cancel.setFocus()
        if not context.queries.sources() and not context.queries.rules():
            self._start()

    def reject(self) -> None:
        if not self._is_working:  # It would go on, and its outcome be lost.
            super().reject()

    def _start(self) -> None:
        path = self._path
        self._is_working = True
        self._details.hide()
        self._restore.hide()
        self._cancel.hide()
        self._close.show()
        self._close.setEnabled(False)
        self.note.say(f"Restoring {path.name}…")
        self._context.host.submit(
            lambda engine: engine.backups.restore(path), self._succeed, self._fail, owner=self
        )

    def _succeed(self, restored: Restored) -> None:
        outcome, *details = restored.sentences()
        self.note.succeed(outcome)
        self._details.setText("\n\n".join(details))
        self._details.show()
        self.finished.connect(lambda _: self._done())
        self._end()

    def _fail(self, message: str) -> None:
        self.note.fail(message)
        self._end()

    def _end(self) -> None:
        self._is_working = False
        self._close.setEnabled(True)
        self._close.setFocus()
