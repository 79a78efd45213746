"""Writing a file so that a kill or a power cut leaves the old one or the new one."""

import os
from contextlib import suppress
from pathlib import Path

from coffeewidget.core.errors import StorageError


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise StorageError(
            f"{path} could not be saved ({error.strerror}); the earlier file is unchanged."
        ) from error
