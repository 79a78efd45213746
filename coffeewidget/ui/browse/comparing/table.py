"""A row for each coffee, for the mouse and the keyboard."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QToolTip,
)

from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.ui.browse.comparing import painting
from coffeewidget.ui.browse.comparing.columns import COLUMNS, Compared, title_of, widths
from coffeewidget.ui.browse.comparing.model import BUTTONS, PICK, CoffeeModel, column_at
from coffeewidget.ui.browse.comparing.picks import Picks
from coffeewidget.ui.cards.actions import CardActions
from coffeewidget.ui.context import Context
from coffeewidget.ui.look.controls import Index, KnowsKeyboardFocus, draw_focus_ring, tooltip
from coffeewidget.ui.look.theme import colours

_PICK_WIDTH = 37
_BUTTONS_WIDTH = len(painting.BUTTON_NAMES) * painting.BUTTON + 4
_DESCENDS = {Qt.Key.Key_Up: False, Qt.Key.Key_Down: True}


class CoffeeTable(KnowsKeyboardFocus, QTableView):
    sort_wanted = Signal(object, bool)  # an Order, and whether it descends

    def __init__(self, context: Context, picks: Picks, actions: CardActions) -> None:
        super().__init__()
        self._context = context
        self.picks = picks
        self._actions = actions
        self._pressed: tuple[int, str] | None = None
        self.hovered_row = -1
        self.painter = painting.CellPainter()
        self.coffees = CoffeeModel(context, picks, self)
        self.setAccessibleName("Table of coffees")
        self.setHorizontalHeader(_Headings(self))
        self.setModel(self.coffees)
        self.setItemDelegate(_CellDelegate(self))
        rows = self.verticalHeader()
        rows.hide()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultSectionSize(self.painter.row_height)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(self.painter.row_height // 2)
        self.setStyleSheet("QTableView { border: none; outline: none; }")
        self.horizontalHeader().sectionClicked.connect(self._on_heading)
        picks.changed.connect(self.viewport().update)

    def current_key(self) -> int | None:
        return self.coffees.key_at(self.currentIndex().row())

    def select(self, product_id: int) -> bool:
        if (row := self.coffees.row_of(product_id)) is not None:
            self._go_to(row)
            self.scrollTo(self.currentIndex())
        return row is not None

    def show_query(self, query: ProductQuery, keys: list[int]) -> None:
        self.coffees.query = query
        self.coffees.set_keys(keys)
        self._fit_columns()
        self._go_to(0)
        self.verticalScrollBar().setValue(0)
        self.read_again()

    def show_keys(self, keys: list[int]) -> None:
        """The current coffee stays current, and what is being read stays where it is."""
        coffees = self.coffees
        bar = self.verticalScrollBar()
        top_row, offset = divmod(bar.value(), self.painter.row_height)
        top = coffees.key_at(top_row) if bar.value() else None
        current = self.current_key()
        place = max(self.currentIndex().row(), 0)
        self.setAutoScroll(False)
        coffees.set_keys(keys)
        row = coffees.row_of(current)
        self._go_to(min(place, len(coffees.keys) - 1) if row is None else row)
        self.setAutoScroll(True)
        if (row := coffees.row_of(top)) is not None:
            self.updateGeometries()
            bar.setValue(row * self.painter.row_height + offset)
        self.read_again()

    def read_again(self) -> None:
        self.coffees.forget()
        self.viewport().update()
        self.horizontalHeader().viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A banner that appears below must not cover the row that it is about."""
        row = self.visualRect(self.currentIndex())
        self._fit_columns()
        super().resizeEvent(event)
        if event.size().height() < row.bottom() <= event.oldSize().height():
            self.scrollTo(self.currentIndex())

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._repaint_rows(current.row(), previous.row())

    def keyboardSearch(self, search: str) -> None:
        """Off: letters are commands here, and it would read every row."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.by_keyboard = True
        coffee = self.coffees.coffee(self.currentIndex().row())
        column = column_at(self.currentIndex().column())
        key = Qt.Key(event.key())
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and key in _DESCENDS:
            if column:
                self.sort_wanted.emit(column.order, _DESCENDS[key])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._go_to(0 if key is Qt.Key.Key_Home else len(self.coffees.keys) - 1)
        elif coffee and key is Qt.Key.Key_Space:
            if not event.isAutoRepeat():
                self.picks.toggle(coffee.card.id)
        elif not (coffee and self._actions.take_key(coffee.content, event)):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.by_keyboard = False
        is_left = event.button() is Qt.MouseButton.LeftButton
        self._pressed = self._target(event.position().toPoint()) if is_left else None
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed = self._pressed
        self._pressed = None
        point = event.position().toPoint()
        coffee = self._coffee_at(point)
        # If news has moved another coffee under the pointer meanwhile, nothing was clicked.
        if not coffee or not pressed or pressed != self._target(point):
            return
        match pressed[1]:
            case "pick":
                self.picks.toggle(coffee.card.id)
            case "star":
                self._actions.star(coffee.content)
            case "basket" if coffee.content.can_be_bought:
                self._actions.add_to_basket(coffee.content)
            case "open":
                self._actions.open(coffee.content)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        coffee = self._coffee_at(point)
        is_left = event.button() is Qt.MouseButton.LeftButton
        if coffee and is_left and self._target(point) == (coffee.card.id, "row"):
            self._actions.open(coffee.content)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.rowAt(event.position().toPoint().y()))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Leave:
            self._hover(-1)
        elif isinstance(event, QHelpEvent) and (name := self._name_of_button(event.pos())):
            QToolTip.showText(event.globalPos(), tooltip(name), self)
            return True
        return super().viewportEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() is QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if (coffee := self.coffees.coffee(index.row())) is None:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        pick = partial(self.picks.toggle, coffee.card.id)
        menu.addAction(f"{self._name_of_pick(coffee)}\tSpace", pick)
        for action in self._actions.of(coffee.content):
            menu.addAction(f"{action.name}\t{action.key.replace('Return', 'Enter')}", action.run)
        menu.addSeparator()
        orders = menu.addMenu("Sort by")  # also by the columns that there is no room for
        for column in COLUMNS:
            title = title_of(column, self._context.settings.unit)
            orders.addAction(title, partial(self._sort_by, column.order))
        middle = self.viewport().mapToGlobal(self.visualRect(index).center())
        menu.popup(event.globalPos() if by_mouse else middle)

    def _go_to(self, row: int) -> None:
        column = self.currentIndex().column()
        if column < 0 or self.isColumnHidden(column):
            column = PICK + 1
        self.setCurrentIndex(self.coffees.index(row, column))

    def _fit_columns(self) -> None:
        room = self.viewport().width() - _PICK_WIDTH - _BUTTONS_WIDTH
        unit = self._context.settings.unit
        needed = {one.order: self.painter.least_width(one, title_of(one, unit)) for one in COLUMNS}
        shown = widths(room, needed, self.coffees.query.order)
        self.setColumnWidth(PICK, _PICK_WIDTH)
        self.setColumnWidth(BUTTONS, _BUTTONS_WIDTH + max(0, room - sum(shown.values())))
        for place, column in enumerate(COLUMNS, PICK + 1):
            self.setColumnHidden(place, column.order not in shown)
            if column.order in shown:
                self.setColumnWidth(place, shown[column.order])

    def _on_heading(self, place: int) -> None:
        if column := column_at(place):
            self._sort_by(column.order)

    def _sort_by(self, order: Order) -> None:
        query = self.coffees.query
        self.sort_wanted.emit(order, query.order is order and not query.descending)

    def _target(self, point: QPoint) -> tuple[int, str] | None:
        """The coffee at this point, and the part of its row: "pick", a button's name or "row"."""
        index = self.indexAt(point)
        if (product_id := self.coffees.key_at(index.row())) is None:
            return None
        if index.column() == PICK:
            return product_id, "pick"
        boxes = painting.button_boxes(self.visualRect(index.siblingAtColumn(BUTTONS)))
        return product_id, next((name for name, box in boxes.items() if box.contains(point)), "row")

    def _coffee_at(self, point: QPoint) -> Compared | None:
        return self.coffees.coffee(self.rowAt(point.y()))

    def _name_of_button(self, point: QPoint) -> str:
        coffee = self._coffee_at(point)
        target = self._target(point)
        if coffee is None or target is None:
            return ""
        held = f"\n{coffee.in_basket} in your basket" if coffee.in_basket else ""
        basket = "Add to basket (A)" if coffee.content.can_be_bought else "Not in stock"
        names = {
            "pick": f"{self._name_of_pick(coffee)} (Space)",
            "star": "Unstar (S)" if coffee.card.starred else "Star (S)",
            "basket": basket + held,
            "open": "Open page (Enter)",
        }
        return names.get(target[1], "")

    def _name_of_pick(self, coffee: Compared) -> str:
        return "Do not compare" if coffee.card.id in self.picks.ids else "Pick to compare"

    def _hover(self, row: int) -> None:
        if row != self.hovered_row:
            self._repaint_rows(row, self.hovered_row)
            self.hovered_row = row

    def _repaint_rows(self, *rows: int) -> None:
        for row in rows:
            top = self.rowViewportPosition(row)
            self.viewport().update(0, top, self.width(), self.painter.row_height)


class _Headings(QHeaderView):
    def __init__(self, table: CoffeeTable) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(0, self._table.painter.heading_height)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(
            event
        )  # A quick second click turns the order round, as a slow one does.

    def paintSection(self, painter: QPainter, rect: QRect, place: int) -> None:
        coffees = self._table.coffees
        painter.fillRect(rect, colours().window)
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), colours().border)
        if column := column_at(place):
            arrow = "down" if coffees.query.descending else "up"
            is_sorted = coffees.query.order is column.order
            title = coffees.headerData(place, self.orientation(), Qt.ItemDataRole.DisplayRole)
            self._table.painter.paint_heading(
                painter, rect, column, title, arrow=arrow if is_sorted else ""
            )


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, table: CoffeeTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table = self._table
        row = index.row()
        place = index.column()
        if (coffee := table.coffees.coffee(row)) is None:
            return
        palette = colours()
        box = option.rect
        current = table.currentIndex()
        is_current = row == current.row()
        is_near = is_current or row == table.hovered_row
        painter.save()
        if is_near:
            painter.fillRect(box, palette.accent_soft if is_current else palette.hover)
        painter.fillRect(box.adjusted(0, box.height() - 1, 0, 0), palette.border)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if column := column_at(place):
            table.painter.paint_cell(
                painter, box, column, column.cell(coffee), faded=coffee.is_gone
            )
        elif place == PICK:
            painting.paint_tick_box(painter, box, ticked=coffee.card.id in table.picks.ids)
        else:
            painting.paint_buttons(painter, box, coffee, near=is_near)
        if is_current and place == current.column() and table.by_keyboard and table.hasFocus():
            draw_focus_ring(painter, box)
        painter.restore()
