"""The widget: open or collapsed, where the user left it, and never out of reach."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QContextMenuEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QScreen,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication

from coffeewidget.core.alerts.notices import Notice
from coffeewidget.ui.bridge.jobs import Job
from coffeewidget.ui.controller.commands import Commands
from coffeewidget.ui.look.controls import ENTER_KEYS, tooltip
from coffeewidget.ui.widget.body import WidgetBody
from coffeewidget.ui.widget.frame import EDGE, Frame
from coffeewidget.ui.widget.lists import ACTIVITY, FOR_YOU, IN_STOCK, NAMES, STARRED
from coffeewidget.ui.widget.painted_parts import Pill
from coffeewidget.ui.widget.personal import has_a_taste, has_said_what_they_like
from coffeewidget.ui.widget.placement import LEAST_SIZE, WidgetPlace, placed

PILL_NEWS_MS = 12_000
KEY_STEP = 20  # pixels
_STORED_TABS = [ACTIVITY, IN_STOCK, STARRED, FOR_YOU]  # in the order in which they came to be
_ARROWS = {
    "Left": (-KEY_STEP, 0),
    "Right": (KEY_STEP, 0),
    "Up": (0, -KEY_STEP),
    "Down": (0, KEY_STEP),
}


def screen_areas() -> list[QRect]:
    return [screen.availableGeometry() for screen in QGuiApplication.screens()]


class Widget(Frame):
    menu_wanted = Signal(QPoint)

    def __init__(self, commands: Commands, title: str, has_tray: Callable[[], bool]) -> None:
        super().__init__()
        self._context = commands.context
        self._has_tray = has_tray
        self._status_model = commands.status_model
        host = commands.context.host
        self.place = WidgetPlace.from_stored(self._context.queries.widget_place())
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        left_on = dict(enumerate(_STORED_TABS)).get(self.place.tab, IN_STOCK)
        tab = self._landing_tab(left_on)
        body = WidgetBody(commands, self, tab=tab, with_quiet=self.place.with_quiet)
        self._awaits_taste = tab == IN_STOCK  # as it does all through the first run
        self.body = body
        self.pill = Pill(self, self._status_model.status, "Demo" if self._context.demo else "")
        self._news = ""
        self._arranged: QRect | None = None  # None until it has settled on the screen
        self._news_timer = QTimer(self, singleShot=True, interval=PILL_NEWS_MS)
        self._news_timer.timeout.connect(partial(self._show_news, ""))

        body.more.clicked.connect(self.ask_for_menu)
        body.collapse.clicked.connect(partial(self.set_collapsed, collapsed=True))
        body.hide_to_tray.clicked.connect(self.hide_to_tray)
        body.tabs.currentChanged.connect(self._on_tab)
        body.catch_up.quiet.toggled.connect(self._remember)
        self.pill.clicked.connect(self._expand)
        self.tapped.connect(self._expand)
        self.dragged.connect(self._on_dragged)
        self.painted.connect(self._settle, Qt.ConnectionType.QueuedConnection)
        host.changed.connect(self._follow_new_taste)
        host.settings_changed.connect(self._follow_new_taste)
        host.noticed.connect(self._on_notice)
        host.failed.connect(self._on_failure)
        host.trouble.connect(self._on_trouble)
        host.settings_changed.connect(self._apply_settings)
        self._status_model.changed.connect(self._refresh_pill)
        self._status_model.ticked.connect(self._follow_tray)
        self._watch_screens()
        self._add_shortcuts(commands)
        self._apply_settings()
        self._refresh_pill()
        self.arrange()

    def reveal(self, *, focus: bool = False) -> None:
        """Shown and open. It takes the focus only when the user has asked for it."""
        self._adopt_outside_move()
        if self.place.collapsed or not self.isVisible():
            self._land()
        self.place.hidden = False
        self.place.collapsed = False
        self._refresh_pill()
        self.arrange()
        self.showNormal()
        self.raise_()
        self._remember()
        if focus:
            self.activateWindow()
            self.body.lists.take_focus()

    def covered(self) -> QRect:
        """What it hides of any other window."""
        on_top = self.isVisible() and self._context.settings.always_on_top
        return self.geometry() if on_top and not self.place.collapsed else QRect()

    def show_activity(self) -> None:
        self.reveal(focus=True)
        self.body.catch_up.buyable.setChecked(False)
        self.body.tabs.setCurrentIndex(ACTIVITY)
        self.body.lists.take_focus()

    def toggle(self) -> None:
        if self.isVisible():
            self.hide_to_tray()
        else:
            self.reveal(focus=True)

    def hide_to_tray(self) -> None:
        """With no tray to bring it back from, it only collapses."""
        if not self._has_tray():
            self.set_collapsed(collapsed=True)
            return
        self._adopt_outside_move()
        self.place.hidden = True
        self.hide()
        self._remember()

    def set_collapsed(self, *, collapsed: bool) -> None:
        self._adopt_outside_move()
        self.place.collapsed = collapsed
        self._news = ""
        self._refresh_pill()
        self.arrange()
        if collapsed:
            self.pill.setFocus()
        else:
            self.body.lists.take_focus()
        self._remember()

    def arrange(self) -> None:
        """The place itself is left alone, so that the widget goes back when its monitor does."""
        place = self.place
        if self.is_held or not (screens := screen_areas()):
            return
        self.is_pill = place.collapsed
        self.body.setVisible(not place.collapsed)
        self.pill.setVisible(place.collapsed)
        least = self.pill.sizeHint() if place.collapsed else LEAST_SIZE
        size = least if place.collapsed else QSize(place.width, place.height).expandedTo(least)
        self.setMinimumSize(least)
        self.setGeometry(placed(QRect(*place.box) if place.box else None, size, screens))
        if self._arranged is not None:
            self._arranged = self.geometry()

    def showEvent(self, event: QShowEvent) -> None:
        self._arranged = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.pill.setGeometry(self.rect())
        if not self.place.collapsed:
            self.body.setGeometry(self.rect().adjusted(EDGE, EDGE, -EDGE, -EDGE))

    def closeEvent(self, event: QCloseEvent) -> None:
        app = QApplication.instance()
        logging_off = isinstance(app, QApplication) and app.isSavingSession()
        if event.spontaneous() and not logging_off:
            event.ignore()
            self.hide_to_tray()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in ENTER_KEYS and hasattr(focused, "click"):
            focused.click()
        else:
            super().keyPressEvent(event)

    def _settle(self) -> None:
        """While an X11 window manager adopts the window, Qt may come to believe it is at 0, 0."""
        if self._arranged is None:
            self._arranged = QRect()
            self.body.fill()
            self.arrange()

    def _adopt_outside_move(self) -> None:
        """The system has its own ways to move a window, such as Win+Shift+Left."""
        if self._arranged and self._arranged != self.geometry() and not self.is_held:
            self._on_dragged()

    def _expand(self) -> None:
        if self.place.collapsed:
            self._land()
            self.set_collapsed(collapsed=False)

    def _landing_tab(self, left_on: int) -> int:
        """The news if there is any, else this person's coffees, which the starred ones are too."""
        if self._status_model.overview.unread:
            return ACTIVITY
        return FOR_YOU if left_on != STARRED and has_a_taste(self._context) else left_on

    def _land(self) -> None:
        self.body.catch_up.buyable.setChecked(False)  # It must not hide what has come since.
        self.body.tabs.setCurrentIndex(self._landing_tab(self.body.tabs.currentIndex()))

    def _follow_new_taste(self) -> None:
        """Not for a star, which is given in the very list that would be taken away."""
        if self._awaits_taste and has_said_what_they_like(self._context):
            self.body.tabs.setCurrentIndex(FOR_YOU)

    def _on_tab(self) -> None:
        self._awaits_taste = False
        self._remember()

    def ask_for_menu(self) -> None:
        anchor = self if self.place.collapsed else self.body.more
        # The menu takes the mouse, so the button would never hear that it has left.
        self.body.more.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        self.menu_wanted.emit(anchor.mapToGlobal(anchor.rect().bottomLeft()))

    def _on_dragged(self) -> None:
        box = self.geometry()
        self.place.box = (box.x(), box.y(), box.width(), box.height())
        if not self.place.collapsed:
            self.place.width = box.width()
            self.place.height = box.height()
        self.arrange()
        self._remember()

    def move_or_resize(self, step: QPoint, *, resize: bool) -> None:
        if not resize:
            self.move(self.pos() + step)
        elif not self.place.collapsed:
            self.resize(self.size() + QSize(step.x(), step.y()))
        self._on_dragged()

    def _remember(self) -> None:
        self.place.tab = _STORED_TABS.index(self.body.tabs.currentIndex())
        self.place.with_quiet = self.body.catch_up.quiet.isChecked()
        stored = asdict(self.place)
        self._context.host.send(Job(lambda worker: worker.engine.remember_widget_place(stored)))

    def _on_notice(self, notice: Notice) -> None:
        self.body.bubble.add(notice)
        if self.place.collapsed:
            self._show_news(notice.title)
            self._news_timer.start()

    def _show_news(self, title: str) -> None:
        self._news = title
        self._refresh_pill()

    def _refresh_pill(self) -> None:
        status = self._status_model.status
        unread = self._status_model.overview.unread
        self.pill.show_state(status, unread, self._news)
        self.setToolTip(tooltip(f"{unread} unread\n{status.text}") if self.place.collapsed else "")
        if self.is_pill and self.place.collapsed and self.pill.sizeHint() != self.size():
            self._adopt_outside_move()
            self.arrange()

    def _on_failure(self, message: str) -> None:
        self.body.message.add_warning(message)
        self._make_seen()

    def _on_trouble(self, problems: tuple[str, ...]) -> None:
        self.body.show_problems()
        if problems:
            self._make_seen()

    def _make_seen(self) -> None:
        if self.place.collapsed or not self.isVisible():
            self.reveal()

    def _apply_settings(self) -> None:
        settings = self._context.settings
        kinds = Qt.WindowType
        has_tray = self._has_tray()
        # Without a tray, a button on the taskbar keeps it within reach.
        flags = (kinds.Tool if has_tray else kinds.Window) | kinds.FramelessWindowHint
        if settings.always_on_top:
            flags |= kinds.WindowStaysOnTopHint
        if flags != self.windowFlags():
            shown = self.isVisible()
            self.setWindowFlags(flags)
            self.arrange()
            self.setVisible(shown)
        if abs(self.windowOpacity() * 100 - settings.opacity_percent) > 0.5:
            self.setWindowOpacity(settings.opacity_percent / 100)
        self.body.hide_to_tray.setVisible(has_tray)

    def _follow_tray(self) -> None:
        """A tray can come late at login, or go."""
        self._adopt_outside_move()
        self._apply_settings()
        if not self._has_tray() and not self.isVisible():
            self.reveal()

    def _add_shortcuts(self, commands: Commands) -> None:
        """A card's own keys are in cards/actions.py."""
        keys: dict[str, Callable[[], object]] = {
            "F1": commands.windows.help,
            "F5": commands.check_now,
            "F10": self.ask_for_menu,
            "Esc": lambda: self.set_collapsed(collapsed=True),
            "Ctrl+W": self.hide_to_tray,
            "Ctrl+Q": commands.exit_app,
            "Ctrl+P": commands.toggle_pause,
            "Ctrl+F": lambda: commands.windows.browse(),
            "Ctrl+,": lambda: commands.windows.settings(),
            "Ctrl+B": self.body.show_baskets,
            "Ctrl+E": self.body.catch_up.quiet.toggle,
            "Ctrl+L": self.body.toggle_still_buyable,
            "Ctrl+Shift+R": commands.mark_all_read,
        }
        for tab in range(len(NAMES)):
            keys[f"Ctrl+{tab + 1}"] = partial(self.body.go_to, tab)
        for name, step in _ARROWS.items():
            keys[f"Alt+{name}"] = partial(self.move_or_resize, QPoint(*step), resize=False)
            keys[f"Ctrl+Shift+{name}"] = partial(self.move_or_resize, QPoint(*step), resize=True)
        for key, action in keys.items():
            QShortcut(QKeySequence(key), self).activated.connect(action)

    def _watch_screens(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.screenAdded.connect(self._on_screen_added)
        app.screenRemoved.connect(self._on_screens_changed)
        for screen in app.screens():
            screen.availableGeometryChanged.connect(self._on_screens_changed)

    def _on_screen_added(self, screen: QScreen) -> None:
        screen.availableGeometryChanged.connect(self._on_screens_changed)
        self._on_screens_changed()

    def _on_screens_changed(self) -> None:
        # The system moves windows itself when a monitor goes; ours is the last word.
        QTimer.singleShot(0, self, self.arrange)
