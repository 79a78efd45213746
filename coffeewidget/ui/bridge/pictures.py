"""Small copies of the shops' pictures, in a bounded folder. Runs on the engine's thread."""

import asyncio
import hashlib
import logging
import os
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from coffeewidget.core.errors import CoffeeWidgetError, ShopError, TooLarge
from coffeewidget.core.sources import Action
from coffeewidget.core.system.files import draft_of
from coffeewidget.core.system.threads import in_thread
from coffeewidget.engine.engine import Engine
from coffeewidget.net.picture_sizes import at_width

EDGE = 256
MAX_PIXELS = 17_000_000
MAX_FOLDER_BYTES = 10_000_000
# A picture holds its shop's turn, so a slow one is given up sooner than a page is.
TIMEOUT_S = 8.0
RETRY_AFTER = timedelta(minutes=30)
MAX_FAILURES = 500

_SIGNATURES = {b"\xff\xd8\xff": b"jpeg", b"\x89PNG": b"png", b"GIF8": b"gif", b"RIFF": b"webp"}
_BACKDROP = "#f4f1ec"

log = logging.getLogger(__name__)


class Pictures:
    def __init__(self, engine: Engine, max_bytes: int = MAX_FOLDER_BYTES) -> None:
        self._engine = engine
        self._folder = engine.queries.folder.thumbnails
        self._max_bytes = max_bytes
        self._used: int | None = None
        self._downloads: dict[str, asyncio.Task[Path | None]] = {}
        self._failures: dict[str, datetime] = {}

    def kept(self, url: str, edge: int) -> QImage | None:
        """No larger than `edge` pixels either way."""
        path = self._path(url)
        try:
            # Unless it is told the format, Qt loads every plug-in.
            image = QImage.fromData(path.read_bytes(), "JPEG")  # type: ignore[arg-type]
            os.utime(path)
            if image.isNull():
                path.unlink()
        except OSError:
            return None
        return None if image.isNull() else _fitted(image, edge)

    async def fetched(self, source_id: int, url: str, edge: int) -> QImage | None:
        return self.kept(url, edge) if await self.download(source_id, url) else None

    def download(self, source_id: int, url: str) -> asyncio.Task[Path | None]:
        """Shared by all who want this picture now."""
        if url not in self._downloads:
            task = asyncio.create_task(self._download(source_id, url))
            self._downloads[url] = task
            task.add_done_callback(lambda _: self._downloads.pop(url))
        return self._downloads[url]

    async def _download(self, source_id: int, url: str) -> Path | None:
        path = self._path(url)
        now = self._engine.now()
        try:
            if path.is_file():
                return path
            if url in self._failures and abs(now - self._failures[url]) < RETRY_AFTER:
                return None
            source = self._engine.queries.source(source_id)
            if source is None or source.options.action is Action.CACHE_ONLY:
                return None
            async with asyncio.timeout(TIMEOUT_S):
                data = await self._engine.sources.picture(source_id, at_width(url, EDGE))
            self._keep(path, await in_thread(lambda: thumbnail(data)))
        except (CoffeeWidgetError, OSError, ValueError) as error:
            log.debug("No picture from %s: %s", url, error)
            self._failures[url] = now
            if len(self._failures) > MAX_FAILURES:
                del self._failures[next(iter(self._failures))]
            return None
        return path

    def _path(self, url: str) -> Path:
        name = hashlib.sha256(url.encode(errors="replace")).hexdigest()[:32]
        return self._folder / f"{name}.jpg"

    def _keep(self, path: Path, data: bytes) -> None:
        self._folder.mkdir(exist_ok=True)
        if self._used is None or self._used + len(data) > self._max_bytes:
            self._used = self._make_room(len(data))
        with draft_of(path) as draft:
            draft.write_bytes(data)
        self._used += len(data)

    def _make_room(self, needed: int) -> int:
        """Drops those unseen for longest, and returns the bytes still used."""
        files = sorted(
            (s.st_mtime, s.st_size, p) for p in self._folder.iterdir() if (s := p.stat())
        )
        used = sum(size for _, size, _ in files)
        for _, size, path in files:
            if used + needed <= 0.9 * self._max_bytes:
                break
            with suppress(OSError):
                path.unlink()
                used -= size
        return used


def thumbnail(data: bytes) -> bytes:
    """A small JPEG. The size is judged from the header, before any pixel is decoded."""
    kind = next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), None)
    if kind is None:
        raise ShopError("It is no JPEG, PNG, GIF or WebP.")
    # Not through a QBuffer: that calls back into Python while Qt holds its image plugins' lock,
    # and deadlocks with any other thread that loads an image.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        original = Path(folder, "original")
        small = Path(folder, "small.jpg")
        original.write_bytes(data)
        if not _decoded(original, kind).save(str(small), quality=88):
            raise OSError("The small copy could not be written.")
        return small.read_bytes()


def _decoded(path: Path, kind: bytes) -> QImage:
    reader = QImageReader(str(path), kind)
    reader.setAutoTransform(True)
    size = reader.size()
    too_large = size.width() * size.height() > MAX_PIXELS
    if max(size.width(), size.height()) > EDGE:
        fitting = size.scaled(EDGE, EDGE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitting.expandedTo(QSize(1, 1)))
    image = QImage() if too_large or not size.isValid() else reader.read()
    del reader  # closes the file, which Windows could not delete otherwise
    if too_large:
        raise TooLarge("It has too many pixels.")
    if image.isNull():
        raise ShopError("It is damaged.")
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(QColor(_BACKDROP))
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    return flat


def _fitted(image: QImage, edge: int) -> QImage:
    if max(image.width(), image.height()) <= edge:
        return image
    return image.scaled(
        edge, edge, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
