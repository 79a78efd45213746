"""The bar over Activity, for getting through what came while one was away."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from coffeewidget.ui.look.controls import Button, ElidedLabel, IconButton, tooltip
from coffeewidget.ui.look.theme import font
from coffeewidget.ui.widget.painted_parts import Toggle

HEIGHT = 26


class CatchUpBar(QWidget):
    def __init__(self, *, with_quiet: bool) -> None:
        super().__init__()
        self.buyable = Button("Still buyable", kind="chip")
        self.buyable.setCheckable(True)
        self.buyable.setFont(font(0.88))
        self.buyable.setStyleSheet("padding: 0 9px; border-radius: 11px;")
        self.buyable.setToolTip(tooltip("Only what you can still buy as it was told (Ctrl+L)"))
        self.buyable.toggled.connect(self._mark_chip)
        self.tally = ElidedLabel(tone="muted", scale=0.88)
        self.quiet = Toggle("eye", "Show quiet events too (Ctrl+E)", size=HEIGHT)
        self.quiet.setCheckable(True)
        self.quiet.setChecked(with_quiet)
        self.all_read = IconButton("check", "Mark all as read (Ctrl+Shift+R)", size=HEIGHT)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(1, 0, 1, 0)
        layout.setSpacing(0)
        layout.addWidget(self.buyable)
        layout.addSpacing(8)
        layout.addWidget(self.tally, 1)
        layout.addWidget(self.quiet)
        layout.addWidget(self.all_read)

    def show_tally(self, buyable: int, unread: int) -> None:
        self.tally.setText(f"{buyable} of {unread} unread" if unread else "")
        spoken = f"{self.tally.text()} alerts are still buyable" if unread else ""
        self.buyable.setAccessibleDescription(spoken)

    def _mark_chip(self, on: bool) -> None:
        """So that more than its colour tells."""
        self.buyable.relabel("Still buyable", "check" if on else "")
