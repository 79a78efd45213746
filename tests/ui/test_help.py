import re

from PySide6.QtCore import Qt, QUrl

from coffeewidget.core.text import words
from coffeewidget.desktop.assets import manual_folder
from coffeewidget.ui.help import PAGES, HelpWindow
from tests.support.forms import activate, click_row, shown, type_in


def test_the_menu_opens_the_manual_and_every_page_is_there(app):
    shell = app.open_shell()
    next(action for action in shell.menu.actions() if action.text() == "H&elp").trigger()
    [window] = shell.commands.windows.open
    for name, (title, _) in PAGES.items():
        click_row(window.contents, title)
        heading = (manual_folder() / name).read_text("utf-8").splitlines()[0]
        assert window.page.toPlainText().startswith(heading.removeprefix("# "))


def test_a_link_leads_to_its_heading_or_to_the_browser(app):
    window = shown(app, HelpWindow(app.context))
    window.follow(QUrl("command-line.md#thresholds"))
    assert window.contents.current_key() == "command-line.md"
    assert window.page.verticalScrollBar().value() > 0
    window.follow(QUrl("https://ntfy.example/docs"))
    assert app.opened == ["https://ntfy.example/docs"]


def test_a_search_keeps_the_pages_that_have_it_and_no_picture_is_missing(app):
    window = shown(app, HelpWindow(app.context))
    assert "\ufffc" not in window.page.toPlainText()
    type_in(window, "Search the manual", "PUSHOVER")
    assert [row.key for row in window.contents.rows] == ["phone.md"]
    assert window.page.textCursor().selectedText() == "Pushover"


def test_every_link_in_the_docs_has_its_page_and_heading():
    root = manual_folder().parent.parent
    broken = []
    for page in [root / "README.md", *root.glob("docs/**/*.md")]:
        for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            text = target.read_text("utf-8") if anchor and target.is_file() else ""
            headings = {"".join(words(line)) for line in text.splitlines() if line.startswith("#")}
            if not target.exists() or (anchor and "".join(words(anchor)) not in headings):
                broken.append((page.name, path, anchor))
    assert broken == []


def test_the_widget_is_not_on_top_of_the_window_in_which_one_works(app):
    shell = app.open_shell()
    shell.commands.windows.help()
    [window] = shell.commands.windows.open
    for active, on_top in ((window, False), (shell.widget, True)):
        activate(app, active)
        flags = shell.widget.windowHandle().flags()
        assert bool(flags & Qt.WindowType.WindowStaysOnTopHint) is on_top
