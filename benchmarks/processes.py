"""Starts the measured processes, and reads their CPU time and memory from outside."""

import compileall
import logging
import multiprocessing
import os
import subprocess
import sysconfig
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import TypeVar

import psutil

ROOT = Path(__file__).resolve().parent.parent
MIB = 2**20
PATIENCE_S = 240
# A process is at rest once it uses under 1.5% of a core for this long.
REST_S = 0.7
REST_SHARE = 0.015

T = TypeVar("T")

# Shops are made to fail here, and the warnings of that would bury the tables.
logging.getLogger("coffeewidget").addHandler(logging.NullHandler())


class BenchmarkError(Exception):
    """A measurement would mean nothing, since the program did not do the work."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise BenchmarkError(otherwise)


def wait_until(condition: Callable[[], object], what: str, step_s: float = 0.02) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        require(time.monotonic() < deadline, f"Waited {PATIENCE_S} s for {what}.")
        time.sleep(step_s)


def compile_bytecode() -> None:
    """As an installer does."""
    for folder in (ROOT / "coffeewidget", ROOT / "benchmarks", sysconfig.get_path("purelib")):
        compileall.compile_dir(folder, quiet=2)


def without_proxies(environment: Mapping[str, str]) -> dict[str, str]:
    return {k: v for k, v in environment.items() if not k.lower().endswith("_proxy")}


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="coffeewidget-benchmark-") as name:
        yield Path(name)


def in_child(work: Callable[..., T], *arguments: object) -> T:
    """In a fresh interpreter, away from the shops' threads."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def median_cpu_s(work: Callable[[], object], rounds: int = 9) -> float:
    times = []
    for _ in range(rounds):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return median(times)


def whole_cpu_s(command: Sequence[object], environment: Mapping[str, str]) -> float:
    """Of one run from start to exit, user and system."""
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            [*map(str, command)],
            env=without_proxies(environment),
            cwd=ROOT,
            stdout=output,
            stderr=output,
        )
        _, process.returncode, usage = os.wait4(process.pid, 0)
        output.seek(0)
        require(not process.returncode, f"{command[0]} failed: {output.read()[-2000:]!r}")
    return usage.ru_utime + usage.ru_stime


class Running:
    def __init__(self, process: subprocess.Popen[bytes], output: Path, started: float) -> None:
        self.pid = process.pid
        self.started = started
        self.rest_share = REST_SHARE
        self._process = process
        self._output = output
        self.status = psutil.Process(process.pid)

    def output(self) -> str:
        return self._output.read_text(encoding="utf-8", errors="replace")

    def wait_until(self, condition: Callable[[], object], what: str, step_s: float = 0.02) -> None:
        def holds() -> object:
            if (status := self._process.poll()) is not None:
                cause = f"{self._process.args!r} ended with {status} before {what}."
                raise BenchmarkError(f"{cause} {self.output()[-2000:]}")
            return condition()

        wait_until(holds, what, step_s)

    def cpu_s(self) -> float:
        """With its threads and children. Its own is exact to the nanosecond."""
        total = 0.0
        for process in self._family():
            with suppress(psutil.NoSuchProcess, OSError):
                ended = process.cpu_times()
                clock = (~process.pid << 3) | 2  # what clock_getcpuclockid gives on Linux
                total += time.clock_gettime(clock) + ended.children_user + ended.children_system
        return total

    def memory_mib(self) -> float:
        """Resident, shared libraries included."""
        return sum(process.memory_info().rss for process in self._family()) / MIB

    def come_to_rest(self, for_s: float = REST_S) -> None:
        def resting() -> bool:
            before = self.cpu_s()
            time.sleep(for_s)
            busy = any(psutil.Process(t.id).status() == "running" for t in self.status.threads())
            return self.cpu_s() - before < for_s * self.rest_share and not busy

        def settled() -> bool:
            with suppress(psutil.NoSuchProcess):  # A thread ended while we looked.
                return resting()
            return False

        self.wait_until(settled, "it came to rest", 0)

    def _family(self) -> list[psutil.Process]:
        return [self.status, *self.status.children(recursive=True)]


@contextmanager
def running(command: Sequence[object], environment: Mapping[str, str]) -> Iterator[Running]:
    with scratch_folder() as folder, (folder / "output").open("wb") as output:
        started = time.monotonic()
        process = subprocess.Popen(
            [*map(str, command)],
            env=without_proxies(environment),
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
        try:
            yield Running(process, folder / "output", started)
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
