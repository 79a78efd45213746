"""The light and dark colours, and applying them to the application."""

from functools import cache
from string import Template

from msgspec import Struct
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

_FAMILIES = ["Segoe UI Variable Text", "Segoe UI", "Inter", "Noto Sans"]
_LEAST_POINTS = 10.0


class Colours(Struct, frozen=True, kw_only=True):
    """Each colour of text has a contrast of 4.5 or more on every surface and on its own tint."""

    dark: bool
    window: QColor
    surface: QColor  # cards and menus
    field: QColor  # inputs and buttons
    hover: QColor
    pressed: QColor
    border: QColor
    outline: QColor  # the edge of a control, where that alone shows it
    text: QColor
    muted: QColor
    disabled: QColor
    accent: QColor
    accent_hover: QColor
    on_accent: QColor
    accent_soft: QColor  # selection
    good: QColor
    good_soft: QColor
    warning: QColor
    warning_soft: QColor
    bad: QColor
    bad_soft: QColor
    info: QColor
    info_soft: QColor


# Each colour in the light theme, and in the dark one.
_TOKENS = {
    "window": ("#f5f2ee", "#1e1c1a"),
    "surface": ("#fefdfc", "#2a2725"),
    "field": ("#ffffff", "#35312e"),
    "hover": ("#ede8e2", "#3b3733"),
    "pressed": ("#e3ddd5", "#45403b"),
    "border": ("#e2dcd4", "#403b37"),
    "outline": ("#8c847b", "#8f877e"),
    "text": ("#211c17", "#f6f2ed"),
    "muted": ("#645c53", "#bab1a7"),
    "disabled": ("#a39b92", "#7a736b"),
    "accent": ("#9a4f0b", "#f0ac5c"),
    "accent_hover": ("#83420a", "#f6bf7e"),
    "on_accent": ("#ffffff", "#291703"),
    "accent_soft": ("#f8e8d4", "#463421"),
    "good": ("#1b6b35", "#7fd497"),
    "good_soft": ("#dff2e3", "#22392a"),
    "warning": ("#7d5700", "#f0cb62"),
    "warning_soft": ("#fcf0c8", "#403718"),
    "bad": ("#b3261e", "#ffa198"),
    "bad_soft": ("#fce4e1", "#482724"),
    "info": ("#1a5ca3", "#8ec3f7"),
    "info_soft": ("#e0edfa", "#21354a"),
}
LIGHT = Colours(dark=False, **{name: QColor(pair[0]) for name, pair in _TOKENS.items()})
DARK = Colours(dark=True, **{name: QColor(pair[1]) for name, pair in _TOKENS.items()})

_Role = QPalette.ColorRole
_PALETTE = {
    "window": (_Role.Window,),
    "surface": (_Role.Base, _Role.ToolTipBase),
    "field": (_Role.Button, _Role.Light),
    "hover": (_Role.AlternateBase, _Role.Midlight),
    "border": (_Role.Mid,),
    "outline": (_Role.Dark, _Role.Shadow),
    "text": (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
    "muted": (_Role.PlaceholderText,),
    "accent": (_Role.Highlight, _Role.Accent, _Role.Link, _Role.LinkVisited),
    "on_accent": (_Role.HighlightedText, _Role.BrightText),
}


# The look of Qt's standard controls. A widget picks a variant by its `kind` or `tone` property.
_STYLE_SHEET = """
QToolTip { background: $surface; color: $text; border: 1px solid $outline; padding: 4px 6px; }
QMenu { background: $surface; color: $text; border: 1px solid $border; padding: 4px; }
QMenu::item { padding: 6px 24px 6px 12px; border-radius: 4px; }
QMenu::item:selected { background: $pressed; }
QMenu::item:disabled { color: $disabled; }
QMenu::icon, QMenu::indicator { left: 6px; }
QMenu::separator { height: 1px; background: $border; margin: 4px 0; }

QScrollArea { border: none; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $disabled; border-radius: 2px; margin: 3px; }
QScrollBar::handle:hover { background: $outline; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 32px; }
QScrollBar::handle:horizontal { min-width: 32px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QSplitter::handle { background: transparent; }

QLabel[tone="muted"] { color: $muted; }
QLabel[tone="accent"] { color: $accent; }
QLabel[tone="good"] { color: $good; }
QLabel[tone="warning"] { color: $warning; }
QLabel[tone="bad"] { color: $bad; }
QLabel:disabled { color: $disabled; }

QFrame[kind="card"] { background: $surface; border: 1px solid $border; border-radius: 8px; }
QFrame[kind="line"] { background: $border; border: none; }
QFrame[kind="note"] { background: $hover; border: none; border-radius: 6px; }
QFrame[kind="note"][tone="good"] { background: $good_soft; }
QFrame[kind="note"][tone="warning"] { background: $warning_soft; }
QFrame[kind="note"][tone="bad"] { background: $bad_soft; }

QPushButton { background: $field; color: $text; border: 1px solid $border; border-radius: 5px;
    border-bottom-color: $disabled; padding: 5px 14px; min-height: 20px; outline: none; }
QPushButton:hover { background: $hover; }
QPushButton:pressed { background: $pressed; }
QPushButton::menu-indicator { width: 0; }
QPushButton[kind="primary"] { background: $accent; color: $on_accent; border-color: $accent; }
QPushButton[kind="primary"]:hover { background: $accent_hover; }
QPushButton[kind="danger"] { color: $bad; }
QPushButton[kind="link"] { background: transparent; color: $accent; border-color: transparent;
    padding: 5px 8px; }
QPushButton[kind="link"]:hover { background: $hover; }
QPushButton[kind="chip"] { border-color: $border; border-radius: 14px; padding: 3px 10px 3px 8px; }
QPushButton:checked { background: $accent_soft; border-color: $accent; }
QPushButton:focus { border: 2px solid $text; padding: 4px 13px; }
QPushButton[kind="link"]:focus { padding: 4px 7px; }
QPushButton[kind="chip"]:focus { border-color: $text; padding: 2px 9px 2px 7px; }
QPushButton:disabled { background: $hover; color: $disabled; border-color: $border; }
QPushButton[kind="link"]:disabled { background: transparent; border-color: transparent; }

QLineEdit, QAbstractSpinBox, QComboBox, QPlainTextEdit { background: $field; color: $text;
    border: 1px solid $border; border-bottom-color: $outline; border-radius: 5px;
    padding: 5px 8px; min-height: 20px; placeholder-text-color: $muted;
    selection-background-color: $accent; selection-color: $on_accent; }
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus, QPlainTextEdit:focus {
    border: 2px solid $accent; padding: 4px 7px; }
QLineEdit[tone="bad"] { border: 2px solid $bad; padding: 4px 7px; }
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled {
    background: $window; color: $disabled; border-color: $border; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { width: 0; border: none; }
QComboBox { combobox-popup: 0; }
QComboBox:hover { background: $hover; }
QComboBox[tone="accent"] { background: $accent_soft; }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox QAbstractItemView, QListView[kind="popup"] { background: $surface; color: $text;
    border: 1px solid $border; padding: 4px; outline: none; }
QComboBox QAbstractItemView::item, QListView[kind="popup"]::item {
    padding: 5px 6px; border-radius: 4px; }
QComboBox QAbstractItemView::item:selected, QListView[kind="popup"]::item:selected {
    background: $accent_soft; color: $text; }

QListView[kind="rows"] { background: transparent; border: none; outline: none; }

QSlider { min-height: 24px; border: 2px solid transparent; border-radius: 5px; }
QSlider:focus { border-color: $text; }
QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: $outline; }
QSlider::sub-page:horizontal { border-radius: 2px; background: $accent; }
QSlider::handle:horizontal { width: 16px; margin: -6px 0; border-radius: 8px; background: $accent; }
QProgressBar { background: $border; border: none; border-radius: 2px; max-height: 4px; }
QProgressBar::chunk { background: $accent; border-radius: 2px; }
"""


class Theme(QObject):
    changed = Signal()  # for what keeps a colour; what paints from colours() is repainted anyway

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self._app: QApplication | None = None
        self._mode = "system"

    def apply(self, app: QApplication, mode: str) -> None:
        self._mode = mode
        if app is not self._app:
            self._app = app
            app.setStyle("Fusion")
            app.setFont(_base_font(app.font()))
            app.styleHints().colorSchemeChanged.connect(self._refresh)
        # This also darkens the title bars, and Unknown hands the choice back to the system.
        forced = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        app.styleHints().setColorScheme(forced.get(mode, Qt.ColorScheme.Unknown))
        self._refresh(app.styleHints().colorScheme())

    def _refresh(self, system: Qt.ColorScheme) -> None:
        dark = system is Qt.ColorScheme.Dark if self._mode == "system" else self._mode == "dark"
        wanted = DARK if dark else LIGHT
        if self._app is None or (wanted is self.colours and self._app.styleSheet()):
            return
        self.colours = wanted
        self._app.setPalette(_palette(wanted))
        codes = {name: pair[dark] for name, pair in _TOKENS.items()}
        self._app.setStyleSheet(Template(_STYLE_SHEET).substitute(codes))
        self.changed.emit()


@cache
def theme() -> Theme:
    return Theme()


def colours() -> Colours:
    return theme().colours


def apply_theme(app: QApplication, mode: str) -> None:
    """`mode` is "light", "dark", or "system", which follows the system as it changes."""
    theme().apply(app, mode)


def font(scale: float = 1.0, *, strong: bool = False) -> QFont:
    """The application's font, larger or smaller, so that the system's text size is kept."""
    sized = QApplication.font()
    sized.setPointSizeF(sized.pointSizeF() * scale)
    if strong:
        sized.setWeight(QFont.Weight.DemiBold)
    return sized


def _base_font(system: QFont) -> QFont:
    base = QFont(system)
    base.setFamilies([*_FAMILIES, system.family()])
    base.setPointSizeF(max(system.pointSizeF(), _LEAST_POINTS))
    return base


def _palette(tokens: Colours) -> QPalette:
    palette = QPalette()
    for name, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(role, getattr(tokens, name))
    for role in _PALETTE["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, tokens.disabled)
    return palette
