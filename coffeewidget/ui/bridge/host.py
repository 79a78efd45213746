"""The interface's side of the engine's thread: commands go in, news comes out by signal.

Nothing here imports asyncio or the engine, so that the widget can paint before they load.
"""

import threading
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal
from shiboken6 import isValid

from coffeewidget.core.alerts.toast_links import ToastLink
from coffeewidget.core.settings import Settings
from coffeewidget.ui.bridge.jobs import Job, explain

if TYPE_CHECKING:
    from coffeewidget.engine.engine import Engine
T = TypeVar("T")
# News of no product can wait, so that a quick check which finds nothing costs one refresh.
COALESCE_MS = 40
COALESCE_QUIET_MS = 350
COALESCE_BUSY_MS = 1500
PAINTING_MS = 30
LONGEST_PRECEDENCE_MS = 300
STOP_TIMEOUT_MS = 1200
STOPPED = "Checking has stopped; exit coffeewidget and start it again."


class EngineHost(QObject):
    changed = Signal(bool)  # True if products changed too
    settings_changed = Signal()
    trouble = Signal(tuple)  # what is wrong with the app itself at present
    failed = Signal(str)  # one action went wrong
    noticed = Signal(object)  # a Notice, for the bubble
    toast_refused = Signal(object)  # a Toast, for the tray's balloon
    toast_opened = Signal(object)  # its ToastSubject
    _posted = Signal(object)

    def __init__(
        self,
        serve: Callable[["EngineHost"], None],
        settings: Settings,
        parent: QObject | None = None,
    ) -> None:
        """`serve` runs on the engine's thread, and does the jobs in `inbox` until `stopping`."""
        super().__init__(parent)
        self.settings = settings
        self.checking: frozenset[int] = frozenset()
        self.inbox: deque[Job] = deque()
        self.wake_worker: Callable[[], None] | None = None  # set by the worker while it runs
        self.stopping = False
        self._dead = False
        self._products_changed = False
        self._thread = _EngineThread(lambda: serve(self), self)
        self._thread.finished.connect(self._on_thread_finished)
        self._posted.connect(self._run_posted, Qt.ConnectionType.QueuedConnection)
        self._coalescer = QTimer(self, singleShot=True)
        self._coalescer.timeout.connect(self._tell_changes)
        self._is_at_ease = threading.Event()
        self._is_at_ease.set()
        self._precedence = QTimer(self, singleShot=True)
        self._precedence.timeout.connect(self._is_at_ease.set)

    def start(self) -> None:
        if not self.stopping:
            self._thread.start()

    def stop(self) -> bool:
        """Lets quick writes finish and abandons the rest. False if the thread is stuck."""
        self.stopping = True
        self._coalescer.stop()
        self._is_at_ease.set()
        if self.wake_worker:
            self.wake_worker()
        return self._thread.wait(STOP_TIMEOUT_MS)

    def submit(
        self,
        job: Callable[["Engine"], Awaitable[T]] | Callable[["Engine"], T],
        done: Callable[[T], None] | None = None,
        failed: Callable[[str], None] | None = None,
        *,
        owner: QObject | None = None,
        writes: bool = True,
    ) -> Job:
        """`job` runs on the engine's thread; `done` or `failed` here, unless `owner` is gone."""
        return self.send(
            Job(
                lambda worker: job(worker.engine),
                done=done,
                failed=failed,
                owner=owner,
                writes=writes,
            )
        )

    def send(self, job: Job) -> Job:
        if self._dead:
            self.post(lambda: self.finish(job, None, STOPPED))
            return job
        self.inbox.append(job)
        if job.writes:
            self._is_at_ease.set()
        if self.wake_worker:
            self.wake_worker()
        return job

    def take_precedence(self, for_ms: int = PAINTING_MS) -> None:
        """Checks wait meanwhile. Beside one, each call into Qt must win the interpreter back."""
        if self.checking and self.wake_worker:
            self._is_at_ease.clear()
            self._precedence.start(for_ms)
            self.wake_worker()

    def give_way(self) -> None:
        """On the engine's thread. A change of the user's ends the wait."""
        self._is_at_ease.wait(LONGEST_PRECEDENCE_MS / 1000)

    def relay(self, callback: Callable[[T], None], owner: QObject) -> Callable[[T], None]:
        """`callback`, made safe to call from the engine's thread."""
        return lambda value: self.post(lambda: callback(value) if isValid(owner) else None)

    def check_now(self, source_ids: Iterable[int] | None = None) -> None:
        ids = None if source_ids is None else list(source_ids)
        self.send(Job(lambda worker: worker.scheduler.check_now(ids)))

    def wake(self) -> None:
        self.send(Job(lambda worker: worker.scheduler.wake()))

    def set_online(self, online: bool) -> None:
        self.send(Job(lambda worker: worker.scheduler.set_online(online)))

    def test_toast(self) -> None:
        self.send(Job(lambda worker: worker.show_test_toast()))

    def follow_link(self, link: ToastLink) -> None:
        self.send(Job(lambda worker: worker.follow_link(link)))

    def post(self, call: Callable[[], object]) -> None:
        """From any thread: runs `call` on the interface's."""
        self._posted.emit(call)

    def finish(self, job: Job, result: object, error: str | None) -> None:
        if job.cancelled:
            return
        listening = job.owner is None or isValid(job.owner)
        if error is None:
            if job.done and listening:
                job.done(result)
        elif job.failed and listening:
            job.failed(error)
        elif job.writes or not job.failed:  # A lost change is told even if its window has closed.
            self.failed.emit(error)

    def note_change(self, checking: frozenset[int], *, products: bool, by_user: bool) -> None:
        """A run of checks is shown now and then, since repainting costs more than each check."""
        self._products_changed |= products
        if by_user or (self._products_changed and not checking):
            wait_ms = COALESCE_MS
        else:
            wait_ms = COALESCE_BUSY_MS if checking and self.checking else COALESCE_QUIET_MS
        self.checking = checking
        if not self._coalescer.isActive() or self._coalescer.remainingTime() > wait_ms:
            self._coalescer.start(wait_ms)

    def note_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self.settings_changed.emit()

    def _tell_changes(self) -> None:
        products = self._products_changed
        self._products_changed = False
        if products:
            self.take_precedence()
        self.changed.emit(products)

    def _run_posted(self, call: Callable[[], object]) -> None:
        if not self.stopping:
            call()

    def _on_thread_finished(self) -> None:
        if self.stopping:
            return
        self._dead = True
        self.trouble.emit(tuple(filter(None, [STOPPED, self._thread.cause])))
        while self.inbox:
            self.finish(self.inbox.popleft(), None, STOPPED)


class _EngineThread(QThread):
    def __init__(self, serve: Callable[[], None], parent: QObject) -> None:
        super().__init__(parent)
        self.setObjectName("engine")
        self._serve = serve
        self.cause: str | None = None

    def run(self) -> None:
        try:
            self._serve()
        except Exception as error:
            self.cause = explain(error)
