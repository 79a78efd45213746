"""Where the frozen programs start: what only they need, then the app's own main()."""

import contextlib
import os
import sys
import threading
from pathlib import Path

from coffeewidget.desktop.program import KEYRING_CHILD_OPTION, PUSH_CHILD_OPTION, is_portable

BUNDLE = Path(sys._MEIPASS)


def hold_unpacked_files() -> None:
    """Windows lets no temp cleaner delete an open file, and many of ours are loaded only later."""
    for path in BUNDLE.rglob("*"):
        with contextlib.suppress(OSError):  # a folder
            os.open(path, os.O_RDONLY)


def run_child(option: str) -> int:
    try:
        if option == PUSH_CHILD_OPTION:
            from coffeewidget.desktop.push.child import main
        else:
            from coffeewidget.desktop.keyring_child import main
        return main()
    except Exception:  # A windowed program would show it in a box. The app reports the failure.
        return 1


sys.path.append(str(BUNDLE / "tzdata.zip"))
if sys.argv[1:] in ([PUSH_CHILD_OPTION], [KEYRING_CHILD_OPTION]):
    sys.exit(run_child(sys.argv[1]))
if is_portable():
    threading.Thread(target=hold_unpacked_files, daemon=True).start()

if sys.argv[1:] == ["--self-test"]:
    from self_test import main
else:
    from coffeewidget.__main__ import main

sys.exit(main())
