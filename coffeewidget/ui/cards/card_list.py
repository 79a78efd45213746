"""A list of cards that follows the store, for the mouse and the keyboard."""

from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from coffeewidget.core.clock import Clock
from coffeewidget.core.timing.freshness import is_stale
from coffeewidget.ui.cards.actions import CardActions
from coffeewidget.ui.cards.content import CardContent
from coffeewidget.ui.cards.painter import PICTURE, RADIUS, CardPainter, picture_edge
from coffeewidget.ui.context import Context
from coffeewidget.ui.look.controls import BY_TAB, Index, draw_focus_ring, tooltip

PAGE = 8  # cards that are read from the store at once
MAX_PAGES = 12
# Until something else paints it, a card's age may lag by this much.
AGEING_STEP = timedelta(minutes=5)
_ROWS_AT_ONCE = 500  # The time that Qt takes to insert them grows with the square.

Load = Callable[[Sequence[int]], Mapping[int, CardContent]]


class CardModel(QStringListModel):
    """A list of keys, whose cards are read from the store a page at a time as they are painted.

    Its base holds only blanks, so that a view lays out rows without calling into Python.
    """

    def __init__(self, load: Load, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._load = load
        self._clock = clock
        self.keys: list[int] = []
        self._pages: OrderedDict[int, Mapping[int, CardContent]] = OrderedDict()

    def set_keys(self, keys: list[int]) -> None:
        before = len(self.keys)
        after = len(keys)
        if after < before:
            self.removeRows(after, before - after)
        self.keys = keys
        self._pages.clear()
        for row in range(before, after, _ROWS_AT_ONCE):
            self.insertRows(row, min(_ROWS_AT_ONCE, after - row))

    def row_of(self, key: int | None) -> int | None:
        return self.keys.index(key) if key is not None and key in self.keys else None

    def content(self, row: int) -> CardContent | None:
        """None also for what has gone from the store since the keys were read."""
        if not 0 <= row < len(self.keys):
            return None
        number = row // PAGE
        if number not in self._pages:
            self._pages[number] = {}  # If reading fails, that is told once and not at each paint.
            self._pages[number] = self._load(self.keys[number * PAGE : (number + 1) * PAGE])
            if len(self._pages) > MAX_PAGES:
                self._pages.popitem(last=False)
        return self._pages[number].get(self.keys[row])

    def loaded(self) -> list[CardContent]:
        return [content for page in self._pages.values() for content in page.values()]

    def rows_with_picture(self, url: str) -> list[int]:
        """Among the loaded ones."""
        return [
            row
            for number, page in self._pages.items()
            for row, key in enumerate(self.keys[number * PAGE : (number + 1) * PAGE], number * PAGE)
            if key in page and page[key].image == url
        ]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        roles = Qt.ItemDataRole
        if role not in (roles.DisplayRole, roles.AccessibleTextRole, roles.ToolTipRole):
            return None
        if (content := self.content(index.row())) is None:
            return None
        if role == roles.DisplayRole:
            return content.title
        lines = content.lines(self._clock())
        return tooltip("\n".join(lines)) if role == roles.ToolTipRole else ". ".join(lines)


class CardList(QListView):
    """A subclass says which keys there are, and what their cards say."""

    current_changed = Signal(int)  # the card's key; 0 for none
    refreshed = Signal()

    def __init__(self, context: Context, parent: QWidget | None, *, remark_lines: int = 1) -> None:
        super().__init__(parent)
        self.context = context
        self.card_actions = CardActions(context, self)
        self.opens_on_click = False  # else a click selects, and a double click opens
        self.by_keyboard = False
        self._stale = False
        self._rearranging = False
        self._pressed: tuple[int, str] | None = None
        self._aged_at = context.clock()
        self._shopper = context.shopper
        self.headings: dict[int, str] = {}  # by row; a list that has any is not uniform
        self.painter = CardPainter(remark_lines=remark_lines)
        self.cards = CardModel(self.load_contents, context.clock, self)
        self.setModel(self.cards)
        self.setItemDelegate(_CardDelegate(self))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(24)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListView { background: transparent; border: none; padding: 0; }")
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        context.host.changed.connect(self.on_store_changed)
        context.host.settings_changed.connect(self.refresh_if_shown)
        context.thumbnails.ready.connect(self._on_picture)

    def find_keys(self) -> list[int]:
        raise NotImplementedError

    def load_contents(self, keys: Sequence[int]) -> Mapping[int, CardContent]:
        raise NotImplementedError

    def count(self) -> int:
        return len(self.cards.keys)

    def current_key(self) -> int | None:
        row = self.currentIndex().row()
        return self.cards.keys[row] if 0 <= row < self.count() else None

    def select(self, key: int) -> bool:
        if (row := self.cards.row_of(key)) is not None:
            self.setCurrentIndex(self.cards.index(row))
        return row is not None

    def refresh(self) -> None:
        self.show_keys(self.find_keys())

    def refresh_soon(self) -> None:
        """A large catalogue is searched aside meanwhile."""
        self.refresh()

    def show_keys(self, keys: list[int]) -> None:
        """The current card stays current, and what is being read stays where it is."""
        self._stale = False
        current = self.current_key()
        bar = self.verticalScrollBar()
        top_index = self.indexAt(QPoint(0, 0)) if bar.value() else self.rootIndex()
        top = self.cards.keys[top_index.row()] if top_index.isValid() else None
        top_edge = self.visualRect(top_index).bottom()
        self._shopper = self.context.shopper
        self._aged_at = self.context.clock()
        place = self.currentIndex().row()
        self._rearranging = True
        self.setAutoScroll(False)
        self.cards.set_keys(keys)
        row = self.cards.row_of(current)
        if row is None:  # The keyboard goes on from where the card was.
            row = min(place, len(keys) - 1) if self.hasFocus() else -1
        self.setCurrentIndex(self.cards.index(row))
        self.setAutoScroll(True)
        self._rearranging = False
        if not self.uniformItemSizes():
            self.scheduleDelayedItemsLayout()
        if (row := self.cards.row_of(top)) is not None:
            moved_by = self.visualRect(self.cards.index(row)).bottom() - top_edge
            bar.setValue(bar.value() + moved_by)
        self.viewport().update()
        if self.current_key() != current:
            self.current_changed.emit(self.current_key() or 0)
        self.refreshed.emit()

    def refresh_if_shown(self) -> None:
        self._stale = True
        if self.isVisible():
            self.refresh_soon()

    def refresh_ages(self) -> None:
        """Reading and painting the cards each minute would be most of an idle app's work."""
        now = self.context.clock()
        before = self._aged_at
        is_new_day = before.astimezone().date() != now.astimezone().date()
        if abs(now - before) < AGEING_STEP and not is_new_day:
            return
        self._aged_at = now
        aged = [card for card in self.cards.loaded() if card.ages(before) != card.ages(now)]
        if is_new_day or not all(_is_still_recent(card, now) for card in aged):
            self.refresh_if_shown()
        elif aged:
            self.viewport().update()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self.refresh_soon()

    def keep_current_in_view(self) -> None:
        """For when a confirmation has taken room: the keys still act on that card."""
        if self.by_keyboard and self.currentIndex().isValid():
            self.scrollTo(self.currentIndex())

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._rearranging:
            self.current_changed.emit(self.current_key() or 0)

    def keyboardSearch(self, search: str) -> None:
        """Off: letters are commands here, and it would read every row."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.by_keyboard = True
        self.viewport().update()
        content = self.cards.content(self.currentIndex().row())
        if not (content and self.card_actions.take_key(content, event)):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in BY_TAB:
            self.by_keyboard = True
            if self.count() and self.current_key() is None:
                self.select(self.cards.keys[0])
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.by_keyboard = False
        self._pressed = self._target(event)
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed = self._pressed
        self._pressed = None
        content = self.cards.content(self.indexAt(event.position().toPoint()).row())
        # If news has moved another card under the pointer meanwhile, nothing was clicked.
        if not content or not pressed or pressed != self._target(event):
            return
        _, part = pressed
        if part == "star":
            self.card_actions.star(content)
        elif part == "more":
            self.card_actions.show_menu(content, event.globalPosition().toPoint())
        elif part == "basket":
            self.card_actions.add_to_basket(content)
        elif self.opens_on_click:
            self.card_actions.open(content)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        target = self._target(event)
        content = self.cards.content(self.currentIndex().row())
        if content and target and target[1] == "card" and not self.opens_on_click:
            self.card_actions.open(content)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() is QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if content := self.cards.content(index.row()):
            middle = self.viewport().mapToGlobal(self.visualRect(index).center())
            self.card_actions.show_menu(content, event.globalPos() if by_mouse else middle)
        else:
            event.ignore()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange:
            self.viewport().update()
        super().changeEvent(event)

    def _target(self, event: QMouseEvent) -> tuple[int, str] | None:
        """The key of the card under the left button, and its part: a button's name or "card"."""
        point = event.position().toPoint()
        index = self.indexAt(point)
        row = self.visualRect(index)
        content = self.cards.content(index.row())
        on_heading = point.y() < self.painter.box(row).top()
        if content is None or on_heading or event.button() is not Qt.MouseButton.LeftButton:
            return None
        buttons = self.painter.buttons(row) if content.product_id else {}
        if not content.can_be_bought:
            buttons.pop("basket", None)
        part = next((name for name, box in buttons.items() if box.contains(point)), "card")
        return self.cards.keys[index.row()], part

    def on_store_changed(self, products: bool) -> None:
        """A check that changes no product may still bring rates, or end a card's "last read"."""
        now = self.context.clock()
        has_stale_card = any(is_stale(card.last_read, now) for card in self.cards.loaded())
        if products or has_stale_card or self.context.shopper != self._shopper:
            self.refresh_if_shown()

    def _on_picture(self, url: str) -> None:
        for row in self.cards.rows_with_picture(url):
            self.update(self.cards.index(row))


def _is_still_recent(card: CardContent, now: datetime) -> bool:
    """Time has changed nothing about it but the minutes of its age."""
    at = card.badge.at if card.badge else None
    return at is not None and now - at < timedelta(hours=1) and not is_stale(card.last_read, now)


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, view: CardList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        card = self._view.painter
        heading = card.heading_height if index.row() in self._view.headings else 0
        return QSize(PICTURE, card.height + heading)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        row = option.rect
        flags = QStyle.StateFlag
        if (content := view.cards.content(index.row())) is None:
            return
        context = view.context
        card = view.painter
        focused = bool(option.state & flags.State_HasFocus) and view.by_keyboard
        hovered = bool(option.state & flags.State_MouseOver)
        selected = bool(option.state & flags.State_Selected) and not view.opens_on_click
        edge = picture_edge(PICTURE, view)
        picture = context.thumbnails.pixmap(content.source_id, content.image, edge)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)  # each text its own
        card.paint_heading(painter, row, view.headings.get(index.row(), ""))
        card.paint_surface(painter, row, hovered=hovered, selected=selected)
        card.paint_picture(painter, row, content, picture)
        card.paint_words(painter, row, content, context.clock(), hovered=hovered)
        if focused:
            draw_focus_ring(painter, card.box(row), RADIUS)
        painter.restore()
