from decimal import Decimal

import pytest

from coffeewidget.coffee.typed_bag import typed_grind, typed_sizes
from coffeewidget.core.bag import Bag
from coffeewidget.core.errors import BadInput
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.products import Grind
from coffeewidget.core.rates import Rates
from coffeewidget.core.settings import Settings
from coffeewidget.core.shopper import Shopper
from tests.support.catalogues import NOON, OUT, bag, usd


@pytest.mark.parametrize(
    ("typed", "setting"),
    [
        ("200g-500g", "200g-500g"),
        (" 200 – 500 G ", "200g-500g"),
        ("8 to 12 oz", "227g-340g"),
        ("250-1kg", "250g-1000g"),
        ("0,5 kg - 1 kg", "500g-1000g"),
        ("up to 340 g", "up to 340g"),
        ("1kg+", "1000g+"),
        ("250g", "250g"),
        ("250g, 500g", "250g-500g"),
        ("200 g or more", "200g+"),
    ],
)
def test_sizes_are_read_as_people_type_them(typed, setting):
    sizes = typed_sizes(typed)
    assert sizes.sizes_setting == setting
    assert Bag.of(None, setting) == sizes == typed_sizes(setting)


@pytest.mark.parametrize("typed", ["big", "-", "1-2-3", "500g-200g", "8-12", "2 cups", "9" * 500])
def test_sizes_that_cannot_be_read_get_a_good_example(typed):
    with pytest.raises(BadInput, match=r"as (in )?\d+(g|oz)-\d+(g|lb)"):
        typed_sizes(typed)


def test_a_grind_is_read_in_its_usual_spellings_or_the_choices_are_shown():
    assert {typed_grind(one) for one in ("Whole Bean", "whole_bean", "beans")} == {Grind.WHOLE_BEAN}
    with pytest.raises(BadInput, match="whole_bean"):
        typed_grind("coarse-ish")


@pytest.mark.parametrize(
    ("mine", "stated", "miss"),
    [
        (Bag(Grind.WHOLE_BEAN, 200, 454), {}, None),
        (Bag(None, 200, 454), {"weight_g": 460}, None),
        (Bag(None, 200, 454), {"weight_g": 500}, "size"),
        (Bag(Grind.WHOLE_BEAN), {"grind": Grind.GROUND}, "grind"),
        (Bag(Grind.FILTER), {"grind": Grind.GROUND}, None),
        (Bag(Grind.FILTER), {"grind": Grind.ESPRESSO}, "grind"),
        (Bag(Grind.GROUND), {"grind": Grind.ESPRESSO}, None),
        (Bag(Grind.GROUND), {"grind": Grind.WHOLE_BEAN}, "grind"),
    ],
)
def test_what_fits_a_bag(mine, stated, miss):
    assert mine.miss(bag(**stated)) == miss


def test_a_card_shows_my_bag_even_when_only_another_is_in_stock():
    sample = KnownVariant(variant=bag(9, weight_g=100))
    mine = KnownVariant(variant=bag(20, OUT, weight_g=250))
    assert Shopper(Bag(None, 200, 500)).choose([sample, mine]) is mine
    assert Shopper().choose([mine, sample]) is sample


def test_only_a_foreign_price_with_a_rate_is_converted():
    rates = Rates(NOON.date(), {"EUR": Decimal(1), "USD": Decimal("1.25")})
    shopper = Shopper.of(Settings(home_currency="EUR"), rates)
    shown = [shopper.approximately(usd(10, code)) for code in ("USD", "EUR", "KES", None)]
    assert shown == [usd(8, "EUR"), None, None, None]
    assert Shopper.of(Settings(), rates).in_currency(usd(10), "EUR") is None
