"""Toasts on Linux and macOS, through desktop-notifier, making up for what it hides or forgets."""

import asyncio
import contextlib
import html
import logging
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from desktop_notifier import DEFAULT_SOUND, Attachment, Button, Capability, Icon, Notification
from desktop_notifier.backends.base import DesktopNotifierBackend
from desktop_notifier.main import get_backend_class

from coffeewidget.core.alerts.toast_links import ToastAction
from coffeewidget.core.alerts.toasts import Toast
from coffeewidget.desktop.program import APP_NAME
from coffeewidget.desktop.toast_content import ToastFailed, buttons_of, picture_of, words_of

MAX_REMEMBERED = 40


class Notifier:
    """Uses the library's backend, since `DesktopNotifier` hides the D-Bus connection."""

    def __init__(self, icon: Path, actions: Mapping[str, Callable[[Toast], None]]) -> None:
        """`actions` says what each ToastAction does."""
        self._icon = icon.absolute()
        self._actions = actions
        self._library: DesktopNotifierBackend | None = None
        self._reads_markup = False
        self._shown: dict[str, Toast] = {}
        self._one_at_a_time = asyncio.Lock()

    async def connect(self) -> None:
        async with self._one_at_a_time:
            await self._connected()

    async def show(self, toast: Toast) -> None:
        async with self._one_at_a_time:
            library = await self._connected()
            notification = self._notification(toast)
            self._shown[notification.identifier] = toast
            try:
                await library.request_authorisation()  # macOS asks the user, once
                await _send(library, notification)
            except BaseException:
                self._shown.pop(notification.identifier, None)
                await self.close()  # the next toast starts afresh, in case the service restarted
                raise
            await self._withdraw_oldest(library)

    async def close(self) -> None:
        bus = getattr(self._library, "bus", None)
        self._library = None
        if bus:
            bus.disconnect()
            with contextlib.suppress(Exception):
                await bus.wait_for_disconnect()

    async def _connected(self) -> DesktopNotifierBackend:
        if self._library is None:
            try:
                await self._open()
            except BaseException:
                await self.close()
                raise
        assert self._library
        return self._library

    async def _open(self) -> None:
        library = get_backend_class()(APP_NAME, Icon(path=self._icon))
        self._library = library
        # A toast's own callbacks are dropped when it times out.
        library.on_clicked = lambda identifier: self._act(identifier, ToastAction.OPEN)
        library.on_button_pressed = self._act
        # Where there is no backend, the library pretends with one that has no capabilities.
        if Capability.TITLE not in await library.get_capabilities():
            raise ToastFailed("this system offers no toasts to this build")
        if server := getattr(library, "interface", None):
            self._reads_markup = "body-markup" in await server.call_get_capabilities()

    def _act(self, identifier: str, action: str) -> None:
        if action in self._actions and (toast := self._shown.pop(identifier, None)):
            self._actions[action](toast)

    async def _withdraw_oldest(self, library: DesktopNotifierBackend) -> None:
        """A toast that we forget leaves the screen too, so that none has a dead button."""
        while len(self._shown) > MAX_REMEMBERED:
            oldest = next(iter(self._shown))
            del self._shown[oldest]
            with contextlib.suppress(KeyError, OSError):  # it has gone already
                await library.clear(oldest)

    def _notification(self, toast: Toast) -> Notification:
        title, body = words_of(toast)
        if self._reads_markup:
            body = html.escape(body, quote=False)
        buttons = [
            Button(label, identifier=action.value) for action, label in buttons_of(toast).items()
        ]
        picture = picture_of(toast)
        return Notification(
            title,
            body,
            attachment=Attachment(path=picture) if picture else None,
            buttons=tuple(buttons),
            sound=DEFAULT_SOUND if toast.sound else None,
        )


async def _send(library: DesktopNotifierBackend, notification: Notification) -> None:
    """The library reports failures only to its log, and may call `on_dispatched` all the same."""
    dispatched: list[str] = []
    library.on_dispatched = dispatched.append
    with _library_warnings() as warnings:
        await library.send(notification)
    if warnings or not dispatched:
        raise ToastFailed(warnings[0] if warnings else "the system did not take it")


@contextlib.contextmanager
def _library_warnings() -> Iterator[list[str]]:
    warnings: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            warnings.append(repr(record.exc_info[1]) if record.exc_info else record.getMessage())

    logger = logging.getLogger("desktop_notifier")
    collector = Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield warnings
    finally:
        logger.removeHandler(collector)
