"""Browse's search, filters and order, read as one query, which can be saved as a rule."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coffeewidget.core.alerts.appraisal import Appraisal
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.search import ANY_COFFEE, Order, ProductQuery
from coffeewidget.engine.engine import Engine
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import Choice
from coffeewidget.ui.forms.layouts import column, row
from coffeewidget.ui.look.controls import Button, set_variant, tooltip
from coffeewidget.ui.search.advice import Advice
from coffeewidget.ui.search.appraiser import Appraiser
from coffeewidget.ui.search.fields import ceiling_note, usual_currency
from coffeewidget.ui.search.rule_filters import RuleFilters

ADVICE_PAUSE_MS = 500

# By the order, and whether it descends.
_ORDERS = {
    (Order.NEWEST, False): "Newest first",
    (Order.FOR_YOU, False): "For you",
    (Order.PRICE, False): "Lowest price",
    (Order.UNIT_PRICE, False): "Lowest unit price",
    (Order.NAME, False): "By name",
}
_PRICE_ORDERS = (Order.PRICE, Order.UNIT_PRICE)
_KINDS = [
    (None, "All coffee"),
    ("alerting", "Can alert me"),
    ("starred", "Starred"),
    ("muted", "Muted"),
    ("not_coffee", "Judged not coffee"),
    ("everything", "Everything"),
]


class Filters(QWidget):
    typed = Signal()
    chosen = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._unread = False
        self._saving = False
        self._saved: list[Rule] = []  # from the search that shows
        self._kind = Choice("Show", _KINDS)
        self._stock = Choice("Stock", [(False, "Any stock"), (True, "In stock")])
        self._order = Choice("Order", _ORDERS.items())
        self._alert = Button("", self._on_alert)
        self._clear = Button("Clear", self.clear, kind="link")
        beside = (self._kind, self._stock, self._order, self._alert)
        self._filters = RuleFilters(context, beside=beside, clear=self._clear)
        self.search = self._filters.search
        self._advice = Advice()
        self._currencies = Advice()
        self._appraiser = Appraiser(context.host, self, ADVICE_PAUSE_MS)
        self._appraiser.appraised.connect(self._advise)
        self._filters.typed.connect(self._on_typed)
        for signal in (self._filters.chosen, self._kind.committed, self._stock.committed):
            signal.connect(self._on_chosen)
        self._order.committed.connect(self._on_order)
        context.host.changed.connect(self._on_changed)
        advice = row((self._advice, 1), self._currencies)
        self.setLayout(column(self._filters, advice, gap=2))
        self._show_state()

    @property
    def narrowed(self) -> bool:
        is_typed = self._filters.rule() != ANY_COFFEE or self._filters.problem
        return bool(is_typed or self._kind.value() or self._stock.value())

    def query(self) -> ProductQuery:
        order, descending = self._order.value()
        return replace(
            self._search(),
            unread=self._unread,
            order=order,
            descending=descending,
            first_currency=usual_currency(self._context) if order in _PRICE_ORDERS else None,
        )

    def show_rule(self, rule: Rule) -> None:
        """Just the coffees that it can alert for. Emits `chosen`."""
        self._show(rule, "alerting")

    def show_order(self, order: Order, *, descending: bool = False) -> None:
        """As a click on a column's heading chose it. Emits `chosen`."""
        name = f"By {order.replace('_', ' ')}{', reversed' if descending else ''}"
        self._order.offer(
            (_ORDERS | {(order, descending): _ORDERS.get((order, descending), name)}).items()
        )
        self._order.show_value((order, descending))
        self._on_order()

    def clear(self, kind: str | None = None) -> None:
        self._show(ANY_COFFEE, kind)

    def refresh(self) -> None:
        self._filters.refresh()
        self._show_state()

    def _search(self) -> ProductQuery:
        kind: dict[str, Any] = {self._kind.value(): True} if self._kind.value() else {}
        rule = self._filters.rule()
        archived = bool(rule.roasters) and "alerting" not in kind  # if asked for by name
        return ProductQuery(rule=rule, in_stock=self._stock.value(), archived=archived, **kind)

    def _show(self, rule: Rule, kind: str | None) -> None:
        self._filters.show_rule(rule)
        self._kind.show_value(kind)
        self._stock.show_value(False)
        self._on_chosen()

    def _on_typed(self) -> None:
        self._on_new_search()
        self.typed.emit()

    def _on_chosen(self) -> None:
        self._on_new_search()
        self.chosen.emit()

    def _on_changed(self) -> None:
        self._label_alert()
        if self._saved and not set(self._saved) <= set(self._context.queries.rules()):
            self._saved = []  # It was edited or deleted elsewhere.
            self._show_state()

    def _on_order(self) -> None:
        self._show_state()
        self.chosen.emit()

    def _on_new_search(self) -> None:
        self._unread = False
        self._saved = []
        self._advice.setEnabled(False)  # It is of the last search, until the next one comes.
        self._show_state()

    def _show_state(self) -> None:
        for choice in (self._kind, self._stock):
            set_variant(choice, "tone", "accent" if choice.currentIndex() > 0 else "")
        for choice in (self._kind, self._stock, self._order):
            choice.updateGeometry()
        self._clear.setVisible(self.narrowed)
        self._filters.arrange()
        self._label_alert()
        self._explain_currencies()
        if self._filters.problem or self._filters.rule() == ANY_COFFEE:
            self._appraiser.stop()
            self._advice.say(self._filters.problem, tone="bad")
            self._advice.setEnabled(True)
        else:
            self._appraiser.ask(self._search())

    # Advice

    def _advise(self, found: Appraisal) -> None:
        self._advice.setEnabled(True)
        halves = [rule for rule, _ in found.halves] if self._can_be_rule() else []
        if halves:
            self._currencies.say("")  # The advice needs the room.
        if self._saved:
            self._say_saved(found, halves)
        elif self._unread:
            self._advice.say(
                found.left_out or "None is left out.", ("Back to the matches", self._flip)
            )
        elif halves:
            self._advice.say(found.as_two, ("Make two rules", partial(self._save, halves)), tone="")
        else:
            show = [("Show them", self._flip)] if found.unread else []
            self._advice.say(found.remarks, *show)

    def _flip(self) -> None:
        self._unread = not self._unread
        self._appraiser.ask(self._search(), at_once=True)
        self.chosen.emit()

    def _explain_currencies(self) -> None:
        context = self._context
        said = ceiling_note(context, self._filters.rule())
        is_by_price = self._order.value()[0] in _PRICE_ORDERS
        if is_by_price and not context.shopper.rates and len(context.queries.currencies()) > 1:
            said = said or "Sorted within each currency."
        action = (
            "No exchange rates yet" if context.settings.home_currency else "Choose a home currency"
        )
        self._currencies.say(said, (action, partial(context.wanted.settings.emit, "bag")))

    # Saving the search

    def _can_be_rule(self) -> bool:
        is_readable = self._filters.rule() != ANY_COFFEE and not self._filters.problem
        return is_readable and self._kind.value() in (None, "alerting")

    def _is_rule(self) -> bool:
        gist = self._filters.rule().gist
        rules = self._context.queries.rules() if self._can_be_rule() else []
        return any(rule.enabled and rule.gist == gist for rule in rules)

    def _label_alert(self) -> None:
        self._alert.setEnabled(self._can_be_rule())
        if self._is_rule():
            self._alert.relabel("This is a rule", "check")
            self._alert.setToolTip(tooltip("Opens your rules."))
        else:
            self._alert.relabel("Alert me about this", "bell")
            self._alert.setToolTip(tooltip("Saves the words and filters of a search as a rule."))

    def _on_alert(self) -> None:
        if self._is_rule():
            self._open_rules()
        else:
            self._save([self._filters.rule()])

    def _save(self, rules: Sequence[Rule]) -> None:
        if self._saving:
            return
        self._saving = True
        self._context.host.submit(
            lambda engine: engine.rules.save_all(rules),
            done=self._on_saved,
            failed=self._on_refused,
            owner=self,
        )

    def _on_refused(self, message: str) -> None:
        self._saving = False
        self._advice.say(message, tone="bad")

    def _on_saved(self, rules: list[Rule]) -> None:
        self._saving = False
        self._saved = rules
        self._label_alert()
        self._appraiser.ask(self._search(), at_once=True)

    def _say_saved(self, found: Appraisal, halves: list[Rule]) -> None:
        saved = self._saved
        undo = ("Undo", partial(self._undo, saved))
        if halves and len(saved) == 1:
            split = partial(self._save, [replace(halves[0], id=saved[0].id), halves[1]])
            doubt = ", but no coffee is both" if found.is_impossible else ""
            said = f"Saved as a rule{doubt}. Did you mean two?"
            self._advice.say(said, ("Make two rules", split), undo, tone="warning")
            return
        said = "Saved as a rule." if len(saved) == 1 else "Saved as two rules."
        if warning := saved[0].outside(self._context.shopper.bag):
            said += f" {warning}"
        elif sum(rule.enabled for rule in self._context.queries.rules()) == len(saved):
            said += " From now on, only your rules and stars alert."
        alerting = replace(self._search(), alerting=True, archived=False)
        quiet = len(found.ids) - len(self._context.queries.search(alerting, self._context.shopper))
        if quiet > 0 and not warning:
            said += f" Muted or not in your bag: {quiet:,} of these."
        edit = ("Edit rules", self._open_rules)
        self._advice.say(said, undo, edit, tone="warning" if warning else "good")

    def _undo(self, rules: list[Rule]) -> None:
        def remove(engine: Engine) -> None:
            for rule in rules:
                engine.rules.remove(rule.id)

        self._context.host.submit(remove)
        self._on_new_search()

    def _open_rules(self) -> None:
        self._context.wanted.settings.emit("alerts")
