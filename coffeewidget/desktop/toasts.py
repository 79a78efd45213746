"""Toasts, with an honest answer on whether the system took them."""

import asyncio
import logging
import sys
import threading
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Protocol

from coffeewidget.core.alerts.toast_links import ToastAction
from coffeewidget.core.alerts.toasts import Toast

ON_WINDOWS = sys.platform == "win32"
TIMEOUT_S = 10.0

log = logging.getLogger(__name__)


class Toaster(Protocol):
    async def show(self, toast: Toast) -> bool:
        """False if the system did not take it, so that the caller can fall back."""
        ...


class SystemNotifier(Protocol):
    """Raises when the system does not take a toast, or would not."""

    async def connect(self) -> None: ...

    async def show(self, toast: Toast) -> None: ...

    async def close(self) -> None: ...


class SystemToaster:
    """Calls what a button does on the loop that called `show`; not on Windows, where a click
    comes back as the toast's link.

    The notifier lives on a thread of its own, started by the first toast. Its calls into Windows
    block, and a stuck notification service must hold up neither the checks nor quitting.
    """

    def __init__(
        self,
        icon: Path,
        on_open: Callable[[Toast], None],
        on_mute: Callable[[Toast], None],
        on_basket: Callable[[Toast], None] = lambda _: None,
    ) -> None:
        self._icon = icon
        self._actions = {
            ToastAction.OPEN: on_open,
            ToastAction.MUTE: on_mute,
            ToastAction.BASKET: on_basket,
        }
        self._loop: asyncio.AbstractEventLoop | None = None
        self._notifier: SystemNotifier | None = None

    async def show(self, toast: Toast) -> bool:
        problem = await self._attempt(lambda notifier: notifier.show(toast))
        if problem:
            log.warning("A toast was not shown: %s", problem)
        return problem is None

    async def problem(self) -> str | None:
        """Why a toast would fail now, found without showing one."""
        return await self._attempt(lambda notifier: notifier.connect())

    async def aclose(self) -> None:
        if loop := self._loop:
            await self._attempt(lambda notifier: notifier.close())
            loop.call_soon_threadsafe(loop.stop)
            self._loop = None
            self._notifier = None

    async def _attempt(self, action: Callable[[SystemNotifier], Awaitable[None]]) -> str | None:
        if self._loop is None:
            self._loop = asyncio.new_event_loop()
            threading.Thread(target=_serve, args=[self._loop], name="toasts", daemon=True).start()
        work = self._act(action, asyncio.get_running_loop())
        try:
            async with asyncio.timeout(TIMEOUT_S):
                await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop))
        except TimeoutError:
            return "the notification service does not answer"
        except Exception as error:  # from WinRT, D-Bus or Cocoa, or the import of their bindings
            return str(error) or type(error).__name__
        return None

    async def _act(
        self, action: Callable[[SystemNotifier], Awaitable[None]], caller: asyncio.AbstractEventLoop
    ) -> None:
        if self._notifier is None:
            self._notifier = self._load_notifier(caller)
        await action(self._notifier)

    def _load_notifier(self, caller: asyncio.AbstractEventLoop) -> SystemNotifier:
        if ON_WINDOWS:
            from coffeewidget.desktop.windows_notifier import WindowsNotifier

            return WindowsNotifier(self._icon)
        from coffeewidget.desktop.notifier import Notifier

        actions = {name.value: _called_on(caller, act) for name, act in self._actions.items()}
        return Notifier(self._icon, actions)


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    try:
        loop.run_forever()
    finally:
        loop.close()


def _called_on(
    loop: asyncio.AbstractEventLoop, callback: Callable[[Toast], None]
) -> Callable[[Toast], None]:
    def call(toast: Toast) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(callback, toast)

    return call
