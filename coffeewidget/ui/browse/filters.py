"""The search field, filters and order, read as one query."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.products import Roast
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import Choice, SearchField, named
from coffeewidget.ui.forms.layouts import Flow, column, row
from coffeewidget.ui.look.controls import Button, set_variant

_ORDERS = [
    (Order.NEWEST, "Newest first"),
    (Order.UNIT_PRICE, "Lowest unit price"),
    (Order.NAME, "By name"),
]
# Least and most grams, with the name for each unit.
_SIZES = {
    (None, None): {"100g": "Any size", "lb": "Any size"},
    (None, 150): {"100g": "Up to 150 g", "lb": "Up to 5 oz"},
    (None, 250): {"100g": "Up to 250 g", "lb": "Up to 8.8 oz"},
    (151, 400): {"100g": "151 to 400 g", "lb": "6 to 14 oz"},
    (401, 899): {"100g": "401 to 899 g", "lb": "15 to 31 oz"},
    (900, None): {"100g": "900 g or more", "lb": "2 lb or more"},
}
_KINDS = [
    (None, "All coffee"),
    ("starred", "Starred"),
    ("muted", "Muted"),
    ("not_coffee", "Judged not coffee"),
    ("everything", "Everything"),
]
_TRAITS = {"country": "Origin", "process": "Process", "variety": "Variety", "roast": "Roast"}


class Filters(QWidget):
    typed = Signal()
    chosen = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._rule = Rule()
        self._descending = False
        self.search = SearchField("Search", "Search by name, roaster, origin, producer or note")
        self.search.textChanged.connect(self.typed)
        self._order = Choice("Order", _ORDERS, width=170)
        self._order.committed.connect(self.chosen)
        self._choices = {
            "kind": Choice("Show", _KINDS),
            "source_id": Choice("Roaster"),
            **{field: Choice(name) for field, name in _TRAITS.items()},
            "size": Choice("Size"),
            "in_stock": Choice("Stock", [(False, "Any stock"), (True, "In stock")]),
        }
        for choice in self._choices.values():
            choice.committed.connect(self._on_chosen)
        self._clear = Button("Clear", self.clear, kind="link")
        self._flow = Flow(*self._choices.values(), self._clear)
        self.setLayout(column(row((self.search, 1), self._order), self._flow))
        self.refresh()

    @property
    def narrowed(self) -> bool:
        return any(choice.currentIndex() > 0 for choice in self._choices.values())

    def query(self) -> ProductQuery:
        values = {field: choice.value() for field, choice in self._choices.items()}
        least, most = values.pop("size")
        if kind := values.pop("kind"):
            values[kind] = True
        lists = {"country": "countries", "process": "processes", "variety": "varieties"}
        chosen = {lists.get(field, "roasts"): values.pop(field) for field in _TRAITS}
        fields = {name: (value,) for name, value in chosen.items() if value}
        if least or most:
            fields |= {"min_weight_g": least, "max_weight_g": most}
        return ProductQuery(
            self.search.value(),
            rule=replace(self._rule, **fields),  # type: ignore[arg-type]
            order=self._order.value(),
            descending=self._descending,
            **values,
        )

    def show_rule(self, rule: Rule) -> None:
        self.clear()
        self._rule = rule
        self._on_chosen()

    def show_order(self, order: Order, *, descending: bool = False) -> None:
        """As a click on a column's heading chose it. Emits `chosen`."""
        self._descending = descending
        self._order.offer(({order: f"By {order}"} | dict(_ORDERS)).items())
        self._order.show_value(order)
        self.chosen.emit()

    def clear(self, kind: str | None = None) -> None:
        self.search.clear()
        self._rule = Rule()
        for choice in self._choices.values():
            choice.setCurrentIndex(0)
        self._choices["kind"].show_value(kind)
        self._on_chosen()

    def refresh(self) -> None:
        """Offers only values that some product has."""
        queries = self._context.queries
        unit = self._context.settings.unit
        before = self._values()
        roasters = [(source.id, source.name) for source in queries.sources()]
        self._choices["source_id"].offer([(None, "Any roaster"), *roasters])
        for field, name in _TRAITS.items():
            values = queries.choices(field)
            if field == "roast":
                values = [roast for roast in Roast if roast in values]
            self._choices[field].offer([(None, f"Any {name.lower()}"), *named(values)])
        self._choices["size"].offer((size, names[unit]) for size, names in _SIZES.items())
        if self._values() != before:
            self._on_chosen()

    def _values(self) -> list[object]:
        return [choice.value() for choice in self._choices.values()]

    def _on_chosen(self) -> None:
        for choice in self._choices.values():
            set_variant(choice, "tone", "accent" if choice.currentIndex() > 0 else "")
        self._clear.setVisible(self.narrowed)
        self._flow.arrange()
        self.chosen.emit()
