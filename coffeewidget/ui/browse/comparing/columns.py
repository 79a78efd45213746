"""What is compared, in words: the table's columns, which are the side-by-side's rows too."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import datetime

from coffeewidget.core.cards import ProductCard
from coffeewidget.core.money import Money
from coffeewidget.core.products import StockStatus, unit_price
from coffeewidget.core.search import Order
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.text import shorten
from coffeewidget.core.timing.freshness import is_stale
from coffeewidget.ui.browse.profile import profile_text
from coffeewidget.ui.cards.content import CardContent, product_content
from coffeewidget.ui.context import Context
from coffeewidget.ui.look import formats

_LONGEST = 200
_STOCK_TONES = {StockStatus.IN_STOCK: "good", StockStatus.PREORDER: "warning"}


@dataclass(frozen=True, slots=True)
class Compared:
    """A coffee, with all that its cells are made from."""

    card: ProductCard
    shopper: Shopper
    now: datetime
    reason: str
    in_basket: int

    @property
    def content(self) -> CardContent:
        """For `CardActions`."""
        return product_content(self.card, self.shopper, self.now, in_basket=self.in_basket)

    @property
    def is_gone(self) -> bool:
        return self.card.removed or self.card.availability is StockStatus.SOLD_OUT

    @property
    def low(self) -> str:
        return self.card.low.text(self.now) if self.card.low else ""

    @property
    def unit_price(self) -> Money | None:
        return unit_price(self.card.price, self.card.weight_g, self.shopper.unit)


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    under: str = ""  # a second, smaller line
    _: KW_ONLY
    tone: str = "text"
    under_tone: str = "muted"
    hint: str = ""  # what only the tooltip has room for

    @property
    def lines(self) -> list[str]:
        return [line for line in (self.text, self.under, self.hint) if line]


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    order: Order
    cell: Callable[[Compared], Cell]
    sample: str  # which must fit in it
    _: KW_ONLY
    grows: int = 1  # its share of the spare width
    strong: bool = False
    figure: bool = False  # aligned to the right


def compared(context: Context, ids: Sequence[int], *, reasons: bool) -> dict[int, Compared]:
    """In the order given, without those that are gone."""
    queries = context.queries
    shopper = context.shopper
    now = context.clock()
    why = queries.reasons(ids, shopper, as_listed=True) if reasons else {}
    held = queries.basket_quantities()
    return {
        card.id: Compared(
            card, shopper, now, why.get(card.id, ""), held.get(card.variant_id or 0, 0)
        )
        for card in queries.cards(ids, shopper)
    }


def _name(coffee: Compared) -> Cell:
    under = formats.dotted(coffee.low, shorten(coffee.reason, _LONGEST))
    muted = "Muted" if coffee.card.muted else ""
    title = shorten(coffee.card.title, _LONGEST)
    return Cell(title, muted or under, under_tone="muted" if muted else "accent")


def _roaster(coffee: Compared) -> Cell:
    return Cell(shorten(coffee.card.roaster, _LONGEST))


def _trait(field: str) -> Callable[[Compared], Cell]:
    return lambda coffee: Cell(profile_text(coffee.card.profile, field))


def _altitude(coffee: Compared) -> Cell:
    lowest, highest = coffee.card.profile.altitude_m or (0, 0)
    if not lowest:
        return Cell("")
    up_to = f"to {formats.number(highest)}" if highest != lowest else ""
    return Cell(f"{formats.number(lowest)} m", up_to)


def _bag(coffee: Compared) -> Cell:
    card = coffee.card
    grams = card.weight_g
    size = formats.weight(grams, coffee.shopper.unit) if grams else ""
    grind = formats.label_of(card.grind) if card.grind else ""
    named = shorten(card.variant_title, _LONGEST)
    if not card.fits_bag:
        return Cell(size or grind, "Not my bag", under_tone="warning", hint=named)
    return Cell(size, grind, hint=named) if size else Cell(grind or named)


def _price(coffee: Compared) -> Cell:
    return _money(coffee.card.price, coffee.shopper)


def _unit_price(coffee: Compared) -> Cell:
    return _money(coffee.unit_price, coffee.shopper)


def _money(price: Money | None, shopper: Shopper) -> Cell:
    if price is None:
        return Cell("")
    own = formats.money(price)
    if shopper.rates and (at_home := shopper.approximately(price)):
        return Cell(own, formats.approximate(at_home), hint=formats.rates_note(shopper.rates))
    lacks_rate = shopper.home_currency and not shopper.at_home(price)
    return Cell(own, "No rate" if lacks_rate else "")


def _stock(coffee: Compared) -> Cell:
    card = coffee.card
    stock = "Removed" if card.removed else formats.stock_text(card.availability)
    if card.last_read and is_stale(card.last_read, coffee.now) and not card.removed:
        age = f"{formats.span((coffee.now - card.last_read).total_seconds())} ago"
        return Cell(stock, age, tone="muted", under_tone="warning", hint=f"Last read {age}")
    return Cell(stock, tone=_STOCK_TONES.get(card.availability, "muted"))


COLUMNS = (
    Column("Coffee", Order.NAME, _name, "Finca El Paraiso 92", grows=5, strong=True),
    Column("Roaster", Order.ROASTER, _roaster, "Roasters", grows=2),
    Column("Origin", Order.ORIGIN, _trait("countries"), "Guatemala"),
    Column("Process", Order.PROCESS, _trait("process"), "Anaerobic"),
    Column("Variety", Order.VARIETY, _trait("varieties"), "Pacamara,"),
    Column("Roast", Order.ROAST, _trait("roast"), "Medium", grows=0),
    Column("Altitude", Order.ALTITUDE, _altitude, "1,800 m", grows=0, figure=True),
    Column("Notes", Order.NOTES, _trait("notes"), "Blackcurrant,", grows=5),
    Column("Bag", Order.SIZE, _bag, "Whole bean", grows=0),
    Column("Price", Order.PRICE, _price, "CA$108.00", grows=0, strong=True, figure=True),
    Column("Per {unit}", Order.UNIT_PRICE, _unit_price, "108.00 NOK", grows=0, figure=True),
    Column("Stock", Order.STOCK, _stock, "5 days ago", grows=0),
)
# What a narrow window leaves out, first to last.
SPARE = (Order.ALTITUDE, Order.ROAST, Order.VARIETY, Order.NOTES, Order.PROCESS)


def title_of(column: Column, unit: str) -> str:
    return column.title.format(unit=formats.UNIT_NAMES[unit])


def widths(room: int, needed: Mapping[Order, int], sorted_by: Order) -> dict[Order, int]:
    """Of the columns that there is room for. The one that is sorted by always has."""
    least = dict(needed)
    for order in SPARE:
        if sum(least.values()) > room and order is not sorted_by:
            del least[order]
    spare = max(0, room - sum(least.values()))
    shown = [column for column in COLUMNS if column.order in least]
    shares = sum(column.grows for column in shown)
    return {one.order: least[one.order] + spare * one.grows // shares for one in shown}
