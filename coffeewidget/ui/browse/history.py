"""One size's price and stock over time: a chart, a sentence and a list."""

from coffeewidget.core.timing.freshness import is_stale
from coffeewidget.ui.browse.chart import Chart
from coffeewidget.ui.browse.grinds import ShownSize
from coffeewidget.ui.browse.periods import periods_of, summary_of
from coffeewidget.ui.browse.section import Section
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import Choice
from coffeewidget.ui.forms.layouts import Card, Expander, column, heading, panel, row
from coffeewidget.ui.forms.rows import ListRow, RowList
from coffeewidget.ui.look.controls import Label
from coffeewidget.ui.look.formats import date_time_text

MOST_LISTED = 500


class HistorySection(Section):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chosen = ""  # the size's name, which holds in any grind
        self._size = Choice("Size in the chart", width=130)
        self.chart = Chart()
        self._size.committed.connect(self._choose)
        self.summary = Label(wrap=True)
        self.changes = RowList("Changes of price and stock", marks_current=False)
        self.changes.setFixedHeight(180)
        self._expander = Expander("Show as a list", lambda: self.changes)
        inside = column(
            row((self.summary, 1), self._size), self.chart, self._expander, margins=(16, 12, 14, 8)
        )
        self.setLayout(column(heading("History"), Card(panel(inside))))

    def reset(self) -> None:
        self._chosen = ""
        self._expander.set_open(False)

    def fill(self) -> bool:
        detail = self.detail
        sizes = [size for size in self.sizes.shown if detail.history.get(size.known.id)]
        if not sizes:
            return False
        self._size.offer((size.known.id, size.name) for size in sizes)
        self._size.setVisible(len(sizes) > 1)
        chosen = next((size for size in sizes if size.name == self._chosen), None)
        self._size.show_value((chosen or self._most_telling(sizes)).known.id)
        now = self.context.clock()
        gaps = list(detail.gaps)
        if (last_read := detail.card.last_read) and is_stale(last_read, now):
            gaps.append((last_read, now))
        periods = periods_of(detail.history[self._size.value()], now, gaps)
        targets = {star.variant_id: star.target for star in detail.stars}
        self.chart.show_periods(periods, targets.get(self._size.value(), targets.get(None)))
        self.summary.setText(summary_of(periods))
        self.chart.setAccessibleDescription(self.summary.text())
        latest = periods[::-1][:MOST_LISTED]
        self.changes.show_rows(
            [
                ListRow(n, p.state, glyph="clock", aside=date_time_text(p.start))
                for n, p in enumerate(latest)
            ]
        )
        return True

    def _most_telling(self, sizes: list[ShownSize]) -> ShownSize:
        """In my bag, with the most changes; among equals, the one on the card."""
        bag = self.context.shopper.bag

        def rank(size: ShownSize) -> tuple[bool, int, bool]:
            known = size.known
            on_card = known.id == self.detail.card.variant_id
            return bag.fits(known.variant), len(self.detail.history[known.id]), on_card

        return max(sizes, key=rank)

    def _choose(self) -> None:
        chosen = (size for size in self.sizes.shown if size.known.id == self._size.value())
        self._chosen = next(chosen).name
        self.fill()
