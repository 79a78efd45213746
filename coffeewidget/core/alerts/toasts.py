"""A notice as the system shows it."""

from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from coffeewidget.core.alerts.toast_links import ToastLink


class ToastSubject(Struct, frozen=True):
    """What a click on a toast acts on."""

    url: str | None
    product_id: int | None
    variant_id: int | None = None

    @property
    def is_basket(self) -> bool:
        """A bag with no page: its toast says that it went into a basket."""
        return self.url is None and self.variant_id is not None


@dataclass(frozen=True)
class Toast:
    title: str
    body: str
    url: str | None = None
    product_id: int | None = None
    picture: Path | None = None
    sound: bool = False
    link: ToastLink | None = None  # that opens it, where a click comes back as a link
    variant_id: int | None = None  # of a bag that can be bought

    @property
    def subject(self) -> ToastSubject:
        return ToastSubject(self.url, self.product_id, self.variant_id)
