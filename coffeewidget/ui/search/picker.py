"""Any number of many options: a list to tick, with a field that finds one."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QLayout,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from coffeewidget.core.text import fold, shorten
from coffeewidget.ui.forms.inputs import Options, SearchField
from coffeewidget.ui.forms.layouts import STRETCH, column, row
from coffeewidget.ui.look.controls import ENTER_KEYS, Button, Index, Label, set_variant
from coffeewidget.ui.look.formats import label_of
from coffeewidget.ui.look.glyphs import draw_glyph
from coffeewidget.ui.look.theme import colours
from coffeewidget.ui.search.dropdown import Dropdown

_VALUE = Qt.ItemDataRole.UserRole
_WIDTH = 250
_ROWS = 8


class Picker(Dropdown):
    def __init__(
        self, name: str, meant: Callable[[str], str | None] | None = None, caption: str = ""
    ) -> None:
        """`meant` gives the value that a typed word is another spelling of."""
        super().__init__(name, caption)
        self._meant = meant
        self._names: dict[str, str] = {}
        self._rare: dict[str, str] = {}
        self._ticked: tuple[str, ...] = ()

    def offer_values(self, usual: Options, rare: Options = ()) -> None:
        """The rare ones come last, and fainter."""
        names = dict(usual)
        others = {value: name for value, name in rare if value not in names}
        if (names, others) != (self._names, self._rare):
            self._names = names
            self._rare = others
            self.show_value(self._ticked)
            if self.panel and self.panel.isVisible():
                self._fill()
                self.panel.place()

    def value(self) -> tuple[str, ...]:
        return self._ticked

    def show_value(self, value: Iterable[str]) -> None:
        self._ticked = tuple(value)
        names = [self._name_of(one) for one in self._ticked]
        more = f" +{len(names) - 1}" if len(names) > 1 else ""
        self.summarise(shorten(names[0], 18) + more if names else "", " or ".join(names))

    def build(self) -> QLayout:
        self._find = SearchField("Find", f"Find: {self.accessibleName().lower()}")
        self.list = _TickList(self.accessibleName())
        self._nothing = Label("None found", tone="muted")
        self._find.textChanged.connect(self._fill)
        self._find.went_down.connect(self._enter_list)
        self._find.returnPressed.connect(self._tick_found)
        self.list.toggled.connect(self._toggle)
        done = Button("Done", self.hidePopup, kind="link")
        untick = Button("Any", self._untick_all, kind="link")
        buttons = row(untick, STRETCH, self._nothing, STRETCH, done)
        return column(self._find, self.list, buttons, gap=4, margins=(6, 6, 6, 4))

    def prepare(self) -> None:
        self._find.clear()
        self._fill()
        (self.list if self._find.isHidden() else self._find).setFocus()

    def _name_of(self, value: str) -> str:
        return self._names.get(value) or self._rare.get(value) or label_of(value)

    def _fill(self) -> None:
        values = list(dict.fromkeys([*self._names, *self._rare, *self._ticked]))
        is_long = len(values) > _ROWS + 2
        if is_long:
            values.sort(key=lambda value: value not in self._ticked)
        self._find.setVisible(is_long)
        self.list.clear()
        for value in self._found(values):
            entry = QListWidgetItem(shorten(self._name_of(value), 60), self.list)
            entry.setData(_VALUE, value)
            entry.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            if value in self._rare:
                entry.setForeground(colours().muted)
        self.list.show_ticks(self._ticked)
        self.list.setCurrentRow(0)
        self._nothing.setVisible(not self.list.count())
        if not self._find.text():
            rows = _ROWS if is_long else len(values)
            self.list.setFixedSize(_WIDTH, rows * max(self.list.sizeHintForRow(0), 0) + 10)

    def _found(self, values: list[str]) -> list[str]:
        typed = fold(self._find.value())
        if not typed:
            return values
        meant = self._meant(typed) if self._meant else None
        names = {value: fold(self._name_of(value)) for value in values}
        found = [value for value, name in names.items() if typed in name or value == meant]
        return sorted(found, key=lambda v: (v != meant, not names[v].startswith(typed)))

    def _enter_list(self) -> None:
        self.list.setFocus(Qt.FocusReason.TabFocusReason)

    def _tick_found(self) -> None:
        if self._find.text() and self.list.count():
            self._commit(dict.fromkeys([*self._ticked, self.list.item(0).data(_VALUE)]))

    def _toggle(self, value: str) -> None:
        others = [one for one in self._ticked if one != value]
        self._commit(others if value in self._ticked else [*others, value])

    def _untick_all(self) -> None:
        self._commit(())
        self.hidePopup()

    def _commit(self, values: Iterable[str]) -> None:
        self.show_value(values)
        self.list.show_ticks(self._ticked)
        self.committed.emit()


class _TickList(QListWidget):
    """A click anywhere on a row ticks it, and so does Space. Enter ticks and goes on."""

    toggled = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        set_variant(self, "kind", "popup")
        self.setItemDelegate(_TickDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.itemClicked.connect(self._toggle)

    def show_ticks(self, values: tuple[str, ...]) -> None:
        for entry in map(self.item, range(self.count())):
            is_ticked = entry.data(_VALUE) in values
            entry.setCheckState(Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entry = self.currentItem() if self.count() else None
        if entry and event.key() == Qt.Key.Key_Space:
            self._toggle(entry)
            return
        if entry and event.key() in ENTER_KEYS and entry.checkState() is Qt.CheckState.Unchecked:
            self._toggle(entry)
        super().keyPressEvent(event)

    def _toggle(self, entry: QListWidgetItem) -> None:
        self.toggled.emit(entry.data(_VALUE))


class _TickDelegate(QStyledItemDelegate):
    """Draws the box itself, since the style's own can hardly be seen in the dark theme."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.features &= ~QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(_WIDTH // 2, option.fontMetrics.height() + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        palette = colours()
        is_ticked = index.data(Qt.ItemDataRole.CheckStateRole) == Qt.CheckState.Checked.value
        box = QRect(option.rect.left() + 7, option.rect.center().y() - 7, 15, 15)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(palette.accent if is_ticked else palette.outline)
        painter.setBrush(palette.accent if is_ticked else palette.field)
        painter.drawRoundedRect(box, 3, 3)
        if is_ticked:
            draw_glyph(painter, "check", box.adjusted(2, 2, -2, -2), palette.on_accent)
        painter.restore()
