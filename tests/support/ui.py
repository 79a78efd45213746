"""The running app on a temporary folder: real host, store, fetcher and loopback shop.

from tests.support.ui import app, shop  # noqa: F401   (tests/ui/conftest.py does this)

def test_it(app, shop):
    source = app.follow(shop)
    window = app.adopt(BrowseWindow(app.context))
    shop.items[0].bags[0].cents -= 500
    app.check()
    assert app.toaster.shown and app.opened == []
"""

from functools import partial

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from coffeewidget.desktop.assets import ICON
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.queries import Queries
from coffeewidget.store.settings import SettingsFile
from coffeewidget.store.store import Store
from coffeewidget.ui.bridge.host import EngineHost
from coffeewidget.ui.bridge.jobs import Job
from coffeewidget.ui.bridge.worker import EngineParts, serve
from coffeewidget.ui.context import Context
from coffeewidget.ui.look.theme import apply_theme
from coffeewidget.ui.shell import Shell
from tests.support.engine import FakeSecrets, quick_engine
from tests.support.shops import ShopifyShop

TIMEOUT_MS = 60_000


class FakeAutostart:
    on = False

    def enabled(self):
        return self.on

    def set_enabled(self, on):
        self.on = on


class FakeToaster:
    def __init__(self):
        self.shown = []
        self.works = True

    def connect(self, on_open, on_mute, on_basket=None):
        self.on_open = on_open
        self.on_mute = on_mute
        self.on_basket = on_basket
        return self

    async def show(self, toast):
        if self.works:
            self.shown.append(toast)
        return self.works


class RunningApp:
    """The context that windows get, and what reached the outside: toasts, links, errors."""

    def __init__(self, qtbot, root, clock):
        self.qtbot = qtbot
        self.clock = clock
        self.folder = DataFolder.open(root)
        self.secrets = FakeSecrets()
        self.autostart = FakeAutostart()
        self.toaster = FakeToaster()
        self.opened = []
        self.errors = []
        self.busy = False
        self.shell = None
        self.exited = False
        self._adopted = []
        self.start()

    def start(self):
        settings_file = SettingsFile(self.folder.settings)

        def engine():
            return quick_engine(
                self.folder, self.clock, secrets=self.secrets, settings_file=settings_file
            )

        self.store = Store(self.folder)
        self.queries = Queries.open(self.folder)
        parts = EngineParts(
            engine=engine, toaster=self.toaster.connect, user_is_busy=lambda: self.busy
        )
        self.host = EngineHost(partial(serve, parts), settings_file.current)
        self.host.failed.connect(self.errors.append)
        self.context = Context(
            queries=self.queries,
            host=self.host,
            clock=self.clock,
            autostart=self.autostart,
            browser=self._open,
        )
        apply_theme(QApplication.instance(), self.context.settings.theme)
        self.host.start()

    def open_shell(self, *, tray=True, at_login=False):
        """The widget, the tray and the menu. Set `has_tray` to take the tray away."""
        self.has_tray = tray
        shell = Shell(self.context, self._exit, lambda: self.has_tray)
        self.shell = shell
        shell.show_widget(at_login=at_login)
        shell.show_tray(QImage(str(ICON)))
        if shell.widget.isVisible():
            assert QTest.qWaitForWindowExposed(shell.widget, TIMEOUT_MS)
        return shell

    def restart(self, **options):
        self.stop()
        self.start()
        return self.open_shell(**options)

    def adopt(self, thing):
        """Deletes a window, or any QObject, before the store closes."""
        self._adopted.append(thing)
        return thing

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=TIMEOUT_MS)

    def do(self, job):
        """Runs `job(engine)` on the engine's thread, and waits until the windows have heard."""
        results = []
        errors = []
        self.host.submit(job, results.append, errors.append)
        self.wait(lambda: results or errors)
        assert not errors
        self.settle()
        return results[0]

    def follow(self, shop, **options):
        return self.do(lambda engine: engine.sources.add(shop.url, **options)).source

    def check(self):
        """Checks every source, and waits until what it finds is delivered."""
        self.host.check_now()
        self.settle()

    def settle(self):
        """Until the engine has nothing to do, and the windows have heard of all it did."""
        done = []
        self.host.send(Job(lambda worker: worker.scheduler.idle(), done=done.append))
        self.wait(lambda: done)
        if self.host._coalescer.isActive():
            self.host._coalescer.stop()
            self.host._tell_changes()
        QCoreApplication.processEvents()

    def stop(self):
        if self.shell:
            self.shell.close()
            self.shell = None
        stopped = self.host.stop()
        for thing in filter(isValid, self._adopted):
            thing.deleteLater()
        self._adopted.clear()
        self.host.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.store.close()
        self.queries.close()
        assert stopped

    def _exit(self):
        self.exited = True

    def _open(self, url):
        self.opened.append(url)
        return True


@pytest.fixture
def shop():
    with ShopifyShop(coffees=5) as opened:
        yield opened


@pytest.fixture
def app(qtbot, tmp_path, clock, monkeypatch):
    # The app gives up on its engine quickly as it exits, which a busy machine would show.
    monkeypatch.setattr("coffeewidget.ui.bridge.host.STOP_TIMEOUT_MS", TIMEOUT_MS)
    monkeypatch.setattr("coffeewidget.ui.bridge.worker.CLOSE_TIMEOUT_S", TIMEOUT_MS / 1000)
    running = RunningApp(qtbot, tmp_path / "data", clock)
    yield running
    running.stop()
