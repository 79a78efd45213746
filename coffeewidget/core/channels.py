"""Ways to be told away from the desk, and what is sent there."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Channel:
    """A way to be told away from the desk. Its address is in the keyring."""

    id: int
    label: str
    secret_name: str
    error: str | None = None
    paused: bool = False
    stars_only: bool = False


@dataclass(frozen=True, slots=True)
class Push:
    """One alert, or a drop of them, before it is fitted to a service. Stored by field name."""

    title: str
    body: str = ""
    url: str | None = None
    image: str | None = None
    starred: bool = False
    brief: str = ""  # stands in for the body where a drop is short of room
    parts: tuple["Push", ...] = ()  # of a drop: the best first
    left_out: int = 0  # alerts of the drop beyond `parts`
