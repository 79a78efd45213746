"""What the open widget holds: header, banners, tabs, list, bubble and status line."""

from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from coffeewidget.core.text import counted
from coffeewidget.ui.cards.banner import Confirmation, ConfirmationBanner, WarningBanner
from coffeewidget.ui.controller.commands import Commands
from coffeewidget.ui.controller.status import Remedy
from coffeewidget.ui.look.controls import (
    Button,
    GlyphLabel,
    IconButton,
    Label,
    tooltip,
)
from coffeewidget.ui.look.tabs import Tabs
from coffeewidget.ui.widget.bubble import Bubble
from coffeewidget.ui.widget.catch_up import CatchUpBar
from coffeewidget.ui.widget.lists import ACTIVITY, NAMES, Lists
from coffeewidget.ui.widget.painted_parts import StatusLine

BUTTON = 28
WIDEST_TABS = 340
ROOMY_HEIGHT = 380  # from which a whole bubble leaves room for cards


class WidgetBody(QWidget):
    def __init__(self, commands: Commands, parent: QWidget, *, tab: int, with_quiet: bool) -> None:
        super().__init__(parent)
        self._commands = commands
        self._status_model = commands.status_model
        self.setCursor(Qt.CursorShape.ArrowCursor)  # else it would inherit an edge's
        self.browse = IconButton("search", "Browse all coffees (Ctrl+F)", size=BUTTON)
        self.check = IconButton("refresh", "Check now (F5)", size=BUTTON)
        self.more = IconButton("more", "Menu (F10)", size=BUTTON)
        self.collapse = IconButton("collapse", "Collapse (Esc)", size=BUTTON)
        self.hide_to_tray = IconButton("close", "Hide to the tray (Ctrl+W)", size=BUTTON)
        self.trouble = WarningBanner()
        self.message = WarningBanner()
        self.tabs = Tabs("Lists", NAMES, padding=4)
        self.tabs.setExpanding(True)
        self.tabs.setMaximumWidth(WIDEST_TABS)
        self.tabs.setCurrentIndex(tab)
        self.lists = Lists(commands, tab=tab, with_quiet=with_quiet)
        self.catch_up = CatchUpBar(with_quiet=with_quiet)
        self.confirmation = ConfirmationBanner()
        self.bubble = Bubble(commands.context)
        self.status = StatusLine(self._status_model.status)
        self.baskets = Button("", self.show_baskets, kind="link")
        self.baskets.hide()
        self.baskets.setFixedHeight(self.status.height())
        self.baskets.setStyleSheet("padding: 0 6px; min-height: 0;")
        self._lay_out()
        self._connect()
        self._refresh()

    def show_baskets(self) -> None:
        self._commands.context.wanted.view.emit("baskets")

    def show_problems(self) -> None:
        if problems := self._status_model.problems:
            self.trouble.warn("\n".join(problems))
        else:
            self.trouble.hide()

    def go_to(self, tab: int) -> None:
        self.tabs.setCurrentIndex(tab)
        self.lists.take_focus(by_keyboard=True)

    def toggle_still_buyable(self) -> None:
        buyable = self.catch_up.buyable
        buyable.setChecked(self.tabs.currentIndex() != ACTIVITY or not buyable.isChecked())
        self.go_to(ACTIVITY)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_bubble()

    def _lay_out(self) -> None:
        header = QHBoxLayout()
        tabs = QHBoxLayout()
        footer = QHBoxLayout()
        header.setSpacing(0)
        header.addSpacing(7)
        header.addWidget(GlyphLabel("cup", "accent", 18))
        header.addSpacing(7)
        header.addWidget(Label("coffeewidget", scale=0.95, strong=True))
        if self._commands.context.demo:
            header.addSpacing(6)
            header.addWidget(Label("Demo", tone="accent", scale=0.88, strong=True))
        header.addStretch()
        for button in (self.browse, self.check, self.more, self.collapse, self.hide_to_tray):
            header.addWidget(button)
        tabs.setSpacing(0)
        tabs.addWidget(self.tabs, 1)
        tabs.addStretch()
        footer.setSpacing(0)
        footer.addWidget(self.status, 1)
        footer.addWidget(self.baskets)
        layout = QVBoxLayout(self)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        layout.setContentsMargins(3, 1, 3, 0)
        layout.setSpacing(4)
        layout.addLayout(header)
        layout.addWidget(self.trouble)
        layout.addWidget(self.message)
        layout.addLayout(tabs)
        layout.addWidget(self.catch_up)
        layout.addWidget(self.lists, 1)
        layout.addWidget(self.confirmation)
        layout.addWidget(self.bubble)
        layout.addLayout(footer)
        self.lists.setMinimumHeight(1)

    def _connect(self) -> None:
        commands = self._commands
        self.browse.clicked.connect(lambda: commands.windows.browse())
        self.check.clicked.connect(commands.check_now)
        self.catch_up.all_read.clicked.connect(commands.mark_all_read)
        self.catch_up.quiet.toggled.connect(self._narrow_activity)
        self.catch_up.buyable.toggled.connect(self._narrow_activity)
        self.lists.tallied.connect(self.catch_up.show_tally)
        self.lists.kept_quiet.connect(self.catch_up.show_kept_quiet)
        self.catch_up.event_wanted.connect(self.lists.event_wanted)
        self.lists.all_activity_wanted.connect(lambda: self.catch_up.buyable.setChecked(False))
        self.tabs.currentChanged.connect(self._on_tab)
        self.lists.tab_wanted.connect(self.tabs.setCurrentIndex)
        self.lists.confirmed.connect(self._confirm)
        commands.context.host.changed.connect(self._on_store_changed)
        self.trouble.dismiss.clicked.connect(self._dismiss_mishaps)
        self.bubble.opened.connect(commands.open_alert)
        self.bubble.summary_opened.connect(self.lists.event_wanted)
        self.confirmation.gone.connect(self._fit_bubble)
        self.status.clicked.connect(self._remedy)
        self._status_model.changed.connect(self._refresh)
        self._status_model.ticked.connect(lambda: self.lists.list.refresh_ages())

    def fill(self) -> None:
        """What can wait until the widget has been painted."""
        self.lists.fill()
        self._order_tab_stops()
        self._count_bags()

    def _on_tab(self, tab: int) -> None:
        self.lists.show_tab(tab)
        self._order_tab_stops()
        self._refresh()

    def _order_tab_stops(self) -> None:
        stops: list[QWidget] = [
            self.browse,
            self.check,
            self.more,
            self.collapse,
            self.hide_to_tray,
            self.trouble.dismiss,
            self.message.dismiss,
            self.tabs,
            self.catch_up.buyable,
            self.catch_up.outside_bag,
            self.catch_up.quiet,
            self.catch_up.all_read,
            self.lists.list,
            self.lists.empty.button,
            self.confirmation.next_step,
            self.confirmation.undo,
            self.confirmation.dismiss,
            self.bubble,
            self.bubble.dismiss,
            self.status,
            self.baskets,
        ]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _refresh(self) -> None:
        overview = self._status_model.overview
        on_activity = self.tabs.currentIndex() == ACTIVITY
        self.status.show_status(self._status_model.status)
        self.tabs.show_count(ACTIVITY, overview.unread, f"{overview.unread} unread")
        self.check.setEnabled(overview.sources > 0)
        self.catch_up.all_read.setEnabled(overview.unread > 0)
        self.catch_up.setVisible(on_activity)
        self._fit_bubble()

    def _fit_bubble(self) -> None:
        """Activity has a card that says all that the bubble does."""
        is_cramped = self.height() < ROOMY_HEIGHT or not self.confirmation.isHidden()
        self.bubble.keep_brief(self.tabs.currentIndex() == ACTIVITY or is_cramped)

    def _confirm(self, confirmation: Confirmation) -> None:
        self.confirmation.confirm(confirmation)
        self._fit_bubble()
        QTimer.singleShot(0, self, self.lists.list.keep_current_in_view)  # once it is laid out

    def _dismiss_mishaps(self) -> None:
        """What is over, such as a restored backup, is no problem once it has been read."""
        self._commands.context.host.submit(lambda engine: engine.backups.mishaps.dismiss())

    def _narrow_activity(self) -> None:
        bar = self.catch_up
        self.lists.narrow_activity(
            with_quiet=bar.quiet.isChecked(), only_buyable=bar.buyable.isChecked()
        )

    def _on_store_changed(self, products: bool) -> None:
        if products:
            self._count_bags()

    def _count_bags(self) -> None:
        bags = sum(self._commands.context.queries.basket_quantities().values())
        self.baskets.setVisible(bags > 0)
        if bags:
            name = f"Baskets: {counted(bags, 'bag')} (Ctrl+B)"
            self.baskets.relabel(str(bags), "cart")
            self.baskets.setAccessibleName(name)
            self.baskets.setToolTip(tooltip(name))

    def _remedy(self) -> None:
        commands = self._commands
        status = self._status_model.status
        match status.remedy:
            case Remedy.ADD:
                commands.add_roaster()
            case Remedy.ROASTERS:
                commands.windows.roaster(status.source_id)
            case Remedy.CHANNELS:
                commands.windows.settings("alerts")
            case Remedy.PROBLEMS:
                self.show_problems()
            case Remedy.RESUME:
                commands.toggle_pause()
            case Remedy.END_SNOOZE:
                commands.snooze(None)
            case Remedy.CHECK:
                commands.check_now()
