"""The larger windows: each open once, and freed when closed.

They load the engine, so each is imported when first wanted, after the widget's first paint.
"""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from coffeewidget.core.system.memory import return_freed_memory
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.windows import FRAME

if TYPE_CHECKING:
    from coffeewidget.ui.browse.window import BrowseWindow

W = TypeVar("W", bound=QWidget)

NARROWEST = 840
TIDY_AFTER_MS = 1_000


class Windows:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._opened: list[QWidget] = []
        self.covered: Callable[[], QRect] = QRect  # the part of the screen that the widget hides
        self._tidying = QTimer(context.host, singleShot=True, interval=TIDY_AFTER_MS)
        self._tidying.timeout.connect(self._release_memory)
        context.wanted.product.connect(self.browse)
        context.wanted.matches.connect(lambda rule: self._browse().show_rule(rule))
        context.wanted.view.connect(lambda name: self._browse().show_view(name))
        context.wanted.settings.connect(self.settings)

    @property
    def open(self) -> list[QWidget]:
        return [window for window in self._opened if isValid(window) and window.isVisible()]

    def settings(self, page: str | None = None, source_id: int | None = None) -> None:
        from coffeewidget.ui.settings.window import SettingsWindow

        window = self._show(SettingsWindow)
        if page:
            window.show_page(page, source_id)

    def roaster(self, source_id: int | None = None) -> None:
        self.settings("roasters", source_id)

    def browse(self, product_id: int | None = None) -> None:
        window = self._browse()
        if product_id is not None:
            window.show_product(product_id)

    def first_run(self) -> None:
        from coffeewidget.ui.welcome.window import FirstRunWindow

        self._show(FirstRunWindow)

    def help(self) -> None:
        from coffeewidget.ui.help import HelpWindow

        self._show(HelpWindow)

    def close_all(self) -> None:
        for window in self.open:
            window.close()

    def _browse(self) -> "BrowseWindow":
        from coffeewidget.ui.browse.window import BrowseWindow

        return self._show(BrowseWindow)

    def _show(self, kind: type[W]) -> W:
        self._opened = self.open
        window = next((window for window in self._opened if isinstance(window, kind)), None)
        if window is None:
            window = kind(self._context)  # type: ignore[arg-type]
            window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            window.destroyed.connect(self._tidy_soon)
            self._keep_clear(window)
            self._opened.append(window)
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.activateWindow()
        return window

    def _tidy_soon(self) -> None:
        if isValid(self._tidying):  # not at exit
            self._tidying.start()

    def _release_memory(self) -> None:
        if not self.open:
            gc.collect()  # A window's parts refer to each other.
            self._context.queries.release_memory()
            return_freed_memory()

    def _keep_clear(self, window: QWidget) -> None:
        """On a laptop's screen, the widget would lie over the window's buttons."""
        least = max(window.minimumSizeHint().width(), min(window.width(), NARROWEST))
        size = window.size().grownBy(FRAME)
        screen = window.screen().availableGeometry()
        if box := beside(self.covered(), size, least + size.width() - window.width(), screen):
            window.setGeometry(box.marginsRemoved(FRAME))


def beside(taken: QRect, size: QSize, least_width: int, screen: QRect) -> QRect | None:
    """Where a window is clear of `taken`. None if it is so in the middle, or has no room."""
    box = QRect(screen.topLeft(), size)
    box.moveCenter(screen.center())
    left = QRect(screen)
    right = QRect(screen)
    left.setRight(taken.left() - 1)
    right.setLeft(taken.right() + 1)
    room = max(left, right, key=QRect.width)
    if not box.intersects(taken) or room.width() < least_width:
        return None
    box.setWidth(min(size.width(), room.width()))
    box.moveCenter(room.center())
    return box
