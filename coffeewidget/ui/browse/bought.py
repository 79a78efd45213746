"""What the user has bought."""

from collections.abc import Sequence

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.purchases import Purchase, same_producer
from coffeewidget.core.taste.producers import producers_of
from coffeewidget.core.text import counted, shorten
from coffeewidget.ui.browse.purchase_editor import PurchaseEditor, Removed, bag_bought
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Scroller, column, panel, row
from coffeewidget.ui.forms.rows import ListRow, RowList
from coffeewidget.ui.look.controls import Button, EmptyState, Label
from coffeewidget.ui.look.formats import date_text, dotted, label_of

_MARKS = {True: ("thumb_up", "good"), False: ("thumb_down", "bad"), None: ("bag", "muted")}
_THUMBS = {True: "Liked", False: "Not for me", None: ""}


class BoughtView(QWidget):
    """A view of Browse. It follows the store by itself."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._purchases: dict[int, Purchase] = {}
        self._count = Label(tone="muted", scale=0.92)
        self.list = RowList("Purchases")
        self._title = Label(scale=1.4, strong=True, wrap=True)
        self._bag = Label(tone="muted", wrap=True)
        self._profile = Label(wrap=True)
        self._promise = Label(tone="muted", scale=0.92, wrap=True)
        self._show = Button("Show this coffee", self._show_product)
        self._open = Button("Open its page", self._open_page, icon="external")
        self.editor = PurchaseEditor(context, lines=6)
        self._removed = Removed(context)
        self._empty = EmptyState()
        self._empty.explain(
            "bag",
            "Nothing bought yet",
            "Choose a coffee and press “Bought it”, to keep a thumb and a note of your own.",
            "Show the coffees",
            lambda: context.wanted.view.emit("cards"),
        )
        self._lay_out()
        self.list.moved.connect(self._show_current)
        self.editor.removed.connect(self._on_removed)
        self._removed.restored.connect(self._on_restored)
        context.host.changed.connect(self._on_changed)
        context.host.settings_changed.connect(self.refresh)

    def refresh(self) -> None:
        place = max(self.list.currentIndex().row(), 0)
        purchases = self._context.queries.purchases()
        self._purchases = {purchase.id: purchase for purchase in purchases}
        self.list.show_rows([_row(purchase) for purchase in purchases])
        if purchases and self.list.current_key() is None:
            self.list.select(purchases[min(place, len(purchases) - 1)].id)
        self._count.setText(counted(len(purchases), "purchase"))
        self._show_current()
        self._body.setVisible(bool(purchases))
        self._empty.setVisible(not purchases)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        super().showEvent(event)

    def _lay_out(self) -> None:
        self._count.setContentsMargins(8, 0, 0, 0)
        side = panel(column(self._count, (self.list, 1), gap=4, margins=(12, 12, 0, 0)))
        side.setMinimumWidth(280)
        side.setMaximumWidth(460)
        about = column(self._title, self._bag, self._profile, gap=3)
        links = row(self._show, self._open, STRETCH)
        parts = (about, self.editor, self._promise, links, STRETCH)
        details = Scroller(column(*parts, gap=12, margins=(20, 16, 20, 16)))
        self._body = panel(row((side, 2), (details, 3), gap=0))
        self.setLayout(column((self._body, 1), (self._empty, 1), self._removed, gap=0))

    def _current(self) -> Purchase | None:
        return self._purchases.get(self.list.current_key())

    def _show_current(self) -> None:
        purchase = self._current()
        self.editor.show_purchase(purchase)
        if purchase is None:
            return
        bag = bag_bought(purchase, self._context.settings.unit)
        self._title.setText(shorten(purchase.title, 200))
        self._bag.setText(dotted(shorten(purchase.roaster, 80), date_text(purchase.at), bag))
        promise = _promise(purchase, list(self._purchases.values()))
        for label, text in ((self._profile, _profile(purchase)), (self._promise, promise)):
            label.setText(shorten(text, 400))
            label.setVisible(bool(text))
        self._show.setVisible(purchase.product_id is not None)
        self._open.setVisible(bool(purchase.url))

    def _on_changed(self, products: bool) -> None:
        if products and self.isVisible():
            self.refresh()

    def _on_removed(self, purchase: Purchase) -> None:
        self.refresh()
        self._removed.offer(purchase)

    def _on_restored(self, purchase_id: int) -> None:
        self.refresh()
        self.list.select(purchase_id)
        self.list.enter()

    def _show_product(self) -> None:
        if (purchase := self._current()) and purchase.product_id:
            self._context.wanted.product.emit(purchase.product_id)

    def _open_page(self) -> None:
        if purchase := self._current():
            self._context.open_link(purchase.url)


def _row(purchase: Purchase) -> ListRow:
    glyph, tone = _MARKS[purchase.liked]
    detail = dotted(purchase.roaster, _THUMBS[purchase.liked], shorten(purchase.note, 200))
    title = shorten(purchase.title, 200)
    return ListRow(purchase.id, title, detail, glyph=glyph, tone=tone, aside=date_text(purchase.at))


def _profile(purchase: Purchase) -> str:
    profile = purchase.profile
    process = label_of(profile.process) if profile.process else None
    lists = (profile.varieties, profile.notes)
    return dotted(", ".join(profile.countries), process, *map(", ".join, lists))


def _promise(purchase: Purchase, purchases: Sequence[Purchase]) -> str:
    if purchase.liked is False:
        return "Coffees like it sink in “For you”."
    names = [producer.name for producer in producers_of(purchase.profile, purchase.roaster)]
    if not names:
        return "Its producer is not known well enough to tell you when their coffee comes again."
    if not same_producer(purchases, CoffeeItem("", "", "", (), profile=purchase.profile)):
        return "Your latest thumb for its producer is down, so their coffees are not announced."
    return f"You will hear when coffee from {' or '.join(names)} comes again, at any roaster."
