"""Adds several addresses, a few at a time, and shows how each one went."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from coffeewidget.core.sources import Status
from coffeewidget.core.text import counted
from coffeewidget.core.views import ProductQuery
from coffeewidget.engine.engine import Engine
from coffeewidget.engine.following import Added
from coffeewidget.engine.reading import Progress
from coffeewidget.ui.adding.wording import platform_of, stock_count
from coffeewidget.ui.context import Context
from coffeewidget.ui.controls import Label
from coffeewidget.ui.forms.layouts import Card, column, panel
from coffeewidget.ui.forms.rows import Row, RowList
from coffeewidget.ui.host import Job

AT_ONCE = 4  # so that one slow shop does not hold up the others
ADDED, FOLLOWED, FAILED, STOPPED = "added", "already followed", "not added", "stopped"


@dataclass(frozen=True, slots=True)
class Wanted:
    address: str
    name: str = ""
    place: str = ""  # "Line 4"


class Batch(QWidget):
    """If its window is closed, adding goes on, and the widget tells of any failure."""

    finished = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._wanted: Sequence[Wanted] = ()
        self._rows: list[Row] = []
        self._jobs: dict[int, Job] = {}
        self._outcomes: dict[int, str] = {}
        self.summary, self._bar = Label(wrap=True), QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self.results = RowList("Result for each address", wrap=True, marks_current=False)
        card = Card(panel(column(self.results, margins=(4, 4, 4, 4))))
        self.setLayout(column(self.summary, self._bar, (card, 1), gap=10))
        self._redraw = QTimer(self, singleShot=True, interval=30)
        self._redraw.timeout.connect(self._show)

    @property
    def running(self) -> bool:
        return bool(self._jobs)

    @property
    def left_over(self) -> list[Wanted]:
        """Those that failed or were stopped."""
        return [w for i, w in enumerate(self._wanted) if self._outcomes[i] in (FAILED, STOPPED)]

    def start(self, wanted: Sequence[Wanted]) -> None:
        self._wanted, self._outcomes = wanted, {}
        self._rows = [
            Row(index, one.name or one.address, "Waiting", "clock", aside=one.place)
            for index, one in enumerate(wanted)
        ]
        host, turn = self._context.host, asyncio.Semaphore(AT_ONCE)
        for index, one in enumerate(wanted):
            progress = host.relay(partial(self._progress, index), self)
            self._jobs[index] = host.submit(
                partial(_add, turn, one.address, progress),
                partial(self._added, index),
                partial(self._failed, index),
                owner=self,
            )
        self._show()

    def stop(self) -> None:
        """What was added stays."""
        for index, job in list(self._jobs.items()):
            job.cancel()
            self._settle(index, STOPPED, "Stopped", "minus", "muted")

    def _progress(self, index: int, message: str) -> None:
        if index in self._jobs:
            self._update(index, message, "refresh", "accent")

    def _added(self, index: int, outcome: tuple[Added, int]) -> None:
        added, count = outcome
        source = added.source
        self._rows[index] = replace(self._rows[index], title=source.name)
        if not added.new:
            self._settle(index, FOLLOWED, "You follow it already", "done", "muted")
            return
        found = stock_count(source, count)
        if source.health.status is Status.CLOSED:
            found = "closed for now, and you are told when it opens"
        detail = f"Added: {found} · {platform_of(source)}. {source.caution or ''}"
        self._settle(index, ADDED, detail.strip(" ."), "done", "good")

    def _failed(self, index: int, message: str) -> None:
        self._settle(index, FAILED, message, "warning", "bad")

    def _settle(self, index: int, outcome: str, detail: str, glyph: str, tone: str) -> None:
        del self._jobs[index]
        self._outcomes[index] = outcome
        self._update(index, detail, glyph, tone)
        if not self._jobs:
            self._show()
            self.summary.announce()
            self.finished.emit()

    def _update(self, index: int, detail: str, glyph: str, tone: str) -> None:
        self._rows[index] = replace(self._rows[index], detail=detail, glyph=glyph, tone=tone)
        if not self._redraw.isActive():
            self._redraw.start()

    def _show(self) -> None:
        total, tally = len(self._wanted), Counter(self._outcomes.values())
        self.results.show_rows(list(self._rows))
        self._bar.setRange(0, total if total > 1 else 0)
        self._bar.setValue(len(self._outcomes))
        self._bar.setVisible(self.running)
        if self.running:
            self.summary.setText(f"{len(self._outcomes)} of {counted(total, 'shop')} read…")
        else:
            told = [
                f"{tally[kind]} {kind}"
                for kind in (ADDED, FOLLOWED, FAILED, STOPPED)
                if tally[kind]
            ]
            self.summary.setText(", ".join(told) + ".")


async def _add(
    turn: asyncio.Semaphore, address: str, progress: Progress, engine: Engine
) -> tuple[Added, int]:
    async with turn:
        added = await engine.following.add(address, progress=progress)
    return added, len(engine.store.browse.search(ProductQuery(source_id=added.source.id)))
