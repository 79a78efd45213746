"""Moves a roaster to a new address, or has it detected afresh where it is."""

from PySide6.QtWidgets import QProgressBar, QWidget

from coffeewidget.core.sources import Source
from coffeewidget.core.text import shorten
from coffeewidget.engine.moving import Moved
from coffeewidget.ui.bridge.jobs import Job
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import TextField
from coffeewidget.ui.forms.layouts import STRETCH, Note, Scroller, column, labelled
from coffeewidget.ui.forms.windows import Dialog
from coffeewidget.ui.look.controls import Button, Label

_ADVICE = (
    "Paste the shop's new address. If it was only rebuilt, leave the address as it is, and it is "
    "detected afresh. Stars, history, basket and rules go with it; if the shop cannot be read "
    "there, nothing changes."
)


class MoveDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget, source: Source) -> None:
        super().__init__(parent, f"Move {shorten(source.name, 50)}", width=560, height=420)
        self._host = context.host
        self._source = source
        self._job: Job | None = None
        self.address = TextField("Address")
        self.address.show_value(source.url)
        self.address.textChanged.connect(self._show_state)
        self.outcome = Note()
        self.losses = Note()
        self._advice = Label(_ADVICE, tone="muted", wrap=True)
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setAccessibleName("Reading the shop")
        self._go = Button("Move", self._move, kind="primary")
        self._go.setDefault(True)
        self._close = Button("Cancel", self.reject)
        notes = Scroller(column(self.outcome, self.losses, STRETCH))
        body = column(self._advice, labelled([[self.address]]), self._bar, (notes, 1), gap=12)
        self.arrange(body, STRETCH, self._go, self._close)
        self.finished.connect(self._cancel)
        self._show_state()
        self.address.selectAll()
        self.address.setFocus()

    def _show_state(self) -> None:
        is_busy = self._job is not None
        stays = self.address.value() == self._source.url
        self._go.relabel("Detect afresh" if stays else "Move")
        self._go.setEnabled(bool(self.address.value()) and not is_busy)
        self._bar.setVisible(is_busy)
        self.address.setReadOnly(is_busy)

    def _move(self) -> None:
        source_id = self._source.id
        address = self.address.value()
        progress = self._host.relay(self._on_progress, self)
        self._job = self._host.submit(
            lambda engine: engine.sources.move(source_id, address, progress=progress),
            done=self._on_moved,
            failed=self._on_failed,
            owner=self,
        )
        self._show_state()

    def _on_progress(self, message: str) -> None:
        if self._job:
            self.outcome.say(f"{message}…")

    def _on_moved(self, moved: Moved) -> None:
        self._job = None
        self.outcome.succeed(moved.summary)
        self.losses.say("\n".join(moved.losses), "warning")
        for done_with in (self._advice, self._bar, self._go):
            done_with.hide()
        self._close.relabel("Close")
        self._close.setDefault(True)
        self._close.setFocus()

    def _on_failed(self, message: str) -> None:
        self._job = None
        self.outcome.fail(message)
        self._show_state()
        self.address.setFocus()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
