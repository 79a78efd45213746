"""The keyring for the widget, asked in a child process. Only a pipe carries a secret."""

import json
import subprocess
import sys
from contextlib import redirect_stdout
from typing import Any

from coffeewidget.core.errors import BadInput, KeyringUnavailable
from coffeewidget.desktop.children import command_for, start_child
from coffeewidget.desktop.program import KEYRING_CHILD_OPTION
from coffeewidget.desktop.secrets import SystemSecrets

TIMEOUT_S = 300.0  # A locked keyring may sit on a question to the user.

_ERRORS = {kind.code: kind for kind in (BadInput, KeyringUnavailable)}


class SecretsInChild:
    def __init__(self, command: list[str] | None = None, timeout_s: float = TIMEOUT_S) -> None:
        self._command = command or command_for(__name__, KEYRING_CHILD_OPTION)
        self._timeout_s = timeout_s

    def get(self, name: str) -> str | None:
        return self._ask("get", name)

    def set(self, name: str, value: str) -> None:
        self._ask("set", name, value)

    def delete(self, name: str) -> None:
        self._ask("delete", name)

    def _ask(self, *request: str) -> str | None:
        try:
            reply = json.loads(self._exchange(json.dumps(request).encode()))
        except subprocess.TimeoutExpired:
            raise KeyringUnavailable("The system's keyring does not answer; unlock it.") from None
        except (OSError, ValueError):
            raise KeyringUnavailable(
                "The process that asks the keyring did not run; exit coffeewidget and start it "
                "again, and if that goes on, check your antivirus program."
            ) from None
        if "error" in reply:
            raise _ERRORS[reply["code"]](reply["error"])
        value: str | None = reply["value"]
        return value

    def _exchange(self, request: bytes) -> bytes:
        with start_child(self._command) as child:
            try:
                return child.communicate(request, self._timeout_s)[0]
            finally:
                child.kill()


def main() -> int:
    """The child's program: answers one request."""
    action, *arguments = json.loads(sys.stdin.buffer.read())
    reply: dict[str, Any]
    try:
        with redirect_stdout(sys.stderr):
            reply = {"value": getattr(SystemSecrets(), action)(*arguments)}
    except (BadInput, KeyringUnavailable) as error:
        reply = {"error": str(error), "code": error.code}
    sys.stdout.buffer.write(json.dumps(reply).encode())
    sys.stdout.buffer.flush()
    return 0


if __name__ == "__main__":
    sys.exit(main())
