import io
import zipfile

import pytest

from coffeewidget.core.errors import BadInput
from coffeewidget.engine.address_list import (
    find_folder,
    folders_of,
    in_folder,
    needs_a_choice,
    read_address_list,
    read_files,
    with_hidden_links,
)

CLEAN = "Name,URL\nCafé One,https://one.test/shop\nTwo.Co,two.test\n"
WANTED = ["https://one.test/shop", "two.test"]


BOOKMARKS = """<!DOCTYPE NETSCAPE-Bookmark-file-1>
<TITLE>Bookmarks</TITLE><H1>Bookmarks</H1>
<DL><p>
  <DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Bar</H3>
  <DL><p>
    <DT><A HREF="https://bank.test/" ICON="data:image/png;base64,AAAA">Bank</A>
    <DT><H3>Café</H3>
    <DD>What I drink
    <DL><p>
      <DT><A HREF="https://one.test/shop?a=1&amp;b=2">One &amp; Only</A>
      <DT><A HREF="javascript:void(0)">A script</A>
      <DT><H3>Old</H3><DL><p><DT><A HREF="https://two.test/">Two</A></DL><p>
    </DL><p>
    <DT><H3>Old</H3><DL><p><DT><A HREF="https://news.test/">News</A></DL><p>
  </DL><p>
  <DT><A HREF="https://loose.test/">Loose</A>
</DL>"""
_SPACES = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="r"'


def workbook(sheets, strings=(), links=()):
    def relations(targets):
        listed = (f'<Relationship Id="r{n}" Target="{to}"/>' for n, to in enumerate(targets))
        return f"<Relationships>{''.join(listed)}</Relationships>"

    names = "".join(f'<sheet name="{name}" r:id="r{n}"/>' for n, name in enumerate(sheets))
    shared = "".join(
        f"<si><r><t>{text[:2]}</t></r><r><t>{text[2:]}</t></r></si>" for text in strings
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/workbook.xml", f"<workbook {_SPACES}><sheets>{names}</sheets></workbook>")
        book.writestr("xl/_rels/workbook.xml.rels", relations(f"s/{name}.xml" for name in sheets))
        book.writestr("xl/sharedStrings.xml", f"<sst {_SPACES}>{shared}</sst>")
        for name, cells in sheets.items():
            book.writestr(f"xl/s/{name}.xml", f"<worksheet {_SPACES}>{cells}</worksheet>")
            book.writestr(f"xl/s/_rels/{name}.xml.rels", relations(links))
    return file.getvalue()


def addresses(data):
    return [line.address for line in read_address_list(data)]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        "My roasters\nExported today, by me\n\n" + CLEAN,
        "Roasters from roasters.test\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("\n", "\n,\n\n"),
        CLEAN.replace("Name,URL", " NAME , website "),
        CLEAN.replace("Café One", '"One, Inc."'),
        CLEAN.replace("Café One", '"One'),
        f"```csv\n{CLEAN}---\n```",
        CLEAN + "Name,URL\n",
        CLEAN.replace("Café One", "#1 Roasters"),
        CLEAN.replace("Café One", "# One"),
        CLEAN.replace("Name,URL\nCafé One", "#one"),
        "#1 Roasters https://one.test/shop\ntwo.test",
        "# old, gone.test\n#gone.test\n# gone.test,Gone\nhttps://one.test/shop\ntwo.test",
        "https://one.test/shop,One\ntwo.test,Two",
        "https://one.test/shop,good\ntwo.test,very good",
        "Roaster,Note\nhttps://one.test/shop,good\ntwo.test,",
        "Roaster,Note\nhttps://one.test/shop,good\ntwo.test",
        '=HYPERLINK("https://one.test/shop","One"),good\ntwo.test',
        "URL,Name\nhttps://one.test/shop,one\ntwo.test,two",
        '=HYPERLINK("https://one.test/shop","One, (UK)")\n=HYPERLINK("two.test")',
        '"=HYPERLINK(""https://one.test/shop"";""One"")";good\n=HYPERLINK("two.test"; B2);',
        '=LIEN_HYPERTEXTE("https://one.test/shop";"Un")\ntwo.test',
        "https://one.test/shop\n# a remark\n\n  two.test  ",
        "Roasters:\n- One <https://one.test/shop>\n- two.test.",
        "https://one.test/shop two.test".replace(" ", "\n"),
        "https://one.test/shop, two.test",
        "Address,Website\n1 High St.,https://one.test/shop\n2 Low Rd,two.test",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(data):
    assert addresses(data) == WANTED


def test_a_line_without_an_address_is_kept_with_its_number_to_be_reported():
    assert [(line.number, line.address) for line in read_address_list("a.test\n\noops\n")] == [
        (1, "a.test"),
        (3, "oops"),
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No web address"),
        (b"PK\x03\x04", "damaged or cut short"),
        (b"\xd0\xcf\x11\xe0", "old or locked Excel"),
        ("[InternetShortcut]\nIconIndex=0", "no address in it"),
        pytest.param("<opml>" + "<outline>" * 60, "nested", id="deep"),
        pytest.param("<opml>" + "<b>" * 300_001, "300,000 tags", id="tags"),
        pytest.param(workbook({"A": " " * 10_000_001}), "10 MB", id="bomb"),
        pytest.param("a.test\n" * 501, "500", id="many"),
        pytest.param("a" * 1_000_001, "1 MB", id="large"),
    ],
)
def test_a_list_that_cannot_be_used_names_the_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_address_list(data)


@pytest.mark.parametrize(
    "address",
    [
        "https://a.test/collections/kenya,peru",
        "a.test/?tags=Kenya,Peru,Cuba",
        "https://a.test/p,12,kenya.html",
    ],
)
@pytest.mark.parametrize(
    "form",
    [
        "{}",
        "b.test\n{}",
        "Name,URL\nA,{}",
        "URL,Note\n{},good",
        'A,"{}"',
        "A;{}",
        '=HYPERLINK("{}","A")',
    ],
)
def test_an_address_keeps_its_commas(form, address):
    assert addresses(form.format(address))[-1] == address


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_bookmarks_come_with_their_folders(encoding):
    lines = read_address_list(BOOKMARKS.encode(encoding))
    assert needs_a_choice(lines)
    assert folders_of(lines) == {
        (): 5,
        ("Bar",): 4,
        ("Bar", "Café"): 2,
        ("Bar", "Café", "Old"): 1,
        ("Bar", "Old"): 1,
    }
    chosen = in_folder(lines, find_folder(lines, "cafe"))
    assert [(line.name, line.address) for line in chosen] == [
        ("One & Only", "https://one.test/shop?a=1&b=2"),
        ("Two", "https://two.test/"),
    ]


def test_a_folder_is_named_by_as_much_of_its_path_as_tells_it_apart():
    lines = read_address_list(BOOKMARKS)
    assert [find_folder(lines, typed) for typed in ("bar/old", "/", "tea")] == [
        ("Bar", "Old"),
        (),
        None,
    ]
    with pytest.raises(BadInput, match="Bar/Café/Old; Bar/Old"):
        find_folder(lines, "Old")


@pytest.mark.parametrize(("count", "asks"), [(25, False), (26, True), (900, True)])
def test_many_bookmarks_in_one_folder_are_not_imported_unasked(count, asks):
    assert needs_a_choice(read_address_list('<DT><A HREF="https://a.test/">A</A>' * count)) is asks


def test_a_feed_readers_list_gives_the_pages_of_its_feeds():
    lines = read_address_list("""<opml version="2.0"><body><outline text="Coffee">
        <outline text="B & W" xmlUrl="https://feeds.test/1" htmlUrl="https://one.test/"/>
        <outline text="Two" xmlUrl="https://two.test/collections/new.atom"></outline>
        <outline text="Three" xmlUrl="https://three.test/shop/feed/"/>
        </outline></body></opml>""")
    assert [line.address for line in lines] == [
        "https://one.test/",
        "https://two.test/collections/new",
        "https://three.test/shop",
    ]
    assert {line.folder for line in lines} == {("Coffee",)}


def test_several_shortcuts_are_read_at_once_and_a_bad_one_is_named(tmp_path):
    paths = [tmp_path / "One.url", tmp_path / "Two.URL"]
    paths[0].write_bytes(
        b"[DEFAULT]\r\nBASEURL=https://frame.test/\r\n[InternetShortcut]\r\nIconFile=https://icon.test/a.ico\r\nURL=https://one.test/a,b\r\n"
    )
    paths[1].write_text("[InternetShortcut]\nURL=https://two.test/", "utf-16")
    assert [(line.name, line.address, line.place) for line in read_files(paths)] == [
        ("One", "https://one.test/a,b", "One.url"),
        ("Two", "https://two.test/", "Two.URL"),
    ]
    paths[1].write_text("[InternetShortcut]")
    with pytest.raises(BadInput, match=r"Two\.URL: The shortcut has no address"):
        read_files(paths)


def test_a_workbook_gives_its_links_formulas_and_plain_addresses():
    cells = """<sheetData><row r="2"><c r="B2" t="s"><v>0</v></c></row>
        <row r="3"><c r="B3" t="s"><v>1</v></c></row>
        <row r="4"><c r="B4" t="str"><f>HYPERLINK("https://two.test","Two")</f><v>Two</v></c></row>
        <row r="5"><c r="B5" t="s"><v>2</v></c></row>
        <row><c/><c t="inlineStr"><is><t>four.test</t></is></c></row></sheetData>
        <hyperlinks><hyperlink ref="B3" r:id="r0"/></hyperlinks>"""
    strings = ["Roaster", "One", "three.test"]
    lines = read_address_list(workbook({"A": cells, "Empty": ""}, strings, ["https://one.test"]))
    assert [(line.number, line.address) for line in lines] == [
        (3, "https://one.test"),
        (4, "https://two.test"),
        (5, "three.test"),
        (6, "four.test"),
    ]
    assert not needs_a_choice(lines)
    assert [*folders_of(read_address_list(workbook({"A": cells, "B": cells}, strings)))] == [
        (),
        ("A",),
        ("B",),
    ]


def test_pasted_cells_give_their_links_only_where_the_text_has_none():
    markup = '<table><tr><td><a href="https://one.test/">One</a></td></tr></table>'
    assert with_hidden_links("One", markup) == "https://one.test/"
    assert with_hidden_links("One\tone.test\nTwo\ttwo.test", markup).endswith("two.test")
