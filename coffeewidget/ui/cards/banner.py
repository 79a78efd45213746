"""Strips beside a list of cards: for what has gone wrong, and for what was just done."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QWidget

from coffeewidget.core.text import shorten
from coffeewidget.ui.look.controls import (
    Button,
    GlyphLabel,
    IconButton,
    Label,
    set_variant,
    tooltip,
)

LONGEST_BANNER = 400
MOST_WARNINGS = 12
CONFIRMATION_MS = 8_000
UNDO_MS = 30_000


class Confirmation(Struct, frozen=True):
    """What was done, with the next step or the way back."""

    text: str
    glyph: str
    next_step: str = ""
    go_on: Callable[[], object] | None = None
    undo: Callable[[], object] | None = None


class _Banner(QFrame):
    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        set_variant(self, "kind", "note")
        self._glyph = GlyphLabel("warning", "bad")
        self.words = Label(scale=0.9, wrap=True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.words.setSizePolicy(policy)
        self.dismiss = IconButton("close", "Dismiss this message", size=26)
        self.dismiss.clicked.connect(self.hide)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(10, 4, 4, 4)
        layout.setSpacing(0)
        layout.addWidget(self._glyph)
        layout.addSpacing(8)
        for part in (self.words, *buttons, self.dismiss):
            layout.addWidget(part)
        self.hide()

    def _say(self, text: str, glyph: str, tone: str) -> None:
        self._glyph.show_glyph(glyph, tone or "muted")
        set_variant(self, "tone", tone)
        self.words.setText(shorten(text, LONGEST_BANNER))
        self.setAccessibleName(text)
        self.setToolTip(tooltip(text.replace(". ", ".\n")))  # It cuts long lines.
        self.show()


class WarningBanner(_Banner):
    def __init__(self) -> None:
        super().__init__()
        self._warnings: list[str] = []  # the latest first

    def warn(self, text: str) -> None:
        self._say(text, "warning", "bad")

    def add_warning(self, text: str) -> None:
        """Those that were not yet dismissed stay after it, and in full in the tooltip."""
        earlier = [] if self.isHidden() else self._warnings
        self._warnings = list(dict.fromkeys([text, *earlier]))[:MOST_WARNINGS]
        self.warn("\n".join(self._warnings))


class ConfirmationBanner(_Banner):
    """Put it below the list, so that no card moves. It goes by itself, later if it can undo."""

    gone = Signal()

    def __init__(self) -> None:
        next_step = Button("", kind="link")
        undo = Button("Undo", kind="link")
        super().__init__(next_step, undo)
        self.next_step = next_step
        self.undo = undo
        self._shown = Confirmation("", "info")
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._leave_unless_in_use)
        next_step.clicked.connect(lambda: self._act(self._shown.go_on))
        undo.clicked.connect(lambda: self._act(self._shown.undo))
        # A shortcut works only while its parent is shown.
        QShortcut(QKeySequence("Ctrl+Z"), undo).activated.connect(undo.click)
        QShortcut(QKeySequence("Ctrl+Return"), next_step).activated.connect(next_step.click)
        undo.setToolTip(tooltip("Ctrl+Z"))
        next_step.setToolTip(tooltip("Ctrl+Enter"))

    def confirm(self, confirmation: Confirmation) -> None:
        self._shown = confirmation
        self.next_step.relabel(confirmation.next_step)
        self.next_step.setVisible(confirmation.go_on is not None)
        self.undo.setVisible(confirmation.undo is not None)
        self._say(confirmation.text, confirmation.glyph, "")
        self.words.announce()
        self.timer.start(UNDO_MS if confirmation.undo else CONFIRMATION_MS)

    def hideEvent(self, event: QHideEvent) -> None:
        self.gone.emit()

    def _leave_unless_in_use(self) -> None:
        buttons = (self.next_step, self.undo, self.dismiss)
        if self.underMouse() or any(button.hasFocus() for button in buttons):
            self.timer.start()
        else:
            self.hide()

    def _act(self, action: Callable[[], object] | None) -> None:
        self.hide()
        if action:
            action()
