"""The same work at 1, 10 and 50 times the size; then search, stalls and matching at the largest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.engines import follow
from benchmarks.matching import match_all
from benchmarks.processes import in_child, require, scratch_folder
from benchmarks.queries import for_you_time, give_taste, search_times
from benchmarks.report import Row, Table, mb, mib, ms
from benchmarks.shops import Roaster, open_shops
from benchmarks.stalls import longest_stalls
from benchmarks.widget import open_widget
from coffeewidget.core.settings import Settings
from coffeewidget.store.paths import DataFolder
from tests.support.desktop import Desktop, real_desktop

SIZES = ((10, 50), (40, 125), (100, 250))
QUICK_SIZES = ((10, 50), (10, 250))
ROUNDS = 3
# Medians of the same work differ by about this much from run to run.
NOISE = 1.1
PROMPT_S = 0.1


@dataclass(frozen=True)
class Costs:
    products: int
    first_s: float
    unchanged_s: float
    changed_s: float
    memory_mib: float
    stored_bytes: int


def measure(quick: bool) -> list[Table]:
    sizes = QUICK_SIZES if quick else SIZES
    costs = []
    with real_desktop() as desktop:
        for size in sizes:
            with scratch_folder() as folder, open_shops(*size) as shops:
                costs.append(_costs(desktop, folder, shops))
                if size == sizes[-1]:
                    in_child(give_taste, folder)
                    largest = _stalls(desktop, folder, shops)
                    largest += _searches(folder) + _matching(folder)
    columns = tuple(f"{roasters} × {coffees}" for roasters, coffees in sizes)
    return [
        Table("Roasters × coffees", columns, _growth(costs)),
        Table(f"With {costs[-1].products:,} products", ("Measured",), largest),
    ]


def _costs(desktop: Desktop, folder: Path, shops: Sequence[Roaster]) -> Costs:
    first_s = in_child(follow, folder, [shop.followed_url for shop in shops])
    with open_widget(desktop, folder, "no-pauses") as widget:

        def restock_and_check() -> float:
            for shop in shops:
                shop.restock()
            return widget.check_all(shops)

        changed_s = median(restock_and_check() for _ in range(ROUNDS))
        unchanged_s = median(widget.check_all(shops) for _ in range(ROUNDS))
        memory = widget.process.memory_mib()
    products = sum(len(shop.items) for shop in shops)
    return Costs(products, first_s, unchanged_s, changed_s, memory, DataFolder(folder).size())


def _growth(costs: Sequence[Costs]) -> list[Row]:
    base = costs[0]

    def timed(what: str, seconds: Callable[[Costs], float]) -> Row:
        times = [seconds(cost) / seconds(base) for cost in costs]
        work = [cost.products / base.products for cost in costs]
        figures = (f"{ms(seconds(c))} ({t:.1f} ×)" for c, t in zip(costs, times, strict=True))
        target = ", ".join(f"{factor:.0f} ×" for factor in work[1:])
        met = all(time <= NOISE * factor for time, factor in zip(times, work, strict=True))
        return Row(what, tuple(figures), f"{target}, within a tenth", met)

    growth = max(c.memory_mib for c in costs) - base.memory_mib
    cap = Settings().storage_mb
    return [
        timed("First reading of all: CPU", lambda cost: cost.first_s),
        timed("Check of all, nothing changed: CPU", lambda cost: cost.unchanged_s),
        timed("Check of all, a restock in each shop: CPU", lambda cost: cost.changed_s),
        Row(
            "Idle memory after those checks",
            tuple(mib(cost.memory_mib) for cost in costs),
            "grows under 15 MiB",
            growth < 15,
        ),
        Row(
            f"Data folder (the default cap is {cap} MB)",
            tuple(mb(cost.stored_bytes) for cost in costs),
        ),
    ]


def _stalls(desktop: Desktop, folder: Path, shops: Sequence[Roaster]) -> list[Row]:
    stalls = longest_stalls(desktop, folder, shops)
    require(any(stalls.values()), "The probe did not even see the browse window being built.")
    return [
        _prompt(f"Longest stall: {what}", ms(longest) if longest else "under 20 ms", longest)
        for what, longest in stalls.items()
    ]


def _searches(folder: Path) -> list[Row]:
    times = in_child(search_times, folder)
    slowest = max(times, key=times.__getitem__)
    shown = f"{ms(median(times.values()))}; slowest {ms(times[slowest])} ({slowest})"
    for_you_s = in_child(for_you_time, folder)
    return [
        _prompt(f"A search with its first cards, of {len(times)} kinds", shown, times[slowest]),
        _prompt("“For you” with its first cards and reasons", ms(for_you_s), for_you_s),
    ]


def _prompt(what: str, shown: str, seconds: float) -> Row:
    return Row(what, (shown,), ms(PROMPT_S), seconds <= PROMPT_S)


def _matching(folder: Path) -> list[Row]:
    found = in_child(match_all, folder)
    require(found.with_twin, "Matching found none of the twins.")
    shown = f"{found.all_s:.1f} s; {found.with_twin:,} have a twin"
    slowest = found.slowest_new_s
    return [
        Row("Matching them all: CPU", (shown,), "10 s", found.all_s < 10),
        Row("Matching one new product, at worst: CPU", (ms(slowest),), "20 ms", slowest < 0.02),
    ]
