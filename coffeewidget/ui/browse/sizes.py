"""Each size in the chosen grind: its prices and stock, its star, and the ways to buy it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.money import Money
from coffeewidget.core.products import LOYALTY_SCHEMES, StockStatus, Variant, unit_price
from coffeewidget.core.shopper import ANYONE
from coffeewidget.core.text import counted, shorten
from coffeewidget.core.timing.freshness import is_stale
from coffeewidget.ui.browse.grinds import ShownSize, size_name
from coffeewidget.ui.browse.section import Section
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.entries import Entries, Entry
from coffeewidget.ui.forms.inputs import Choice
from coffeewidget.ui.forms.layouts import STRETCH, Card, column, heading, row
from coffeewidget.ui.look import formats
from coffeewidget.ui.look.controls import (
    Button,
    ElidedLabel,
    GlyphLabel,
    IconButton,
    Label,
    set_variant,
)
from coffeewidget.ui.look.formats import dotted, money

FIRST_PAGE = 6
PAGE = 24
_STOCK_MARKS = {
    StockStatus.IN_STOCK: ("done", "good"),
    StockStatus.PREORDER: ("clock", "warning"),
    StockStatus.SOLD_OUT: ("close", "muted"),
    StockStatus.UNKNOWN: ("info", "muted"),
}


class SizesSection(Section):
    grind_chosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._limit = FIRST_PAGE
        self.shopper = ANYONE
        self.in_basket: dict[int, int] = {}
        self._grind = Choice("Grind", width=210)
        self._grind.committed.connect(lambda: self.grind_chosen.emit(self._grind.value()))
        self._grind_title = Label("Grind", tone="muted")
        self.entries = Entries(partial(SizeRow, self), leading_line=False)
        self._more = Button("", self._show_more, kind="link")
        self._rates = Label(tone="muted", scale=0.92, wrap=True)
        top = row(heading("Sizes"), STRETCH, self._grind_title, self._grind)
        self.setLayout(column(top, Card(self.entries), self._rates, self._more, gap=6))

    def reset(self) -> None:
        self._limit = FIRST_PAGE

    def fill(self) -> bool:
        shopper = self.context.shopper
        self.shopper = shopper
        self.in_basket = self.context.queries.basket_quantities()
        sizes = self.sizes.shown
        if len(sizes) > FIRST_PAGE:  # Mine must not be among those that are folded away.
            sizes = sorted(sizes, key=lambda size: not shopper.bag.fits(size.known.variant))
        self._grind.offer((grind, grind) for grind in self.sizes.grinds)
        self._grind.show_value(self.sizes.grind)
        for part in (self._grind_title, self._grind):
            part.setVisible(bool(self.sizes.grinds))
        # By place and not by id, so that the next product reuses the rows.
        self.entries.show_values(dict(enumerate(sizes[: self._limit])))
        converted = any(shopper.approximately(size.known.variant.price) for size in sizes)
        self._rates.setText(f"≈ {formats.rates_note(shopper.rates)}" if shopper.rates else "")
        self._rates.setVisible(converted)
        left = len(sizes) - self._limit
        self._more.setVisible(left > 0)
        self._more.relabel(f"Show {counted(min(left, PAGE), 'more size')}", "down")
        return bool(sizes)

    def _show_more(self) -> None:
        self._limit += PAGE
        self.fill()


class SizeRow(Entry[ShownSize]):
    _size: ShownSize

    def __init__(self, section: SizesSection) -> None:
        super().__init__()
        self._section = section
        self._context = section.context
        self.name = ElidedLabel()
        self._mine = Label("My bag", tone="accent", scale=0.92, strong=True)
        self.offers = Label(tone="accent", scale=0.92, wrap=True)
        self._mark = GlyphLabel("done", size=13)
        self.stock = ElidedLabel(scale=0.92)
        self.price = Label(strong=True)
        self.unit_price = Label(tone="muted", scale=0.92)
        self._home_price = Label(tone="muted")
        self._home_unit_price = Label(tone="muted", scale=0.92)
        for label in (self.price, self.unit_price, self._home_price, self._home_unit_price):
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
        self._star = IconButton("star", "")
        self._basket = IconButton("cart", "")
        self._page = IconButton("external", "")
        self._checkout = IconButton("send", "")
        self._star.clicked.connect(self._toggle_star)
        self._basket.clicked.connect(self._put_in_basket)
        self._page.clicked.connect(self._open_page)
        self._checkout.clicked.connect(self._check_out)
        title = row(self.name, self._mine, STRETCH)
        words = column(title, row(self._mark, (self.stock, 1), gap=5), self.offers, gap=1)
        own = column(STRETCH, self.price, self.unit_price, STRETCH, gap=1)
        home = column(STRETCH, self._home_price, self._home_unit_price, STRETCH, gap=1)
        buttons = row(self._star, self._basket, self._page, self._checkout, gap=0)
        self.setLayout(row((words, 1), own, home, buttons, gap=10, margins=(16, 8, 8, 8)))

    def show_value(self, value: ShownSize) -> None:
        self._size = value
        variant = value.known.variant
        bag = self._section.shopper.bag
        self.name.setText(dotted(value.name, value.other_grind))
        self._mine.setVisible(not bag.is_any and bag.fits(variant))
        self._show_stock()
        self._show_prices()
        self._show_buttons()

    def _show_stock(self) -> None:
        card = self._section.detail.card
        status = self._size.known.availability
        glyph, tone = _STOCK_MARKS[status]
        text = formats.stock_text(status)
        now = self._context.clock()
        if card.last_read and is_stale(card.last_read, now) and not card.removed:
            glyph = "clock"
            tone = "muted"
            text = f"Was {text.lower()}" if status is not StockStatus.UNKNOWN else text
        elif status is StockStatus.SOLD_OUT and self._size.in_stock_otherwise:
            text = "Sold out in this grind"
        self._mark.show_glyph(glyph, tone)
        set_variant(self.stock, "tone", tone)
        self.stock.setText(text)

    def _show_prices(self) -> None:
        shopper = self._section.shopper
        variant = self._size.known.variant
        payable = shopper.price_of(variant)
        at_home = shopper.approximately(payable)
        each_at_home = shopper.approximately(unit_price(payable, variant.weight_g, shopper.unit))
        self.price.setText(money(payable) if payable else "No price")
        self.unit_price.setText(formats.unit_price_text(payable, variant.weight_g, shopper.unit))
        self._home_price.setText(formats.approximate(at_home))
        self._home_unit_price.setText(
            f"≈\u00a0{formats.per_unit(each_at_home, shopper.unit)}" if each_at_home else ""
        )
        for label in (self._home_price, self._home_unit_price):
            label.setVisible(at_home is not None)
        held = self._section.in_basket.get(self._size.known.id)
        in_basket = f"{held} in your basket" if held else ""
        self.offers.setText(dotted(in_basket, other_prices(variant, payable)))
        self.offers.setVisible(bool(self.offers.text()))

    def _show_buttons(self) -> None:
        known = self._size.known
        name = shorten(self._size.name, 60)
        if self._own_star:
            self._star.relabel("star_filled", f"Unstar {name}")
        else:
            self._star.relabel("star", f"Star {name}")
        self._basket.relabel("cart", f"Add {name} to the basket")
        self._basket.setEnabled(known.payable and not self._section.detail.card.removed)
        self._page.relabel("external", f"Open {name} in the shop")
        self._checkout.relabel("send", f"Go to checkout with {name}")
        self._checkout.setVisible(bool(known.variant.checkout_url))
        self._checkout.setEnabled(known.availability.buyable)

    @property
    def _own_star(self) -> Star | None:
        stars = self._section.detail.stars
        return next((star for star in stars if star.variant_id == self._size.known.id), None)

    def _toggle_star(self) -> None:
        product_id = self._section.detail.card.id
        variant_id = self._size.known.id
        if star := self._own_star:
            self._section.remove_star(star, self._full_name())
        else:
            self._section.change(lambda engine: engine.products.star(product_id, variant_id))

    def _put_in_basket(self) -> None:
        section = self._section
        bag = replace(section.content(), variant_id=self._size.known.id, size=self._full_name())
        section.card_actions.add_to_basket(bag)

    def _full_name(self) -> str:
        return size_name(self._size.known, self._section.shopper.unit)

    def _open_page(self) -> None:
        self._context.open_link(self._size.known.variant.url or self._section.detail.item.url)

    def _check_out(self) -> None:
        self._context.open_link(self._size.known.variant.checkout_url or "")


def other_prices(variant: Variant, payable: Money | None) -> str:
    """All prices but the one that this user pays."""
    parts = []
    if member := variant.loyalty_price:
        scheme = LOYALTY_SCHEMES.get(variant.loyalty_scheme or "", "membership")
        if payable != member:
            parts.append(f"{money(member)} with {scheme}")
        elif variant.price:
            parts.append(f"{money(variant.price)} without {scheme}")
    if variant.was_price:
        parts.append(f"Was {money(variant.was_price)}")
    return dotted(*parts, shorten(variant.multibuy or "", 80))
