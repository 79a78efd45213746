"""One part of the detail pane."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.text import shorten
from coffeewidget.core.views import ProductDetail
from coffeewidget.engine.engine import Engine
from coffeewidget.ui.browse.grinds import SizeChoice
from coffeewidget.ui.cards.actions import CardActions
from coffeewidget.ui.cards.banner import Confirmation
from coffeewidget.ui.cards.content import CardContent, product_content
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import Note
from coffeewidget.ui.look.formats import money


class Section(QWidget):
    """Built once, and shown one product after another. List a new one in pane.SECTIONS."""

    # The pane sets these.
    card_actions: CardActions
    detail: ProductDetail
    sizes: SizeChoice

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.failure = Note()  # which the pane puts under the section

    def reset(self) -> None:
        """Another product comes: forget what was typed or unfolded for the last."""

    def fill(self) -> bool:
        """Shows `detail`, which may be the same as before. False if there is nothing to show."""
        raise NotImplementedError

    def change(self, job: Callable[[Engine], object]) -> None:
        self.failure.say("")
        self.context.host.submit(job, failed=self.failure.fail, owner=self)

    def content(self) -> CardContent:
        """For `card_actions`."""
        return product_content(self.detail.card, self.context.shopper, self.context.clock())

    def remove_star(self, star: Star, size: str) -> None:
        """Offers to put it back, with its target."""
        host = self.context.host
        target = f" (target {money(star.target)})" if star.target else ""
        confirmation = Confirmation(
            f"Unstarred: {shorten(self.detail.card.title, 36)}, {shorten(size, 50)}{target}",
            "star",
            undo=lambda: host.submit(lambda engine: engine.products.restore_stars([star])),
        )
        self.failure.say("")
        host.submit(
            lambda engine: engine.products.remove_star(star),
            done=lambda _: self.card_actions.confirm(confirmation),
            failed=self.failure.fail,
            owner=self,
        )
