"""Working the filters of a search, whose panels open as windows of their own."""

from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.forms import click, named


@contextmanager
def panel_of(parent, name):
    click(parent, name)
    panel = named(parent, name).panel
    assert panel.isVisible()
    yield panel
    if panel.isVisible():
        click(panel, "Done")


def tick(parent, name, *options):
    with panel_of(parent, name) as panel:
        entries = named(panel, name)
        for option in options:
            (entry,) = entries.findItems(option, Qt.MatchFlag.MatchExactly)
            entries.scrollToItem(entry)
            middle = entries.visualItemRect(entry).center()
            QTest.mouseClick(entries.viewport(), Qt.MouseButton.LeftButton, pos=middle)
