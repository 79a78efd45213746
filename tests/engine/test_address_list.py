import pytest

from coffeewidget.core.errors import BadInput
from coffeewidget.engine.address_list import read_address_list

CLEAN = "Name,URL\nCafé One,https://one.test/shop\nTwo.Co,two.test\n"
WANTED = ["https://one.test/shop", "two.test"]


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
        (b"PK\x03\x04", "save it as CSV"),
        pytest.param("a.test\n" * 501, "500", id="many"),
        pytest.param(bytes(1_000_001), "1 MB", id="large"),
    ],
)
def test_a_list_that_cannot_be_used_names_the_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_address_list(data)
