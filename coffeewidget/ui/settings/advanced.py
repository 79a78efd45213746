"""Settings > Advanced: what few people need."""

from coffeewidget.core.products import LOYALTY_SCHEMES
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import Chips, NumberField, TextField
from coffeewidget.ui.forms.layouts import Card, heading
from coffeewidget.ui.look.formats import size_text
from coffeewidget.ui.settings.firecrawl import FirecrawlCard
from coffeewidget.ui.settings.page import CONTROL_WIDTH, SCHEDULE_HELP, FormPage


class AdvancedPage(FormPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        bindings = self.bindings
        checks = Card(
            bindings.row("schedule", TextField("Check every", width=CONTROL_WIDTH), SCHEDULE_HELP),
            bindings.row(
                "full_schedule",
                TextField("Full check every", width=CONTROL_WIDTH),
                "A full check reads everything again.",
            ),
            bindings.row(
                "contact",
                TextField("Contact for shops", "E-mail or web address", width=CONTROL_WIDTH),
                "Optional. Sent in the User-Agent, so that a shop can reach you.",
            ),
        )
        self.storage = bindings.row("storage_mb", NumberField("Storage limit", 5, 1_000_000, " MB"))
        history = Card(
            bindings.row(
                "history_days",
                NumberField("Keep history for", 1, 36_500, " days"),
                "Older prices and events are deleted. Stars, rules and lowest prices always stay.",
            ),
            self.storage,
        )
        cards = Card(
            bindings.row(
                "loyalty_schemes",
                Chips("Loyalty schemes", LOYALTY_SCHEMES.items()),
                "Choose those that you belong to, and alerts use the price that you would pay.",
            )
        )
        self.firecrawl = FirecrawlCard(context, bindings)
        self.arrange(
            "Advanced",
            heading("Checks"),
            checks,
            heading("History"),
            history,
            heading("Supermarket cards"),
            cards,
            heading("Firecrawl"),
            self.firecrawl,
        )

    def refresh(self) -> None:
        super().refresh()
        self.firecrawl.refresh()

    def refresh_from_system(self) -> None:
        folder = self.context.folder
        self.context.host.submit(
            lambda _: folder.size(), done=self._show_size, owner=self, writes=False
        )

    def _show_size(self, size: int) -> None:
        self.storage.explain(
            f"{size_text(size)} used. "
            "Near the limit you are warned for a week, and then the oldest history goes."
        )
