"""Why coffees suit, asked of the engine's thread, since that may mean ranking them all."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from coffeewidget.core.text import shorten
from coffeewidget.ui.bridge.host import EngineHost
from coffeewidget.ui.bridge.jobs import Job


class Reasons(QObject):
    arrived = Signal()

    def __init__(self, host: EngineHost, parent: QObject) -> None:
        super().__init__(parent)
        self._host = host
        self._job: Job | None = None
        self._known: dict[int, str] = {}

    def of(self, product_id: int) -> str:
        """As last told; empty until then."""
        return shorten(self._known.get(product_id, ""), 200)

    def ask(self, ids: Sequence[int]) -> None:
        wanted = list(ids)
        if self._job:
            self._job.cancel()
        self._job = self._host.submit(
            lambda engine: engine.queries.reasons(wanted, engine.shopper),
            done=self._take,
            owner=self,
            writes=False,
        )

    def _take(self, reasons: dict[int, str]) -> None:
        self._known = reasons
        self.arrived.emit()
