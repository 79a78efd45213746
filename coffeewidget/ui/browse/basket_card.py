"""One roaster's basket: its bags, its total, and the way to the shop's cart."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from coffeewidget.core.baskets import Basket
from coffeewidget.core.carts import Cart, cart_of, pages_of
from coffeewidget.core.errors import BadInput
from coffeewidget.core.money import Money, typed_money
from coffeewidget.core.text import counted
from coffeewidget.core.timing.freshness import is_stale
from coffeewidget.ui.browse.basket_editor import BasketEditor
from coffeewidget.ui.browse.basket_line import LineRow
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import TextField
from coffeewidget.ui.forms.layouts import STRETCH, Card, Note, column, panel, row
from coffeewidget.ui.look.controls import Button, ElidedLabel, Label, set_variant
from coffeewidget.ui.look.formats import age, approximate, money, rates_note


class BasketCard(Card):
    def __init__(self, context: Context, editor: BasketEditor, basket: Basket) -> None:
        self._context = context
        self._editor = editor
        self.basket = basket
        self.rows: dict[int, LineRow] = {}
        self._roaster = ElidedLabel(scale=1.15, strong=True)
        self._empty = Button("Remove all", lambda: editor.remove(self.basket.lines), kind="link")
        self._unread = Note()
        self._check = Button("Check now", lambda: context.host.check_now(self.basket.source_ids))
        self._warning = panel(row((self._unread, 1), self._check, margins=(0, 0, 4, 4)))
        self._lines = column(gap=0)
        self._shipping = _FreeShipping(editor, basket)
        self._total = Label(scale=1.15, strong=True)
        self._at_home = Label(tone="muted")
        self._small_print = Label(tone="muted", scale=0.92, wrap=True)
        self._bought = Button("I bought these", lambda: editor.mark_bought(self.basket.buyable))
        self._pages = Button("Open the pages", self._open_pages, kind="link")
        self._open = Button("", lambda: self._visit(cart_of(self.basket).links), kind="primary")
        top = column(row((self._roaster, 1), self._empty), self._warning, margins=(16, 6, 10, 6))
        foot = column(
            row(self._shipping, STRETCH, self._total, self._at_home),
            self._shipping.refusal,
            row((self._small_print, 1), self._pages, self._bought, self._open),
            margins=(16, 10, 14, 12),
        )
        super().__init__(panel(top), panel(self._lines), panel(foot))

    def show_basket(self, basket: Basket) -> None:
        self.basket = basket
        self._roaster.setText(basket.roaster)
        self._show_unread()
        self._show_lines()
        self._shipping.show_basket(basket)
        cart = cart_of(basket)
        self._small_print.setText(" ".join(filter(None, [self._show_total(), _advice(cart)])))
        pages = "Open its page" if len(cart.pages) == 1 else f"Open {len(cart.pages)} pages"
        self._open.relabel(pages if cart.pages and not cart.url else "Open the shop's cart", "cart")
        self._pages.setVisible(cart.may_stay_empty)
        for button in (self._open, self._bought):
            button.setEnabled(bool(basket.buyable))
        for button in (self._empty, self._check, self._pages, self._bought, self._open):
            button.setAccessibleDescription(f"{self._roaster.text()}, {self._total.text()}")

    def _show_unread(self) -> None:
        last_read = self.basket.last_read
        now = self._context.clock()
        if last_read and is_stale(last_read, now):
            text = f"Last read {age(last_read, now)}, so prices and stock may have changed."
            self._unread.say(text, "warning")
        else:
            self._unread.say("")
        is_checking = not self._context.host.checking.isdisjoint(self.basket.source_ids)
        self._check.relabel("Checking…" if is_checking else "Check now")
        self._warning.setVisible(bool(self._unread.text()))

    def _show_lines(self) -> None:
        lines = self.basket.lines
        old = self.rows
        self.rows = {
            line.id: old.get(line.id) or LineRow(self._context, self._editor, line)
            for line in lines
        }
        for gone in [key for key in old if key not in self.rows]:
            discard(old[gone], self._lines)
        taken = {line.variant_id for line in lines}
        for place, line in enumerate(lines):
            self._lines.insertWidget(place, self.rows[line.id])
            self.rows[line.id].show_line(line, taken)

    def _show_total(self) -> str:
        """Returns what must be said of it."""
        basket = self.basket
        shopper = self._context.shopper
        at_home = shopper.approximately(basket.total)
        self._total.setText(f"Total {' + '.join(map(money, basket.totals)) or '–'}")
        self._at_home.setText(approximate(at_home))
        self._at_home.setVisible(bool(at_home))
        said = []
        if at_home and shopper.rates:
            said.append(f"≈ {rates_note(shopper.rates)}.")
        if basket.unpriced:
            said.append(f"The total lacks {counted(basket.unpriced, 'bag')} with no price.")
        return " ".join(said)

    def _open_pages(self) -> None:
        self._visit(pages_of(self.basket.buyable))

    def _visit(self, links: Iterable[str]) -> None:
        for link in links:
            self._context.open_link(link)


def discard(part: QWidget, layout: QLayout) -> None:
    """The keyboard goes on to what follows it, and not back to the window's start."""
    for _ in part.findChildren(QWidget):
        if part.isAncestorOf(part.window().focusWidget() or part.window()):
            part.focusNextChild()
    layout.removeWidget(part)
    part.hide()
    part.deleteLater()


def _advice(cart: Cart) -> str | None:
    if cart.url and cart.pages:
        return (
            f"Not all fit in the shop's link, so {counted(len(cart.pages), 'page')} will open too."
        )
    if cart.may_stay_empty:
        return "Older shops ignore this link; if the cart stays empty, open the pages."
    return "This shop has no link that fills its cart." if cart.pages else None


class _FreeShipping(QWidget):
    """The total from which the shop ships for free, as the user enters it, and the way there."""

    def __init__(self, editor: BasketEditor, basket: Basket) -> None:
        super().__init__()
        self._editor = editor
        self._basket = basket
        self.field = TextField("Free shipping from", "Not set", width=116)
        self.field.committed.connect(self._save)
        self.refusal = Note()
        self._way = Label(scale=0.92)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName("The way to free shipping")
        way = column(STRETCH, self._way, self._progress, STRETCH, gap=3)
        self.setLayout(row(Label("Free shipping from", tone="muted"), self.field, way, gap=10))

    def show_basket(self, basket: Basket) -> None:
        self._basket = basket
        goal = basket.free_shipping
        way = basket.to_free_shipping
        if not (self.field.isModified() or self.refusal.text()):
            self.field.show_value(_as_typed(goal) if goal else "")
        if goal and way:
            self._way.setText(f"{money(way)} to go" if way.amount else "Shipping is free")
            self._progress.setValue(int(100 - 100 * way.amount / goal.amount))
        else:
            self._way.setText("Not in the basket's currency" if goal else "")
        set_variant(self._way, "tone", "good" if way and not way.amount else "")
        self._progress.setVisible(way is not None)

    def _save(self) -> None:
        basket = self._basket
        typed = self.field.value()
        currencies = (line.offer.price.currency for line in basket.lines if line.offer.price)
        currency = next(currencies, None)
        try:
            goal = typed_money(typed, currency) if typed else None
        except BadInput as error:
            self.refusal.fail(str(error))  # The text stays, to be mended.
            return
        self.refusal.say("")
        self._editor.change(lambda engine: engine.baskets.set_free_shipping(basket.source_id, goal))


def _as_typed(price: Money) -> str:
    """Not in the locale's way, whose "kr" or "zł" could not be read back after an edit."""
    return f"{str(price.amount).removesuffix('.00')} {price.currency or ''}".strip()
