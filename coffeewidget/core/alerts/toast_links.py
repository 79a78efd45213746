"""The `coffeewidget:` links by which Windows reports a click on a toast.

Any web page can send one, so a link holds no address or path: only a token that names a toast.
"""

import re
from dataclasses import dataclass
from enum import StrEnum

SCHEME = "coffeewidget"
TOKEN_BYTES = 16

# Windows may add a slash at the end.
_LINK = re.compile(
    rf"{SCHEME}:(open|mute|basket)/([0-9a-f]{{8}})/([0-9a-f]{{{2 * TOKEN_BYTES}}})/?"
)


class ToastAction(StrEnum):
    OPEN = "open"
    MUTE = "mute"
    BASKET = "basket"


@dataclass(frozen=True, slots=True)
class ToastLink:
    action: ToastAction
    folder_key: str  # of the data folder whose widget raised the toast
    token: str

    @classmethod
    def parse(cls, text: str) -> "ToastLink | None":
        found = _LINK.fullmatch(text.lower())
        return cls(ToastAction(found[1]), found[2], found[3]) if found else None

    def __str__(self) -> str:
        return f"{SCHEME}:{self.action}/{self.folder_key}/{self.token}"


def has_our_scheme(text: str) -> bool:
    return text.lower().startswith(f"{SCHEME}:")
