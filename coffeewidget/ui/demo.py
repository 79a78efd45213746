"""The demo: a roaster on loopback, a throwaway folder, and nothing of the user's touched."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from coffeewidget.core.hosts import SHOPIFY_GAP_S
from coffeewidget.store.paths import DataFolder
from coffeewidget.ui.context import Context

if TYPE_CHECKING:
    from coffeewidget.engine.engine import Engine

CHECK_EVERY_MS = int(SHOPIFY_GAP_S * 1000)  # Its roaster answers as Shopify does.


class DemoSecrets:
    def __init__(self) -> None:
        self._kept: dict[str, str] = {}

    def get(self, name: str) -> str | None:
        return self._kept.get(name)

    def set(self, name: str, value: str) -> None:
        self._kept[name] = value

    def delete(self, name: str) -> None:
        self._kept.pop(name, None)


class DemoAutostart:
    _on = False

    def enabled(self) -> bool:
        return self._on

    def set_enabled(self, on: bool) -> None:
        self._on = on


@contextmanager
def throwaway_folder() -> Iterator[DataFolder]:
    with tempfile.TemporaryDirectory(prefix="coffeewidget-demo-", ignore_cleanup_errors=True) as at:
        yield DataFolder.open(Path(at))


class Demo(QObject):
    """Only its own roaster is checked this often, never a real one that the user adds to it."""

    def __init__(self, context: Context, parent: QObject) -> None:
        # A web server: not before the first paint.
        from coffeewidget.demo.roaster import RATES_PATH, DemoRoaster

        super().__init__(parent)
        self._context = context
        self._source_id = 0
        self.roaster = DemoRoaster(context.clock)
        url = self.roaster.start()
        context.change_settings(rates_url=url + RATES_PATH)  # so that the bank is never asked
        self._timer = QTimer(self, interval=CHECK_EVERY_MS)
        self._timer.timeout.connect(self._check)

        async def follow(engine: "Engine") -> int:
            return (await engine.sources.add(url)).source.id

        context.host.submit(follow, done=self._begin, owner=self)

    def close(self) -> None:
        self._timer.stop()
        self.roaster.close()

    def _begin(self, source_id: int) -> None:
        self._source_id = source_id
        self._timer.start()

    def _check(self) -> None:
        queries = self._context.queries
        source = queries.source(self._source_id)
        if source and source.active and not queries.is_paused():
            self._context.host.check_now([source.id])
