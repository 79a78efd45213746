"""Keeps the widget off the app's own windows."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtWidgets import QWidget

_ON_TOP = Qt.WindowType.WindowStaysOnTopHint


class Stacking(QObject):
    """The widget is on top of everything but the window of ours in which the user works.

    A small screen has no room for both, and the widget would cover that window's buttons.
    """

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._restack)

    def _restack(self, focused: QWindow | None) -> None:
        own = self._widget.windowHandle()
        if own is None or not self._widget.windowFlags() & _ON_TOP:
            return
        if focused and focused.type() is Qt.WindowType.Popup:
            return
        gives_way = focused is not None and focused is not own
        # On the native window: QWidget.setWindowFlags would hide the widget and make it anew.
        if bool(own.flags() & _ON_TOP) == gives_way:
            own.setFlag(_ON_TOP, not gives_way)
            if focused and gives_way:
                focused.raise_()
