import asyncio
import sqlite3
import threading
from contextlib import closing
from functools import partial

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.errors import BadInput, StorageError
from coffeewidget.core.money import Money
from coffeewidget.core.settings import Settings
from coffeewidget.ui.bridge import worker
from coffeewidget.ui.bridge.host import STOPPED, EngineHost
from coffeewidget.ui.bridge.worker import EngineParts, serve
from tests.support.ui import TIMEOUT_MS


def refuse(engine):
    raise BadInput("Not like that.")


def test_jobs_run_on_the_engines_thread_and_answer_on_this_one(app):
    threads = []
    owner = app.adopt(QObject())
    progress = app.host.relay(lambda _: threads.append(threading.get_ident()), owner)
    there = app.do(lambda engine: progress("half") or threading.get_ident())
    assert threads == [threading.get_ident()] != [there]


def test_errors_arrive_as_sentences(app, caplog):
    told = []
    app.host.submit(refuse, failed=told.append)
    app.host.submit(lambda engine: 1 / 0)
    app.settle()
    assert told == ["Not like that."]
    assert app.errors == ["coffeewidget hit an error (ZeroDivisionError); the log says more."]
    assert "Traceback" in caplog.text


def test_a_closed_window_hears_nothing_but_a_lost_change_is_still_told(app):
    heard = []
    owner = QObject()
    app.host.submit(lambda engine: 1, heard.append, owner=owner)
    app.host.submit(refuse, None, heard.append, owner=owner, writes=False)
    app.host.submit(refuse, None, heard.append, owner=owner)
    delete(owner)
    app.settle()
    assert (heard, app.errors) == ([], ["Not like that."])


def test_a_cancelled_job_stops_and_says_nothing(app):
    steps = []

    async def endless(engine):
        try:
            steps.append("began")
            await asyncio.Event().wait()
        finally:
            steps.append("ended")

    job = app.host.submit(endless, steps.append, steps.append)
    app.wait(lambda: steps)
    job.cancel()
    app.settle()
    assert steps == ["began", "ended"]


def test_quitting_mid_request_abandons_it_and_keeps_the_last_write(app, shop):
    app.follow(shop)
    asked = threading.Event()
    release = threading.Event()
    shop.fault = lambda request, response: asked.set() or (release.wait(120) and response)
    app.host.check_now()
    app.wait(asked.is_set)
    app.host.submit(lambda engine: engine.sources.pause(paused=True))

    assert app.host.stop()
    release.set()
    assert app.store.state.paused
    assert not app.store.sources.all()[0].needs_attention


def test_an_engine_that_cannot_start_is_told_and_fails_its_jobs(qtbot):
    def broken():
        raise StorageError("The disk is full.")

    parts = EngineParts(engine=broken, toaster=None, user_is_busy=None)
    host = EngineHost(partial(serve, parts), Settings())
    told = []
    host.submit(lambda engine: 1, failed=told.append)
    with qtbot.waitSignal(host.trouble, timeout=TIMEOUT_MS) as trouble:
        host.start()
    host.submit(lambda engine: 1, failed=told.append)
    qtbot.waitUntil(lambda: told == [STOPPED, STOPPED], timeout=TIMEOUT_MS)
    assert list(trouble.args[0]) == [STOPPED, "The disk is full."]
    assert host.stop()


@pytest.fixture
def lock(app, shop):
    """Another program's hold on the database, of a shop that is followed."""
    app.follow(shop)
    app.settle()
    with closing(sqlite3.connect(app.store.folder.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


def test_changes_wait_out_a_lock_in_order_and_hold_up_nothing(app, lock, monkeypatch):
    monkeypatch.setattr(worker, "MOMENT_S", 0.0)
    troubles = []
    answers = []
    app.host.trouble.connect(troubles.append)
    app.host.submit(lambda engine: engine.products.star(1))
    app.host.submit(lambda engine: engine.products.star(2))
    app.host.submit(lambda engine: engine.products.unstar(1), answers.append)
    app.host.submit(lambda engine: "read", answers.append, writes=False)
    app.wait(lambda: answers and troubles)
    assert (answers, troubles[-1][0]) == (["read"], worker.LOCKED)

    lock.rollback()
    app.wait(lambda: len(answers) == 2 and not troubles[-1])
    assert (app.store.preferences.stars(), app.errors) == ([Star(2)], [])


def test_exit_under_a_lock_is_quick_and_keeps_the_stars_for_the_next_start(app, lock):
    app.host.submit(lambda engine: engine.products.star(1, target=Money.of("5", "USD")))
    app.host.submit(lambda engine: engine.products.star(2))
    app.host.submit(lambda engine: engine.products.unstar(2))
    assert app.host.stop()

    app.stop()
    app.start()
    app.wait(lambda: app.host.wake_worker)
    lock.rollback()
    app.wait(lambda: not app.store.waiting_stars.any())
    assert app.store.preferences.stars() == [Star(1, None, Money.of("5", "USD"))]
