"""The real program, in a process of its own."""

import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import ExitStack, closing

import pytest

from coffeewidget.core.sources import Source
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.store import Store
from tests.support.desktop import real_desktop, wait_until
from tests.support.program import TIMEOUT_S, Program

pytestmark = pytest.mark.slow
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def program(tmp_path):
    with ExitStack() as stack:
        yield Program(tmp_path / "data", stack)


def test_a_second_launch_shows_the_first_and_quit_ends_it(program):
    store = program.store()
    store.state.set("widget", {"collapsed": True})
    first = program.started("--autostart")

    assert program.run().returncode == 0
    wait_until(lambda: not store.state.get("widget")["collapsed"], "the widget to open")
    assert program.run("--quit").returncode == 0
    assert "has ended" in program.log()
    assert first.wait(TIMEOUT_S) == 0
    assert "ERROR" not in program.log()


def test_it_starts_again_after_being_killed(program):
    first = program.started("--autostart")
    first.kill()
    first.wait()
    second = program.started("--autostart")
    assert (program.run("--quit").returncode, second.wait(TIMEOUT_S)) == (0, 0)


@posix_only
def test_a_signal_ends_it_in_mid_request(program, shop):
    program.run("add", shop.url)
    program.store().database.run("UPDATE sources SET next_due = NULL")
    asked = threading.Event()
    release = threading.Event()
    shop.fault = lambda request, response: asked.set() or (release.wait(2 * TIMEOUT_S) and response)
    process = program.started(command=program.unhurried_command)
    assert asked.wait(TIMEOUT_S)

    process.send_signal(signal.SIGTERM)
    assert process.wait(TIMEOUT_S) == 0
    release.set()
    assert "did not stop" not in program.log() and "has ended" in program.log()


@posix_only
def test_it_ends_even_while_its_engine_waits_for_the_database(program):
    program.store()
    with closing(sqlite3.connect(program.folder.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        process = program.started("--autostart")
        assert program.run().returncode == 0  # Being shown makes it write its place.
        process.send_signal(signal.SIGTERM)
        assert process.wait(TIMEOUT_S) == 0
    assert "has ended" in program.log()


def test_a_newer_database_is_one_plain_sentence(program):
    program.store().database.rows("PRAGMA user_version = 99")
    result = program.run()
    assert result.returncode == 1
    assert "newer coffeewidget" in result.stderr and "Traceback" not in result.stderr


def test_it_starts_with_a_damaged_database(program):
    program.folder.database.write_bytes(b"not a database" * 100)
    program.started()
    assert "nothing could be rescued" in program.log()


def test_it_starts_with_a_bad_value_in_what_it_paints_first(program):
    store = program.store()
    store.state.pause(True)
    store.sources.add(Source("http://127.0.0.1:9", "shopify", "A"), "a")
    store.database.run("UPDATE sources SET status = 'complfted'")
    program.started()
    assert "the status of the roaster" in program.log()


def test_a_value_that_goes_bad_under_the_window_is_mended(program):
    store = program.store()
    store.state.pause(True)
    store.sources.add(Source("http://127.0.0.1:9", "shopify", "A"), "a")
    program.started()
    wait_until(lambda: any(program.folder.backups.glob("*.coffeewidget")), "the backup")
    store.database.run("UPDATE sources SET status = 'complfted'")
    program.folder.nudge.write_text("changed", encoding="ascii")
    wait_until(lambda: "Put back from the last backup" in program.log(), "the mending")


def test_nothing_heavy_is_imported_before_the_first_paint():
    code = "import sys, coffeewidget.__main__, coffeewidget.ui.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    heavy = {"asyncio", "httpx", "pydantic", "coffeewidget.engine", "PySide6.QtNetwork"}
    assert "coffeewidget.ui.shell" in loaded and heavy.isdisjoint(loaded)


def test_the_source_of_imported_modules_is_not_kept():
    code = (
        "import linecache, coffeewidget.ui.main, coffeewidget.core.system.memory as memory;"
        "memory.return_freed_memory(); print(*linecache.cache)"
    )
    kept = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8")
    assert "shell.py" not in kept


@posix_only
def test_the_demo_alerts_beside_the_real_app_and_leaves_nothing(program, tmp_path):
    real = program.started("--autostart")
    temporary = tmp_path / "temp"
    temporary.mkdir()
    program.env |= {"TMPDIR": str(temporary)}
    hurried = (
        "import sys, coffeewidget.ui.demo as d, coffeewidget.demo.roaster as r;"
        "from coffeewidget.__main__ import main;"
        "d.CHECK_EVERY_MS = 200; r.DemoRoaster._catch_up = lambda self: None;"
        "begin = d.Demo._begin; d.Demo._begin = lambda s, i: (s.roaster.step(), begin(s, i));"
        "sys.exit(main())"
    )
    command = [sys.executable, "-c", hurried, "--data-dir", str(program.folder.root)]
    demo = program.start("--demo", command=command)
    [log] = wait_until(lambda: list(temporary.glob("*/logs/widget.log")), "the demo")
    with closing(Store(DataFolder(log.parent.parent))) as store:
        wait_until(
            lambda: [e for e in store.events.recent() if e.delivery == "delivered"], "an alert"
        )
    demo.terminate()

    assert (demo.wait(TIMEOUT_S), real.poll()) == (0, None)
    assert list(temporary.iterdir()) == []
    assert program.store().sources.all() == []


@pytest.mark.desktop
def test_a_restock_travels_to_a_toast_whose_click_opens_its_page(program, shop, tmp_path):
    shop.items[0].colour = "#aa5533"
    shop.items[0].bags[1].available = False
    with real_desktop() as desktop:
        program.env = desktop.env
        assert program.run("add", shop.url).returncode == 0
        process = program.started()
        find = ("xdotool", "search", "--onlyvisible", "--name", "^coffeewidget$")
        widget = wait_until(lambda: desktop.run(*find).split(), "the widget")
        assert desktop.run("xdotool", "getactivewindow").strip() not in widget

        shop.items[0].bags[1].available = True
        store = program.store()
        store.database.run("UPDATE sources SET next_due = NULL")
        program.folder.nudge.write_text("due", encoding="ascii")
        toast = desktop.wait_for_toast("Back in stock: Rwanda Huye Washed No. 0")
        coffee, offer = toast.body.splitlines()
        assert coffee.startswith("Test Roasters · Rwanda, washed")
        assert offer.startswith("250g · $20.00")
        desktop.screenshot(tmp_path / "restock.png")
        desktop.click_toast()

        opened = wait_until(desktop.opened, "the page to open")
        assert opened == [f"{shop.url}/products/item-1000?variant=1002"]
        wait_until(lambda: store.events.unread_count() == 0, "the alert to be read")
        process.terminate()
        assert process.wait(TIMEOUT_S) == 0
    assert "ERROR" not in program.log()
