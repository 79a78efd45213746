"""The bar over Activity, for getting through what came while one was away."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from coffeewidget.core.text import counted
from coffeewidget.ui.look.controls import Button, ElidedLabel, IconButton, tooltip
from coffeewidget.ui.look.theme import font
from coffeewidget.ui.widget.painted_parts import Toggle

HEIGHT = 26


class CatchUpBar(QWidget):
    event_wanted = Signal(int)

    def __init__(self, *, with_quiet: bool) -> None:
        super().__init__()
        self.buyable = Button("Still buyable", kind="chip")
        self.buyable.setCheckable(True)
        self.buyable.setFont(font(0.88))
        self.buyable.setStyleSheet("padding: 0 9px; border-radius: 11px;")
        self.buyable.setToolTip(tooltip("Only what you can still buy as it was told (Ctrl+L)"))
        self.buyable.toggled.connect(self._mark_chip)
        self.tally = ElidedLabel(tone="muted", scale=0.88)
        self._kept_quiet: list[int] = []
        self.outside_bag = Button("", self._show_outside_bag, kind="link")
        self.outside_bag.setFont(font(0.88))
        self.outside_bag.setFixedHeight(HEIGHT)
        self.outside_bag.setStyleSheet("padding: 0 4px; min-height: 0;")
        self.outside_bag.hide()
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
        layout.addWidget(self.outside_bag)
        layout.addWidget(self.quiet)
        layout.addWidget(self.all_read)

    def show_tally(self, buyable: int, unread: int) -> None:
        self.tally.setText(f"{unread} unread, {buyable} buyable" if unread else "")
        self.buyable.setAccessibleDescription(self.tally.text())

    def show_kept_quiet(self, event_ids: list[int]) -> None:
        """One for each coffee, the latest first. Unread alerts have the place before them."""
        self._kept_quiet = event_ids
        coffees = counted(len(event_ids), "coffee")
        meaning = f"This week, only your bag kept {coffees} from alerting. Shows the quiet events."
        self.outside_bag.relabel(f"{len(event_ids)} not in your bag")
        self.outside_bag.setToolTip(tooltip(meaning))
        self.outside_bag.setAccessibleDescription(meaning)
        self.outside_bag.setVisible(bool(event_ids) and not self.tally.text())

    def _show_outside_bag(self) -> None:
        latest = self._kept_quiet[0]
        self.buyable.setChecked(False)
        self.quiet.setChecked(True)
        self.event_wanted.emit(latest)

    def _mark_chip(self, on: bool) -> None:
        """So that more than its colour tells."""
        self.buyable.relabel("Still buyable", "check" if on else "")
