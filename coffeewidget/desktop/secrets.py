"""Keys and private addresses, kept in the system's keyring and never in a file of ours."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Protocol

from coffeewidget.core.errors import BadInput, KeyringUnavailable
from coffeewidget.desktop.program import APP_NAME

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

# Windows' Credential Manager holds 2,560 bytes of UTF-16.
MAX_CHARACTERS = 1280

_ADVICE = {
    "win32": "check that the Credential Manager service is running",
    "darwin": "unlock the login keychain and allow coffeewidget to use it",
}.get(sys.platform, "install or unlock GNOME Keyring or KWallet")


class Secrets(Protocol):
    def get(self, name: str) -> str | None: ...

    def set(self, name: str, value: str) -> None: ...

    def delete(self, name: str) -> None: ...


class SystemSecrets:
    def get(self, name: str) -> str | None:
        with _keyring() as keyring:
            return keyring.get_password(_service(name), name)

    def set(self, name: str, value: str) -> None:
        if len(value.encode("utf-16-le", "replace")) > 2 * MAX_CHARACTERS:
            raise BadInput(
                f"The keyring holds {MAX_CHARACTERS:,} characters at most; use a shorter value."
            )
        with _keyring() as keyring:
            keyring.set_password(_service(name), name, value)
        # A keyring that was switched off accepts everything and keeps nothing.
        if self.get(name) != value:
            raise KeyringUnavailable(f"The system's keyring did not keep the secret; {_ADVICE}.")

    def delete(self, name: str) -> None:
        with _keyring() as keyring:
            if keyring.get_password(_service(name), name) is not None:
                keyring.delete_password(_service(name), name)


def _service(name: str) -> str:
    """One entry for each secret, under a prefix by which the uninstaller finds them all."""
    return f"{APP_NAME}/{name}"


@contextmanager
def _keyring() -> Iterator["KeyringBackend"]:
    try:
        import keyring

        yield keyring.get_keyring()
    except Exception as error:
        # Each backend raises kinds of its own, and their text may quote the secret.
        raise KeyringUnavailable(
            f"The system's keyring cannot be used ({type(error).__name__}); {_ADVICE}."
        ) from None
