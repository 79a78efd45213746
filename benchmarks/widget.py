"""The real app on a real X server, worked by its keys."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.installation import app_python
from benchmarks.processes import Running, require, running
from benchmarks.shops import Roaster, forget_requests
from coffeewidget.core.sources import Status
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.store import Store
from tests.support.desktop import Desktop

MODULE = "coffeewidget.__main__"
BLINK_S = 0.1
BEAT_SHARE = 0.04  # of a core, for the probe's own timer


class Widget:
    def __init__(self, process: Running, desktop: Desktop, folder: Path) -> None:
        self.process = process
        self._desktop = desktop
        self._folder = folder
        process.wait_until(self._find_window, "its window showed")
        self._window = self._find_window()
        process.come_to_rest()
        self.activate()

    def activate(self) -> None:
        """A key that comes before Qt has heard of its focus is lost."""
        self._desktop.run("xdotool", "windowactivate", "--sync", self._window)
        self.process.come_to_rest()

    def press(self, keys: str) -> None:
        """Several, if spaces part them."""
        self._desktop.run("xdotool", "key", *keys.split())

    def visit(self, title: str, keys: Sequence[str]) -> None:
        """Opens a window with the first key, presses the others in it, and closes it."""

        def title_in_front() -> str:
            return self._desktop.run("xdotool", "getactivewindow", "getwindowname")

        at_home = title_in_front()
        for key in keys:
            self.press(key)
            self.process.wait_until(lambda: title_in_front().startswith(title), title)
            self.process.come_to_rest(BLINK_S)
        self.press("ctrl+w")
        self.process.wait_until(lambda: title_in_front() == at_home, f"{title} to close")
        self.process.come_to_rest(BLINK_S)

    def check_all(self, shops: Sequence[Roaster]) -> float:
        """The CPU seconds from "Check now" until all is stored, painted and announced."""
        forget_requests(shops)
        before = self.process.cpu_s()
        self.press("F5")
        self.process.wait_until(lambda: all(shop.checks for shop in shops), "it checked all shops")
        self.finish_checks()
        spent = self.process.cpu_s() - before
        with self.store() as store:
            for source in store.sources.all():
                require(source.health.status is Status.COMPLETED, f"Failed: {source.health.error}")
        return spent

    def finish_checks(self) -> None:
        """A check that waits for its turn uses no CPU, but holds its lease."""
        with self.store() as store:
            ids = [source.id for source in store.sources.all()]
            self.process.wait_until(
                lambda: not any(map(store.leases.is_held, ids)), "its checks", 0.1
            )
        self.process.come_to_rest()

    def store(self) -> closing[Store]:
        return closing(Store(DataFolder(self._folder)))

    def _find_window(self) -> str:
        search = ("search", "--all", "--onlyvisible", "--pid", self.process.pid)
        sizes = {
            window: self._desktop.run("xdotool", "getwindowgeometry", "--shell", window)
            for window in self._desktop.run("xdotool", *search).split()
        }
        return next((window for window, size in sizes.items() if "WIDTH=340" in size), "")


def plain_program() -> list[object]:
    return [app_python(), "-m", "coffeewidget"]


def probed(instruments: str, *program: object) -> list[object]:
    return [app_python(), "-m", "benchmarks.probe", instruments, *program]


def readings(process: Running, name: str) -> list[float]:
    """What the probe has printed under this name."""
    lines = [line.split() for line in process.output().split("\n")[:-1]]
    return [float(words[1]) for words in lines if words[:1] == [name]]


@contextmanager
def open_widget(desktop: Desktop, folder: Path, instruments: str = "") -> Iterator[Widget]:
    program = probed(instruments, MODULE) if instruments else plain_program()
    with running([*program, "--data-dir", folder], desktop.env) as process:
        if "stalls" in instruments:
            process.rest_share += BEAT_SHARE
        yield Widget(process, desktop, folder)
    desktop.dismiss_toasts()
