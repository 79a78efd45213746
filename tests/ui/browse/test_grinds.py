from itertools import count, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coffeewidget.core.bag import Bag
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.products import Grind
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.ui.browse.grinds import size_choice
from tests.support.catalogues import IN, OUT, bag

WEIGHTS = {"250g": 250, "500g": 500, "1kg": 1000}
GRINDS = {
    "Chemex": Grind.FILTER,
    "Beans": Grind.WHOLE_BEAN,
    "V60": Grind.FILTER,
    "Espresso": Grind.ESPRESSO,
}
BEANS = Shopper(Bag(Grind.WHOLE_BEAN))


def variants(*titles, sold_out=()):
    """With the weight and the grind that their words say."""
    ids = count(1)

    def read(title, words):
        return next((value for word, value in words.items() if word in title), None)

    return [
        KnownVariant(
            id=next(ids),
            variant=bag(
                stock=OUT if title in sold_out else IN,
                title=title,
                weight_g=read(title, WEIGHTS),
                grind=read(title, GRINDS),
            ),
        )
        for title in titles
    ]


def crossed(*axes):
    return [" / ".join(parts) for parts in product(*axes)]


def rows(choice):
    return [(size.name, size.known.variant.title) for size in choice.shown]


@pytest.mark.parametrize(
    ("titles", "grinds", "sizes"),
    [
        (crossed(WEIGHTS, [*GRINDS, "Sock"]), [*GRINDS, "Sock"], [*WEIGHTS]),
        (crossed(GRINDS, WEIGHTS), [*GRINDS], [*WEIGHTS]),
        (crossed(["250g"], ["Light", "Dark"], GRINDS), [*GRINDS], ["250g / Light", "250g / Dark"]),
        (["250g Beans", "250g V60", "1kg Beans"], ["Whole bean", "Filter"], ["250 g", "1 kg"]),
        (["Beans", "V60", "Chemex"], ["Beans", "V60", "Chemex"], ["One size"]),
        (crossed(["Small", "Large"], ["Beans", "V60"]), ["Beans", "V60"], ["Small", "Large"]),
        (["250g / V60", "1kg / Beans"], [], ["250g / V60", "1kg / Beans"]),
        (["Pack of 10", "Pack of 20"], [], ["Pack of 10", "Pack of 20"]),
    ],
)
def test_sizes_are_told_from_grinds(qapp, titles, grinds, sizes):
    choice = size_choice(variants(*titles), ANYONE)
    assert (choice.grinds, [size.name for size in choice.shown]) == (grinds, sizes)


def test_my_grind_is_chosen_even_when_sold_out_and_one_that_is_unread_is_not(qapp):
    offered = variants(*crossed(["250g"], ["Sock", *GRINDS]), sold_out=["250g / Beans"])
    choice = size_choice(offered, BEANS)
    assert rows(choice) == [("250g", "250g / Beans")]
    assert choice.shown[0].in_stock_otherwise


def test_a_size_that_lacks_the_chosen_grind_names_the_one_that_it_shows(qapp):
    choice = size_choice(variants(*crossed(["250g"], GRINDS), "1kg / Beans"), BEANS, "V60")
    assert rows(choice) == [("250g", "250g / V60"), ("1kg", "1kg / Beans")]
    assert [size.other_grind for size in choice.shown] == ["", "Beans"]


words = st.sampled_from([*WEIGHTS, *GRINDS, "Sock", "Dark", "", "1kg Beans", "1kg V60"])


@given(st.lists(st.lists(words, min_size=1, max_size=3).map(" / ".join), min_size=1, max_size=12))
def test_every_variant_can_be_reached(qapp, titles):
    offered = variants(*titles)
    grinds = size_choice(offered, BEANS).grinds or [""]
    shown = [size for grind in grinds for size in size_choice(offered, BEANS, grind).shown]
    assert {size.known.id for size in shown} == {known.id for known in offered}
