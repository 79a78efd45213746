"""Windows' toasts, through WinRT.

A click opens a `coffeewidget:` link. Unlike a callback, that works from the notification centre
and after the app has quit, and needs no COM server.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from winrt.windows.data.xml.dom import XmlDocument
from winrt.windows.ui.notifications import (
    NotificationSetting,
    ToastNotification,
    ToastNotificationManager,
    ToastNotifier,
)

from coffeewidget.core.alerts.toasts import Toast
from coffeewidget.desktop.program import APP_NAME
from coffeewidget.desktop.toast_content import ToastFailed, buttons_of, picture_of, words_of
from coffeewidget.desktop.windows_identity import ensure_identity
from coffeewidget.desktop.windows_links import ensure_links

# Windows reports a refusal by an event, after the call has returned.
REFUSAL_WAIT_S = 0.15
WORD_JOINER = "\u2060"


class WindowsNotifier:
    def __init__(self, icon: Path) -> None:
        self._icon = icon.absolute()

    async def connect(self) -> None:
        self._service()

    async def show(self, toast: Toast) -> None:
        service = self._service()
        if toast.link:
            ensure_links()
        document = XmlDocument()
        document.load_xml(toast_xml(toast, self._icon))
        notification = ToastNotification(document)
        refusals: list[int] = []
        handler = notification.add_failed(lambda _, failure: refusals.append(failure.error_code))
        try:
            service.show(notification)
            await asyncio.sleep(REFUSAL_WAIT_S)
        finally:
            notification.remove_failed(handler)
        if refusals:
            raise ToastFailed(f"Windows refused it (error 0x{refusals[0] & 0xFFFFFFFF:08X})")

    async def close(self) -> None:
        """Its toasts stay in the notification centre, where their links still work."""

    def _service(self) -> ToastNotifier:
        ensure_identity(self._icon)
        service = ToastNotificationManager.create_toast_notifier(APP_NAME)
        with suppress(OSError):  # There may be no setting before an app's first toast.
            if service.setting != NotificationSetting.ENABLED:
                raise ToastFailed("notifications are switched off in Windows' settings")
        return service


def toast_xml(toast: Toast, icon: Path) -> str:
    root = Element("toast")
    binding = SubElement(SubElement(root, "visual"), "binding", template="ToastGeneric")
    for text in words_of(toast):
        SubElement(binding, "text").text = _literal(text)
    # Beside the text, since a hero image is cropped to a banner. Not Path.as_uri(): Windows does
    # not find a file whose non-ASCII letters are percent-encoded.
    source = f"file:///{picture_of(toast) or icon}"
    SubElement(binding, "image", placement="appLogoOverride", src=source)
    if toast.link:
        root.attrib.update(activationType="protocol", launch=str(toast.link))
        actions = SubElement(root, "actions")
        for action, label in buttons_of(toast).items():
            link = str(replace(toast.link, action=action))
            SubElement(actions, "action", content=label, activationType="protocol", arguments=link)
    if toast.sound:
        SubElement(root, "audio", src="ms-winsoundevent:Notification.Default")
    else:
        SubElement(root, "audio", silent="true")
    return tostring(root, encoding="unicode")


def _literal(text: str) -> str:
    """Escaping is not enough: Windows also resolves {bindings} and resource names."""
    return WORD_JOINER + text if text.lower().startswith(("{", "ms-resource:")) else text
