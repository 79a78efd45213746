from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coffeewidget.coffee.weight import Weight, read_weight
from coffeewidget.core.products import Variant
from tests.support.coffee import described

WEIGHTS = {
    "250g": (250, 1), "250 Gramm": (250, 1), "100gms": (100, 1), "1KG": (1000, 1),
    "0,25 kg": (250, 1), ".5 lb": (227, 1), "1.000 g": (1000, 1), "1,500g": (1500, 1),
    "1 000 g": (1000, 1), "1.000 kg": (1000, 1), "2.2lbs": (998, 1), "12oz": (340, 1),
    "12-ounce bag": (340, 1), "10.5 oz.": (298, 1), "1/2 lb": (227, 1), "½ lb": (227, 1),
    "2½ lb": (1134, 1), "Half a kilo": (500, 1), "Five Pound Bag": (2268, 1), "２００ｇ": (200, 1),
    "12 oz (340 g)": (340, 1), "8.8oz / 250g": (250, 1), "10oz (285g)": (285, 1),
    "1 lb 8 oz": (680, 1), "2 x 250g": (500, 2), "2×250 g": (500, 2), "250g x 4": (1000, 4),
    "100g×3袋": (300, 3), "1kg (4 x 250g)": (1000, 4), "3 bags of 12oz": (1021, 3),
    "250g (Pack of 2)": (500, 2), "2-pack (12 oz each)": (680, 2), "10 x 5.5g": (55, 10),
    "Lot 12 250g": (250, 1), "V60 250g": (250, 1), "Box of 250g - ₹895/-": (250, 1),
    "€4.00/100g, 250g": (250, 1), "100g Pack of 10 sachets": (100, 1), "1kg/250g": (1000, 1),
}  # fmt: skip


@pytest.mark.parametrize("text", WEIGHTS)
def test_weight(text):
    assert read_weight(text) == Weight(*WEIGHTS[text])


@pytest.mark.parametrize(
    "text",
    ["", "Grade 1", "12 fl oz", "250 ml", "2 grinds", "0 g", "9999 kg", "£5 per 100g", "1/0 lb"],
)
def test_no_weight(text):
    assert read_weight(text) is None


@given(
    st.integers(1, 12), st.integers(5, 999), st.sampled_from(["{}x{}g", "{} × {} g", "{1}gr x {0}"])
)
def test_a_multipack_weighs_its_bags_together(count, grams, pattern):
    assert read_weight(pattern.format(count, grams)) == Weight(count * grams, count)


@pytest.mark.parametrize(
    ("title", "html", "sizes", "grams"),
    [
        ("Kenya 250g", "", ["Whole Bean", "1kg / Whole Bean"], [250, 1000]),
        ("Kenya 250g", "", ["Pack of 2"], [500]),
        ("Kenya", "", ["250g / 3 bags"], [750]),
        ("Kenya", "", [Variant("1", "250", options=(("Weight (g)", "250"),))], [250]),
        ("Kenya", "", [Variant("1", "0-25-kg", options=(("Size", "0-25-kg"),))], [250]),
        ("Kenya", "Net weight: 12 oz / 340 g", [""], [340]),
        ("Kenya", "Comes in a 250g bag of whole beans.", [""], [250]),
        ("Kenya", "<p>A fine lot.</p><p>250g</p>", [""], [250]),
        ("Kenya", "Sold in 250g and 1kg bags.", [""], [None]),
        ("Kenya", "Recipe: 60g of coffee<br>Water: 1000g<br>Use 60 g per litre", [""], [None]),
        ("Kenya", "<p>Our recipe</p><p>18g in</p><p>300g</p>", [""], [None]),
        ("Kenya", "We bought ten 60kg bags. Shipping weight: 400g", [""], [None]),
        ("Kenya", "Six pouches that each make an 8oz cup.", [""], [None]),
    ],
)
def test_variant_weights(title, html, sizes, grams):
    assert [variant.weight_g for variant in described(title, html, sizes).variants] == grams


@pytest.mark.parametrize(
    ("title", "variant", "grind"),
    [
        ("Kenya", "250g / Whole Bean", "whole_bean"),
        ("Kenya", "250g Beans", "whole_bean"),
        ("Kenya", "Ganze Bohne", "whole_bean"),
        ("Kenya", "豆のまま", "whole_bean"),
        ("Kenya", "Ground", "ground"),
        ("Kenya", "Ground for Espresso", "espresso"),
        ("Kenya", "250g / Ground / Moka Pot", "moka_pot"),
        ("Kenya", "Espresso / Whole Bean", "whole_bean"),
        ("Kenya", "Coarse (Cafetière)", "french_press"),
        ("Kenya", "Stovetop Espresso", "moka_pot"),
        ("Kenya", "250g / Medium", None),
        ("Kenya", "250g / Filter Roast", None),
        ("Kenya", Variant("1", options=(("Grind", "Medium"),)), "ground"),
        ("Kenya", Variant("1", options=(("Roast", "Espresso"),)), None),
        ("Kenya Espresso", "250g", None),
        ("Kenya Ground Coffee 227g", "", "ground"),
        ("Kenya Coffee Beans 227g", "", "whole_bean"),
        ("Common Ground", "250g", None),
    ],
)
def test_grind(title, variant, grind):
    assert described(title, sizes=[variant]).variants[0].grind == grind


@pytest.mark.parametrize(
    ("text", "weight"),
    [
        ("5#", Weight(2268)),
        ("Kilo", Weight(1000)),
        ("Twelve Ounce", Weight(340)),
        ("Two 12oz bags", Weight(680, 2)),
        ("Lot 5# Reserve", None),
        ("Kilo Alpha", None),
    ],
)
def test_sizes_in_words_and_signs(text, weight):
    assert read_weight(text) == weight


def test_a_variant_keeps_all_but_its_pack():
    given = {field.name: field.name for field in fields(Variant)}
    pack = {"options": (("Size", "250g"),), "weight_g": None, "pack_count": None, "grind": None}
    variant = Variant(**given | pack)
    assert described(sizes=[variant]).variants == (replace(variant, weight_g=250, pack_count=1),)


@pytest.mark.parametrize(
    ("name", "values", "grinds"),
    [
        ("Grind", ["Whole bean", "Zephyr Dripomat"], ["whole_bean", "ground"]),
        ("Grind", ["As it comes", "Zephyr Dripomat"], [None, None]),
        ("Bag", ["Whole bean", "Gift tin"], ["whole_bean", None]),
    ],
)
def test_an_unknown_grind_that_is_offered_beside_whole_beans_is_ground(name, values, grinds):
    sizes = [Variant(value, value, options=((name, value),)) for value in values]
    assert [variant.grind for variant in described("Kiri", sizes=sizes).variants] == grinds


@pytest.mark.parametrize(
    ("title", "category", "size", "grind"),
    [
        ("Kiri AA", "Capsules", "Box of 10", "ground"),
        ("Kiri AA Instant Coffee", "Coffee", "", "ground"),
        ("Kiri AA", "Coffee", "5 sachets", "ground"),
        ("Kiri AA", "Capsules", "250g whole bean", "whole_bean"),
        ("Kiri AA", "Coffee & Pods", "250g", None),
        ("Time Capsule", "Coffee", "250g", None),
        ("Instant Classic", "Coffee", "250g", None),
    ],
)
def test_capsules_sachets_and_instant_are_no_whole_beans(title, category, size, grind):
    assert described(title, sizes=[size], product_type=category).variants[0].grind == grind
