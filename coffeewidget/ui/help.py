"""The manual, in a window of its own: help needs no network."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from coffeewidget.core.text import words
from coffeewidget.desktop.assets import manual_folder
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import SearchField
from coffeewidget.ui.forms.layouts import column, panel, row
from coffeewidget.ui.forms.rows import ListRow, RowList
from coffeewidget.ui.forms.windows import Window

PAGES = {
    "using.md": ("The widget", "cup"),
    "alerts.md": ("Alerts", "bell"),
    "for-you.md": ("For you", "spark"),
    "searching.md": ("Searches and rules", "search"),
    "browsing.md": ("Browsing", "table"),
    "buying.md": ("Buying", "cart"),
    "phone.md": ("Your phone", "phone"),
    "shops.md": ("Shops", "tag"),
    "data.md": ("Backups", "archive"),
    "install.md": ("Installing", "download"),
    "command-line.md": ("Command line", "play"),
}
_PICTURES = re.compile(r"^(?:!\[|<img ).*", re.MULTILINE)  # They are not shipped.


class HelpWindow(Window):
    def __init__(self, context: Context) -> None:
        super().__init__("Help – coffeewidget", width=980, height=680)
        self._context = context
        self._path = manual_folder()
        self.contents = RowList("Pages of the manual")
        self.search = SearchField("Search the manual", "Search")
        self.search.textChanged.connect(self._list_pages)
        self.search.returnPressed.connect(self._find_next)
        self.search.went_down.connect(self.contents.enter)
        self.shortcut("Ctrl+F", self.search.setFocus)
        self.contents.moved.connect(self._show_current)
        self.contents.chosen.connect(self._show_current)  # back from a page that is not listed
        self.page = QTextBrowser(openLinks=False)
        self.page.setAccessibleName("Manual")
        # Tab would otherwise stop at every link before it left the page.
        by_mouse = Qt.TextInteractionFlag
        self.page.setTextInteractionFlags(
            by_mouse.TextSelectableByMouse | by_mouse.LinksAccessibleByMouse
        )
        self.page.setTabChangesFocus(True)
        self.page.document().setDocumentMargin(20)
        self.page.anchorClicked.connect(self.follow)
        side = panel(column(self.search, self.contents, margins=(10, 12, 0, 10)))
        side.setFixedWidth(200)
        self.setLayout(row(side, (self.page, 1)))
        self._list_pages()
        self.contents.enter()

    def follow(self, link: QUrl) -> None:
        if not link.isRelative():
            self._context.open_link(link.toString())
            return
        if link.path():
            path = (self._path.parent / link.path()).resolve()
            self.contents.select(path.name)
            self._show(path)
        if link.fragment():
            self._scroll_to(link.fragment())

    def _list_pages(self) -> None:
        """Those that have what is sought."""
        sought = self.search.value().casefold()
        rows = [
            ListRow(name, title, glyph=glyph)
            for name, (title, glyph) in PAGES.items()
            if not sought or sought in _text_of(manual_folder() / name).casefold()
        ]
        self.contents.show_rows(rows)
        if not rows:
            self.page.setPlainText("No page has those words.")
        elif self.contents.current_key() is None:
            self.contents.select(rows[0].key)
        else:
            self._show_current()

    def _find_next(self) -> None:
        if not self.page.find(self.search.value()):
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self.page.find(self.search.value())

    def _show_current(self) -> None:
        if name := self.contents.current_key():
            self._show(manual_folder() / name)
            self._find_next()

    def _show(self, path: Path) -> None:
        self._path = path
        document = self.page.document()
        features = QTextDocument.MarkdownFeature
        document.setMarkdown(
            _text_of(path), features.MarkdownDialectGitHub | features.MarkdownNoHTML
        )
        wrapping = QTextBlockFormat()
        wrapping.setNonBreakableLines(False)  # or a long command scrolls the page sideways
        everything = QTextCursor(document)
        everything.select(QTextCursor.SelectionType.Document)
        everything.mergeBlockFormat(wrapping)
        self.page.moveCursor(QTextCursor.MoveOperation.Start)

    def _scroll_to(self, anchor: str) -> None:
        """Qt gives Markdown's headings no anchors."""
        document = self.page.document()
        for number in range(document.blockCount()):
            block = document.findBlockByNumber(number)
            is_named = "".join(words(block.text())) == "".join(words(anchor))
            if block.blockFormat().headingLevel() and is_named:
                top = document.documentLayout().blockBoundingRect(block).top()
                self.page.verticalScrollBar().setValue(int(top))
                return


def _text_of(path: Path) -> str:
    try:
        return _PICTURES.sub("", path.read_text("utf-8"))
    except OSError as error:
        return f"{path.name} cannot be read ({error.strerror})."
