"""The picked coffees, a column each."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from coffeewidget.core.money import Money
from coffeewidget.core.search import Order
from coffeewidget.core.text import shorten
from coffeewidget.ui.browse.comparing.columns import COLUMNS, Cell, Compared, compared, title_of
from coffeewidget.ui.browse.comparing.picks import Picks
from coffeewidget.ui.browse.picture import Picture
from coffeewidget.ui.browse.profile import profile_text
from coffeewidget.ui.browse.reasons import Reasons
from coffeewidget.ui.cards.actions import CardActions
from coffeewidget.ui.cards.remarks import target_text
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Scroller, column, divider, row
from coffeewidget.ui.look.controls import (
    Button,
    ElidedLabel,
    IconButton,
    Label,
    set_variant,
    tooltip,
)
from coffeewidget.ui.look.formats import dotted

NARROWEST = 174
_COLUMNS = {one.order: one for one in COLUMNS}
_BUYING = (Order.SIZE, Order.PRICE, Order.UNIT_PRICE, Order.STOCK)
_PROFILE = (Order.ORIGIN, Order.PROCESS, Order.VARIETY, Order.NOTES, Order.ROAST)
_MORE = {"Altitude": "altitude_m", "Region": "region", "Producer": "producers", "Decaf": "decaf"}


class SideBySide(Scroller):
    def __init__(self, context: Context, picks: Picks, actions: CardActions) -> None:
        self._grid = QGridLayout()
        super().__init__(column(self._grid, STRETCH, margins=(20, 12, 20, 12)))
        self._context = context
        self._picks = picks
        self._actions = actions
        # By place, so that a button keeps the keyboard when what it stands over changes.
        self.heads: list[_Head] = []
        self._lines: list[_Line] = []
        self._coffees: list[Compared] = []
        self._reasons = Reasons(context.host, self)
        self._reasons.arrived.connect(self._show_facts)
        self.setAccessibleName("Side by side")
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(4)

    def refresh(self) -> None:
        coffees = list(compared(self._context, self._picks.ids, reasons=False).values())
        self._coffees = coffees
        self._reasons.ask(self._picks.ids)
        while len(self.heads) < len(coffees):
            self.heads.append(_Head(self._context, self._picks, self._actions))
            self._grid.addWidget(self.heads[-1], 0, len(self.heads))
        for place, head in enumerate(self.heads):
            is_used = place < len(coffees)
            head.setVisible(is_used)
            self._grid.setColumnStretch(place + 1, int(is_used))
            if is_used:
                head.show_coffee(coffees[place])
        self._show_facts()

    def enter(self) -> None:
        if self.heads:
            self.heads[0].enter()

    def _show_facts(self) -> None:
        coffees = [replace(one, reason=self._reasons.of(one.card.id)) for one in self._coffees]
        told = facts(coffees, self._context.settings.unit)
        for number, (title, cells) in enumerate(told.items()):
            if number == len(self._lines):
                self._lines.append(_Line(self._grid, 2 * number + 1))
            self._lines[number].show_cells(title, cells)


def facts(coffees: Sequence[Compared], unit: str) -> dict[str, list[Cell]]:
    """What decides a purchase comes first, so that a low window shows it."""

    def of_columns(orders: Sequence[Order]) -> dict[str, list[Cell]]:
        chosen = [_COLUMNS[order] for order in orders]
        return {title_of(one, unit): list(map(one.cell, coffees)) for one in chosen}

    return {
        **of_columns(_BUYING),
        "Good price?": [
            Cell(dotted(coffee.low, "Cheapest by weight" if is_best else ""), tone="accent")
            for coffee, is_best in zip(coffees, cheapest(coffees), strict=True)
        ],
        "My target": [Cell(target_text(coffee.card, unit)) for coffee in coffees],
        **of_columns(_PROFILE),
        **{
            title: [Cell(profile_text(coffee.card.profile, field)) for coffee in coffees]
            for title, field in _MORE.items()
        },
        "For you": [Cell(coffee.reason) for coffee in coffees],
    }


def cheapest(coffees: Sequence[Compared]) -> list[bool]:
    """Of those that can be bought, and only if all of their unit prices can be compared."""
    prices: dict[int, Money | None] = {
        place: coffee.shopper.at_home(coffee.unit_price) or coffee.unit_price
        for place, coffee in enumerate(coffees)
        if coffee.card.availability.buyable and not coffee.card.removed
    }
    known = {price for price in prices.values() if price}
    compare = None not in prices.values() and len({price.currency for price in known}) == 1
    if not compare or len(known) < 2:
        return [False] * len(coffees)
    lowest = min(known, key=lambda price: price.amount)
    return [prices.get(place) == lowest for place in range(len(coffees))]


def _in_one_line(cell: Cell) -> str:
    goes_on = cell.under[:1] == "≈" or cell.under[:1].isdigit()
    return f"{cell.text} {cell.under}" if goes_on else dotted(cell.text, cell.under)


class _Line:
    """One fact of each coffee. It is hidden while none has it."""

    def __init__(self, grid: QGridLayout, place: int) -> None:
        self._grid = grid
        self._place = place + 1
        self._rule: QFrame = divider()
        self._title = Label(tone="muted")
        self._values: list[Label] = []
        grid.addWidget(self._rule, place, 0, 1, -1)
        grid.addWidget(self._title, self._place, 0, Qt.AlignmentFlag.AlignTop)

    def show_cells(self, title: str, cells: Sequence[Cell]) -> None:
        is_told = any(cell.text for cell in cells)
        self._title.setText(title)
        self._title.setVisible(is_told)
        self._rule.setVisible(is_told)
        while is_told and len(self._values) < len(cells):
            self._values.append(Label(wrap=True))
            self._values[-1].setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
            self._grid.addWidget(self._values[-1], self._place, len(self._values))
        for place, label in enumerate(self._values):
            label.setVisible(is_told and place < len(cells))
            if place < len(cells):
                cell = cells[place]
                label.setText(_in_one_line(cell))
                label.setToolTip(tooltip(cell.hint))
                set_variant(label, "tone", "" if cell.tone == "text" else cell.tone)


class _Head(QWidget):
    """A coffee's name and buttons. A card's keys work on any of them."""

    _coffee: Compared

    def __init__(self, context: Context, picks: Picks, actions: CardActions) -> None:
        super().__init__()
        self._picks = picks
        self._actions = actions
        self._picture = Picture(context, 48)
        self._roaster = ElidedLabel(tone="muted", scale=0.92)
        self._title = Label(strong=True, wrap=True)
        self._basket = Button("", lambda: actions.add_to_basket(self._coffee.content))
        self._star = IconButton("star", "", size=28)
        self._open = IconButton("external", "", size=28)
        self._remove = IconButton("close", "", size=28)
        self._star.clicked.connect(lambda: actions.star(self._coffee.content))
        self._open.clicked.connect(lambda: actions.open(self._coffee.content))
        self._remove.clicked.connect(lambda: picks.toggle(self._coffee.card.id))
        words = column(self._roaster, self._title, STRETCH, gap=0)
        top = row(column(self._picture, STRETCH), (words, 1))
        buttons = row(self._basket, self._star, self._open, self._remove, STRETCH, gap=2)
        self.setLayout(column((top, 1), buttons, gap=6, margins=(0, 0, 0, 4)))
        self.setMinimumWidth(NARROWEST)

    def show_coffee(self, coffee: Compared) -> None:
        card = coffee.card
        name = shorten(card.title, 60)
        self._coffee = coffee
        self._picture.show_card(card)
        self._roaster.setText(card.roaster)
        self._title.setText(shorten(card.title, 80))
        held = f"{coffee.in_basket} in basket" if coffee.in_basket else "Add"
        self._basket.relabel(held, "cart")
        self._basket.setAccessibleName(f"Add {name} to the basket")
        self._basket.setAccessibleDescription(held)
        self._basket.setEnabled(coffee.content.can_be_bought)
        if card.starred:
            self._star.relabel("star_filled", f"Unstar {name}")
        else:
            self._star.relabel("star", f"Star {name}")
        self._open.relabel("external", f"Open {name} in the shop")
        self._remove.relabel("close", f"Do not compare {name}")

    def enter(self) -> None:
        first = self._basket if self._basket.isEnabled() else self._star
        first.setFocus(Qt.FocusReason.TabFocusReason)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._actions.show_menu(self._coffee.content, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self._picks.toggle(self._coffee.card.id)
        elif not self._actions.take_key(self._coffee.content, event):
            super().keyPressEvent(event)
