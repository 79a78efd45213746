"""Correcting what was read about a product."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coffeewidget.core.corrections import PROFILE_FIELDS, VARIANT_FIELDS
from coffeewidget.core.products import Brew, Grind, Process, Roast
from coffeewidget.core.text import one_line
from coffeewidget.core.views import ProductDetail
from coffeewidget.engine.engine import Engine
from coffeewidget.ui.browse.grinds import size_name
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.completion import WordsField, offer_vocabularies
from coffeewidget.ui.forms.inputs import Choice, TextField, named
from coffeewidget.ui.forms.layouts import STRETCH, Note, Scroller, column, labelled
from coffeewidget.ui.forms.windows import Dialog
from coffeewidget.ui.look.controls import Button, ElidedLabel

Typed = dict[tuple[str, int | None], str]  # by field and size, as `correct_many` takes it

_YES_OR_NO = [("yes", "Yes"), ("no", "No")]
_UNKNOWN = ("", "Not known")
_LINES = (
    "is_coffee wholesale decaf blend",
    "countries region",
    "producers varieties",
    "notes altitude_m",
    "process roast brew",
)


class CorrectionDialog(Dialog):
    """Only what is changed here becomes a correction; the rest goes on following the shop."""

    def __init__(self, context: Context, parent: QWidget, detail: ProductDetail) -> None:
        super().__init__(parent, "Correct this product", width=620, height=610)
        self._host = context.host
        self._product_id = detail.card.id
        self.note = Note()
        words = {
            "countries": WordsField("Origin"),
            "region": WordsField("Region"),
            "producers": WordsField("Producer"),
            "varieties": WordsField("Variety"),
            "notes": WordsField("Tasting notes"),
        }
        offer_vocabularies(context.host, words)
        self._inputs: dict[str, TextField | Choice] = {
            **words,
            "is_coffee": Choice("Is it coffee?", _YES_OR_NO),
            "wholesale": Choice("Wholesale", _YES_OR_NO),
            "decaf": Choice("Decaf", _YES_OR_NO),
            "blend": Choice("Blend", _YES_OR_NO),
            "altitude_m": TextField("Altitude in metres", "1800-2100"),
            "process": Choice("Process", [_UNKNOWN, *named(Process)]),
            "roast": Choice("Roast", [_UNKNOWN, *named(Roast)]),
            "brew": Choice("Roasted for", [_UNKNOWN, *named(Brew)]),
            "weight_g": TextField("Its weight", "250 g"),
            "grind": Choice("Its grind", [_UNKNOWN, *named(Grind)]),
        }
        unit = context.settings.unit
        self._size = Choice(
            "Size", [(known.id, size_name(known, unit)) for known in detail.variants]
        )
        self._size.committed.connect(self._switch_size)
        self._shown_size = self._size.value()
        self._before = _as_typed(detail)
        self._typed = dict(self._before)
        self._show()

        lines: list[list[QWidget]] = [[self._inputs[n] for n in line.split()] for line in _LINES]
        lines.append([self._size, self._inputs["weight_g"], self._inputs["grind"]])
        form = Scroller(column(labelled(lines), STRETCH, margins=(0, 0, 6, 0)))
        undo = Button("Undo my corrections", self._undo)
        undo.setEnabled(bool(detail.corrections))
        save = Button("Save", self._save, kind="primary")
        save.setDefault(True)
        body = column(ElidedLabel(detail.card.title, tone="muted"), (form, 1), self.note, gap=12)
        self.arrange(body, undo, STRETCH, save, Button("Cancel", self.reject))
        self._inputs["is_coffee"].setFocus()

    def _key(self, field: str) -> tuple[str, int | None]:
        return field, self._shown_size if field in VARIANT_FIELDS else None

    def _show(self) -> None:
        for field, control in self._inputs.items():
            text = self._typed.get(self._key(field), "")
            control.show_value([text] if isinstance(control, WordsField) else text)

    def _take(self) -> None:
        for field, control in self._inputs.items():
            typed = control.text() if isinstance(control, TextField) else control.value()
            self._typed[self._key(field)] = typed

    def _switch_size(self) -> None:
        self._take()
        self._shown_size = self._size.value()
        self._show()

    def _save(self) -> None:
        self._take()
        changed = {
            key: text for key, text in self._typed.items() if text != self._before.get(key, "")
        }
        product_id = self._product_id
        self._submit(lambda engine: engine.products.correct_many(product_id, changed))

    def _undo(self) -> None:
        product_id = self._product_id
        self._submit(lambda engine: engine.products.reset_corrections(product_id))

    def _submit(self, job: Callable[[Engine], None]) -> None:
        self._host.submit(job, done=lambda _: self.accept(), failed=self.note.fail, owner=self)


def _as_typed(detail: ProductDetail) -> Typed:
    item = detail.item
    typed: Typed = {
        (field, None): _written(getattr(item.profile, field)) for field in PROFILE_FIELDS
    }
    typed["is_coffee", None] = _written(item.is_coffee is not False and not item.hidden)
    typed["wholesale", None] = _written(item.wholesale)
    for known in detail.variants:
        grams = known.variant.weight_g
        typed["weight_g", known.id] = f"{grams} g" if grams else ""
        typed["grind", known.id] = _written(known.variant.grind)
    return typed


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        joint = "-" if value and isinstance(value[0], int) else ", "
        return one_line(joint.join(map(str, dict.fromkeys(value))))
    return one_line(str(value or ""))
