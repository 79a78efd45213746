import pytest
from PySide6.QtCore import QMimeData, QUrl

from tests.support.forms import (
    click,
    click_row,
    dialog_of,
    pick_file,
    texts,
    wait_for_text,
)
from tests.support.windows import settings


def importing(app):
    window = settings(app)
    click(window, "Import")
    return dialog_of(app, window)


def test_each_line_gets_its_result_and_failures_can_be_mended(app, shop):
    dialog = importing(app)
    dialog.text.setPlainText(f"{shop.url}\n\nnot an address\n{shop.url}/")
    click(dialog, "Import")
    wait_for_text(app, dialog, "1 added, 1 already followed, 1 not added.")
    rows = dialog.batch.results.rows
    assert [row.aside for row in rows] == ["Line 1", "Line 3", "Line 4"]
    assert "is not a web address" in rows[1].detail
    click(dialog, "Edit those not added")
    assert dialog.text.toPlainText() == "not an address"


@pytest.mark.parametrize(("mark", "encoding"), [(";", "utf-8-sig"), ("\t", "utf-16")])
def test_a_spreadsheets_file(app, shop, tmp_path, mark, encoding):
    path = tmp_path / "röster.csv"
    path.write_bytes(f"My list\r\nNAME{mark}URL\r\n\r\nTest{mark}{shop.url}\r\n".encode(encoding))
    dialog = importing(app)
    click(dialog, "Open a file…")
    pick_file(app, dialog, path)
    wait_for_text(app, dialog, "1 added.")


def test_a_file_that_is_no_list_is_named_as_such(app, tmp_path):
    path = tmp_path / "list.csv"
    path.write_bytes(b"PK\x03\x04 a workbook")
    dialog = importing(app)
    click(dialog, "Open a file…")
    pick_file(app, dialog, path)
    wait_for_text(app, dialog, "save it as CSV first")


def test_stop_keeps_what_was_added(app, shop, slow_shop):
    dialog = importing(app)
    dialog.text.setPlainText(f"{shop.url}\n{slow_shop.url}")
    click(dialog, "Import")
    wait_for_text(app, dialog, "1 of 2 shops read")
    click(dialog, "Stop")
    app.settle()
    slow_shop.go.set()
    app.check()
    assert "1 added, 1 stopped." in texts(dialog)
    assert len(app.store.sources.all()) == 1


def test_an_address_given_twice_is_not_counted_as_followed_once_it_is_stopped(app, slow_shop):
    dialog = importing(app)
    dialog.text.setPlainText(f"{slow_shop.url}\n{slow_shop.url}/")
    click(dialog, "Import")
    app.wait(lambda: app.host.checking)
    click(dialog, "Stop")
    wait_for_text(app, dialog, "2 stopped.")
    slow_shop.go.set()
    assert not app.store.sources.all()


def test_only_the_chosen_bookmarks_are_contacted(app, shop, slow_shop, tmp_path):
    link = '<DT><A HREF="{}">{}</A>'.format
    other = link(slow_shop.url, "Other")
    (tmp_path / "b.html").write_text(
        f"<DL>{other}<DT><H3>My coffee</H3><DL>{link(shop.url, 'Wanted')}{other}</DL></DL>"
    )
    dialog = importing(app)
    click(dialog, "Open a file…")
    pick_file(app, dialog, tmp_path / "b.html")
    wait_for_text(app, dialog, "3 addresses found")
    assert dialog.picker.folder.currentText() == "My coffee (2)"
    click_row(dialog.picker.links, "Other")
    click(dialog, "Import 1")
    wait_for_text(app, dialog, "1 added.")
    assert ([source.url for source in app.store.sources.all()], slow_shop.requests) == (
        [shop.url],
        [],
    )


def test_a_dropped_shortcut_is_imported(app, shop, tmp_path):
    (tmp_path / "Shop.url").write_text(f"[InternetShortcut]\nURL={shop.url}")
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "Shop.url")])
    dialog = importing(app)
    dialog.text.insertFromMimeData(dropped)
    wait_for_text(app, dialog, "1 added.")


def test_an_exported_list_is_read_back(app, shop, tmp_path):
    app.follow(shop)
    window = settings(app)
    click(window, "Export")
    pick_file(app, window, tmp_path / "mine")
    wait_for_text(app, window, "1 row written")
    click(window, "Import")
    dialog = dialog_of(app, window)
    click(dialog, "Open a file…")
    pick_file(app, dialog, tmp_path / "mine.csv")
    wait_for_text(app, dialog, "1 already followed.")
