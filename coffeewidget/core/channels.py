"""Ways to be told away from the desk."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Channel:
    """A way to be told away from the desk. Its address is in the keyring."""

    id: int
    label: str
    secret_name: str
    error: str | None = None
