"""Runs a Qt program unchanged but for the named instruments, which print what they see.

    python -m benchmarks.probe paint,stalls MODULE [ARGUMENT ...]

It imports next to nothing, since it is part of the start that it times.
"""

import importlib
import sys
import time

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication

from benchmarks.unpaced import drop_pauses

BEAT_MS = 10
WORTH_TELLING_S = 0.02
CLOCK_SPEED = 1000


def _tell(name: str, figure: float) -> None:
    """In one write, since threads do this too."""
    print(f"{name} {figure}\n", end="", flush=True)


class FirstPaint(QObject):
    """Qt paints a window, and sends it to the screen, while it handles its exposure."""

    def __init__(self, app: QObject) -> None:
        super().__init__(app)
        for window in QApplication.topLevelWindows():
            if window.width() > 100:  # not the tray's icon
                window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        assert isinstance(window, QWindow)
        if event.type() != QEvent.Type.Expose or not window.isExposed():
            return False
        window.removeEventFilter(self)
        QApplication.sendEvent(window, event)
        print("painted", time.monotonic(), flush=True)
        return True


class Stalls(QTimer):
    """The time between two beats is how long a click could have waited."""

    def __init__(self, app: QObject) -> None:
        super().__init__(app, interval=BEAT_MS, timerType=Qt.TimerType.PreciseTimer)
        self._last = time.monotonic()
        self.timeout.connect(self._beat)
        self.start()

    def _beat(self) -> None:
        last = self._last
        self._last = time.monotonic()
        if self._last - last > WORTH_TELLING_S:
            _tell("stall", self._last - last)


def tell_searches() -> None:
    """Each by its order, with how many it found."""
    from coffeewidget.store.queries import Queries

    search = Queries.search
    for_you = Queries.for_you

    def told(order: str, found: list[int]) -> list[int]:
        _tell(order, len(found))
        return found

    Queries.search = lambda self, query, *rest: told(query.order, search(self, query, *rest))  # type: ignore[method-assign, assignment]
    Queries.for_you = lambda self, shopper: told("for_you", for_you(self, shopper))  # type: ignore[method-assign]


def speed_up_clock() -> None:
    from coffeewidget.core import clock

    real = clock.utc_now
    start = clock.utc_now()
    clock.utc_now = lambda: start + (real() - start) * CLOCK_SPEED


def main() -> None:
    names = sys.argv[1].split(",")
    module = sys.argv[2]
    del sys.argv[1:3]
    run_loop = QApplication.exec

    def run_watched_loop(app: QApplication) -> int:
        for name, instrument in (("paint", FirstPaint), ("stalls", Stalls)):
            if name in names:
                instrument(app)
        return run_loop()

    QApplication.exec = run_watched_loop  # type: ignore[assignment, method-assign]
    if "fast-clock" in names:
        speed_up_clock()
    if "searches" in names:
        tell_searches()
    if "no-pauses" in names:
        drop_pauses()
    sys.exit(importlib.import_module(module).main())


if __name__ == "__main__":
    main()
