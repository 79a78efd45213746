"""Draws docs/screenshots/ from the demo, in light and dark: python scripts/screenshots.py

It needs no screen. The pictures use the fonts of the machine that runs it.
"""

import os
import time
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QT_SCALE_FACTOR", "1.5")
os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")  # about having no screen

from PySide6.QtCore import QEvent, QEventLoop, QLocale, QTimer
from PySide6.QtGui import QCursor, QImage
from PySide6.QtWidgets import QApplication, QWidget

from coffeewidget.app import build_engine
from coffeewidget.core.alerts.toasts import Toast
from coffeewidget.core.events import Delivery
from coffeewidget.core.money import Money
from coffeewidget.core.settings import Settings
from coffeewidget.demo.roaster import RATES_PATH, DemoRoaster
from coffeewidget.engine.engine import Engine
from coffeewidget.engine.reading import Effort
from coffeewidget.net.fetcher import UNPACED
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.queries import Queries
from coffeewidget.ui.bridge.host import EngineHost
from coffeewidget.ui.bridge.worker import EngineParts, serve
from coffeewidget.ui.context import Context
from coffeewidget.ui.demo import DemoAutostart, DemoSecrets, throwaway_folder
from coffeewidget.ui.shell import Shell
from coffeewidget.ui.widget.lists import ACTIVITY, FOR_YOU

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "screenshots"
# The time before each of the demo's changes: a few weeks of history, and then fresh news.
GAPS = [timedelta(days=days) for days in (3, 2, 4)] + [
    timedelta(minutes=minutes) for minutes in (3_000, 130, 38)
]
START = datetime(2026, 3, 2, 9, tzinfo=UTC)
TIMEOUT_S = 60


class ScreenshotApp:
    def __init__(self, folder: DataFolder) -> None:
        self.now = START

        def engine() -> Engine:
            return build_engine(
                folder, clock=self.clock, secrets=DemoSecrets(), fetch_options=UNPACED
            )

        parts = EngineParts(engine=engine, toaster=lambda *_: self, user_is_busy=lambda: False)
        self.host = EngineHost(partial(serve, parts), Settings())
        self.context = Context(
            queries=Queries.open(folder),
            host=self.host,
            clock=self.clock,
            autostart=DemoAutostart(),
            demo=True,
        )
        self.shell = Shell(self.context, exit_app=lambda: None, has_tray=lambda: True)
        self.host.start()

    def clock(self) -> datetime:
        return self.now

    async def show(self, toast: Toast) -> bool:
        """As the toaster, so that no real toast appears."""
        return True

    def do(self, job: Callable[[Engine], object]) -> None:
        outcome: list[str | None] = []
        self.host.submit(job, lambda _: outcome.append(None), outcome.append)
        wait_until(lambda: outcome and not self._has_pending_alerts())
        if outcome[0]:
            raise SystemExit(outcome[0])

    def _has_pending_alerts(self) -> bool:
        alerts = self.context.queries.events(100, alerts_only=True)
        return any(alert.delivery is Delivery.PENDING for alert in alerts)

    def play(self, roaster: DemoRoaster) -> None:
        url = roaster.start()
        self.do(lambda engine: engine.sources.add(url))
        mine = {"my_grind": "whole_bean", "my_sizes": "200g-500g", "home_currency": "EUR"}
        self.do(lambda engine: engine.settings.change(mine | {"rates_url": url + RATES_PATH}))
        [source] = self.context.queries.sources()
        for step, gap in enumerate(GAPS):
            leave_unread = step >= len(GAPS) - 2
            if leave_unread:
                self.shell.widget.body.bubble.dismiss.click()
            else:
                self.do(lambda engine: engine.alerts.mark_read())
            roaster.step()
            self.now += gap
            self.do(lambda engine: engine.checks.check(source.id, Effort()))
        self.now += timedelta(minutes=2)
        self.do(lambda engine: engine.rates.update())

    def go_shopping(self) -> list[int]:
        """Stars the latest deal, and returns what it puts in a basket, that deal first."""
        queries = self.context.queries
        deal = queries.events(1, alerts_only=True)[0]
        assert deal.product_id
        self.do(lambda engine: engine.products.star(deal.product_id, target=Money.of(12, "USD")))
        suiting = queries.for_you(self.context.shopper)
        chosen = list(dict.fromkeys([deal.product_id, *suiting]))[:3]
        self.do(lambda engine: [engine.baskets.add(product_id) for product_id in chosen])
        self.do(lambda engine: engine.baskets.set_free_shipping(deal.source_id, Money.of(75)))
        return chosen

    def shoot(self, theme: str, chosen: list[int]) -> None:
        windows = self.shell.commands.windows
        widget = self.shell.widget
        self.do(lambda engine: engine.settings.change({"theme": theme}))
        widget.body.tabs.setCurrentIndex(ACTIVITY if theme == "light" else FOR_YOU)
        while theme == "dark" and widget.body.bubble.queue:
            widget.body.bubble.dismiss.click()
        widget.show()
        save(widget, f"widget-{theme}")
        windows.browse(chosen[0])
        [browse] = windows.open
        browse.resize(1180, 680)
        save(browse, f"browse-{theme}")
        view = "table" if theme == "light" else "baskets"
        self.context.wanted.view.emit(view)
        save(browse, f"{view}-{theme}")
        windows.close_all()

    def close(self) -> None:
        self.shell.close()
        self.host.stop()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.context.queries.close()


def pause(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT_S
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit("The demo did not get there in time.")
        pause(20)


def save(window: QWidget, name: str) -> None:
    """Once its pictures have arrived and it has stopped changing."""
    frames = [QImage()]

    def is_still() -> bool:
        pause(700)
        frames.append(window.grab().toImage())
        return frames[-1] == frames[-2]

    wait_until(is_still)
    path = FOLDER / f"{name}.png"
    with_palette(frames[-1]).save(str(path), quality=0)
    print(f"{path.name}: {path.stat().st_size // 1000} kB")


def with_palette(image: QImage) -> QImage:
    """In 256 colours, for a third of the bytes: the commonest, then one of each common shade."""
    image = image.convertToFormat(QImage.Format.Format_ARGB32)
    counts = Counter(memoryview(image.constBits()).cast("I"))
    by_use = [colour for colour, _ in counts.most_common()]
    shades: dict[int, int] = {}
    for colour in by_use:
        shades.setdefault(colour & 0xE0F0F0F0, colour)
    palette = list(dict.fromkeys([*by_use[:48], *shades.values()]))[:256]
    return image.convertToFormat(QImage.Format.Format_Indexed8, palette)


def main() -> None:
    app = QApplication([])
    app.setQuitOnLastWindowClosed(False)
    QLocale.setDefault(QLocale("en_US"))
    QCursor.setPos(-100, -100)
    FOLDER.mkdir(exist_ok=True)
    roaster = DemoRoaster(lambda: START)  # It changes only when it is told to.
    with throwaway_folder() as folder:
        screenshots = ScreenshotApp(folder)
        try:
            screenshots.play(roaster)
            chosen = screenshots.go_shopping()
            for theme in ("light", "dark"):
                screenshots.shoot(theme, chosen)
        finally:
            screenshots.close()
            roaster.close()


if __name__ == "__main__":
    main()
