"""The widget, the tray and the menu, wired to each other and to the engine's news."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from coffeewidget.core.alerts.toasts import Toast, ToastSubject
from coffeewidget.ui.context import Context
from coffeewidget.ui.controller.commands import Commands
from coffeewidget.ui.controller.stacking import Stacking
from coffeewidget.ui.look.theme import apply_theme
from coffeewidget.ui.tray.icon import Tray
from coffeewidget.ui.tray.menu import AppMenu
from coffeewidget.ui.widget.window import Widget


class Shell(QObject):
    def __init__(
        self,
        context: Context,
        exit_app: Callable[[], None],
        has_tray: Callable[[], bool] = QSystemTrayIcon.isSystemTrayAvailable,
    ) -> None:
        super().__init__()
        self.context = context
        self._has_tray = has_tray
        self.name = "coffeewidget demo" if context.demo else "coffeewidget"
        self._apply_theme()
        commands = Commands(context, exit_app, self)
        self.commands = commands
        self.widget = Widget(commands, self.name, has_tray)
        commands.windows.covered = self.widget.covered
        Stacking(self.widget)
        self.menu = AppMenu(commands, self.widget, has_tray)
        self.tray: Tray | None = None
        self.widget.menu_wanted.connect(self._show_menu)
        commands.widget_toggled.connect(self.widget.toggle)
        commands.activity_wanted.connect(self.widget.show_activity)
        context.host.settings_changed.connect(self._apply_theme)
        context.host.toast_opened.connect(self._on_toast_opened)
        context.host.toast_refused.connect(self._on_toast_refused)

    def show_widget(self, *, at_login: bool) -> None:
        """It stays in the tray at login if it was left there."""
        stays_in_tray = at_login and self.widget.place.hidden and self._has_tray()
        if not stays_in_tray:
            self.widget.place.hidden = False
            self.widget.show()

    def show_tray(self, logo: QImage) -> None:
        self.menu.refresh()
        self.tray = Tray(self.name, logo, self.commands.status_model, self.menu, self)
        self.tray.clicked.connect(self._on_tray_clicked)
        self.tray.balloon_clicked.connect(self.commands.open_alert)
        self.tray.show()

    def welcome_if_new(self) -> None:
        queries = self.context.queries
        if not self.context.demo and not queries.sources() and not queries.was_welcomed():
            self.commands.windows.first_run()

    def close(self) -> None:
        self.commands.windows.close_all()
        self.widget.hide()
        self.widget.deleteLater()
        if self.tray:
            self.tray.hide()
        self.menu.deleteLater()
        self.deleteLater()

    def _apply_theme(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        apply_theme(app, self.context.settings.theme)

    def _show_menu(self, where: QPoint) -> None:
        self.menu.popup(where)

    def _on_tray_clicked(self) -> None:
        """A widget that may be behind other windows is raised; only one in plain view is hidden."""
        widget = self.widget
        in_view = widget.isVisible() and not widget.place.collapsed
        if in_view and (self.context.settings.always_on_top or widget.isActiveWindow()):
            widget.hide_to_tray()
        elif self.commands.status_model.overview.unread:
            widget.show_activity()
        else:
            widget.reveal(focus=True)

    def _on_toast_opened(self, subject: ToastSubject) -> None:
        if subject.is_basket:
            self.context.wanted.view.emit("baskets")
        else:
            self.commands.open_alert(subject.url, subject.product_id)

    def _on_toast_refused(self, toast: Toast) -> None:
        if self.tray and self._has_tray():
            self.tray.show_balloon(toast.title, toast.body, toast.url, toast.product_id)
        elif not self.widget.isVisible():
            self.widget.reveal()
