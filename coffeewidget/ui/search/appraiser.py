"""Has the engine look into a search, once the typing pauses."""

from PySide6.QtCore import QObject, QTimer, Signal

from coffeewidget.core.search import ProductQuery
from coffeewidget.ui.bridge.host import EngineHost
from coffeewidget.ui.bridge.jobs import Job


class Appraiser(QObject):
    appraised = Signal(object)  # an Appraisal, always of the last search asked about
    failed = Signal(str)

    def __init__(self, host: EngineHost, parent: QObject, pause_ms: int) -> None:
        super().__init__(parent)
        self._host = host
        self._query = ProductQuery()
        self._job: Job | None = None
        self._pause = QTimer(self, singleShot=True, interval=pause_ms)
        self._pause.timeout.connect(self._submit)

    def ask(self, query: ProductQuery, *, at_once: bool = False) -> None:
        self.stop()
        self._query = query
        if at_once:
            self._submit()
        else:
            self._pause.start()

    def stop(self) -> None:
        self._pause.stop()
        if self._job:
            self._job.cancel()

    def _submit(self) -> None:
        query = self._query
        self._job = self._host.submit(
            lambda engine: engine.rules.appraise(query),
            done=self.appraised.emit,
            failed=self.failed.emit,
            owner=self,
            writes=False,
        )
