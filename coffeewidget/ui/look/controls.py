"""Labels and buttons that show any text as plain text, in the app's look."""

import re
from collections.abc import Callable
from html import escape

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFocusEvent,
    QIcon,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QLabel,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from coffeewidget.core.text import one_line, shorten
from coffeewidget.ui.look.glyphs import draw_glyph, glyph
from coffeewidget.ui.look.theme import colours, font

_LONG_WORD = re.compile("[!-~]{24}")
# Absolute, so that a right-to-left name stays in its column.
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
Index = QModelIndex | QPersistentModelIndex
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_RETURNS = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always given as escaped markup."""
    lines = [escape(shorten(line, 300)) for line in text.splitlines()[:12] if line.strip()]
    if not lines:
        return ""
    wrapping = "normal" if max(map(len, lines)) > 70 else "pre"
    return f"<p style='white-space:{wrapping}'>{'<br>'.join(lines)}</p>"


def menu_text(text: str, limit: int = 60) -> str:
    """For menus and buttons, where & marks a shortcut."""
    return shorten(text, limit).replace("&", "&&")


def set_variant(widget: QWidget, name: str, value: str) -> None:
    """Sets `kind` or `tone`, which the style sheet reads."""
    if (widget.property(name) or "") != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def draw_focus_ring(painter: QPainter, box: QRect | QRectF, radius: float = 5) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colours().text, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(box).adjusted(1, 1, -1, -1), radius, radius)
    painter.restore()


class KnowsKeyboardFocus:
    """For a widget that draws its focus ring only for the keyboard. Put it before the Qt base."""

    by_keyboard = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in _RETURNS:
            self.by_keyboard = event.reason() in BY_TAB
        super().focusInEvent(event)  # type: ignore[misc]


class Label(QLabel):
    """Plain text. `tone` is "muted", "accent", "good", "warning" or "bad"."""

    def __init__(
        self,
        text: str = "",
        parent: QWidget | None = None,
        *,
        tone: str = "",
        scale: float = 1.0,
        strong: bool = False,
        wrap: bool = False,
    ) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(LEFT)
        set_variant(self, "tone", tone)
        if scale != 1.0 or strong:
            self.setFont(font(scale, strong=strong))
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(40)  # one endless word must not widen the window
        self.setText(text)

    def setText(self, text: str) -> None:
        if self.wordWrap():
            text = _LONG_WORD.sub("\\g<0>\u200b", text)  # Qt wraps only between words.
        super().setText(text)

    def announce(self) -> None:
        """Has a screen reader say it now."""
        if QAccessible.isActive() and self.text():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.text()))


class ElidedLabel(Label):
    """One line, cut to fit, with the rest in its tooltip."""

    def setText(self, text: str) -> None:
        super().setText(one_line(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(16, super().minimumSizeHint().height())

    def sizeHint(self) -> QSize:
        return super().sizeHint().boundedTo(QSize(480, 1_000)) + QSize(2, 0)

    def shown_text(self) -> str:
        width = self.contentsRect().width()
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, width)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ToolTip:
            self.setToolTip(tooltip(self.text()) if self.shown_text() != self.text() else "")
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), self.shown_text())


class _ClicksOnEnter:
    """And not the dialog's default button. Put it before the Qt base."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()  # type: ignore[attr-defined]
        else:
            super().keyPressEvent(event)  # type: ignore[misc]


class Button(_ClicksOnEnter, QPushButton):
    """`kind` is "primary", "link" or "danger"."""

    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | None = None,
        *,
        kind: str = "",
        icon: str = "",
    ) -> None:
        super().__init__()
        self._glyph = ""
        set_variant(self, "kind", kind)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the ring is for the keyboard
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.relabel(text, icon)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def relabel(self, text: str, icon: str = "") -> None:
        self._glyph = icon
        self.setAccessibleName(text)
        self.setText((" " if icon else "") + menu_text(text))
        if not icon:
            self.setIcon(QIcon())
        self._tint()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.EnabledChange):
            self._tint()
        super().changeEvent(event)

    def _tint(self) -> None:
        if self._glyph:
            palette = colours()
            tints = {"primary": palette.on_accent, "link": palette.accent, "danger": palette.bad}
            tint = tints.get(self.property("kind"), palette.text)
            self.setIcon(glyph(self._glyph, tint if self.isEnabled() else palette.disabled))


class IconButton(KnowsKeyboardFocus, _ClicksOnEnter, QAbstractButton):
    """A glyph alone. Its name is its tooltip and what a screen reader says."""

    def __init__(
        self, icon: str, name: str, parent: QWidget | None = None, *, size: int = 30
    ) -> None:
        super().__init__(parent)
        self.setFixedSize(size, size)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.relabel(icon, name)

    def relabel(self, icon: str, name: str) -> None:
        self._glyph = icon
        self.setAccessibleName(name)
        self.setToolTip(tooltip(name))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isEnabled() and (self.isDown() or self.underMouse()):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(palette.pressed if self.isDown() else palette.hover)
                painter.drawRoundedRect(self.rect(), 5, 5)
            lit = self.isChecked() or self._glyph.endswith("_filled")
            tint = palette.accent if lit else palette.text
            box = QRectF(0, 0, 16, 16)
            box.moveCenter(QRectF(self.rect()).center())
            draw_glyph(painter, self._glyph, box, tint if self.isEnabled() else palette.disabled)
            if self.hasFocus() and self.by_keyboard:
                draw_focus_ring(painter, self.rect())


class Switch(QCheckBox):
    """On or off, said in a word as well."""

    committed = Signal()

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedSize(self.fontMetrics().horizontalAdvance("Off") + 58, 28)
        self.clicked.connect(self.committed)

    def value(self) -> bool:
        return self.isChecked()

    def show_value(self, on: bool) -> None:
        self.setChecked(on)

    def hitButton(self, pos: object) -> bool:
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        on = self.isChecked()
        ink = (palette.accent if on else palette.muted) if self.isEnabled() else palette.disabled
        track = QRectF(self.width() - 43.5, 4.5, 39, 19)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.text if self.isEnabled() else palette.disabled)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, "On" if on else "Off")
            painter.setPen(ink)
            painter.setBrush(ink if on else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(track, 9.5, 9.5)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.on_accent if on else ink)
            painter.drawEllipse(QRectF(track.left() + (23.5 if on else 3.5), 8, 12, 12))
            if self.hasFocus():
                draw_focus_ring(painter, track.adjusted(-4, -4, 4, 4), 12)


class GlyphLabel(QWidget):
    """A glyph in one of the theme's colours, named by `tone`."""

    def __init__(self, icon: str, tone: str = "muted", size: int = 16) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.show_glyph(icon, tone)

    def show_glyph(self, icon: str, tone: str) -> None:
        self._glyph = icon
        self._tone = tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_glyph(painter, self._glyph, self.rect(), getattr(colours(), self._tone))


class EmptyState(QWidget):
    """Stands in for an empty list: why it is empty, and what to do next."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._action: Callable[[], object] | None = None
        self._picture = GlyphLabel("cup", "accent", 40)
        self.title = Label(scale=1.1, strong=True, wrap=True)
        self.advice = Label(tone="muted", wrap=True)
        self.button = Button("", self._act, kind="primary")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(24, 12, 24, 12)
        layout.addStretch()
        layout.addWidget(self._picture, 0, Qt.AlignmentFlag.AlignHCenter)
        for label in (self.title, self.advice):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addSpacing(6)
        layout.addWidget(self.button, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch()

    def explain(
        self,
        icon: str,
        title: str,
        advice: str,
        button: str = "",
        action: Callable[[], object] | None = None,
    ) -> None:
        self._picture.show_glyph(icon, "accent")
        self.title.setText(title)
        self.advice.setText(advice)
        self.button.relabel(button)
        self.button.setVisible(bool(button))
        self._action = action

    def _act(self) -> None:
        if self._action:
            self._action()
