"""Adds several addresses at once, and shows how far each one is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from coffeewidget.core.errors import BadInput
from coffeewidget.core.sources import Source, Status
from coffeewidget.core.text import counted
from coffeewidget.engine.commands.sources import Added
from coffeewidget.engine.engine import Engine
from coffeewidget.ui.adding.wording import platform_of, stock_count
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import Card, column, panel
from coffeewidget.ui.forms.rows import ListRow, RowList
from coffeewidget.ui.look.controls import Label

GOES_ON = "You may close this window; the rest finish by themselves."


class Outcome(StrEnum):
    ADDED = "added"
    FOLLOWED = "already followed"
    FAILED = "not added"
    STOPPED = "stopped"


_LOOKS = {
    Outcome.ADDED: ("done", "good"),
    Outcome.FOLLOWED: ("done", "muted"),
    Outcome.FAILED: ("warning", "bad"),
    Outcome.STOPPED: ("minus", "muted"),
}


@dataclass(frozen=True, slots=True)
class AddressToAdd:
    address: str
    name: str = ""
    place: str = ""  # "Line 4"


class Batch(QWidget):
    """The addresses are stored as waiting, and the scheduler reads them. This only looks on.

    One that proves to be no shop is taken back, unless the window has closed: then it stays, so
    that the widget can say what is wrong with it.
    """

    finished = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._wanted: Sequence[AddressToAdd] = ()
        self._rows: list[ListRow] = []
        self._waiting: dict[int, int] = {}  # a row's index, and its source's id
        self._outcomes: dict[int, Outcome] = {}
        self._repeats: dict[int, int] = {}  # a row's index, and that of its first mention
        self._withdrawals = 0  # that the engine has not answered yet
        self._stopping = False
        self.summary = Label(wrap=True)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self.results = RowList("Result for each address", wrap=True, marks_current=False)
        card = Card(panel(column(self.results, margins=(4, 4, 4, 4))))
        self.setLayout(column(self.summary, self._bar, (card, 1), gap=10))
        context.host.changed.connect(self._on_changed)

    @property
    def running(self) -> bool:
        return len(self._outcomes) < len(self._wanted)

    @property
    def left_over(self) -> list[AddressToAdd]:
        missed = (Outcome.FAILED, Outcome.STOPPED)
        return [one for i, one in enumerate(self._wanted) if self._outcomes.get(i) in missed]

    def start(self, wanted: Sequence[AddressToAdd]) -> None:
        self._wanted = wanted
        self._outcomes = {}
        self._repeats = {}
        self._stopping = False
        self._rows = [
            ListRow(index, one.name or one.address, "Waiting", glyph="clock", aside=one.place)
            for index, one in enumerate(wanted)
        ]
        self._context.host.submit(
            partial(_add_waiting, wanted),
            done=self._on_stored,
            failed=self._on_not_stored,
            owner=self,
        )
        self._show()

    def stop(self) -> None:
        """What was read stays."""
        self._stopping = True
        self._withdrawals += 1
        source_ids = list(self._waiting.values())
        self._context.host.submit(
            lambda engine: engine.sources.withdraw(source_ids),
            done=self._on_withdrawn,
            failed=self._on_not_withdrawn,
            owner=self,
        )

    def _on_withdrawn(self, source_ids: list[int]) -> None:
        """Only the engine knows which were stopped, and which were read at the last moment."""
        self._withdrawals -= 1
        for index, source_id in list(self._waiting.items()):
            if source_id in source_ids:
                self._settle(index, Outcome.STOPPED, "Stopped")
        if source_ids or self._waiting:
            self._refresh()

    def _on_not_withdrawn(self, problem: str) -> None:
        self._context.host.failed.emit(problem)
        self._on_withdrawn([])

    def _withdraw(self, source_id: int) -> None:
        self._context.host.submit(lambda engine: engine.sources.withdraw([source_id]))

    def _on_stored(self, results: list[Added | str]) -> None:
        mentions: dict[int, int] = {}
        for index, result in enumerate(results):
            if isinstance(result, str):
                self._settle(index, Outcome.FAILED, result)
            elif result.new:
                self._waiting[index] = result.source.id
                mentions[result.source.id] = index
            elif result.source.id in mentions:
                self._repeats[index] = mentions[result.source.id]
            else:
                self._settle(index, Outcome.FOLLOWED, "You follow it already")
        if self._stopping:
            self.stop()
        else:
            self._context.host.check_now(self._waiting.values())
        self._refresh()

    def _on_not_stored(self, problem: str) -> None:
        self._on_stored([problem] * len(self._wanted))

    def _on_changed(self) -> None:
        if self._waiting:
            self._refresh()

    def _refresh(self) -> None:
        queries = self._context.queries
        sources = {source.id: source for source in queries.sources()}
        counts = queries.product_counts()
        for index, source_id in list(self._waiting.items()):
            source = sources.get(source_id)
            if source is None and self._withdrawals:
                continue
            if source is None:  # Its address has led to a shop that is followed.
                self._settle(index, Outcome.FOLLOWED, "You follow it already")
            elif not source.is_waiting and not self._is_being_stored(source):
                self._rows[index] = replace(self._rows[index], title=source.name)
                self._settle(index, Outcome.ADDED, _what_was_found(source, counts))
            elif source.is_waiting and source.health.status is Status.FAILED:
                self._settle(index, Outcome.FAILED, source.health.error or "")
                self._withdraw(source_id)
            else:
                self._rows[index] = self._waiting_row(self._rows[index], source)
        self._show()
        if not self.running:
            self.summary.announce()
            self.finished.emit()

    def _is_being_stored(self, source: Source) -> bool:
        """A large shop is stored in slices, and has no count yet."""
        return source.id in self._context.host.checking and source.health.last_success is None

    def _waiting_row(self, row: ListRow, source: Source) -> ListRow:
        if source.id in self._context.host.checking:
            return replace(row, detail="Reading…", glyph="refresh", tone="accent")
        if source.health.error:
            return replace(row, detail=source.health.error, glyph="clock", tone="warning")
        detail = "Waiting for its turn with Shopify" if source.shopify_cost else "Waiting"
        return replace(row, detail=detail, glyph="clock", tone="muted")

    def _settle(self, index: int, outcome: Outcome, detail: str) -> None:
        self._waiting.pop(index, None)
        self._outcomes[index] = outcome
        glyph, tone = _LOOKS[outcome]
        self._rows[index] = replace(self._rows[index], detail=detail, glyph=glyph, tone=tone)
        for repeat in [repeat for repeat, first in self._repeats.items() if first == index]:
            if outcome is Outcome.ADDED:
                self._settle(repeat, Outcome.FOLLOWED, "You follow it already")
            else:
                self._settle(repeat, outcome, detail)

    def _show(self) -> None:
        total = len(self._wanted)
        done = len(self._outcomes)
        self.results.show_rows(list(self._rows))
        self._bar.setRange(0, total if total > 1 else 0)
        self._bar.setValue(done)
        self._bar.setVisible(self.running)
        if self.running:
            self.summary.setText(f"{done} of {counted(total, 'shop')} read. {GOES_ON}")
        else:
            tally = Counter(self._outcomes.values())
            told = [f"{tally[outcome]} {outcome}" for outcome in Outcome if tally[outcome]]
            self.summary.setText(", ".join(told) + ".")


def _add_waiting(wanted: Sequence[AddressToAdd], engine: Engine) -> list[Added | str]:
    """For each, the source or why there is none."""
    results: list[Added | str] = []
    for one in wanted:
        try:
            results.append(engine.sources.add_waiting(one.address, one.name))
        except BadInput as error:
            results.append(str(error))
    return results


def _what_was_found(source: Source, counts: dict[int, int]) -> str:
    found = stock_count(source, counts.get(source.id, 0))
    if source.health.status is Status.CLOSED:
        found = "closed for now, and you are told when it opens"
    return f"Added: {found} · {platform_of(source)}. {source.caution or ''}".strip(" .")
