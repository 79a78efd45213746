"""Choosing roasters to follow."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coffeewidget.core.errors import BadInput
from coffeewidget.core.views import Suggestion
from coffeewidget.net.addresses import address_key, normalise_address, site_of
from coffeewidget.ui.adding.suggestions import detail_of, looks_like_address, matching, own_first
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.countries import country_options, own_country
from coffeewidget.ui.forms.inputs import Choice, SearchField
from coffeewidget.ui.forms.layouts import Card, column, panel, row
from coffeewidget.ui.forms.rows import ListRow, RowList
from coffeewidget.ui.look.controls import EmptyState


class Picker(QWidget):
    """Ticking roasters in the suggested list, or adding addresses to it."""

    changed = Signal()
    finished = Signal()  # Enter, with nothing typed

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._host = context.host
        self._offered: list[Suggestion] = []
        self._ticked: set[str] = set()
        self._typed: Suggestion | None = None  # the address in the field, which counts as ticked
        self.search = SearchField("Roaster", "Search roasters, or paste any shop's address")
        self.country = Choice("Your country", country_options("Your country"), width=170)
        self.country.setToolTip("Its roasters come first, and shops show the prices for it.")
        self.country.show_value(context.settings.country or own_country())
        self.country.committed.connect(self._show_from_top)
        self.list = RowList("Roasters to follow", marks_current=False)
        self.empty = EmptyState()
        self.search.textChanged.connect(self._show)
        self.search.returnPressed.connect(self._on_enter)
        self.search.went_down.connect(self.list.enter)
        self.list.chosen.connect(self._toggle)
        card = Card(panel(column(self.list, self.empty, margins=(4, 4, 4, 4))))
        self.setLayout(column(row((self.search, 1), self.country), (card, 1), gap=10))
        self.empty.hide()
        self.start_again([])

    def chosen(self) -> list[Suggestion]:
        ticked = [one for one in self._offered if one.url in self._ticked]
        return list(dict.fromkeys([*filter(None, [self._typed]), *ticked]))

    def start_again(self, still_wanted: Iterable[str]) -> None:
        self._ticked = set(still_wanted)
        self._offered = [one for one in self.chosen() if one.url in self._ticked]
        self.search.clear()
        self._host.submit(
            lambda engine: engine.sources.suggested(), done=self._offer, owner=self, writes=False
        )

    def _offer(self, suggested: list[Suggestion]) -> None:
        self._offered = list(dict.fromkeys([*self._offered, *suggested]))
        self._show()

    def _show(self) -> None:
        text = self.search.value()
        advice = "Copy it from your browser's address bar."
        try:
            self._typed = self._as_suggestion(text) if looks_like_address(text) else None
        except BadInput as error:
            self._typed = None
            advice = str(error)
        pasted = [one for one in self._offered if not one.country]
        listed = own_first([one for one in self._offered if one.country], self.country.value())
        shown = [self._typed] if self._typed else matching([*pasted, *listed], text)
        ticked = {one.url for one in self.chosen()}
        self.list.show_rows(
            [ListRow(s.url, s.name, detail_of(s), ticked=s.url in ticked) for s in shown]
        )
        self.list.setVisible(bool(shown))
        self.empty.setVisible(not shown)
        self.empty.explain("search", "Paste the shop's address", advice)
        self.changed.emit()

    def _show_from_top(self) -> None:
        self._show()
        self.list.scrollToTop()

    def _as_suggestion(self, typed: str) -> Suggestion:
        url = normalise_address(typed)
        same = (one for one in self._offered if address_key(one.url) == address_key(url))
        return next(same, Suggestion(site_of(url), url))

    def _on_enter(self) -> None:
        if self.search.value():
            self._take_first()
        else:
            self.finished.emit()

    def _take_first(self) -> None:
        if self._typed and self._typed not in self._offered:
            self._offered.insert(0, self._typed)
        if self.list.rows:
            url = str(self.list.rows[0].key)
            self._ticked.add(url)
            self.search.clear()
            self.list.select(url)

    def _toggle(self, url: str) -> None:
        if self._typed:
            self._take_first()
        else:
            self._ticked ^= {url}
            self._show()
