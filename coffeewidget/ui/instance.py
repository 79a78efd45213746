"""One running widget for each data folder, which a later launch can ask to show or to exit."""

import sys
import time
import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject

from coffeewidget.core.errors import CoffeeWidgetError, StorageError
from coffeewidget.store.paths import DataFolder

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

SHOW, QUIT, HEARD = b"s", b"q", b"."
PATIENCE_S, _STEP_MS = 15.0, 100


class Instance:
    def __init__(self, folder: DataFolder) -> None:
        self._root = folder.root.resolve()
        self._lock = QLockFile(str(self._root / "widget.lock"))
        self._lock.setStaleLockTime(0)  # A lock is stale only once its process has gone.
        self._name = f"coffeewidget-{zlib.crc32(bytes(self._root)):08x}"
        self._server: QLocalServer | None = None

    def claim(self, wait_ms: int = 0) -> bool:
        if self._lock.tryLock(wait_ms):
            return True
        if self._lock.error() is not QLockFile.LockError.LockFailedError:
            raise StorageError(
                f"The data folder {self._root} cannot be written; check the disk's free space "
                "and the folder's permissions."
            )
        return False

    def claim_or_show(self) -> bool:
        """False once the running widget has heard. It may be just starting, or just leaving."""
        deadline = time.monotonic() + PATIENCE_S
        wait_ms = 0
        while not self.claim(wait_ms):
            if self._tell(SHOW):
                return False
            _give_up_at(deadline)
            wait_ms = _STEP_MS
        return True

    def end_the_other(self) -> None:
        """Returns once no widget runs on this folder."""
        deadline, told, wait_ms = time.monotonic() + PATIENCE_S, False, 0
        while not self.claim(wait_ms):
            told, wait_ms = told or self._tell(QUIT), _STEP_MS
            _give_up_at(deadline)
        self.release()

    def listen(self, parent: QObject, show: Callable[[], None], leave: Callable[[], None]) -> None:
        from PySide6.QtNetwork import QLocalServer

        self._server = server = QLocalServer(parent)

        def accept() -> None:
            caller = server.nextPendingConnection()

            def hear() -> None:
                if action := {SHOW: show, QUIT: leave}.get(bytes(caller.read(1).data())):
                    caller.write(HEARD)
                    caller.flush()
                    action()

            caller.readyRead.connect(hear)
            caller.disconnected.connect(caller.deleteLater)
            hear()

        server.newConnection.connect(accept)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        QLocalServer.removeServer(self._name)  # left by a crash
        if not server.listen(self._name):
            raise CoffeeWidgetError(
                f"A second launch will not be able to show this widget ({server.errorString()})."
            )

    def stop_listening(self) -> None:
        if self._server:
            self._server.close()
            self._server = None

    def release(self) -> None:
        self._lock.unlock()

    def _tell(self, request: bytes) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        line = QLocalSocket()
        line.connectToServer(self._name)
        try:
            if not line.waitForConnected(1_000):
                return False
            line.write(request)
            line.flush()
            return line.waitForReadyRead(2_000)
        finally:
            line.abort()


def _give_up_at(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise CoffeeWidgetError(
            "coffeewidget is running already but does not answer; end it in the task manager."
        )
