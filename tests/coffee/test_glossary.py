import pytest

from coffeewidget.coffee.glossary import Glossary
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.errors import BadInput
from coffeewidget.core.words import Words
from tests.support.coffee import described, reader

COFFEES = {
    "Halo": "Origin: Ethiopia<br>Process: Washed<br>Roast: Light<br>Notes: jasmine, blackcurrant",
    "Bombe Unwashed": "Origin: Ethiopia<br>Notes: honey, dark chocolate<br>Roast: Medium",
    "Lava": "Origin: Panama<br>Variety: Gesha<br>Process: Honey<br>Roast: Dark",
    "Kiri": "Origin: Kenya<br>Variety: SL28<br>Process: Washed",
    "Night Decaf": "Origin: Brazil<br>Variety: Pink Bourbon",
}


@pytest.fixture(scope="module")
def glossary():
    return Glossary(reader())


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("washed ethiopian", "Halo"),
        ("Fully washed coffees from ETHIOPIA", "Halo"),
        ("washed", "Halo Kiri"),
        ("ethiopians", "Halo Bombe"),
        ("エチオピア", "Halo Bombe"),
        ("geisha", "Lava"),
        ("sl-28", "Kiri"),
        ("bourbon", "Night"),
        ("entkoffeiniert", "Night"),
        ("cassis", "Halo"),
        ("fruity", "Halo"),
        ("honey", "Bombe Lava"),
        ("honey process", "Lava"),
        ("black honey", ""),
        ("dark roast", "Lava"),
        ("dark chocolate", "Bombe"),
        ("kenya or panama", "Lava Kiri"),
        ("washed kenya or panama", "Kiri"),
        ("lava", "Lava"),  # and not "lavado"
        ("north kiri", "Kiri"),
        ("south kiri", ""),
    ],
)
def test_words_find(glossary, typed, found):
    words = glossary.words(typed)
    items = [described(title, html) for title, html in COFFEES.items()]
    titles = [item.title.split()[0] for item in items if not words.missing(item, "North Roasters")]
    assert titles == found.split()


@pytest.mark.parametrize(
    ("typed", "title", "first"),
    [
        ("washed ethiopian", "Halo", 1),
        ("brazilian", "Night Decaf", 1),
        ("geisha", "Lava", 4),
        ("light roast", "Halo", 1),
        ("honey process", "Lava", 8),
    ],
)
def test_a_coffee_is_found_all_the_way_as_one_types(glossary, typed, title, first):
    item = described(title, COFFEES[title])
    for end in range(first, len(typed) + 1):
        assert not glossary.words(typed[:end]).missing(item, ""), typed[:end]


def test_marks_are_no_words_and_a_long_text_is_cut(glossary):
    assert glossary.words(" %'; -- ") is None
    assert len(glossary.words("kiri " * 100_000).terms) == 12


def test_a_rule_is_put_in_the_profiles_spelling(glossary):
    typed = Rule(countries=("kenyan", "Kenya"), roasts=("Unstated",), words=Words.plain("Geisha"))
    assert glossary.understood(typed) == Rule(
        countries=("Kenya",), roasts=("unstated",), words=glossary.words("Geisha")
    )


def test_a_variety_of_no_dictionary_is_taken_only_if_a_coffee_has_it(glossary):
    rule = Rule(varieties=("Zorbo",))
    assert Glossary(reader(), {"varieties": ["Zorbo"]}).understood(rule) == rule
    with pytest.raises(BadInput, match="not a known variety"):
        glossary.understood(rule)
