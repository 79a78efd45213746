"""The real program, started as Windows starts it for a `coffeewidget:` link."""

import sys
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from coffeewidget.core.alerts.toast_links import ToastAction
from coffeewidget.core.alerts.toasts import ToastSubject
from coffeewidget.engine.commands.alerts import AlertCommands
from coffeewidget.store.store import Store
from tests.support.desktop import wait_until
from tests.support.program import TIMEOUT_S, Program

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "darwin", reason="its usual data folder cannot be moved"),
]

USUAL_FOLDER_VARIABLES = ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_APPDATA")


@pytest.fixture
def program(tmp_path):
    """On what it takes for the usual data folder."""
    with ExitStack() as stack:
        program = Program(tmp_path / "CoffeeStockWidget", stack)
        program.env |= dict.fromkeys(USUAL_FOLDER_VARIABLES, str(tmp_path))
        yield program


@pytest.fixture
def link(program, shop):
    """The Mute button's."""
    program.run("add", shop.url)
    with closing(Store(program.folder)) as store:
        bag = store.database.row("SELECT product_id, id FROM variants ORDER BY id")
        opening = AlertCommands(store).new_toast_link(ToastSubject(shop.url, *bag))
    return replace(opening, action=ToastAction.MUTE)


def launch(program, *arguments):
    command = [sys.executable, "-m", "coffeewidget"]
    return program.start(*map(str, arguments), command=command)


def muted(store):
    return store.database.value("SELECT count(*) FROM products WHERE muted")


def test_a_click_is_handed_to_the_running_widget_whatever_its_folder(program, link, tmp_path):
    program.env |= dict.fromkeys(USUAL_FOLDER_VARIABLES, str(tmp_path / "another"))
    store = program.store()
    running = program.started("--autostart")
    assert launch(program, f"{link}/").wait(TIMEOUT_S) == 0
    wait_until(lambda: muted(store) == 1, "the mute")
    assert (running.poll(), program.log().count("has started")) == (None, 1)


def test_a_click_starts_the_widget_that_has_quit(program, link):
    store = program.store()
    started = launch(program, link)
    wait_until(lambda: muted(store) == 1, "the mute")
    assert (program.run("--quit").returncode, started.wait(TIMEOUT_S)) == (0, 0)


def test_a_click_fills_the_basket_after_the_widget_has_quit(program, link):
    store = program.store()
    started = launch(program, replace(link, action=ToastAction.BASKET))
    wait_until(store.baskets.quantities, "the bag")
    assert (program.run("--quit").returncode, started.wait(TIMEOUT_S)) == (0, 0)


def test_a_web_pages_link_starts_nothing_changes_nothing_and_is_logged(program, link, tmp_path):
    elsewhere = tmp_path / "elsewhere"
    forged = [
        [replace(link, token="0" * 32)],
        [replace(link, folder_key="00000000")],
        ["coffeewidget:x\nERROR a line of its own" + "x" * 5000],
        ["CoffeeWidget:x", "--data-dir", elsewhere],
        [link, "remove", "1"],
    ]
    assert [launch(program, *arguments).wait(TIMEOUT_S) for arguments in forged] == [2] * len(
        forged
    )

    store = program.store()
    assert (muted(store), len(store.sources.all())) == (0, 1)
    assert not elsewhere.exists()
    assert program.log() == ""
    lines = (program.folder.logs / "links.log").read_text(encoding="utf-8").splitlines()
    assert len(lines) == len(forged)
    assert all("Ignored the link" in line and len(line) < 400 for line in lines)
    assert link.token not in "".join(lines)
