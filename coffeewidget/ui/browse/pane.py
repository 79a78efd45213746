"""Everything about one product, as a column of sections."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from coffeewidget.core.cards import ProductCard
from coffeewidget.ui.browse.activity import ActivitySection
from coffeewidget.ui.browse.description import DescriptionSection
from coffeewidget.ui.browse.grinds import size_choice
from coffeewidget.ui.browse.header import HeaderSection
from coffeewidget.ui.browse.history import HistorySection
from coffeewidget.ui.browse.other_shops import OtherShopsSection
from coffeewidget.ui.browse.profile import ProfileSection
from coffeewidget.ui.browse.reviews import ReviewsSection
from coffeewidget.ui.browse.section import Section
from coffeewidget.ui.browse.sizes import SizesSection
from coffeewidget.ui.browse.stars import StarsSection
from coffeewidget.ui.browse.verdict import VerdictSection
from coffeewidget.ui.cards.actions import CardActions
from coffeewidget.ui.cards.remarks import last_read_text
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Scroller, column
from coffeewidget.ui.look.controls import EmptyState

SECTIONS: tuple[type[Section], ...] = (
    HeaderSection,
    SizesSection,
    StarsSection,
    VerdictSection,
    OtherShopsSection,
    ProfileSection,
    HistorySection,
    DescriptionSection,
    ReviewsSection,
    ActivitySection,
)
_AT_ONCE = 2
_TURN_MS = 1  # With no pause at all, the next turn would come before a waiting click or key.


class DetailPane(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.product_id: int | None = None
        self._grind = ""  # until the user chooses one for this coffee
        self._last_read = ""
        self.card_actions = CardActions(context, self)
        self.sections: dict[type[Section], Section] = {}
        self._column = column()
        self.scroller = Scroller(column(self._column, STRETCH, margins=(16, 16, 20, 20)))
        self.scroller.setAccessibleName("Details")
        self._empty = EmptyState()
        self._empty.explain("cup", "Choose a coffee", "Its sizes, prices and history appear here.")
        self.setLayout(column(self.scroller, self._empty))
        context.host.settings_changed.connect(self.refresh)
        self.refresh()
        QTimer.singleShot(_TURN_MS, self, self._build_sections)

    def show_product(self, product_id: int | None) -> None:
        if product_id != self.product_id:
            self.product_id = product_id
            self._grind = ""
            for section in self.sections.values():
                section.reset()
                section.failure.say("")
            self.scroller.verticalScrollBar().setValue(0)
            self.refresh()

    def refresh(self) -> None:
        self._context.host.take_precedence()
        queries = self._context.queries
        shopper = self._context.shopper
        detail = queries.detail(self.product_id, shopper) if self.product_id else None
        if detail is None:
            self.product_id = None
        else:
            sizes = size_choice(detail.variants, shopper, self._grind)
            for section in self.sections.values():
                section.detail = detail
                section.sizes = sizes
                section.setVisible(section.fill())
        self.scroller.setVisible(detail is not None)
        self._empty.setVisible(detail is None)
        self._last_read = self._last_read_of(detail.card) if detail else ""

    def has_aged(self) -> bool:
        """Whether its "last read" is out of date. A check that finds no change can make it so."""
        cards = self._context.queries.cards([self.product_id]) if self.product_id else []
        return any(self._last_read_of(card) != self._last_read for card in cards)

    def _build_sections(self) -> None:
        """A few in a turn, so that opening the window holds up nothing for long."""
        built = len(self.sections)
        for kind in SECTIONS[built : built + _AT_ONCE]:
            section = kind(self._context)
            section.card_actions = self.card_actions
            if isinstance(section, SizesSection):
                section.grind_chosen.connect(self._show_grind)
            self.sections[kind] = section
            self._column.addWidget(section)
            self._column.addWidget(section.failure)
        self.refresh()
        if len(self.sections) < len(SECTIONS):
            QTimer.singleShot(_TURN_MS, self, self._build_sections)

    def _last_read_of(self, card: ProductCard) -> str:
        return last_read_text(card.last_read, self._context.clock())

    def _show_grind(self, grind: str) -> None:
        self._grind = grind
        self.refresh()
