"""A lived-in coffeewidget beside the Qt floor and two page watchers."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.alternatives import (
    VERSIONS,
    ChangeDetection,
    open_changedetection,
    urlwatch_command,
)
from benchmarks.engines import follow
from benchmarks.installation import app_python
from benchmarks.lived_in import OPENINGS, ROASTERS, Household, household
from benchmarks.processes import Running, in_child, require, running, scratch_folder, whole_cpu_s
from benchmarks.report import Row, Table, mb, mib, ms
from benchmarks.shops import PageShop, Roaster, forget_requests, open_shops
from benchmarks.widget import MODULE, Widget, open_widget, probed, readings
from coffeewidget.net.client import IDLE_S
from tests.support.desktop import Desktop, real_desktop

PAGES = 10
COFFEES = 50


def measure(quick: bool) -> list[Table]:
    rounds = 2 if quick else 5
    with real_desktop() as desktop, scratch_folder() as folder:
        with open_shops(ROASTERS, COFFEES) as shops, household(desktop, shops) as home:
            rows = [*_running(desktop, home, shops, rounds, quick=quick)]
            rows.append(_start(desktop, home.folder, 3 * rounds))
            rows.append(_command(desktop, home.folder, folder, shops, 2 * rounds))
        rows.append(_page(desktop, folder / "pages", rounds))
    others = [f"{name} {version}" for name, version in VERSIONS.items()]
    heading = f"{ROASTERS} roasters × {COFFEES} coffees, lived in, widget showing"
    return [Table(heading, ("coffeewidget", "Qt floor", *others), rows)]


def _against(what: str, ours: float, theirs: float, parts: int) -> Row:
    """CPU time, as a share of changedetection.io's."""
    shown = f"{ms(ours)} ({ours / theirs:.2f} ×)"
    target = f"1/{parts} of changedetection.io"
    return _row(what, shown, target, ours <= theirs / parts, cd=ms(theirs))


def _row(
    what: str, ours: str, target: str, met: bool, *, floor: str = "", uw: str = "", cd: str = ""
) -> Row:
    return Row(what, (ours, floor, uw, cd), target, met)


def _in_turns(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """Medians. Taking turns spreads whatever else the machine does over all of them."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*results, strict=True)]


def _start(desktop: Desktop, folder: Path, rounds: int) -> Row:
    def first_paint(*program: object) -> float:
        with running(probed("paint", *program), desktop.env) as process:
            process.wait_until(lambda: readings(process, "painted"), "its first paint")
            return readings(process, "painted")[0] - process.started

    starts = partial(first_paint, MODULE, "--data-dir", folder)
    ours, floor = _in_turns(rounds, starts, partial(first_paint, "benchmarks.floor"))
    what = "Start to first paint, from stored data"
    shown = f"{ms(ours)} ({ours / floor:.2f} ×)"
    return _row(what, shown, "2 × floor", ours <= 2 * floor, floor=ms(floor))


def _running(
    desktop: Desktop, home: Household, shops: Sequence[Roaster], rounds: int, *, quick: bool
) -> Iterator[Row]:
    with (
        open_changedetection(shops, "text_json_diff") as rival,
        open_widget(desktop, home.folder, "no-pauses") as widget,
    ):
        home.live(widget, shops, openings=2 if quick else OPENINGS)
        # Only now, since the system takes library pages from a program that has long been idle.
        with running([app_python(), "-m", "benchmarks.floor"], desktop.env) as floor:
            yield from _idle(widget.process, floor, rival.process, idle_s=10 if quick else 120)
        widget.activate()
        rival.check_all()  # It has yet to see what has changed meanwhile.
        yield from _unchanged(widget, rival, shops, rounds)

        delays = [_toast_delay(desktop, widget, shops[0]) for _ in range(rounds)]
        shown = f"{ms(median(delays))}; slowest {ms(max(delays))}"
        yield _row("Change fetched to toast shown", shown, "1 s", max(delays) < 1)

        def restocks() -> float:
            with widget.store() as store:
                before = len(store.events.recent(10_000, alerts_only=True))
                for shop in shops:
                    shop.restock()
                desktop.dismiss_toasts()
                spent = widget.check_all(shops)
                alerts = len(store.events.recent(10_000, alerts_only=True)) - before
            require(alerts == len(shops), f"coffeewidget raised {alerts} alerts.")
            return spent

        with_phone = restocks()
        home.disconnect_phone()  # The other program sends nothing either.
        widget.process.come_to_rest()
        rival.check_all()
        ours, theirs = _in_turns(rounds, restocks, rival.check_all)
        require(all(w["last_changed"] for w in rival.watches()), "changedetection.io missed some.")
        yield _against("Check of all, a restock in each shop: CPU", ours, theirs, 3)
        yield Row("… with its pushes to the phone", (ms(with_phone), "", "", ""))


def _idle(app: Running, floor: Running, rival: Running, idle_s: float) -> Iterator[Row]:
    processes = app, floor, rival
    time.sleep(IDLE_S + 1)  # until its idle connections are closed
    before = [process.cpu_s() for process in processes]
    time.sleep(idle_s)
    ours, least, theirs = (
        (process.cpu_s() - earlier) * 60 / idle_s
        for process, earlier in zip(processes, before, strict=True)
    )
    yield _row("Idle CPU, a minute", ms(ours), "10 ms", ours < 0.01, floor=ms(least), cd=ms(theirs))

    ours, least, theirs = (process.memory_mib() for process in processes)
    shown = f"{mib(ours)} ({ours / least:.2f} ×)"
    met = ours <= 2.4 * least
    yield _row("Idle memory", shown, "2.4 × floor", met, floor=mib(least), cd=mib(theirs))


def _unchanged(
    widget: Widget, rival: ChangeDetection, shops: Sequence[Roaster], rounds: int
) -> Iterator[Row]:
    traffic: list[tuple[int, int]] = []

    def counted(check: Callable[[], float]) -> float:
        spent = check()
        served = [entry.request for shop in shops for entry in shop.served]
        traffic.append((len(served), sum(request.size for request in served)))
        return spent

    checks = partial(widget.check_all, shops), rival.check_all
    ours, theirs = _in_turns(rounds, *(partial(counted, check) for check in checks))
    yield _against("Check of all, nothing changed: CPU", ours, theirs, 2)
    (requests, size) = max(traffic[::2])
    (their_requests, their_size) = max(traffic[1::2])
    yield _row(
        "… its traffic, compressed",
        f"{requests} requests, {size:,} bytes",
        f"{ROASTERS} requests, no bodies",
        (requests, size) == (ROASTERS, 0),
        cd=f"{their_requests} requests, {mb(their_size)}",
    )


def _toast_delay(desktop: Desktop, widget: Widget, shop: Roaster) -> float:
    """From the shop's reply until the desktop's notification server has run its script."""
    shop.restock()
    shop.served.clear()
    shown = len(desktop.toasts())
    widget.press("F5")
    widget.process.wait_until(lambda: len(desktop.toasts()) > shown, "a toast", step_s=0.005)
    delay = time.monotonic() - shop.checks[0].at
    widget.finish_checks()
    return delay


def _command(
    desktop: Desktop, data: Path, scratch: Path, shops: Sequence[Roaster], rounds: int
) -> Row:
    check = [app_python(), "-m", "benchmarks.unpaced", "--data-dir", data, "check"]
    commands = check, urlwatch_command(scratch, shops)

    def unchanged(command: Sequence[object]) -> float:
        forget_requests(shops)
        spent = whole_cpu_s(command, desktop.env)
        statuses = [entry.request.status for shop in shops for entry in shop.served]
        require(statuses == [304] * ROASTERS, f"{command[0]} got {statuses}.")
        return spent

    for command in commands:
        whole_cpu_s(command, desktop.env)
    ours, theirs = _in_turns(rounds, *(partial(unchanged, command) for command in commands))
    what = "`coffeewidget check`, whole process, nothing changed: CPU"
    return _row(
        what, f"{ms(ours)} ({ours / theirs:.2f} ×)", "urlwatch", ours <= theirs, uw=ms(theirs)
    )


def _page(desktop: Desktop, folder: Path, rounds: int) -> Row:
    with open_shops(PAGES, COFFEES, PageShop) as shops:
        in_child(follow, folder, [shop.followed_url for shop in shops])
        with (
            open_changedetection(shops, "restock_diff") as rival,
            open_widget(desktop, folder) as widget,
        ):
            widget.check_all(shops)  # Both have now loaded their parsers.
            spent = _in_turns(rounds, partial(widget.check_all, shops), rival.check_all)
            rival.watches()
    ours, theirs = (seconds / PAGES for seconds in spent)
    return _against("Fetching and reading one 300 KB product page: CPU", ours, theirs, 5)
