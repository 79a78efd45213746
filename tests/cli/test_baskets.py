from urllib.request import urlopen

import pytest

from tests.cli import test_commands
from tests.support.bank import Bank
from tests.support.shops import Bag, HtmlShop

run = test_commands.run
KIRI = "Kenya Kiri"


@pytest.fixture
def kiri(run, shop):
    item = shop.items[0]
    item.title = KIRI
    item.bags = [
        Bag(11, "12 oz", 2000, grind="Espresso"),
        Bag(12, "12 oz", 2000, grind="Whole Bean"),
        Bag(13, "12 oz", 2000, grind="V60"),
        Bag(14, "1.5kg", 7000, grind="Whole Bean"),
    ]
    run("add", shop.url)
    return item


def only_basket(run):
    (basket,) = run.json("basket", "list")["baskets"]
    return basket


def held(run):
    baskets = run.json("basket", "list")["baskets"]
    return [(line["variant_id"], line["quantity"]) for each in baskets for line in each["lines"]]


def test_the_address_fills_the_shops_cart(run, shop, kiri):
    run("basket", "add", KIRI, "--size", "12oz", "--quantity", 2)
    run("basket", "add", shop.items[1].title, "--size", "1 kg")
    basket = only_basket(run)
    assert (basket["roaster"], basket["total"]) == (shop.name, "103.00")
    assert basket["url"] == f"{shop.url}/cart/12:2,1013:1?storefront=true&country=US"
    with urlopen(basket["url"]) as cart:
        assert b"Total: $103.00" in cart.read()


def test_a_bag_is_named_as_people_name_it(run, kiri):
    for options, variant in [
        ((), "12"),
        (("--size", "340g"), "12"),
        (("--size", "12 OZ / espresso"), "11"),
        (("--size", "13"), "13"),
        (("--size", "1500"), "14"),
        (("--grind", "v60"), "13"),
        (("--size", "12oz", "--grind", "pour over"), "13"),
        (("--size", "1,5 kg", "--grind", "beans"), "14"),
    ]:
        run("basket", "add", KIRI, *options)
        assert held(run) == [(variant, 1)], options
        run("basket", "remove", KIRI)


def test_my_grind_goes_with_any_size_that_has_it(run, kiri):
    run("settings", "my_grind=espresso", "my_sizes=1kg-2kg")
    run("basket", "add", KIRI, "--size", "12oz")
    run("basket", "add", KIRI, "--size", "1.5kg")
    assert "not your grind" in run.errors
    assert held(run) == [("11", 1), ("14", 1)]


def test_a_bag_that_is_not_sold_gets_an_error_that_shows_a_good_one(run, shop, kiri):
    for options, advice in [
        (("--size", "15kg"), "it has 12 oz, 1.5kg"),
        (("--size", "huge"), "it has 12 oz, 1.5kg"),
        (("--size", ""), "it has 12 oz, 1.5kg"),
        (("--size", "0"), "it has 12 oz, 1.5kg"),
        (("--size", "9" * 5000), "it has 12 oz, 1.5kg"),
        (("--grind", "dust"), "it has espresso, whole_bean, filter"),
        (("--size", "1.5kg", "--grind", "espresso"), "in that size; it has whole_bean"),
        (("--quantity", 100), "1 to 99"),
    ]:
        run("basket", "add", KIRI, *options, status=1)
        assert advice in run.errors, options
    assert held(run) == []


def test_what_has_changed_is_said_and_what_is_sold_out_is_left_out(run, shop, kiri):
    run("basket", "add", KIRI, "--size", "12oz")
    run("basket", "add", KIRI, "--size", "1.5kg")
    kiri.bags[1].available = False
    kiri.bags[3].cents = 7500
    run("check")
    basket = only_basket(run)
    assert [line["notes"] for line in basket["lines"]] == [
        ["Sold out"],
        ["The price is up from $70.00"],
    ]
    assert ("/cart/14:1?" in basket["url"], basket["total"]) == (True, "75.00")
    assert "Sold out" in run("basket", "list")
    run("basket", "remove", "kiri", "--size", "1.5kg")
    assert (only_basket(run)["url"], only_basket(run)["total"]) == (None, None)


def test_some_of_a_bag_can_be_taken_out_and_so_can_a_coffee_that_is_gone(run, kiri):
    run("basket", "add", KIRI, "--quantity", 3)
    run("basket", "remove", KIRI, "--quantity", 1)
    assert held(run) == [("12", 2)]
    kiri.title = "Ethiopia Halo"
    run("check")
    run("basket", "remove", "halo", status=1)
    run("basket", "remove", KIRI)
    assert held(run) == []


def test_free_shipping_and_the_total_at_home(run, shop, kiri, clock):
    run("basket", "add", KIRI)
    run("basket", "shipping", shop.name, "$45")
    with Bank(clock) as bank:
        run("settings", *(f"{key}={value}" for key, value in bank.settings("GBP").items()))
        run("check")
    basket = only_basket(run)
    assert (basket["to_free_shipping"], basket["home_total"]) == ("25.00", "12.80")
    printed = run("basket", "list")
    assert "$25.00 more for free shipping" in printed
    assert "about £12.80, at the European Central Bank's rate of 2026-03-02" in printed
    run("basket", "shipping", shop.name, "lots", status=1)
    run("basket", "shipping", shop.name, "none")
    assert only_basket(run)["free_shipping"] is None


def test_what_was_bought_leaves_the_basket(run, shop, kiri):
    run("basket", "add", KIRI)
    assert KIRI in run("basket", "bought", shop.name)
    assert held(run) == []
    run("basket", "bought", shop.name, status=1)


def test_a_shop_without_a_cart_link_has_its_pages(run):
    with HtmlShop(coffees=2) as shop:
        run("add", shop.url)
        run("basket", "add", shop.items[0].title, "--size", "250g")
    basket = only_basket(run)
    assert basket["url"] is None
    assert basket["pages"] == [f"{shop.url}/product/item-1000?variant=1002"]


def test_a_backup_brings_the_baskets_back(run, shop, kiri, tmp_path):
    run("basket", "add", KIRI, "--quantity", 2)
    run("basket", "shipping", shop.name, "45")
    before = only_basket(run)
    run("backup", tmp_path / "all.zip")
    run.folder = tmp_path / "new computer"
    run("restore", tmp_path / "all.zip")
    assert only_basket(run) == before
