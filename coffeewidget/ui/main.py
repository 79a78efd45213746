"""Starts the widget, and ends it. Only what the first paint needs is imported before it."""

import gc
import logging
import os
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QIcon, QImage, QPixmap
from PySide6.QtWidgets import QApplication, QMessageBox

from coffeewidget import __version__
from coffeewidget.core.alerts.toast_links import ToastLink
from coffeewidget.core.clock import utc_now
from coffeewidget.core.errors import CoffeeWidgetError, may_be_damage
from coffeewidget.desktop.assets import lasting_assets
from coffeewidget.desktop.autostart import Autostart, system_autostart
from coffeewidget.desktop.presence import user_is_busy
from coffeewidget.desktop.windows_identity import register_app
from coffeewidget.desktop.windows_links import register_links
from coffeewidget.store.logs import start_log
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.queries import Queries
from coffeewidget.store.settings import SettingsFile
from coffeewidget.ui.bridge.host import EngineHost
from coffeewidget.ui.bridge.jobs import explain
from coffeewidget.ui.context import Context
from coffeewidget.ui.demo import Demo, DemoAutostart, DemoSecrets, throwaway_folder
from coffeewidget.ui.shell import Shell
from coffeewidget.ui.system.single_instance import SingleInstance
from coffeewidget.ui.system.uncaught_errors import log_qt_messages, report_uncaught

# A window that is covered, or on a locked screen, may never be asked to paint.
PAINT_TIMEOUT_MS = 1_000
# The interface waits this long for its turn each time that it meets a busy engine.
SWITCH_INTERVAL_S = 0.0001

log = logging.getLogger(__name__)


def run(
    data_dir: Path | None,
    *,
    demo: bool = False,
    autostart: bool = False,
    quit: bool = False,
    link: ToastLink | None = None,
) -> int:
    """`link` is that of a toast which was clicked after its widget had quit."""
    if quit:
        return _ask_to_exit(data_dir, demo=demo)
    app = QApplication(["coffeewidget"])
    app.setApplicationVersion(__version__)
    app.setQuitOnLastWindowClosed(False)
    try:
        with ExitStack() as cleanup:
            if demo:
                folder = cleanup.enter_context(throwaway_folder())
            else:
                folder = DataFolder.open(data_dir)
            instance = SingleInstance(folder)
            is_first = instance.claim() if autostart else instance.claim_or_tell(link)
            if not is_first:
                return 0
            cleanup.callback(instance.release)
            handler = start_log(folder.logs, "widget")
            cleanup.callback(handler.close)
            cleanup.callback(logging.getLogger().removeHandler, handler)
            try:
                login = system_autostart(folder.root if data_dir else None)
                session = _Session(
                    app,
                    folder=folder,
                    instance=instance,
                    cleanup=cleanup,
                    login=login,
                    demo=demo,
                    quietly=autostart or link is not None,
                )
            except Exception as error:
                raise CoffeeWidgetError(explain(error)) from None
            return session.run(link)
    except CoffeeWidgetError as error:
        _refuse_to_start(str(error))
        return 1


def _ask_to_exit(data_dir: Path | None, *, demo: bool) -> int:
    if demo:
        _print("--quit does not reach a demo; choose Exit in its menu.")
        return 2
    _app = QCoreApplication(["coffeewidget"])
    try:
        SingleInstance(DataFolder.open(data_dir)).quit_running_widget()
    except CoffeeWidgetError as error:
        _print(str(error))
        return 1
    return 0


def _print(message: str) -> None:
    if sys.stderr:
        print(f"coffeewidget: {message}", file=sys.stderr, flush=True)


def _refuse_to_start(message: str) -> None:
    _print(message)
    if QApplication.platformName() != "offscreen":  # where nobody could close it
        box = QMessageBox(QMessageBox.Icon.Critical, "coffeewidget cannot start", message)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


class _Session:
    """One run of the widget. It paints first, and only then starts the tray and the engine."""

    def __init__(
        self,
        app: QApplication,
        *,
        folder: DataFolder,
        instance: SingleInstance,
        cleanup: ExitStack,
        login: Autostart,
        demo: bool,
        quietly: bool,
    ) -> None:
        self._app = app
        self._folder = folder
        self._instance = instance
        self._cleanup = cleanup
        self._demo = demo
        self._quietly = quietly
        self._started = False
        self._ended = False
        log_qt_messages()
        self._icon = lasting_assets(folder.root).icon
        if not demo:
            register_app(self._icon)
            register_links(folder.key, folder.root)
        queries = Queries.open(folder)
        cleanup.callback(queries.close)
        self._settings_file = SettingsFile(folder.settings)
        autostart = DemoAutostart() if demo else login
        try:
            self._shell = self._build_shell(queries, autostart)
        except Exception as error:
            if not may_be_damage(error) or not queries.heal():
                raise
            self._shell = self._build_shell(queries, autostart)
        self._host = self._shell.context.host

    def _build_shell(self, queries: Queries, autostart: Autostart) -> Shell:
        host = EngineHost(self._serve, self._settings_file.current, self._app)
        context = Context(
            queries=queries, host=host, clock=utc_now, autostart=autostart, demo=self._demo
        )
        return Shell(context, self._exit_app)

    def _heal_or_tell(self, message: str) -> None:
        """A window may have failed on a damaged value."""
        host = self._host

        def tell_unless(mended: bool) -> None:
            if mended:
                host.wake()
            else:
                host.failed.emit(message)

        # Not as a write: that would have the windows read, and fail, again and again.
        host.submit(
            lambda engine: engine.backups.healer.heal(),
            done=tell_unless,
            failed=lambda _: host.failed.emit(message),
            writes=False,
        )

    def run(self, link: ToastLink | None) -> int:
        host = self._host
        shell = self._shell
        if link:
            host.follow_link(link)
        report_uncaught(
            lambda message: host.post(lambda: self._heal_or_tell(message)), self._exit_app
        )
        # At log-off Windows may end the process as soon as this signal returns.
        self._app.aboutToQuit.connect(self._end)
        shell.widget.painted.connect(self._start, Qt.ConnectionType.QueuedConnection)
        shell.show_widget(at_login=self._quietly)
        QTimer.singleShot(PAINT_TIMEOUT_MS if shell.widget.isVisible() else 0, self._start)
        status = self._app.exec()
        self._end()
        return status

    def _serve(self, host: EngineHost) -> None:
        """Runs on the engine's thread, and loads the engine there, after the first paint."""
        from coffeewidget.app import build_engine
        from coffeewidget.desktop.keyring_child import SecretsInChild
        from coffeewidget.desktop.toasts import SystemToaster
        from coffeewidget.ui.bridge.worker import EngineParts, serve

        secrets = DemoSecrets() if self._demo else SecretsInChild()
        parts = EngineParts(
            engine=partial(
                build_engine, self._folder, secrets=secrets, settings_file=self._settings_file
            ),
            toaster=partial(SystemToaster, self._icon),
            user_is_busy=user_is_busy,
        )
        serve(parts, host)

    def _start(self) -> None:
        if self._started or self._ended:
            return
        self._started = True
        shell = self._shell
        shell.widget.painted.disconnect(self._start)
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        # Each on its own, so that one which fails is shown and costs none of the others.
        for step in (self._show_tray, self._listen, self._host.start, self._watch, self._welcome):
            try:
                step()
            except Exception as error:
                self._host.failed.emit(explain(error))
        log.info("coffeewidget %s has started", __version__)
        gc.freeze()  # What is loaded by now stays, and need not be searched for garbage again.

    def _show_tray(self) -> None:
        logo = QImage(str(self._icon))
        self._app.setWindowIcon(QIcon(QPixmap.fromImage(logo)))
        self._shell.show_tray(logo)

    def _listen(self) -> None:
        self._instance.listen(
            self._app,
            show=lambda: self._shell.widget.reveal(focus=True),
            exit_app=self._exit_app,
            follow=self._host.follow_link,
        )

    def _watch(self) -> None:
        # QtNetwork is loaded after the first paint.
        from coffeewidget.ui.system.watchers import ExitSignals, FolderWatcher, watch_network

        self._cleanup.callback(ExitSignals(self._exit_app, self._app).close)
        FolderWatcher(self._folder, self._host.wake, self._shell)
        if not self._demo:  # Its shop needs no network.
            watch_network(self._shell.commands.status_model.set_online)

    def _welcome(self) -> None:
        if self._demo:
            self._cleanup.callback(Demo(self._shell.context, self._app).close)
        elif not self._quietly:
            self._shell.welcome_if_new()

    def _exit_app(self) -> None:
        # Once the caller has returned; and unlike quit(), no window can refuse exit().
        QTimer.singleShot(0, lambda: self._app.exit(0))

    def _end(self) -> None:
        if self._ended:
            return
        self._ended = True
        self._instance.stop_listening()
        self._shell.close()
        stopped = self._host.stop()
        if not stopped:
            log.warning("The engine did not stop in time; its unfinished work is rolled back")
        log.info("coffeewidget has ended")
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self._cleanup.close()
        if not stopped:
            os._exit(0)
