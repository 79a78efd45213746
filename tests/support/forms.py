"""Working a window as a person does: by what things are called, with clicks and keys."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QLineEdit, QWidget

Key = Qt.Key
HOSTILE = "<b>R&D</b> <img src=x> エチオピア قهوة " + "W" * 500


def shown(app, window):
    app.adopt(window).show()
    activate(app, window)
    app.settle()
    return window


def activate(app, window):
    window.activateWindow()
    app.wait(window.isActiveWindow)


def visible(parent, kind=QWidget):
    return [w for w in parent.findChildren(kind) if w.isVisible() and w.window() is parent.window()]


def named(parent, name):
    (found,) = [w for w in visible(parent) if w.accessibleName() == name]
    return found


def texts(parent):
    return "\n".join(label.text().replace("\u200b", "") for label in visible(parent, QLabel))


def click(parent, name):
    control = named(parent, name)
    assert control.isEnabled()
    QTest.mouseClick(control, Qt.MouseButton.LeftButton)


def click_row(rows, title):
    place = [row.title for row in rows.rows].index(title)
    point = rows.visualRect(rows.model().index(place)).topLeft() + QPoint(20, 10)
    QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=point)


def press(*keys, modifier=Qt.KeyboardModifier.NoModifier):
    for key in keys:
        QTest.keyClick(
            QApplication.activePopupWidget() or QApplication.focusWidget(), key, modifier
        )


def tab_to(parent, name):
    wanted = named(parent, name)
    for _ in range(100):
        if wanted.hasFocus():
            return
        press(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name}")


def type_in(parent, name, text, *, enter=False):
    field = named(parent, name)
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Key.Key_Delete)
    QTest.keyClicks(field, text)
    if enter:
        QTest.keyClick(field, Key.Key_Return)
    return field


def choose(parent, name, option):
    choice = named(parent, name)
    wanted = choice.findText(option)
    assert wanted >= 0
    choice.showPopup()
    choice.view().setCurrentIndex(choice.model().index(wanted, 0))
    QTest.keyClick(choice.view(), Key.Key_Return)


def dialog_of(app, window):
    (dialog,) = [
        d
        for d in window.window().findChildren(QDialog)
        if d.isVisible() and d.parent() is window.window()
    ]
    activate(app, dialog)
    return dialog


def pick_file(app, window, path):
    dialog = dialog_of(app, window)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def wait_for_text(app, parent, text):
    app.wait(lambda: text in texts(parent))


def delete_closed():
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def suggest(monkeypatch, folder, *roasters):
    """Puts (name, address) pairs in the place of the real roasters."""
    path = folder / "suggested.tsv"
    lines = ["name\turl\tcountry", *(f"{name}\t{url}\tNO" for name, url in roasters)]
    path.write_text("\n".join(lines), encoding="utf-8")
    monkeypatch.setattr("coffeewidget.engine.commands.sources.ROASTERS_FILE", path)
