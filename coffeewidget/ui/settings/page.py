"""What the settings pages share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from coffeewidget.core.errors import BadInput, InvalidSetting
from coffeewidget.core.settings import Settings
from coffeewidget.core.text import counted
from coffeewidget.engine.engine import Engine
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import Bindings
from coffeewidget.ui.forms.layouts import STRETCH, Note, Part, Scroller, column
from coffeewidget.ui.forms.windows import CSV_FILES, choose_file
from coffeewidget.ui.look.controls import Label

CONTROL_WIDTH = 190
SCHEDULE_HELP = "An interval such as 15m, or cron such as */5 8-12 * * 5."


class SettingsPage(QWidget):
    """One page of the settings window."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def refresh(self) -> None:
        """The store or the settings have changed."""
        raise NotImplementedError

    def refresh_from_system(self) -> None:
        """The user has come back to the page, perhaps from changing something in the system."""


class FormPage(SettingsPage):
    """A scrolling page of rows that are bound to fields of Settings and of its Thresholds."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.bindings = Bindings(context.host, _save_setting)

    def arrange(self, title: str, *parts: Part) -> None:
        body = Scroller(column(*parts, STRETCH, margins=(24, 0, 24, 24)))
        self.setLayout(column(column(page_title(title), margins=(24, 20, 24, 0)), (body, 1), gap=4))

    def refresh(self) -> None:
        settings = self.context.settings
        self.bindings.show(lambda field: getattr(_holder(settings, field), field))


def page_title(text: str) -> Label:
    return Label(text, scale=1.9, strong=True)


def export_csv(context: Context, note: Note, spreadsheet: str) -> None:
    """Asks where to, and tells in `note` how it went."""
    name = "roasters" if spreadsheet == "sources" else spreadsheet  # as the windows call them

    def save(path: Path) -> None:
        note.say(f"Writing {path.name}…")
        context.host.submit(
            lambda engine: engine.exports.spreadsheet(spreadsheet, path),
            done=lambda rows: note.succeed(f"{counted(rows, 'row')} written to {path}."),
            failed=note.fail,
            owner=note,
        )

    choose_file(note, f"Export {name}", CSV_FILES, save, save_as=f"coffeewidget-{name}.csv")


def save_settings(engine: Engine, changes: Mapping[str, Any]) -> None:
    """An error stands under its field, so it needs no key."""
    try:
        engine.settings.change(changes)
    except InvalidSetting as error:
        if error.key not in changes:
            raise
        raise BadInput(error.cause[:1].upper() + error.cause[1:]) from None


def _holder(settings: Settings, field: str) -> object:
    return settings if hasattr(settings, field) else settings.thresholds


def _save_setting(engine: Engine, field: str, value: Any) -> None:
    save_settings(engine, {field: value})
