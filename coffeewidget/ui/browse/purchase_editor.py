"""The thumb and the note of one purchase, which save themselves."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from coffeewidget.core.purchases import MAX_NOTE_CHARACTERS, Purchase
from coffeewidget.core.text import shorten
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Note, column, row
from coffeewidget.ui.look.controls import Button, ElidedLabel, IconButton, Label
from coffeewidget.ui.look.formats import dotted, money, number, weight

SAVING_PAUSE_MS = 1_000
NEAR_THE_LIMIT = 200  # characters


def bag_bought(purchase: Purchase, unit: str) -> str:
    size = purchase.size or (weight(purchase.weight_g, unit) if purchase.weight_g else "")
    return dotted(shorten(size, 60), money(purchase.price) if purchase.price else None)


class NoteBox(QPlainTextEdit):
    """An edit that would pass the limit is turned down whole, so what it holds can be saved."""

    edited = Signal()
    refused = Signal(str)
    left = Signal()

    def __init__(self, lines: int) -> None:
        super().__init__()
        self._accepted = ""
        self._place = 0
        self.setAccessibleName("My note")
        self.setPlaceholderText(f"My note, up to {number(MAX_NOTE_CHARACTERS)} characters")
        self.setTabChangesFocus(True)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 22)
        self.textChanged.connect(self._on_changed)
        self.document().contentsChange.connect(self._note_place)

    def show_text(self, text: str) -> None:
        self._accepted = text
        with QSignalBlocker(self):
            self.setPlainText(text)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()

    def _note_place(self, place: int) -> None:
        self._place = place

    def _on_changed(self) -> None:
        text = self.toPlainText()
        if len(text) <= MAX_NOTE_CHARACTERS:
            self._accepted = text
            self.edited.emit()
            return
        place = self._place
        self.show_text(self._accepted)
        cursor = self.textCursor()
        cursor.setPosition(min(place, self.document().characterCount() - 1))
        self.setTextCursor(cursor)
        self.refused.emit(
            f"A note holds {number(MAX_NOTE_CHARACTERS)} characters, and that would make "
            f"{number(len(text))}, so it was not put in."
        )


class PurchaseEditor(QWidget):
    removed = Signal(object)  # the Purchase, to be put back

    def __init__(self, context: Context, *, lines: int) -> None:
        super().__init__()
        self._context = context
        self._purchase: Purchase | None = None
        self._typed = False  # since the note was last sent
        self._unsaved: dict[int, str] = {}  # notes on their way to the store, or refused by it
        self._pause = QTimer(self, singleShot=True, interval=SAVING_PAUSE_MS)
        self._pause.timeout.connect(self.save)
        self.thumbs = {
            True: Button("Liked it", partial(self._rate, liked=True), icon="thumb_up"),
            False: Button("Not for me", partial(self._rate, liked=False), icon="thumb_down"),
        }
        for thumb in self.thumbs.values():
            thumb.setCheckable(True)
        remove = IconButton("trash", "Remove this purchase")
        remove.clicked.connect(self._remove)
        self._room = Label(tone="muted", scale=0.92)
        self.failure = Note()
        self.note = NoteBox(lines)
        self.note.edited.connect(self._on_edited)
        self.note.refused.connect(self.failure.fail)
        self.note.left.connect(self.save)
        buttons = row(*self.thumbs.values(), STRETCH, remove)
        self.setLayout(column(buttons, self.note, self._room, self.failure))

    def show_purchase(self, purchase: Purchase | None) -> None:
        """It may be the same as before. What was typed for another is saved first."""
        is_another = (purchase and purchase.id) != (self._purchase and self._purchase.id)
        if is_another:
            self.save()
            self.failure.say("")
        self._purchase = purchase
        if purchase is None:
            return
        self._show_thumb(purchase.liked)
        text = self._unsaved.get(purchase.id, purchase.note)
        changed_elsewhere = not self._typed and text.strip() != self.note.toPlainText().strip()
        if is_another or changed_elsewhere:
            self.note.show_text(text)
        self._show_room()

    def save(self) -> None:
        self._pause.stop()
        if self._purchase and self._typed:
            self._unsaved[self._purchase.id] = self.note.toPlainText()
        self._typed = False
        for purchase_id, text in self._unsaved.items():
            self._send(purchase_id, text)

    def hideEvent(self, event: QHideEvent) -> None:
        self.save()
        super().hideEvent(event)

    def _send(self, purchase_id: int, text: str) -> None:
        def saved(_: object) -> None:
            if self._unsaved.get(purchase_id) == text:
                del self._unsaved[purchase_id]

        def failed(message: str) -> None:
            if all(one.id != purchase_id for one in self._context.queries.purchases()):
                self._unsaved.pop(purchase_id, None)
            tell = self.failure.fail if self.isVisible() else self._context.host.failed.emit
            tell(f"Your note is not saved yet. {message}")

        self._context.host.submit(
            lambda engine: engine.purchases.write_note(purchase_id, text), saved, failed, owner=self
        )

    def _on_edited(self) -> None:
        self._typed = True
        self._pause.start()
        self.failure.say("")
        self._show_room()

    def _show_room(self) -> None:
        room = MAX_NOTE_CHARACTERS - len(self.note.toPlainText())
        self._room.setText(f"Room for {number(room)} more")
        self._room.setVisible(room <= NEAR_THE_LIMIT)

    def _show_thumb(self, liked: bool | None) -> None:
        for meaning, thumb in self.thumbs.items():
            thumb.setChecked(meaning is liked)

    def _rate(self, *, liked: bool) -> None:
        """The thumb that is on is taken back by a second press."""
        if purchase := self._purchase:
            thumb = liked if self.thumbs[liked].isChecked() else None
            self._show_thumb(thumb)
            self._context.host.submit(
                lambda engine: engine.purchases.rate(purchase.id, liked=thumb),
                failed=self.failure.fail,
                owner=self,
            )

    def _remove(self) -> None:
        if purchase := self._purchase:
            self.save()
            self._context.host.submit(
                lambda engine: engine.purchases.remove(purchase.id),
                self.removed.emit,
                self.failure.fail,
                owner=self,
            )


class Removed(QWidget):
    """Offers to put back what was removed, the latest first. Hidden while there is nothing."""

    restored = Signal(int)  # a purchase's id

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._purchases: list[Purchase] = []
        self._label = ElidedLabel(tone="muted")
        self._undo = Button("Undo", self._put_back, kind="link")
        self.setLayout(row(self._label, self._undo, STRETCH, margins=(16, 4, 8, 4)))
        self.hide()

    def offer(self, purchase: Purchase) -> None:
        self._purchases.append(purchase)
        self._show_latest()
        self._undo.setFocus()
        self._label.announce()

    def clear(self) -> None:
        self._purchases.clear()
        self.hide()

    def _show_latest(self) -> None:
        if self._purchases:
            self._label.setText(f"Removed {shorten(self._purchases[-1].title, 60)}.")
        self.setVisible(bool(self._purchases))

    def _put_back(self) -> None:
        purchase = self._purchases[-1]

        def restored(_: object) -> None:
            self._purchases = [other for other in self._purchases if other.id != purchase.id]
            self._show_latest()
            self.restored.emit(purchase.id)

        self._context.host.submit(
            lambda engine: engine.purchases.put_back(purchase), restored, owner=self
        )
