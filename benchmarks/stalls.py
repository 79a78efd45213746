"""How long the windows keep a choosy shopper waiting, while the engine is at its busiest."""

import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from benchmarks.processes import require
from benchmarks.queries import SHOPPER
from benchmarks.shops import Roaster, forget_requests
from benchmarks.widget import Widget, open_widget, readings
from coffeewidget.core.clock import utc_now
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.safekeeping import backups
from coffeewidget.store.settings import SettingsFile
from tests.support.bank import Bank
from tests.support.desktop import Desktop

REWRITTEN_SHOPS = 4
# Its first letters find nearly everything. They come slowly enough for each to be searched.
TYPED = "e washed geisha"
KEY_PAUSE_MS = 200
# From the table's first cell to its last, back over the stock to the unit price, and sort.
SORT_BY_UNIT_PRICE = [*["Right"] * 14, "Left", "Left", "ctrl+Up"]


def longest_stalls(desktop: Desktop, folder: Path, shops: Sequence[Roaster]) -> dict[str, float]:
    """By what was going on. The widget is on "For you" throughout."""
    with Bank(utc_now) as bank:
        SettingsFile(DataFolder(folder).settings).change(
            my_grind=SHOPPER.bag.grind, my_sizes=SHOPPER.bag.sizes_setting, **bank.settings("EUR")
        )
        with open_widget(desktop, folder, "no-pauses,stalls,searches") as widget:
            require(bank.requests, "No exchange rates were fetched.")
            widget.press("ctrl+2")
            user = _User(desktop, widget, DataFolder(folder), shops)
            return {
                "opening Browse": user.wait_in(user.open_browse),
                "typing during a check, on the cards": user.wait_in(user.check, "for_you"),
                "opening and sorting the table": user.wait_in(user.sort_table, "unit_price"),
                "typing during a check, on the table by unit price": user.wait_in(
                    user.check, "for_you", "unit_price"
                ),
                "typing during the daily backup": user.wait_in(user.back_up, "unit_price"),
            }


class _User:
    def __init__(
        self, desktop: Desktop, widget: Widget, folder: DataFolder, shops: Sequence[Roaster]
    ) -> None:
        self._desktop = desktop
        self._widget = widget
        self._process = widget.process
        self._folder = folder
        self._shops = shops

    def wait_in(self, scene: Callable[[], None], *orders: str) -> float:
        """The longest stall. Coffees must have been listed in these orders meanwhile."""
        self._process.come_to_rest()
        read = partial(readings, self._process)
        before = {name: len(read(name)) for name in ("stall", *orders)}
        scene()
        self._process.come_to_rest()
        for order in orders:
            require(len(read(order)) > before[order], f"Nothing was listed by {order}.")
        return max(read("stall")[before["stall"] :], default=0)

    def open_browse(self) -> None:
        in_front = partial(self._desktop.run, "xdotool", "getactivewindow", "getwindowname")
        self._widget.press("ctrl+f")
        self._process.wait_until(lambda: in_front().startswith("Browse"), "Browse came")

    def sort_table(self) -> None:
        self._widget.press("ctrl+2")
        self._process.come_to_rest()
        self._desktop.run("xdotool", "key", "--delay", KEY_PAUSE_MS, *SORT_BY_UNIT_PRICE)

    def check(self) -> None:
        for shop in self._shops:
            shop.restock()
        for shop in self._shops[:REWRITTEN_SHOPS]:
            shop.rewrite()
        forget_requests(self._shops)
        self._widget.activate()
        self._widget.press("F5")
        self.open_browse()
        self._type_until(lambda: all(shop.checks for shop in self._shops), "it checked all shops")
        self._widget.finish_checks()

    def back_up(self) -> None:
        shutil.rmtree(self._folder.backups)
        self._type_until(lambda: backups.automatic(self._folder), "a backup")

    def _type_until(self, is_over: Callable[[], object], what: str) -> None:
        def type_a_search() -> object:
            self._widget.press("ctrl+f")
            self._desktop.run("xdotool", "type", "--delay", 2 * KEY_PAUSE_MS, TYPED)
            self._desktop.run("xdotool", "key", "ctrl+a", "BackSpace")
            return is_over()

        self._process.wait_until(type_a_search, what, step_s=1)
