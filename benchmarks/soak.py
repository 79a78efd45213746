"""Thousands of checks in a lived-in app, with a fast clock and shops that change and fail."""

import time
from dataclasses import dataclass
from functools import partial

from benchmarks.lived_in import OPENINGS, ROASTERS, household
from benchmarks.processes import MIB, require
from benchmarks.report import Row, Table, mib
from benchmarks.shops import Fault, Roaster, open_shops
from benchmarks.widget import Widget, open_widget
from coffeewidget.demo.server import Request, Response, as_json
from coffeewidget.net.client import IDLE_S
from tests.support.desktop import Desktop, real_desktop
from tests.support.shops import FAULTS

COFFEES = 20
FAULT_SHARE = 0.15
CHANGE_SHARE = 0.1
STRETCH = 100  # checks, after which the app has shown that it is not stuck


def _hang_up(request: Request, good: Response) -> Response:
    raise ConnectionResetError


KINDS: list[Fault] = [
    *FAULTS.values(),
    _hang_up,
    lambda request, good: as_json({"items": []}),
    lambda request, good: as_json({"products": []}),
    lambda request, good: Response(302, headers={"Location": request.path}),
]


@dataclass(frozen=True)
class Holdings:
    memory_mib: float
    threads: int
    sockets: int
    files: int


class Weather:
    """Decides, before each check, what the shop does."""

    def __init__(self) -> None:
        self.checks = self.faults = 0

    def __call__(self, shop: Roaster) -> Fault | None:
        self.checks += 1
        shop.served.clear()
        if shop.rng.random() < CHANGE_SHARE:
            shop.trade()
        if shop.rng.random() < FAULT_SHARE:
            self.faults += 1
            return shop.rng.choice(KINDS)
        return None


def measure(quick: bool) -> list[Table]:
    warm_up, checks = (300, 600) if quick else (1000, 5000)
    weather = Weather()
    with (
        real_desktop() as desktop,
        open_shops(ROASTERS, COFFEES) as shops,
        household(desktop, shops, retries=0) as home,
    ):
        with open_widget(desktop, home.folder, "fast-clock,no-pauses") as widget:
            home.live(widget, shops, openings=2 if quick else OPENINGS)
            for shop in shops:
                shop.before_check = weather
            before = _run(desktop, widget, weather, warm_up)
            faults = weather.faults
            halfway, after = (_run(desktop, widget, weather, checks // 2) for _ in range(2))
        log = (home.folder / "logs" / "widget.log").read_text(encoding="utf-8")
    require(
        "Traceback" not in log, f"The app logged an error: {log[log.find('Traceback') :][:2000]}"
    )
    moments = (before, halfway, after)
    memory = tuple(mib(held.memory_mib) for held in moments)
    rows = [
        Row(
            "Memory, without shared libraries",
            memory,
            "grows under 2 MiB in the second half",
            after.memory_mib - halfway.memory_mib < 2,
        )
    ]
    for name in ("threads", "sockets", "files"):
        counts = [getattr(held, name) for held in moments]
        rows.append(Row(name.title(), tuple(map(str, counts)), "no more", counts[-1] <= counts[0]))
    heading = (
        f"{checks:,} checks, {weather.faults - faults:,} of them faulty, {home.pushes:,} pushes"
    )
    return [Table(heading, (f"After a warm-up of {warm_up:,}", "Halfway", "At the end"), rows)]


def _run(desktop: Desktop, widget: Widget, weather: Weather, checks: int) -> Holdings:
    def press_check_now(goal: int) -> bool:
        desktop.dismiss_toasts()
        widget.press("F5")
        return weather.checks >= goal

    for goal in range(weather.checks + STRETCH, weather.checks + checks + 1, STRETCH):
        widget.process.wait_until(partial(press_check_now, goal), f"check {goal}", step_s=0.1)
    widget.press("ctrl+p")
    widget.finish_checks()
    time.sleep(IDLE_S + 1)  # until its idle connections are closed
    status = widget.process.status
    widget.process.wait_until(lambda: not status.children(), "its last push", step_s=0.5)
    widget.process.come_to_rest()
    memory = status.memory_info()
    own_mib = (memory.rss - memory.shared) / MIB  # The system may drop library pages at any time.
    sockets = len(status.net_connections("all"))
    held = Holdings(own_mib, status.num_threads(), sockets, status.num_fds() - sockets)
    widget.press("ctrl+p")
    return held
