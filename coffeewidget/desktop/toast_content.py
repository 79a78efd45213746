"""What the notifiers of all systems share."""

from pathlib import Path

from coffeewidget.core.alerts.toast_links import ToastAction
from coffeewidget.core.alerts.toasts import Toast
from coffeewidget.core.text import shorten

# Windows refuses a toast of over 5 KB, and escaping can make a character five.
MAX_TITLE = 100
MAX_LINE = 120
MAX_LINES = 5


class ToastFailed(Exception):
    pass


def words_of(toast: Toast) -> tuple[str, str]:
    """The title and the body, short and without control characters."""
    lines = toast.body.split("\n")[:MAX_LINES]
    return shorten(toast.title, MAX_TITLE), "\n".join(shorten(line, MAX_LINE) for line in lines)


def buttons_of(toast: Toast) -> dict[ToastAction, str]:
    """With their labels. Three at most, which is all that GNOME shows."""
    buttons = {ToastAction.OPEN: "Open"}
    if toast.product_id is not None:
        if toast.variant_id is not None:
            buttons[ToastAction.BASKET] = "Add to basket"
        buttons[ToastAction.MUTE] = "Mute"
    return buttons


def picture_of(toast: Toast) -> Path | None:
    return toast.picture.absolute() if toast.picture and toast.picture.is_file() else None
