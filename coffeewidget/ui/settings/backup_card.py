"""Backing up and restoring, in the settings."""

from datetime import datetime
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from coffeewidget.core.backups import SUFFIX, Saved
from coffeewidget.ui.adding.restoring import BACKUP_FILES, restore_from_file
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import SettingRow
from coffeewidget.ui.forms.layouts import Card, column
from coffeewidget.ui.forms.windows import choose_file
from coffeewidget.ui.look.controls import Button
from coffeewidget.ui.look.formats import date_time_text


class BackupCard(QWidget):
    """It keeps itself up to date."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.by_hand = SettingRow(
            "Backup file",
            "Everything but keys and channels' addresses, for a new PC.",
            Button("Back up…", self._choose_place),
            Button("Restore…", self._restore),
        )
        self.automatic = SettingRow("Automatic backups")
        self.setLayout(column(Card(self.by_hand, self.automatic)))
        context.host.changed.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self._context.host.submit(
                lambda engine: engine.backups.last_automatic(),
                done=self._show_last,
                owner=self,
                writes=False,
            )

    def _show_last(self, made_at: datetime | None) -> None:
        last = f"The last is from {date_time_text(made_at)}." if made_at else "There is none yet."
        self.automatic.explain(f"Daily, in the data folder. {last}")

    def _choose_place(self) -> None:
        name = f"backup-{self._context.clock().astimezone():%Y-%m-%d}{SUFFIX}"
        choose_file(self, "Back up", BACKUP_FILES, self._back_up, save_as=name)

    def _back_up(self, path: Path) -> None:
        note = self.by_hand.note
        note.say(f"Writing {path.name}…")
        self._context.host.submit(
            lambda engine: engine.backups.back_up(path), self._show_saved, note.fail, owner=self
        )

    def _show_saved(self, saved: Saved) -> None:
        self.by_hand.note.succeed(" ".join(saved.sentences()))

    def _restore(self) -> None:
        self.by_hand.note.say("")
        restore_from_file(self._context, self, self.refresh)
