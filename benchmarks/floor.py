"""The least that a PySide6 program with a window and a tray icon can be."""

from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QSystemTrayIcon


def main() -> int:
    app = QApplication(["floor"])
    window = QLabel("Nothing new")
    window.resize(340, 440)
    window.show()
    square = QPixmap(32, 32)
    square.fill()
    menu = QMenu()
    menu.addAction("Exit", app.quit)
    tray = QSystemTrayIcon(QIcon(square))
    tray.setContextMenu(menu)
    tray.show()
    return app.exec()


if __name__ == "__main__":
    main()
