"""A notice as the system shows it."""

from dataclasses import dataclass
from pathlib import Path

from coffeewidget.core.alerts.toast_links import ToastLink


@dataclass(frozen=True, slots=True)
class ToastSubject:
    """What a click on a toast acts on."""

    url: str | None
    product_id: int | None


@dataclass(frozen=True)
class Toast:
    title: str
    body: str
    url: str | None = None
    product_id: int | None = None
    picture: Path | None = None
    sound: bool = False
    link: ToastLink | None = None  # that opens it, where a click comes back as a link

    @property
    def subject(self) -> ToastSubject:
        return ToastSubject(self.url, self.product_id)
