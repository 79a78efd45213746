"""One line about a search, with what can be done about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from coffeewidget.ui.forms.layouts import STRETCH, row
from coffeewidget.ui.look.controls import Button, ElidedLabel, Label, set_variant

Action = tuple[str, Callable[[], object]]
_MOST_ACTIONS = 2


class Advice(QWidget):
    """Hidden while it has nothing to say."""

    def __init__(self, *, wrap: bool = False) -> None:
        super().__init__()
        self._actions: tuple[Action, ...] = ()
        self._label = Label(wrap=True) if wrap else _WholeIfItFits()
        self._buttons = [
            Button("", partial(self._act, place), kind="link") for place in range(_MOST_ACTIONS)
        ]
        parts = (
            [(self._label, 1), *self._buttons] if wrap else [self._label, *self._buttons, STRETCH]
        )
        self.setLayout(row(*parts, gap=2))
        self.setMinimumHeight(0 if wrap else self._buttons[0].sizeHint().height())
        self.hide()

    def say(self, text: str, *actions: Action, tone: str = "muted") -> None:
        is_news = text != self._label.text()
        self._actions = actions
        self._label.setText(text)
        set_variant(self._label, "tone", tone)
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(actions))
            button.relabel(actions[place][0] if place < len(actions) else "")
        self.setVisible(bool(text))
        if is_news:
            self._label.announce()

    def _act(self, place: int) -> None:
        self._actions[place][1]()


class _WholeIfItFits(ElidedLabel):
    def sizeHint(self) -> QSize:
        return Label.sizeHint(self) + QSize(2, 0)
