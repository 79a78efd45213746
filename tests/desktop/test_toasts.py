"""The real toaster, against a real notification server."""

import asyncio
import shutil
import socket

import pytest

from coffeewidget.core.alerts.toasts import Toast
from coffeewidget.desktop import toasts
from coffeewidget.desktop.assets import ICON
from coffeewidget.desktop.toasts import SystemToaster
from tests.support.desktop import real_desktop

pytestmark = [pytest.mark.anyio, pytest.mark.desktop, pytest.mark.slow]

RESTOCK = Toast("Back in stock: Bombe", "Hill Roasters\n250 g, £12.50", "https://a.test/1", 7)


@pytest.fixture(scope="module")
def desktop():
    with real_desktop() as started:
        yield started


@pytest.fixture
def clicks():
    return asyncio.Queue()


@pytest.fixture
async def toaster(desktop, clicks, monkeypatch):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", desktop.env["DBUS_SESSION_BUS_ADDRESS"])
    built = SystemToaster(
        ICON,
        on_open=lambda toast: clicks.put_nowait(("open", toast)),
        on_mute=lambda toast: clicks.put_nowait(("mute", toast)),
        on_basket=lambda toast: clicks.put_nowait(("basket", toast)),
    )
    yield built
    await built.aclose()
    desktop.dismiss_toasts()


async def test_a_toast_has_the_apps_name_and_icon(toaster, desktop):
    assert await toaster.show(Toast("New: Kieni", "Hill Roasters\n250 g, £14"))
    shown = desktop.wait_for_toast("Kieni")
    assert (shown.app, shown.body) == ("coffeewidget", "Hill Roasters\n250 g, £14")
    assert shown.image == str(ICON)


async def test_the_coffees_picture_is_shown_if_it_exists(toaster, desktop, tmp_path):
    picture = shutil.copy(ICON, tmp_path / "café bag.png")
    assert await toaster.show(Toast("Pictured", "x", picture=picture))
    assert await toaster.show(Toast("Picture gone", "x", picture=tmp_path / "gone.png"))
    assert desktop.wait_for_toast("Pictured").image == str(picture)
    assert desktop.wait_for_toast("Picture gone").image == str(ICON)


@pytest.mark.parametrize(("button", "action"), [(None, "open"), ("Open", "open"), ("Mute", "mute")])
async def test_a_click_comes_back_with_its_toast(toaster, desktop, clicks, button, action):
    assert await toaster.show(RESTOCK)
    desktop.click_toast(button)
    assert await asyncio.wait_for(clicks.get(), 20) == (action, RESTOCK)


async def test_a_bag_that_can_be_bought_has_a_button_for_the_basket(toaster, desktop, clicks):
    toast = Toast("New: Kieni", "250 g", "https://a.test/1", 7, variant_id=71)
    assert await toaster.show(toast)
    desktop.click_toast("Add to basket")
    assert await asyncio.wait_for(clicks.get(), 20) == ("basket", toast)


async def test_shop_text_is_not_markup(toaster, desktop):
    assert await toaster.show(Toast("Black & White\0\ud800", '<a href="x">B&W</a>\x1b'))
    shown = desktop.wait_for_toast("Black &")
    assert (shown.title, shown.body) == ("Black & White", '&lt;a href="x"&gt;B&amp;W&lt;/a&gt;')


async def test_old_toasts_are_withdrawn(toaster, desktop, monkeypatch):
    monkeypatch.setattr("coffeewidget.desktop.notifier.MAX_REMEMBERED", 3)
    for number in range(6):
        assert await toaster.show(Toast(f"Lot {number}", "x"))
    assert desktop.open_toast_count() == 3


async def test_failure_is_told_and_a_returning_server_is_used(toaster, desktop):
    assert await toaster.show(RESTOCK)
    desktop.stop_toasts()
    try:
        assert not await toaster.show(RESTOCK)
        assert "org.freedesktop.Notifications" in await toaster.problem()
    finally:
        desktop.start_toasts()
    assert await toaster.problem() is None
    assert await toaster.show(RESTOCK)


async def test_no_bus_is_a_failure(toaster, monkeypatch, tmp_path):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/none")
    assert not await toaster.show(RESTOCK)


async def test_a_silent_bus_does_not_hang(toaster, monkeypatch, tmp_path):
    with socket.socket(socket.AF_UNIX) as silent, monkeypatch.context() as patch:
        silent.bind(str(tmp_path / "bus"))
        silent.listen()
        patch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/bus")
        patch.setattr(toasts, "TIMEOUT_S", 0.2)
        assert await toaster.problem() == "the notification service does not answer"
    assert await toaster.show(RESTOCK)


async def test_the_backend_that_only_pretends_is_a_failure(toaster, monkeypatch):
    from desktop_notifier.backends.dummy import DummyNotificationCenter

    monkeypatch.setattr(
        "coffeewidget.desktop.notifier.get_backend_class", lambda: DummyNotificationCenter
    )
    assert not await toaster.show(RESTOCK)
