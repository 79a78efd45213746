"""Settings > Alerts."""

from functools import partial

from coffeewidget.core.cards import ProductCard
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.text import counted, shorten
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import SettingRow
from coffeewidget.ui.forms.entries import Entries, Entry
from coffeewidget.ui.forms.inputs import PercentField, TimeField
from coffeewidget.ui.forms.layouts import Card, column, heading, row
from coffeewidget.ui.look.controls import Button, ElidedLabel, Label, Switch
from coffeewidget.ui.settings.channels import ChannelsCard
from coffeewidget.ui.settings.page import FormPage
from coffeewidget.ui.settings.rules import RulesCard

MUTED_PAGE = 10


class AlertsPage(FormPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        bindings = self.bindings
        self.rules = RulesCard(context)
        self.channels = ChannelsCard(context)
        self.muted = MutedCard(context)
        start = TimeField("Quiet from")
        end = TimeField("Quiet until")
        switch = Switch("Quiet hours")
        quiet = SettingRow(
            "Quiet hours",
            "Checks go on. What is still true arrives afterwards, as one digest.",
            start,
            Label("to"),
            end,
            switch,
        )
        bindings.bind("quiet_from", start, quiet.note)
        bindings.bind("quiet_until", end, quiet.note)
        bindings.bind("quiet_hours", switch, quiet.note)
        self.toast = SettingRow(
            "Test notification", "", Button("Show a test", self._test_toast, icon="bell")
        )
        timing = Card(
            quiet,
            bindings.row(
                "stars_break_through",
                Switch("Stars break through"),
                "Starred coffees alert in quiet hours too.",
            ),
            bindings.row("sound", Switch("Play a sound")),
            self.toast,
        )
        drops = Card(
            bindings.row(
                "min_drop_percent",
                PercentField("Least price drop"),
                "Smaller drops are recorded without an alert. A rule can have its own.",
            )
        )
        self.arrange(
            "Alerts",
            heading("What alerts"),
            self.rules,
            drops,
            heading("On your phone"),
            self.channels,
            heading("When and how"),
            timing,
            heading("Muted"),
            self.muted,
        )

    def refresh(self) -> None:
        super().refresh()
        for card in (self.rules, self.channels, self.muted):
            card.refresh()

    def _test_toast(self) -> None:
        self.context.host.test_toast()
        self.toast.note.say(
            "Sent. If none appeared, allow coffeewidget in the system's notification settings, "
            "and switch off Do not disturb."
        )


class MutedCard(Card):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._limit = MUTED_PAGE
        self._more = Button("Show more", self._show_more)
        self._top = SettingRow("", "Mute one from its alert, or in the browse window.", self._more)
        self.entries = Entries(partial(_MutedRow, context))
        super().__init__(self._top)
        self.add(self.entries, line=False)

    def refresh(self) -> None:
        queries = self._context.queries
        ids = queries.search(ProductQuery(muted=True))
        self._top.title.setText(counted(len(ids), "muted coffee") if ids else "No coffee is muted")
        self._more.setVisible(len(ids) > self._limit)
        self.entries.show_values({card.id: card for card in queries.cards(ids[: self._limit])})

    def _show_more(self) -> None:
        self._limit += 3 * MUTED_PAGE
        self.refresh()


class _MutedRow(Entry[ProductCard]):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._host = context.host
        self._title = ElidedLabel()
        self._roaster = ElidedLabel(tone="muted", scale=0.92)
        self._button = Button("Unmute", self._unmute, icon="bell")
        words = column(self._title, self._roaster, gap=1)
        self.setLayout(row((words, 1), self._button, margins=(16, 9, 14, 9)))

    def show_value(self, value: ProductCard) -> None:
        self._id = value.id
        self._title.setText(value.title)
        self._roaster.setText(value.roaster)
        self._button.setAccessibleName(f"Unmute {shorten(value.title, 60)}")

    def _unmute(self) -> None:
        product_id = self._id
        self._host.submit(lambda engine: engine.products.mute(product_id, muted=False))
