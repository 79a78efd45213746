"""Replacing a file whole, so that no reader finds half of it."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# Windows refuses (errors 5 and 32) while a virus scanner, an indexer or a reader has either file.
RETRY_WAITS_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file to write, which then takes the place of `path`. A failure leaves `path` as it was."""
    draft = path.parent / f".{path.name}.{threading.get_native_id()}.tmp"
    try:
        yield draft
        move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def move(draft: Path, path: Path) -> None:
    """A file or a folder, in one step."""
    for wait_s in RETRY_WAITS_S:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(wait_s)
        else:
            return
    draft.replace(path)
