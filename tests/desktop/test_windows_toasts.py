"""The Windows notifier, over a stand-in for WinRT, which Wine lacks too."""

import importlib
import shutil
import sys
import threading
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import MagicMock
from xml.etree import ElementTree

import pytest

from coffeewidget.core.alerts.toast_links import ToastAction, ToastLink
from coffeewidget.core.alerts.toasts import Toast
from coffeewidget.desktop import toasts
from coffeewidget.desktop.assets import ICON
from coffeewidget.desktop.toasts import SystemToaster
from coffeewidget.desktop.windows_identity import STUB_ACTIVATOR

pytestmark = pytest.mark.anyio

NOTIFIER = "coffeewidget.desktop.windows_notifier"
LINK = ToastLink(ToastAction.OPEN, "0123abcd", "5e" * 16)
RESTOCK = Toast("Back in stock: Bombe", "Hill Roasters", "https://a.test/1", 7, link=LINK)
ENABLED = 0
DISABLED_FOR_APPLICATION = 1


class XmlDocument:
    def load_xml(self, text):
        self.size = len(text.encode())
        self.root = ElementTree.fromstring(text)


class NativeToast:
    def __init__(self, document):
        self.size = document.size
        self.xml = document.root
        self.on_failure = []

    def add_failed(self, handler):
        self.on_failure.append(handler)
        return handler

    def remove_failed(self, token):
        self.on_failure.remove(token)


class NativeNotifier:
    def __init__(self):
        self.shown = []
        self.show = self.shown.append
        self.stored_setting = ENABLED

    @property
    def setting(self):
        if self.stored_setting is None:
            raise OSError("Element not found")
        return self.stored_setting


@pytest.fixture
def windows(monkeypatch):
    service = NativeNotifier()
    service.create = MagicMock(return_value=service)
    notifications = SimpleNamespace(
        NotificationSetting=SimpleNamespace(ENABLED=ENABLED),
        ToastNotification=NativeToast,
        ToastNotificationManager=SimpleNamespace(create_toast_notifier=service.create),
        ToastNotifier=NativeNotifier,
    )
    monkeypatch.setitem(sys.modules, "winrt.windows.ui.notifications", notifications)
    dom = SimpleNamespace(XmlDocument=XmlDocument)
    monkeypatch.setitem(sys.modules, "winrt.windows.data.xml.dom", dom)
    monkeypatch.delitem(sys.modules, NOTIFIER, raising=False)
    notifier = importlib.import_module(NOTIFIER)
    notifier.REFUSAL_WAIT_S = 0
    notifier.ensure_identity = MagicMock()
    service.ensure_links = MagicMock()
    notifier.ensure_links = service.ensure_links
    monkeypatch.setattr(toasts, "ON_WINDOWS", True)
    yield service
    del sys.modules[NOTIFIER]


@pytest.fixture
async def toaster(windows):
    built = SystemToaster(ICON, on_open=pytest.fail, on_mute=pytest.fail)
    yield built
    await built.aclose()


async def test_the_toast_has_our_identity_its_picture_and_sound(toaster, windows, tmp_path):
    picture = shutil.copy(ICON, tmp_path / "café bag.png")
    assert await toaster.show(replace(RESTOCK, picture=picture, sound=True))
    windows.create.assert_called_once_with("coffeewidget")
    [toast] = windows.shown
    assert toast.xml.find("visual/binding").get("template") == "ToastGeneric"
    assert toast.xml.find("visual/binding/image").get("src") == f"file:///{picture}"
    assert toast.xml.find("audio").get("silent") is None


async def test_every_click_is_a_link_since_the_stub_allows_nothing_else(toaster, windows):
    assert await toaster.show(RESTOCK)
    xml = windows.shown[0].xml
    buttons = {b.get("content"): ToastLink.parse(b.get("arguments")) for b in xml.iter("action")}
    assert ToastLink.parse(xml.get("launch")) == LINK
    assert buttons == {"Open": LINK, "Mute": replace(LINK, action=ToastAction.MUTE)}
    assert {part.get("activationType") for part in (xml, *xml.iter("action"))} == {"protocol"}


async def test_a_bag_that_can_be_bought_has_a_button_for_the_basket(toaster, windows):
    assert await toaster.show(replace(RESTOCK, variant_id=71))
    button = windows.shown[0].xml.find("actions/action[@content='Add to basket']")
    assert ToastLink.parse(button.get("arguments")) == replace(LINK, action=ToastAction.BASKET)


async def test_a_summary_has_nothing_to_mute_and_is_silent(toaster, windows):
    assert await toaster.show(Toast("5 coffees", "At 2 roasters", link=LINK))
    assert [action.get("content") for action in windows.shown[0].xml.iter("action")] == ["Open"]
    assert windows.shown[0].xml.find("audio").get("silent") == "true"


async def test_a_toast_without_a_link_has_no_dead_button(toaster, windows):
    assert await toaster.show(replace(RESTOCK, link=None))
    assert windows.shown[0].xml.find("actions") is None


@pytest.mark.parametrize(
    ("sent", "seen"),
    [
        ('</text><image src="x"/> B&W', '</text><image src="x"/> B&W'),
        ("a\0\x0b\uffff\ud800b", "a b"),
        ("{title}", "\u2060{title}"),
        ("ms-resource:Name", "\u2060ms-resource:Name"),
    ],
)
async def test_shop_text_stays_text(toaster, windows, sent, seen):
    assert await toaster.show(Toast(sent, sent))
    assert [text.text for text in windows.shown[0].xml.iter("text")] == [seen, seen]


async def test_the_longest_toast_is_within_windows_limit(toaster, windows):
    body = ("&" * 900 + "\n") * 90
    assert await toaster.show(replace(RESTOCK, title="&" * 9000, body=body, variant_id=71))
    longest_path = 260
    assert windows.shown[0].size + longest_path < 5120


async def test_a_windows_without_toasts_is_a_failure(toaster, windows):
    windows.create.side_effect = OSError("not registered")
    assert not await toaster.show(RESTOCK)
    assert await toaster.problem() == "not registered"


async def test_a_send_that_raises_is_a_failure(toaster, windows):
    windows.show = MagicMock(side_effect=OSError("no service"))
    assert not await toaster.show(RESTOCK)


async def test_a_toast_whose_links_would_lead_nowhere_is_a_failure(toaster, windows):
    windows.ensure_links.side_effect = PermissionError("the registry is locked")
    assert not await toaster.show(RESTOCK)
    assert windows.shown == []


async def test_a_refusal_after_the_call_is_a_failure(toaster, windows, caplog):
    refusal = SimpleNamespace(error_code=-2143420143)
    windows.show = lambda toast: toast.on_failure[0](toast, refusal)
    assert not await toaster.show(RESTOCK)
    assert "0x803E0111" in caplog.text


async def test_toasts_switched_off_is_a_failure(toaster, windows):
    windows.stored_setting = DISABLED_FOR_APPLICATION
    assert not await toaster.show(RESTOCK)
    assert "switched off" in await toaster.problem()


async def test_the_very_first_toast_needs_no_setting(toaster, windows):
    windows.stored_setting = None
    assert await toaster.show(RESTOCK)


async def test_a_blocked_call_does_not_block_the_caller(toaster, windows, monkeypatch):
    released = threading.Event()
    windows.show = lambda _: released.wait()
    with monkeypatch.context() as patch:
        patch.setattr(toasts, "TIMEOUT_S", 0.1)
        assert not await toaster.show(RESTOCK)
    released.set()


@pytest.mark.skipif(sys.platform != "win32", reason="WinRT's bindings are for Windows")
def test_the_real_bindings_have_what_the_stand_in_has():
    from winrt.windows.data.xml import dom
    from winrt.windows.ui import notifications

    assert notifications.NotificationSetting.ENABLED == ENABLED
    assert callable(notifications.ToastNotificationManager.create_toast_notifier)
    assert {"show", "setting"} <= set(dir(notifications.ToastNotifier))
    assert {"add_failed", "remove_failed"} <= set(dir(notifications.ToastNotification))
    assert "error_code" in dir(notifications.ToastFailedEventArgs)
    assert "load_xml" in dir(dom.XmlDocument)


def test_the_installer_names_the_same_stub(pytestconfig):
    script = pytestconfig.rootpath / "packaging" / "installer.nsi"
    assert f'STUB_ACTIVATOR "{STUB_ACTIVATOR}"' in script.read_text(encoding="utf-8")
