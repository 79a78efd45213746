"""What can be done with a card, by its menu or by a key."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.text import shorten
from coffeewidget.ui.cards.banner import Confirmation
from coffeewidget.ui.cards.content import CardContent
from coffeewidget.ui.context import Context
from coffeewidget.ui.look import formats

if TYPE_CHECKING:
    from coffeewidget.core.baskets import Line
    from coffeewidget.core.purchases import Purchase


class CardAction(Struct, frozen=True):
    name: str
    key: str
    run: Callable[[], object]


class CardActions:
    def __init__(self, context: Context, view: QWidget) -> None:
        """Menus and dialogs open over `view`."""
        self._context = context
        self._view = view
        self._submit = context.host.submit
        # Whoever shows the list sets those that it can offer.
        self.show_details: Callable[[int], None] | None = None
        self.show_roaster: Callable[[int], None] | None = None
        self.confirm: Callable[[Confirmation], None] = lambda confirmation: None

    def of(self, content: CardContent) -> list[CardAction]:
        name = "Open page" if content.product_id or not self.show_roaster else "Show roaster"
        actions = [CardAction(name, "Return", lambda: self.open(content))]
        if content.product_id is not None:
            actions += self._of_product(content, content.product_id)
        if content.unread:
            actions.append(CardAction("Mark as read", "R", lambda: self._mark_read(content)))
        return actions

    def take_key(self, content: CardContent, event: QKeyEvent) -> bool:
        """False for a key that is no command."""
        if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            return False
        key = "Return" if event.key() == Qt.Key.Key_Enter else QKeySequence(event.key()).toString()
        action = next((action for action in self.of(content) if action.key == key), None)
        if action and not event.isAutoRepeat():
            action.run()
        return action is not None

    def show_menu(self, content: CardContent, where: QPoint) -> None:
        menu = QMenu(self._view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for action in self.of(content):
            hint = "Enter" if action.key == "Return" else action.key
            menu.addAction(f"{action.name}\t{hint}", action.run)
        menu.popup(where)

    def open(self, content: CardContent) -> None:
        if content.product_id is None and self.show_roaster:
            self.show_roaster(content.source_id)
        else:
            self._context.open_link(content.url)
        self._mark_read(content)

    def star(self, content: CardContent) -> None:
        if (product_id := content.product_id) is None:
            return
        if content.starred:
            self._unstar(content, product_id)
        else:
            self._submit(lambda engine: engine.products.star(product_id))

    def add_to_basket(self, content: CardContent) -> None:
        if (product_id := content.product_id) is None:
            return

        def added(line: "Line") -> None:
            times = f"{line.quantity} × " if line.quantity > 1 else ""
            what = ", ".join(filter(None, [_name(content), content.bag]))
            self.confirm(
                Confirmation(f"In the basket: {times}{what}", "cart", "Baskets", self._show_baskets)
            )

        self._submit(
            lambda engine: engine.baskets.add(product_id, content.variant_id),
            done=added,
            owner=self._view,
        )
        self._mark_read(content)

    def _of_product(self, content: CardContent, product_id: int) -> list[CardAction]:
        actions = []
        if self.show_details:
            actions.append(CardAction("Details", "D", lambda: self._details(content, product_id)))
        if content.can_be_bought:
            actions.append(CardAction("Add to basket", "A", lambda: self.add_to_basket(content)))
        return [
            *actions,
            CardAction("Bought it", "B", lambda: self._bought(content, product_id)),
            CardAction("Unstar" if content.starred else "Star", "S", lambda: self.star(content)),
            CardAction("Target price…", "T", lambda: self._ask_for_target(content, product_id)),
            CardAction(
                "Unmute" if content.muted else "Mute", "M", lambda: self._mute(content, product_id)
            ),
            CardAction("Not coffee", "N", lambda: self._not_coffee(content, product_id)),
        ]

    def _details(self, content: CardContent, product_id: int) -> None:
        if self.show_details:
            self.show_details(product_id)
        self._mark_read(content)

    def _show_baskets(self) -> None:
        self._context.wanted.view.emit("baskets")

    def _bought(self, content: CardContent, product_id: int) -> None:
        def noted(purchase: "Purchase") -> None:
            self.confirm(
                Confirmation(
                    f"Bought: {_name(content)}",
                    "bag",
                    "Rate it",
                    lambda: self._context.wanted.view.emit("bought"),
                    undo=lambda: self._submit(lambda engine: engine.purchases.remove(purchase.id)),
                )
            )

        self._submit(
            lambda engine: engine.purchases.add(product_id, content.variant_id),
            done=noted,
            owner=self._view,
        )
        self._mark_read(content)

    def _unstar(self, content: CardContent, product_id: int) -> None:
        def unstarred(stars: list[Star]) -> None:
            if not stars:  # A second click came before the card was redrawn.
                return
            targets = ", ".join(formats.money(star.target) for star in stars if star.target)
            text = f"Unstarred: {_name(content)}" + (f" (target {targets})" if targets else "")
            self.confirm(
                Confirmation(
                    text,
                    "star",
                    undo=lambda: self._submit(lambda engine: engine.products.restore_stars(stars)),
                )
            )

        self._submit(
            lambda engine: engine.products.unstar(product_id), done=unstarred, owner=self._view
        )

    def _ask_for_target(self, content: CardContent, product_id: int) -> None:
        from coffeewidget.ui.cards.target_dialog import TargetDialog

        if detail := self._context.queries.detail(product_id, self._context.shopper):
            dialog = TargetDialog(self._context, self._view, detail, content.variant_id)
            dialog.saved.connect(lambda text: self.confirm(Confirmation(text, "target")))
            dialog.open()

    def _mute(self, content: CardContent, product_id: int) -> None:
        def set_muted(muted: bool) -> None:
            self._submit(lambda engine: engine.products.mute(product_id, muted=muted))

        set_muted(not content.muted)
        if not content.muted:  # It may leave the list.
            text = f"Muted: {_name(content)}"
            self.confirm(Confirmation(text, "bell_off", undo=lambda: set_muted(False)))

    def _not_coffee(self, content: CardContent, product_id: int) -> None:
        detail = self._context.queries.detail(product_id)
        before = detail.corrections if detail else {}

        def undo() -> None:
            self._submit(lambda engine: engine.products.reset_corrections(product_id, before))

        self._submit(lambda engine: engine.products.correct(product_id, "is_coffee", "no"))
        self._mark_read(content)
        self.confirm(Confirmation(f"Marked as not coffee: {_name(content)}", "info", undo=undo))

    def _mark_read(self, content: CardContent) -> None:
        if (product_id := content.product_id) is not None:
            self._submit(lambda engine: engine.alerts.mark_product_read(product_id))
        else:
            self._submit(lambda engine: engine.alerts.mark_read(content.event_ids))


def _name(content: CardContent) -> str:
    return shorten(content.title, 36)
