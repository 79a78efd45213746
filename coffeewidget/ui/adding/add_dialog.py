"""Adds one roaster, after showing what would be followed."""

from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.text import counted
from coffeewidget.core.views import Suggestion
from coffeewidget.engine.commands.sources import Added, Preview
from coffeewidget.ui.adding.suggestions import (
    detail_of,
    looks_like_address,
    matching,
    own_first,
)
from coffeewidget.ui.adding.wording import platform_of
from coffeewidget.ui.bridge.jobs import Job
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import SettingRow
from coffeewidget.ui.forms.countries import own_country
from coffeewidget.ui.forms.inputs import SearchField
from coffeewidget.ui.forms.layouts import STRETCH, Card, Expander, Note, column, panel
from coffeewidget.ui.forms.rows import ListRow, RowList
from coffeewidget.ui.forms.windows import Dialog
from coffeewidget.ui.look.controls import Button, ElidedLabel, EmptyState, Label, Switch
from coffeewidget.ui.look.formats import dotted, label_of, money, stock_text

# Long enough that "shop.co" is seldom contacted on the way to "shop.com".
TYPING_PAUSE_MS = 900
PASTING_PAUSE_MS = 100
MOST_SHOWN = 100


class AddDialog(Dialog):
    added = Signal(int)  # the source's id

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "Add a roaster", width=580, height=600)
        self._context = context
        self._suggested: list[Suggestion] = []
        self._job: Job | None = None
        self._typed = ""
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._look)

        self.address = SearchField(
            "Roaster", "Search, or paste a shop, collection or product address"
        )
        self.address.textChanged.connect(self._on_typed)
        self.suggestions = RowList("Suggested roasters", marks_current=False)
        self.suggestions.chosen.connect(self._on_suggestion)
        self.address.went_down.connect(self.suggestions.enter)
        self.state = EmptyState()
        self.preview = _PreviewPane()
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setAccessibleName("Reading the shop")
        self._stack = QStackedWidget()
        for page in (self.suggestions, self.state, self.preview):
            self._stack.addWidget(page)
        card = Card(panel(column(self._bar, self._stack, gap=0, margins=(4, 4, 4, 4))))

        self._options = {
            "all_products": Switch("Follow all products, not only coffee"),
            "firecrawl": Switch("Use Firecrawl where pages cannot be read"),
        }
        self.add_button = Button("Add roaster", self._add, kind="primary")
        self.add_button.setDefault(True)
        body = column(self.address, (card, 1), Expander("Options", self._option_rows))
        self.arrange(body, STRETCH, self.add_button, Button("Cancel", self.reject))
        self.finished.connect(self._cancel)
        self.address.setFocus()
        self._on_typed("")
        self._show(self.suggestions)
        context.host.submit(
            lambda engine: engine.sources.suggested(), done=self._offer, owner=self, writes=False
        )

    def _offer(self, suggested: list[Suggestion]) -> None:
        self._suggested = own_first(suggested, self._context.settings.country or own_country())
        if not looks_like_address(self._typed):
            self._on_typed(self._typed)

    def _option_rows(self) -> QWidget:
        everything, firecrawl = self._options.values()
        cost = "Needs your key, in Advanced, and spends its credits."
        return Card(
            SettingRow(everything.accessibleName(), "", everything),
            SettingRow(firecrawl.accessibleName(), cost, firecrawl),
        )

    def _on_suggestion(self, url: str) -> None:
        self.address.setText(url)
        self.address.setFocus()

    def _on_typed(self, text: str) -> None:
        self._cancel()
        pasted = len(text) > len(self._typed) + 3
        self._typed = text
        is_address = looks_like_address(text)
        self.add_button.setEnabled(is_address)
        if is_address:
            self._wait("Looking at the shop…")
            self._pause.start(PASTING_PAUSE_MS if pasted else TYPING_PAUSE_MS)
        elif found := matching(self._suggested, text):
            self.suggestions.show_rows(
                [ListRow(s.url, s.name, detail_of(s), glyph="cup") for s in found]
            )
            self._show(self.suggestions)
        else:
            self.suggestions.show_rows([])
            advice = "Copy it from your browser's address bar. Most shops work."
            self.state.explain("search", "Paste the shop's address", advice)
            self._show(self.state)

    def _look(self) -> None:
        address = self.address.value()
        self._wait("Looking at the shop…")
        self._job = self._context.host.submit(
            lambda engine: engine.sources.preview(address),
            done=self._on_preview,
            failed=self._on_failed,
            owner=self,
            writes=False,
        )

    def _on_preview(self, preview: Preview) -> None:
        self.preview.show_preview(preview)
        self.add_button.setEnabled(not preview.already_followed or preview.source.has_lost_its_way)
        self._show(self.preview)
        self.preview.summary.announce()

    def _add(self) -> None:
        self._cancel()
        host = self._context.host
        address = self.address.value()
        # Only what was switched on, so that a retailer's own defaults hold.
        options: dict[str, Any] = {name: True for name, on in self._options.items() if on.value()}
        progress = host.relay(self._on_progress, self)
        self.add_button.setEnabled(False)
        self._wait("Adding…")
        self._job = host.submit(
            lambda engine: engine.sources.add(address, progress=progress, **options),
            done=self._on_added,
            failed=self._on_failed,
            owner=self,
        )

    def _on_progress(self, message: str) -> None:
        if self._job and self._job.writes:
            self.state.advice.setText(message)

    def _on_added(self, added: Added) -> None:
        if not added.new and added.source.has_lost_its_way:
            self._detect_afresh(added.source.id)
        else:
            self._finish(added.source.id)

    def _detect_afresh(self, source_id: int) -> None:
        self._job = self._context.host.submit(
            lambda engine: engine.sources.move(source_id),
            done=lambda _: self._finish(source_id),
            failed=self._on_failed,
            owner=self,
        )

    def _finish(self, source_id: int) -> None:
        self.added.emit(source_id)
        self.accept()

    def _on_failed(self, message: str) -> None:
        self._job = None
        self.add_button.setEnabled(True)
        self.state.explain("warning", "This shop cannot be read", message, "Try again", self._look)
        self._show(self.state)
        self.state.advice.announce()

    def _wait(self, title: str) -> None:
        self.state.explain(
            "cup", title, "A large shop, or its turn with Shopify, can take a minute."
        )
        self._show(self.state, busy=True)

    def _show(self, page: QWidget, *, busy: bool = False) -> None:
        self._stack.setCurrentWidget(page)
        self._bar.setVisible(busy)

    def _cancel(self) -> None:
        self._pause.stop()
        if self._job:
            self._job.cancel()
            self._job = None


class _PreviewPane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = ElidedLabel(scale=1.15, strong=True)
        self.summary = Label(tone="muted", wrap=True)
        self.note = Note()
        self.coffees = RowList("Coffees found", marks_current=False)
        top = column(column(self.name, self.summary, gap=2), self.note, margins=(12, 10, 12, 0))
        self.setLayout(column(top, (self.coffees, 1)))

    def show_preview(self, preview: Preview) -> None:
        source = preview.source
        coffees = [i for i in preview.items if i.retail_coffee or source.options.all_products]
        found = (
            f"{counted(len(coffees), 'product' if source.options.all_products else 'coffee')} found"
        )
        if preview.listed > len(preview.items):
            found += f" so far, of {counted(preview.listed, 'product')}"
        read = not (preview.already_followed or preview.closed or preview.waits_because)
        self.name.setText(source.name)
        parts = [platform_of(source), found if read else "", source.currency]
        self.summary.setText(dotted(*parts))
        self.coffees.show_rows([_row_of(item) for item in coffees[:MOST_SHOWN]])
        if preview.already_followed and source.has_lost_its_way:
            self.note.say(
                "You follow this roaster already, but it cannot be read. Adding it again detects "
                "it afresh, and keeps its stars and history.",
                "warning",
            )
        elif preview.already_followed:
            self.note.succeed("You follow this roaster already.")
        elif preview.waits_because:
            self.note.say(f"{preview.waits_because} Add it now, and it is read then.", "warning")
        elif preview.closed:
            self.note.say(
                "The shop is closed at the moment. Add it, and you are told when it opens."
            )
        elif source.caution:
            self.note.say(source.caution, "warning")
        elif not coffees:
            self.note.say(
                "No coffee was seen. To follow all its products, open Options.", "warning"
            )
        else:
            self.note.say("")


def _row_of(item: CoffeeItem) -> ListRow:
    prices = [variant.price for variant in item.variants if variant.price]
    cheapest = min(prices, key=lambda price: price.amount, default=None)
    profile = item.profile
    facts = [*profile.countries[:2], label_of(profile.process or ""), stock_text(item.availability)]
    aside = money(cheapest) if cheapest else ""
    return ListRow(item.id, item.title, dotted(*facts), glyph="cup", tone="accent", aside=aside)
