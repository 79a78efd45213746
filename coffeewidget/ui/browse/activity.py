"""The product's recent events, with why each one alerted or was quiet, and what is over."""

from functools import partial

from coffeewidget.core.alerts.notices import HEADLINES, offer_line
from coffeewidget.core.clock import Clock
from coffeewidget.core.events import Delivery
from coffeewidget.core.standing import Standing
from coffeewidget.core.text import shorten
from coffeewidget.ui.browse.section import Section
from coffeewidget.ui.cards.standings import standings
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import SettingRow
from coffeewidget.ui.forms.entries import Entries, Entry
from coffeewidget.ui.forms.layouts import Card, column, heading, row
from coffeewidget.ui.look.controls import ElidedLabel, GlyphLabel, Label
from coffeewidget.ui.look.formats import age, date_text, dotted, money

MOST = 8
_OUTCOMES = {
    None: "Quiet",
    Delivery.PENDING: "Alert waiting",
    Delivery.DELIVERED: "Alerted",
    Delivery.DROPPED: "Not announced, as it no longer held by its turn",
}


class ActivitySection(Section):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._none = SettingRow("No change yet")
        self.entries = Entries(partial(EventRow, context.clock), leading_line=False)
        card = Card(self._none)
        card.add(self.entries, line=False)
        self.setLayout(column(heading("Recent events"), card))

    def fill(self) -> bool:
        card = self.detail.card
        events = self.context.queries.events(MOST, product_id=card.id)
        self.entries.show_values(dict(enumerate(standings(self.context, events))))
        self._none.explain(
            f"First seen on {date_text(card.first_seen)}. Restocks and price changes appear here."
        )
        self._none.setVisible(not events)
        return True


class EventRow(Entry[Standing]):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self._mark = GlyphLabel("bell")
        self.what = ElidedLabel()
        self.why = Label(tone="muted", scale=0.92, wrap=True)
        self._lapse = Label(tone="warning", scale=0.92, wrap=True)
        self._when = Label(tone="muted", scale=0.92)
        words = column(row((self.what, 1), self._when), self._lapse, self.why, gap=1)
        self.setLayout(row(self._mark, (words, 1), gap=12, margins=(16, 8, 16, 8)))

    def show_value(self, value: Standing) -> None:
        event = value.told
        rang = event.verdict.alert and event.delivery is not Delivery.DROPPED
        self._mark.show_glyph("bell" if rang else "bell_off", "accent" if rang else "muted")
        parts = [HEADLINES[event.kind], offer_line(event, money), event.detail]
        self.what.setText(dotted(*parts))
        self._lapse.setText(value.lapse or "")
        self._lapse.setVisible(value.lapse is not None)
        self.why.setText(f"{_OUTCOMES[event.delivery]}. {shorten(value.reason, 400)}.")
        self._when.setText(age(event.at, self._clock()))
