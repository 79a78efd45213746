"""Line icons, drawn as paths so that they are sharp at any scale."""

import math
from functools import cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap

_GRID = 20
_STROKE = 1.5
_SCALES = (1.0, 1.25, 1.5, 2.0, 3.0)


def _radial_polygon(radii: list[float], turn: float = 0.0, centre_y: float = 10.0) -> str:
    step = math.tau / len(radii)
    angles = [(index + turn) * step for index in range(len(radii))]
    points = [
        f"{10 + radius * math.sin(angle):.2f} {centre_y - radius * math.cos(angle):.2f}"
        for radius, angle in zip(radii, angles, strict=True)
    ]
    return "P " + " ".join(points)


_STAR = _radial_polygon([8.0, 3.9] * 5, centre_y=10.7)
_BELL = "L 5 8.5 5 12 3.5 14.5 16.5 14.5 15 12 15 8.5; A 10 8 5 0 180; A 10 15.5 2.2 200 140"
_RING = "O 10 10 7.5"

# On a grid of 20. L: a line through points. P: a closed one. O: a circle (x y radius).
# A: an arc (x y radius start sweep). C: a curve (four points). R: a box (x y width height radius).
GLYPHS = {
    "star": _STAR,
    "star_filled": _STAR,
    "gear": _radial_polygon([8.0, 8.0, 5.9, 5.9] * 6, turn=-0.5) + "; O 10 10 2.4",
    "search": "O 8.5 8.5 5.5; L 12.7 12.7 17 17",
    "refresh": "A 10 10 6.5 30 320; L 16.2 3 16.2 7 12.2 7",
    "pause": "R 5 4 3.2 12 1; R 11.8 4 3.2 12 1",
    "close": "L 5 5 15 15; L 15 5 5 15",
    "minus": "L 4 10 16 10",
    "plus": "L 4 10 16 10; L 10 4 10 16",
    "collapse": "L 17 3 12 8; L 12 4 12 8 16 8; L 3 17 8 12; L 4 12 8 12 8 16",
    "down": "L 5 7.5 10 12.5 15 7.5",
    "right": "L 7.5 5 12.5 10 7.5 15",
    "back": "L 17 10 3.5 10; L 9 4.5 3.5 10 9 15.5",
    "bell": _BELL,
    "bell_off": _BELL + "; L 3 2.5 17 17.5",
    "more": "O 4.5 10 0.6; O 10 10 0.6; O 15.5 10 0.6",
    "external": "L 8.5 4.5 4 4.5 4 16 15.5 16 15.5 11.5; L 12 3 17 3 17 8; L 17 3 9.5 10.5",
    "cart": "L 2 3.5 4.3 3.5 6.5 13 15 13 17 6 5 6; O 7.5 16.3 0.7; O 14 16.3 0.7",
    "trash": "L 3 5.5 17 5.5; L 7.5 5.5 8 3 12 3 12.5 5.5; L 4.8 5.5 5.8 17 14.2 17 15.2 5.5;"
    "L 8.5 9 8.5 13.5; L 11.5 9 11.5 13.5",
    "warning": "P 10 3 18 16.5 2 16.5; L 10 8 10 11.3; O 10 14 0.2",
    "info": _RING + "; L 10 9.5 10 13.5; O 10 6.6 0.2",
    "check": "L 4 10.5 8 14.5 16 6",
    "done": _RING + "; L 6.7 10.2 9 12.5 13.3 7.8",
    "clock": _RING + "; L 10 6 10 10.3 13 12",
    "cup": "L 3 12 3 8 14 8 14 12; A 8.5 12 5.5 180 180; A 15 11 2.6 110 -220; L 6.5 2.5 6.5 5;"
    "L 10.5 2.5 10.5 5",
    "eye": "C 2 10 6 3 14 3 18 10; C 2 10 6 17 14 17 18 10; O 10 10 2.3",
    "edit": "P 3 17 4 13 14 3 17 6 7 16; L 12 5 15 8",
    "copy": "R 7 7 10 10 2; L 13 4.5 13 3 3 3 3 13 4.5 13",
    "lock": "R 4.5 9 11 8 1.5; A 10 6 3 0 180; L 7 6 7 9; L 13 6 13 9",
    "archive": "R 2.5 4 15 3.5 1; L 4 7.5 4 16 16 16 16 7.5; L 8 11 12 11",
    "folder": "P 2.5 4.5 7.5 4.5 9.5 6.5 17.5 6.5 17.5 15.5 2.5 15.5",
    "download": "L 10 3 10 12.5; L 6 8.5 10 12.5 14 8.5; L 4 16.5 16 16.5",
    "upload": "L 10 13 10 3.5; L 6 7.5 10 3.5 14 7.5; L 4 16.5 16 16.5",
    "send": "P 17.5 10 3 3.5 5.5 10 3 16.5; L 5.5 10 11 10",
    "tag": "P 3 3 10 3 17.5 10.5 10.5 17.5 3 10; O 7 7 0.6",
    "target": _RING + "; O 10 10 3.8; O 10 10 0.3",
    "thumb_up": "R 2.5 9 3.5 8 0.8; P 6 9.5 9.5 2.8 11.6 4 11 8 17.5 8.5 15.5 17 6 16.5",
    "thumb_down": "R 2.5 3 3.5 8 0.8; P 6 10.5 9.5 17.2 11.6 16 11 12 17.5 11.5 15.5 3 6 3.5",
    "bag": "P 5.5 3 14.5 3 14.5 6 16 17 4 17 5.5 6; L 5.5 6 14.5 6; O 10 11.5 2",
    "table": "R 2.5 3.5 15 13 1.5; L 2.5 8 17.5 8; L 2.5 12.2 17.5 12.2; L 8 3.5 8 16.5",
    "cards": "R 2.5 3.5 15 5.2 1.5; R 2.5 11.3 15 5.2 1.5",
    "filter": "P 3 4 17 4 11.7 10.5 11.7 16.5 8.3 14.5 8.3 10.5",
    "phone": "R 5.5 2.5 9 15 2; L 9 14.7 11 14.7",
    "play": "P 6 4 16 10 6 16",
    "up": "L 5 12.5 10 7.5 15 12.5",
    "help": _RING + "; A 10 8.2 2.2 180 -250; L 10.3 10.4 10 11.4; O 10 13.9 0.2",
    "spark": _radial_polygon([8.0, 2.8] * 4),
    "moon": "A 10 10 7 100 250; A 14.2 5.8 6 154 142",
}


def draw_glyph(painter: QPainter, name: str, box: QRect | QRectF, colour: QColor) -> None:
    """As large as fits in the middle of the box."""
    area = QRectF(box)
    side = min(area.width(), area.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.center().x() - side / 2, area.center().y() - side / 2)
    painter.scale(side / _GRID, side / _GRID)
    width = _STROKE if side <= 24 else _STROKE * 0.7
    pen = QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(colour if name.endswith("_filled") else Qt.BrushStyle.NoBrush)
    painter.drawPath(_path(name))
    painter.restore()


def glyph(name: str, colour: QColor, size: int = 16) -> QIcon:
    return QIcon(_icon(name, colour.rgba(), size))


@cache
def _icon(name: str, rgba: int, size: int) -> QIcon:
    icon = QIcon()
    colour = QColor.fromRgba(rgba)
    for scale in _SCALES:
        pixmap = QPixmap(round(size * scale), round(size * scale))
        pixmap.setDevicePixelRatio(scale)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            draw_glyph(painter, name, QRect(0, 0, size, size), colour)
        icon.addPixmap(pixmap.copy())  # without the paint engine, which is larger than it
    return icon


@cache
def _path(name: str) -> QPainterPath:
    path = QPainterPath()
    for stroke in GLYPHS[name].split(";"):
        kind, *figures = stroke.split()
        x, y, *rest = map(float, figures)
        if kind == "R":
            path.addRoundedRect(x, y, rest[0], rest[1], rest[2], rest[2])
        elif kind in "OA":
            radius, start, sweep = rest if kind == "A" else (rest[0], 0.0, 360.0)
            circle = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
            path.arcMoveTo(circle, start)
            path.arcTo(circle, start, sweep)
        elif kind == "C":
            path.moveTo(x, y)
            path.cubicTo(*rest)
        else:
            path.moveTo(x, y)
            for point in zip(rest[::2], rest[1::2], strict=True):
                path.lineTo(*point)
            if kind == "P":
                path.closeSubpath()
    return path
