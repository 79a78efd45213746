"""Renders icon.svg as the app's icon.png and as Windows' icon.ico."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).resolve().parent
ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(HERE / "icon.svg")).render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def ico() -> bytes:
    images = {size: png(size) for size in ICO_SIZES}
    directory = struct.pack("<3H", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in images.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images.values())


if __name__ == "__main__":
    (HERE.parent / "coffeewidget" / "assets" / "icon.png").write_bytes(png(256))
    (HERE / "icon.ico").write_bytes(ico())
