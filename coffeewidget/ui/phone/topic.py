"""An ntfy topic as a phone takes it: a QR code to scan, and text to type."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from coffeewidget.desktop.channel_addresses import PUBLIC_NTFY, Topic
from coffeewidget.ui.forms.inputs import TextField
from coffeewidget.ui.forms.layouts import STRETCH, column, row
from coffeewidget.ui.look.controls import IconButton, Label

EDGE = 168


class QrCode(QWidget):
    """Black on white in either theme, since not every scanner reads the reverse."""

    def __init__(self, text: str) -> None:
        import segno  # Most who open the settings never see a code.

        super().__init__()
        self.setFixedSize(EDGE, EDGE)
        self.setAccessibleName("QR code of the topic")
        self._rows = [tuple(line) for line in segno.make_qr(text).matrix_iter()]  # with a margin

    def paintEvent(self, event: QPaintEvent) -> None:
        # Whole pixels of the screen for each square, so that none is blurred or uneven.
        pixel = 1 / self.devicePixelRatioF()
        square = EDGE / pixel // len(self._rows) * pixel
        start = (EDGE - square * len(self._rows)) / pixel // 2 * pixel
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            for y, line in enumerate(self._rows):
                for x, is_dark in enumerate(line):
                    if is_dark:
                        box = QRectF(start + x * square, start + y * square, square, square)
                        painter.fillRect(box, Qt.GlobalColor.black)


class TopicView(QWidget):
    def __init__(self, topic: Topic) -> None:
        super().__init__()
        name = TextField("Topic")
        name.show_value(topic.name)
        name.setReadOnly(True)
        copy = IconButton("copy", "Copy the topic")
        copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(topic.name))
        where = "" if topic.host == PUBLIC_NTFY else f" on the server {topic.server}"
        steps = column(
            Label("1. Install the ntfy app on your phone.", wrap=True),
            Label(
                "2. On Android, scan the code with the camera. On an iPhone, or if that opens "
                f"nothing, tap + in ntfy and type this topic{where}:",
                wrap=True,
            ),
            row((name, 1), copy, gap=4),
            Label("Anyone who knows the topic can read your alerts.", tone="muted", wrap=True),
            STRETCH,
        )
        self.setLayout(row(column(QrCode(topic.phone_link), STRETCH), (steps, 1), gap=16))
