import subprocess
import sys
from contextlib import closing
from datetime import date
from decimal import Decimal

import pytest

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.bag import Bag
from coffeewidget.core.changes.diff import Changes
from coffeewidget.core.known import KnownCatalogue, KnownProduct, KnownVariant
from coffeewidget.core.purchases import Purchase
from coffeewidget.core.rates import Rates
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.sources import Source
from coffeewidget.core.words import Term, Words
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.queries import Queries
from coffeewidget.store.store import Store
from tests.support.catalogues import NOON, OUT, bag, item

BERRY = ("berry", "fruit")
KENYAN = {"countries": ("Kenya",), "process": "washed", "note_families": BERRY}
DARK = {"countries": ("Brazil",), "process": "natural", "roast": "dark", "note_families": ("nut",)}
PLAIN = {"countries": ("India",), "process": "monsooned"}


class Shelf:
    """A store that is filled, and asked, by the coffees' titles."""

    def __init__(self, store):
        self.store = store
        self.queries = Queries(store)
        self.ids = {}
        self.sources = {}

    def add(self, title, profile, *bags, **more):
        bags = bags or (bag(None),)
        currency = bags[0].price.currency if bags[0].price else "USD"
        if currency not in self.sources:
            url = f"https://{currency.lower()}.test"
            source = Source(url, "shopify", currency, currency=currency)
            self.sources[currency] = self.store.sources.add(source, url).id
        product = KnownProduct(
            item=item(*bags, id=title, profile=profile, **more),
            variants=tuple(KnownVariant(variant=one) for one in bags),
        )
        changes = Changes({title: product})
        saved = self.store.catalogue.save(self.sources[currency], KnownCatalogue(), changes, NOON)
        self.ids[title] = saved[title].id

    def star(self, *titles):
        for title in titles:
            self.store.preferences.star(Star(self.ids[title]))

    def mute(self, title):
        self.store.preferences.mute(self.ids[title], muted=True)

    def buy(self, title, *, liked):
        [card] = self.queries.cards([self.ids[title]])
        copied = {name: getattr(card, name) for name in ("title", "roaster", "url", "profile")}
        self.store.purchases.save(Purchase(product_id=card.id, at=NOON, liked=liked, **copied))

    def titles(self, shopper=ANYONE):
        return [card.title for card in self.queries.cards(self.queries.for_you(shopper))]

    def why(self, title, shopper=ANYONE):
        return self.queries.reasons([self.ids[title]], shopper)[self.ids[title]]


@pytest.fixture
def shelf(tmp_path):
    with closing(Store(DataFolder.open(tmp_path))) as store:
        shelf = Shelf(store)
        shelf.add("Kiri AA", KENYAN)
        shelf.add("Gatura", KENYAN)
        shelf.add("Huye", KENYAN | {"countries": ("Rwanda",)})
        shelf.add("Santos", DARK)
        shelf.add("Cerrado", DARK)
        shelf.add("Malabar", PLAIN)
        yield shelf


def test_with_no_opinion_the_newest_is_first_and_each_has_a_sentence(shelf):
    shelf.add("Mystery", {})
    assert shelf.titles() == list(shelf.ids)[::-1]
    assert shelf.why("Gatura") == "Washed Kenyan with berry notes, from a roaster you follow"
    assert shelf.why("Mystery") == "From a roaster you follow"


def test_the_like_of_a_star_comes_first_and_says_why(shelf):
    shelf.star("Kiri AA")
    assert shelf.titles()[:3] == ["Gatura", "Huye", "Kiri AA"]
    assert shelf.why("Gatura") == "Washed Kenyan with berry notes, like Kiri AA"
    assert shelf.why("Huye") == "Washed African with berry notes, like Kiri AA"
    assert shelf.why("Kiri AA") == "You starred it"
    assert shelf.why("Malabar") == "Something different: monsooned Indian"


@pytest.mark.parametrize(
    "wish",
    [
        {"countries": ("Ethiopia",), "processes": ("washed",)},
        {
            "words": Words.of(
                Term(value, (), ((field, value),))
                for field, value in (("processes", "washed"), ("countries", "Ethiopia"))
            )
        },
    ],
)
def test_a_rule_tells_a_taste_though_nothing_matches_it(shelf, wish):
    shelf.add("Guji", {"countries": ("Ethiopia",), "process": "natural"})
    shelf.add("Newest", DARK)
    shelf.store.preferences.save_rule(Rule(name="Mine", **wish))
    assert set(shelf.titles()[:4]) == {"Guji", "Huye", "Gatura", "Kiri AA"}
    assert shelf.why("Guji") == "Ethiopian coffee, close to your rule “Mine”"
    assert shelf.why("Huye") == "Washed African, close to your rule “Mine”"
    assert shelf.why("Malabar") == "Something different: monsooned Indian"


def test_a_second_taste_is_not_outvoted_nor_averaged(shelf):
    for number in range(4):
        shelf.add(f"Nyeri {number}", KENYAN, bag(None, OUT))
        shelf.star(f"Nyeri {number}")
    shelf.add("Halfway", KENYAN | {"process": "natural", "note_families": ("nut",)})
    shelf.star("Santos")
    assert set(shelf.titles()[:3]) == {"Kiri AA", "Gatura", "Cerrado"}
    assert shelf.why("Cerrado") == "Dark-roast natural Brazilian, like Santos"


def test_what_the_stars_agree_on_weighs_most(shelf):
    for country, process in (("Panama", "honey"), ("Peru", "washed"), ("China", "natural")):
        shelf.add(country, {"countries": (country,), "process": process, "varieties": ("Gesha",)})
        shelf.star(country)
    shelf.add("Gesha", {"countries": ("Malawi",), "varieties": ("Gesha",)})
    shelf.add("Caturra", {"countries": ("Panama",), "varieties": ("Caturra",)})
    assert shelf.titles().index("Gesha") < shelf.titles().index("Caturra")


def test_a_muted_coffee_goes_and_its_like_sinks(shelf):
    shelf.mute("Santos")
    assert shelf.titles() == ["Malabar", "Huye", "Gatura", "Kiri AA", "Cerrado"]
    assert shelf.why("Cerrado").endswith("Brazilian, like Santos, which you muted")
    assert shelf.queries.search(ProductQuery(order=Order.FOR_YOU))[-1] == shelf.ids["Santos"]


def test_a_thumb_counts_before_a_star_and_outlives_the_roaster(shelf):
    shelf.add("Gone", KENYAN, bag(9, currency="GBP"))
    shelf.buy("Gone", liked=True)
    shelf.store.sources.remove(shelf.sources["GBP"])
    shelf.star("Santos")
    shelf.buy("Santos", liked=False)
    shelf.buy("Malabar", liked=None)
    assert shelf.titles() == ["Gatura", "Kiri AA", "Huye", "Malabar", "Cerrado", "Santos"]
    assert shelf.why("Gatura").endswith("like Gone, which you liked")
    assert shelf.why("Santos") == "You bought it and did not like it"


def test_rule_matches_come_first_and_a_blend_last_of_them(shelf):
    shelf.add("House", {"countries": ("India", "Peru"), "blend": True})
    shelf.star("Kiri AA")
    for rule in (
        Rule(name="Sales", min_drop_percent=Decimal(20)),
        Rule(countries=("Brazil",), enabled=False),
        Rule(name="Indians", countries=("India",)),
    ):
        shelf.store.preferences.save_rule(rule)
    assert shelf.titles()[:3] == ["Malabar", "House", "Gatura"]
    assert shelf.why("Malabar") == "Matches your rule “Indians”"


def test_only_what_is_in_stock_in_my_bag(shelf):
    shelf.add("Kilo", KENYAN, bag(stock=OUT, weight_g=250), bag(id="big", weight_g=1000))
    shelf.add("Out", KENYAN, bag(stock=OUT))
    assert {"Kilo", "Out"} & {*shelf.titles()} == {"Kilo"}
    assert "Kilo" not in shelf.titles(Shopper(Bag(most_g=500)))


def test_decaf_is_only_for_those_who_like_one(shelf):
    shelf.add("Night", KENYAN | {"decaf": True})
    shelf.add("Evening", PLAIN | {"decaf": True})
    shelf.star("Kiri AA")
    assert shelf.titles()[0] == "Gatura"
    shelf.store.preferences.unstar(shelf.ids["Kiri AA"])
    shelf.star("Evening")
    assert shelf.why("Night") == "Decaf coffee, like Evening"


def test_prices_compare_in_the_home_currency(shelf):
    shelf.add("Mine", {"process": "honey"}, bag(20, weight_g=250))
    shelf.add("As dear", {"process": "honey"}, bag(3000, currency="JPY", weight_g=250))
    shelf.add("Same figure", {"process": "honey"}, bag(20, currency="JPY", weight_g=250))
    shelf.star("Mine")
    rates = Rates(date(2026, 3, 2), {"USD": Decimal(1), "JPY": Decimal(150)})
    at_home = shelf.titles(Shopper(home_currency="USD", rates=rates))
    assert at_home.index("As dear") < at_home.index("Same figure")
    assert shelf.titles().index("As dear") > shelf.titles().index("Same figure")


def test_the_same_producer_is_named_as_such(shelf):
    shelf.add("Bombe", {"countries": ("Ethiopia",), "producers": ("Alo Coffee",)})
    shelf.add("Chire", {"countries": ("Ethiopia",), "producers": ("ALO",)})
    shelf.star("Bombe")
    assert shelf.why("Chire") == "Ethiopian coffee from the same producer as Bombe"


def test_a_correction_and_another_connections_star_count_at_once(shelf):
    with closing(Queries.open(shelf.store.folder)) as reader:
        assert reader.for_you(ANYONE)[0] == shelf.ids["Malabar"]
        shelf.star("Kiri AA")
        assert reader.for_you(ANYONE)[0] == shelf.ids["Gatura"]
        shelf.store.preferences.correct(shelf.ids["Gatura"], "process", "honey")
        shelf.store.catalogue.reindex(shelf.ids["Gatura"])
        assert shelf.why("Gatura") == "Kenyan with berry notes, like Kiri AA"
        assert reader.for_you(ANYONE) == shelf.queries.for_you(ANYONE)


def test_every_place_in_a_block_is_found_and_goes_with_its_roaster(shelf):
    for number in range(130):
        shelf.add(f"Lot {number}", KENYAN if number % 3 == 0 or number == 56 else PLAIN)
    shelf.star("Kiri AA")
    alike = {"Gatura", "Lot 56", *(f"Lot {number}" for number in range(0, 130, 3))}
    assert shelf.ids["Lot 56"] == 63  # SQLite's sign bit
    assert set(shelf.titles()[: len(alike)]) == alike
    shelf.store.sources.remove(shelf.sources["USD"])
    assert shelf.store.database.value("SELECT count(*) FROM taste_sets") == 0


def test_odd_text_and_stray_bits_do_no_harm(shelf):
    for title in ("One", "Other"):
        shelf.add(title, KENYAN | {"region": '"\ud83d', "varieties": ("%s\\",)})
    shelf.star("One")
    shelf.store.database.run("INSERT INTO taste_sets VALUES ('coffee:', 1 << 50, 1)")
    shelf.store.database.run("UPDATE taste_sets SET bits = bits | (1 << 60)")
    assert shelf.titles()[0] == "Other"


def test_an_empty_store_has_nothing_for_me(tmp_path):
    with closing(Queries.open(DataFolder.open(tmp_path))) as queries:
        assert (queries.for_you(ANYONE), queries.reasons([7], ANYONE)) == ([], {})


def test_gear_comes_after_any_coffee(shelf):
    shelf.add("Kettle", {}, is_coffee=False)
    shelf.mute("Santos")
    ids = shelf.queries.search(ProductQuery(everything=True, order=Order.FOR_YOU))
    assert ids.index(shelf.ids["Kettle"]) > ids.index(shelf.ids["Cerrado"])


@pytest.mark.slow
def test_it_loads_no_vocabulary(shelf):
    shelf.add("Bombe", KENYAN | {"producers": ("Alo Coffee",)})
    shelf.buy("Bombe", liked=True)
    script = """if True:
        import sys, pathlib
        from coffeewidget.store.queries import ANYONE, DataFolder, Queries
        queries = Queries.open(DataFolder(pathlib.Path(sys.argv[1])))
        print(queries.reasons(queries.for_you(ANYONE), ANYONE), *sys.modules)"""
    command = [sys.executable, "-c", script, shelf.store.folder.root]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "like Bombe" in printed
    assert "coffeewidget.coffee.vocabulary" not in printed
