"""Sends changes to the baskets, says how they went, and takes removals back."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coffeewidget.core.baskets import Line
from coffeewidget.core.purchases import Purchase
from coffeewidget.core.text import counted, shorten
from coffeewidget.engine.engine import Engine
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import Note, row
from coffeewidget.ui.look.controls import Button, IconButton, tooltip


class BasketEditor(QWidget):
    """A strip below the baskets, which is hidden while it has nothing to say."""

    answered = Signal()  # The store has the change, or has refused it.

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._removed: list[tuple[Sequence[Line], Sequence[Purchase]]] = []
        self.pending = 0
        self.note = Note()
        self.undo_button = Button("Undo", self.undo)
        self.undo_button.setToolTip(tooltip("Undo (Ctrl+Z)"))
        self._rate = Button("Show what I bought", lambda: context.wanted.view.emit("bought"))
        close = IconButton("close", "Dismiss")
        close.clicked.connect(self.hide)
        buttons = self.undo_button, self._rate, close
        self.setLayout(row((self.note, 1), *buttons, margins=(20, 8, 20, 10)))
        self.hide()

    def change(
        self, job: Callable[[Engine], object], done: Callable[..., None] = lambda _: None
    ) -> None:
        def answer(tell: Callable[..., None], outcome: object) -> None:
            self.pending -= 1
            tell(outcome)
            self.answered.emit()

        self.pending += 1
        self._context.host.submit(
            job,
            done=lambda result: answer(done, result),
            failed=lambda message: answer(self._fail, message),
            owner=self,
        )

    def remove(self, lines: Sequence[Line]) -> None:
        self.change(
            lambda engine: engine.baskets.remove_lines(lines),
            lambda _: self._offer_undo(f"Removed {_named(lines)}.", lines, ()),
        )

    def mark_bought(self, lines: Sequence[Line]) -> None:
        def done(purchases: Sequence[Purchase]) -> None:
            if purchases:
                self._offer_undo(f"Marked {_named(lines)} as bought.", lines, purchases)

        self.change(lambda engine: engine.baskets.mark_bought(lines), done)

    def undo(self) -> None:
        """The latest removal, and then the one before."""
        if self._removed:
            lines, purchases = self._removed.pop()
            self.change(
                lambda engine: engine.baskets.put_back(lines, purchases),
                lambda _: self._say(f"Put {_named(lines)} back.", "good"),
            )

    def _offer_undo(self, text: str, lines: Sequence[Line], purchases: Sequence[Purchase]) -> None:
        self._removed.append((lines, purchases))
        self._say(text, "good")
        self._rate.setVisible(bool(purchases))

    def _fail(self, message: str) -> None:
        self._say(message, "bad")
        self.undo_button.hide()

    def _say(self, text: str, tone: str) -> None:
        self.show()
        self.note.say(text, tone)
        self.undo_button.setVisible(bool(self._removed))
        self._rate.hide()


def _named(lines: Sequence[Line]) -> str:
    if len(lines) == 1:
        return shorten(lines[0].offer.name, 80)
    return counted(sum(line.quantity for line in lines), "bag")
