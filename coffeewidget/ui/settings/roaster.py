"""One roaster: how it is doing, and all that can be set for it."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from coffeewidget.core.sources import MAX_CONCURRENCY, Action, Source, SourceOptions
from coffeewidget.core.text import counted, shorten
from coffeewidget.core.timing.schedules import parse_span
from coffeewidget.engine.engine import Engine
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import Bindings, SettingRow
from coffeewidget.ui.forms.countries import country_options
from coffeewidget.ui.forms.inputs import Choice, TextField
from coffeewidget.ui.forms.layouts import (
    STRETCH,
    Card,
    Expander,
    Scroller,
    column,
    heading,
    panel,
)
from coffeewidget.ui.forms.rows import ListRow, RowList
from coffeewidget.ui.forms.windows import choose_file, confirm
from coffeewidget.ui.look.controls import Button, Switch
from coffeewidget.ui.look.formats import span
from coffeewidget.ui.settings.health import run_row
from coffeewidget.ui.settings.health_card import HealthCard
from coffeewidget.ui.settings.move_dialog import MoveDialog
from coffeewidget.ui.settings.page import SCHEDULE_HELP

_ACTIONS = {
    Action.DOWNLOAD: ("Download", "Reads the shop, and alerts on what changed."),
    Action.CACHE_ONLY: (
        "Use the cache only",
        "Reads the saved replies; the shop is not contacted.",
    ),
    Action.SKIP: ("Skip", "Not checked, until you change this."),
    Action.FORCE_REFRESH: (
        "Force a refresh",
        "Reads everything afresh once, then downloads as usual.",
    ),
    Action.VERIFY: (
        "Verify only",
        "Reports differences in the run log; stores nothing, never alerts.",
    ),
}


class RoasterPane(QWidget):
    def __init__(self, context: Context, source: Source) -> None:
        super().__init__()
        self._context = context
        self.source = source
        self._bindings = Bindings(context.host, partial(_configure, source.id))
        self.health = HealthCard(context, source)
        self.health.move_wanted.connect(self._ask_where_to)
        self.runs = RowList("Run log", wrap=True, marks_current=False)
        self.unread = RowList("Products kept for review", wrap=True, marks_current=False)
        self._review = Expander("", partial(_boxed, self.unread, 180))
        self._schedule = TextField("Check every", width=150)
        self._full_schedule = TextField("Full check every", width=150)
        bindings = self._bindings
        actions = Choice("Action", [(a, name) for a, (name, _) in _ACTIONS.items()], width=150)
        self._action = bindings.row("action", actions)
        alerts = Card(
            bindings.row("muted", Switch("Mute this roaster"), "Starred coffees still alert."),
            bindings.row("alert_on_new", Switch("Alert on new products")),
            bindings.row(
                "all_products", Switch("Follow all products"), "Gear, tea and the rest, too."
            ),
        )
        self._name = TextField("Name", width=190)
        address = SettingRow(
            "Address",
            "If the shop has moved or was rebuilt, it keeps its stars and history.",
            Button("Move…", self._ask_where_to),
        )
        identity = Card(
            bindings.row("name", self._name, "Leave it empty for the shop's own."), address
        )
        self._report = SettingRow(
            "Last reply",
            "The last one that could not be read, if any, for a bug report.",
            Button("Save…", self._choose_reply_file),
        )
        advanced = Card(
            bindings.row("schedule", self._schedule, SCHEDULE_HELP),
            bindings.row(
                "full_schedule", self._full_schedule, "A full check reads everything again."
            ),
            self._action,
            bindings.row(
                "market",
                Choice("Market", country_options("The shop's own"), width=150),
                "The country whose prices are read.",
            ),
            bindings.row(
                "concurrency",
                Choice(
                    "Requests at a time",
                    [(n, str(n)) for n in range(1, MAX_CONCURRENCY + 1)],
                    width=70,
                ),
                "One is kindest to a small shop.",
            ),
            bindings.row(
                "obey_robots", Switch("Obey robots.txt"), "Switch off only with the shop's consent."
            ),
            bindings.row(
                "firecrawl",
                Switch("Use Firecrawl"),
                "Only for pages that cannot be read directly. Needs your key, in Advanced.",
            ),
            self._report,
        )
        advanced.setParent(self)  # It goes with the pane, even if it is never opened.
        advanced.hide()
        self._removal = SettingRow(
            "Stop following",
            "Forgets its coffees, history and stars.",
            Button("Remove", self._ask_to_remove, kind="danger", icon="trash"),
        )
        ending = Card(
            bindings.row("archived", Switch("Archive"), "Keeps its history, and never checks it."),
            self._removal,
        )
        self._log = Expander("Run log", partial(_boxed, self.runs, 260))
        body = column(
            self.health,
            column(self._review, self._log, gap=0),
            heading("Alerts"),
            alerts,
            heading("Name and address"),
            identity,
            heading("Archive or remove"),
            ending,
            Expander("Advanced", lambda: advanced),
            STRETCH,
            margins=(16, 0, 24, 20),
        )
        self._scroller = Scroller(body)
        self.setLayout(column(self._scroller))

    def show_source(self, source: Source) -> None:
        if source.id != self.source.id:
            self._bindings.rebind(partial(_configure, source.id))
            self._scroller.verticalScrollBar().setValue(0)
            for note in (self._report.note, self._removal.note, self.health.failure):
                note.say("")
        self.source = source
        queries = self._context.queries
        settings = self._context.settings
        self.health.show_source(source)
        self._bindings.show(partial(_setting, source))
        self._name.setPlaceholderText(source.shop_name or source.name)
        self._action.explain(_ACTIONS[source.options.action][1])
        usual = replace(source, options=SourceOptions()).schedule(settings)
        self._schedule.setPlaceholderText(f"{_readable(usual)} (default)")
        self._full_schedule.setPlaceholderText(f"{settings.full_schedule} (default)")
        self.runs.show_rows([run_row(run) for run in queries.runs(source.id)])
        kept = queries.malformed(source.id)
        self._review.setVisible(bool(kept))
        self._review.retitle(f"{counted(len(kept), 'product')} kept for review")
        self.unread.show_rows(
            [
                ListRow(n, one.reason, shorten(one.raw, 240), glyph="warning", tone="warning")
                for n, one in enumerate(kept)
            ]
        )

    def _ask_where_to(self) -> None:
        MoveDialog(self._context, self, self.source).open()

    def _choose_reply_file(self) -> None:
        choose_file(
            self, "Save the last reply", "All files (*)", self._save_reply, save_as="reply.txt"
        )

    def _save_reply(self, path: Path) -> None:
        source_id = self.source.id
        note = self._report.note
        self._context.host.submit(
            lambda engine: engine.exports.save_reply(source_id, path),
            done=lambda _: note.succeed(f"Saved as {path}."),
            failed=note.fail,
            owner=self,
        )

    def _ask_to_remove(self) -> None:
        host = self._context.host
        source = self.source
        confirm(
            self,
            f"Remove {shorten(source.name, 50)}?",
            "Its coffees, price history, stars and corrections are deleted. "
            "To keep them and stop checking, archive it instead.",
            "Remove",
            lambda: host.submit(
                lambda engine: engine.sources.remove(source.id),
                failed=self._removal.note.fail,
                owner=self,
            ),
        )


def _setting(source: Source, field: str) -> Any:
    if field == "name":
        return "" if source.shop_name is None else source.name
    return getattr(source.options, field)


def _configure(source_id: int, engine: Engine, field: str, value: Any) -> None:
    if field == "name":
        engine.sources.rename(source_id, value)
    else:
        engine.sources.configure(source_id, **{field: None if value == "" else value})


def _boxed(rows: RowList, height: int) -> QWidget:
    rows.setFixedHeight(height)
    return Card(panel(column(rows, margins=(4, 4, 4, 4))))


def _readable(schedule: str) -> str:
    """A scraper's own pace comes in seconds."""
    interval = parse_span(schedule)
    return span(interval.total_seconds()) if interval and schedule.endswith("s") else schedule
