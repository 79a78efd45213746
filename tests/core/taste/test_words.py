from coffeewidget.coffee.vocabulary import Vocabulary
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.taste.words import shipped_table, taste_words


def test_every_shipped_country_and_family_has_its_words():
    known = taste_words()
    assert set(known.areas) == set(shipped_table("coffee/origins.toml")["countries"])
    assert set(known.families) == set(Vocabulary(Dictionaries()).families)
