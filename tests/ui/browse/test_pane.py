from dataclasses import replace
from decimal import Decimal
from itertools import product

import pytest

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.money import Money
from coffeewidget.core.products import Review, Variant
from coffeewidget.ui.browse.header import HeaderSection
from coffeewidget.ui.browse.history import HistorySection
from coffeewidget.ui.browse.sizes import SizesSection, other_prices
from coffeewidget.ui.browse.stars import StarsSection
from tests.support.bank import Bank
from tests.support.forms import (
    choose,
    click,
    dialog_of,
    named,
    texts,
    type_in,
    wait_for_text,
)
from tests.support.shops import Bag, ShopifyShop
from tests.support.windows import browse


@pytest.fixture
def shop():
    with ShopifyShop(coffees=1) as opened:
        opened.items[0].bags[2].available = False
        opened.items[0].bags[1].was_cents = 2400
        yield opened


@pytest.fixture
def pane(app, shop):
    app.follow(shop)
    return browse(app).pane


def detail_of(app, pane):
    app.settle()
    return app.store.cards.detail(pane.product_id)


def correcting(app, pane):
    click(pane, "Correct")
    return dialog_of(app, pane)


def test_profile_sizes_and_description(pane):
    for text in (
        "Rwanda",
        "Light",
        "$20.00",
        "$8.00/100 g",
        "Was $24.00",
        "Sold out",
        "whole beans",
    ):
        assert text in texts(pane)


def test_links(app, pane, shop):
    for name in ("Open page", "Open 250g in the shop", "Go to checkout with 250g"):
        click(pane, name)
    paths = ["/products/item-1000", "/products/item-1000?variant=1002", "/cart/1002:1"]
    assert app.opened == [shop.url + path for path in paths]
    assert not named(pane, "Go to checkout with 1kg").isEnabled()


def test_a_size_starred_with_a_target_alerts_when_it_gets_there(app, pane, shop):
    choose(pane, "Size to star", "250g")
    type_in(pane, "Target price", "17,50", enter=True)
    detail = detail_of(app, pane)
    assert detail.stars == (
        Star(detail.card.id, detail.variants[1].id, Money(Decimal("17.5"), "USD")),
    )
    assert "250g: at or under $17.50" in texts(pane)
    shop.items[0].bags[1].cents = 1700
    app.check()
    assert "Alerted. It is at or under your target of $17.50." in texts(pane)


@pytest.mark.parametrize(
    ("typed", "told"), [("cheap", "is not a price"), ("9 EUR", "is priced in USD")]
)
def test_a_bad_target_stars_nothing(app, pane, typed, told):
    field = type_in(pane, "Target price", typed, enter=True)
    wait_for_text(app, pane, told)
    assert (detail_of(app, pane).stars, field.text()) == ((), typed)


def test_a_target_that_is_met_says_so(app, pane):
    type_in(pane, "Target price", "$11", enter=True)
    wait_for_text(app, pane, "at or under that price already")


def test_one_star_goes_without_the_others(app, pane):
    click(pane, "Star")
    click(pane, "Star 100g")
    assert len(detail_of(app, pane).stars) == 2
    click(pane, "Remove the star of Any size")
    detail = detail_of(app, pane)
    assert [star.variant_id for star in detail.stars] == [detail.variants[0].id]
    click(pane, "Unstar 100g")
    assert detail_of(app, pane).stars == ()


def test_a_muted_coffees_events_say_why_they_were_quiet(app, pane, shop):
    click(pane, "Mute")
    app.settle()
    shop.items[0].bags[2].available = True
    app.check()
    assert "Quiet. This coffee is muted." in texts(pane)
    click(pane, "Unmute")
    assert not detail_of(app, pane).card.muted


def test_only_changed_fields_become_corrections_and_they_can_be_undone(app, pane):
    dialog = correcting(app, pane)
    type_in(dialog, "Origin", "burundi")
    choose(dialog, "Process", "Honey")
    choose(dialog, "Size", "250g")
    type_in(dialog, "Its weight", "200")
    choose(dialog, "Size", "1kg")
    click(dialog, "Save")
    detail = detail_of(app, pane)
    weight = f"weight_g:{detail.variants[1].id}"
    assert detail.corrections == {"countries": ("Burundi",), "process": "honey", weight: 200}
    assert "Burundi (your correction)" in texts(pane)
    click(correcting(app, pane), "Undo my corrections")
    assert detail_of(app, pane).corrections == {}


def test_one_bad_correction_keeps_all_of_them_out(app, pane):
    dialog = correcting(app, pane)
    type_in(dialog, "Origin", "burundi")
    type_in(dialog, "Altitude in metres", "high", enter=True)
    wait_for_text(app, dialog, "is no altitude")
    assert detail_of(app, pane).corrections == {}


def test_not_coffee_stays_in_the_pane_to_be_taken_back(app, pane):
    dialog = correcting(app, pane)
    choose(dialog, "Is it coffee?", "No")
    click(dialog, "Save")
    wait_for_text(app, pane, "Judged not to be coffee")
    assert pane.window().list.count() == 0
    click(pane, "This is coffee")
    app.wait(lambda: pane.window().list.count() == 1)


def test_history_shows_the_size_that_changed_in_words_and_as_a_list(app, pane, shop):
    app.clock.advance(hours=12)
    shop.items[0].bags[2] = Bag(1003, "1kg", 5000)
    app.check()
    app.clock.advance(hours=4)
    app.do(lambda _: None)
    history = pane.sections[HistorySection]
    assert history.chart.accessibleDescription().endswith(
        "from $50.00 to $60.00, in stock 25% of the time."
    )
    click(pane, "Show as a list")
    assert [row.title for row in history.changes.rows] == ["$50.00 · In stock", "$60.00 · Sold out"]
    choose(pane, "Size in the chart", "100g")
    app.check()
    assert "always $10.00, always in stock" in texts(pane)


def test_reviews(app, pane):
    product_id = pane.product_id
    reviews = tuple(
        Review(str(n), 4, "Ana", f"Title {n}", "Juicy.", verified=True) for n in range(5)
    )
    item = replace(detail_of(app, pane).item, rating=4.5, review_count=12, reviews=reviews)
    app.do(lambda engine: engine.store.reviews.save(product_id, item, app.clock()))
    assert "4.5 out of 5, 12 reviews" in texts(pane)
    assert texts(pane).count("Ana · verified purchase") == 3
    click(pane, "Show more reviews")
    assert texts(pane).count("Juicy.") == 5


def test_many_sizes_and_a_long_description_unfold(app, pane, shop):
    shop.items[0].bags += [Bag(n, f"{n}g", 100 * n) for n in range(20, 28)]
    shop.items[0].description = "<p>Sweet.</p>" * 20 + "<script>x</script><p>The &lt;end&gt;</p>"
    app.check()
    assert "\n27g\n" not in texts(pane) and "The <end>" not in texts(pane)
    click(pane, "Show 5 more sizes")
    click(pane, "Read more")
    assert "\n27g\n" in texts(pane) and "Sweet.\nThe <end>" in texts(pane)


def test_member_prices_and_offers_are_kept_apart():
    shelf = Money(Decimal(6), "GBP")
    member = Money(Decimal(5), "GBP")
    bag = Variant(
        "1", price=shelf, loyalty_price=member, loyalty_scheme="nectar", multibuy="2 for £9"
    )
    assert other_prices(bag, shelf) == "£5.00 with Nectar · 2 for £9"
    assert other_prices(bag, member) == "£6.00 without Nectar · 2 for £9"


def with_grinds(shop):
    grinds = ["Espresso", "Whole Bean", "Chemex", "V60"]
    sizes = {"100g": 1000, "250g": 2000, "1kg": 6000}
    shop.items[0].bags = [
        Bag(n, size, sizes[size], grind=grind)
        for n, (size, grind) in enumerate(product(sizes, grinds), 1)
    ]


def test_sizes_come_in_my_grind_until_i_choose_another(app, shop):
    with_grinds(shop)
    app.do(lambda e: e.settings.change({"my_grind": "whole_bean", "my_sizes": "200g-500g"}))
    app.follow(shop)
    pane = browse(app).pane
    rows = pane.sections[SizesSection].entries.rows.values()
    assert named(pane, "Grind").currentText() == "Whole Bean"
    assert [(row.name.text(), "My bag" in texts(row)) for row in rows] == [
        ("100g", False),
        ("250g", True),
        ("1kg", False),
    ]
    click(pane, "Add to basket")
    choose(pane, "Grind", "V60")
    click(pane, "Add 1kg to the basket")
    app.settle()
    click(pane, "Star 1kg")
    detail = detail_of(app, pane)
    (basket,) = app.queries.baskets(app.context.shopper)
    assert [line.offer.size for line in basket.lines] == ["250g / Whole Bean", "1kg / V60"]
    assert [star.variant_id for star in detail.stars] == [basket.lines[1].variant_id]
    assert texts(pane).count("1 in your basket") == 1


def test_home_prices_stand_beside_the_shops_own(app, pane):
    with Bank(app.clock) as bank:
        app.do(lambda engine: engine.settings.change(bank.settings("GBP")))
        app.check()
        wait_for_text(app, pane, "European Central Bank")
    told = texts(pane.sections[SizesSection].entries.rows[1])
    assert told.endswith("$20.00\n$8.00/100 g\n≈\u00a0£12.80\n≈\u00a0£5.12/100 g")


def test_an_unread_shop_is_not_called_in_stock_until_it_is_read_again(app, pane):
    app.do(lambda engine: engine.sources.pause())
    app.clock.advance(days=5, minutes=1)
    app.do(lambda _: None)
    assert "Last read 5 days ago, in stock then" in texts(pane)
    assert "\nIn stock\n" not in texts(pane)
    app.check()
    app.wait(lambda: "Last read" not in texts(pane))
    assert "Not read for 5 days of that time" in texts(pane)


def test_a_low_is_told_and_so_is_the_end_of_a_deal(app, pane, shop):
    bag = shop.items[0].bags[0]
    app.clock.advance(hours=1)
    bag.cents = 700
    app.check()
    assert "Lowest price yet" in texts(pane) and "has ended" not in texts(pane)
    app.clock.advance(hours=1)
    bag.cents = 1000
    app.check()
    assert "Lowest" not in texts(pane) and "The deal has ended" in texts(pane)


@pytest.mark.parametrize("button", ["Unstar", "Unstar 250g", "Remove the star of 250g"])
def test_a_star_shows_the_way_to_its_target_which_outlasts_an_undone_unstarring(app, pane, button):
    choose(pane, "Size to star", "250g")
    type_in(pane, "Target price", "17", enter=True)
    stars = detail_of(app, pane).stars
    assert "$3.00 above your target of $17.00" in texts(pane.sections[StarsSection])
    click(pane, button)
    assert detail_of(app, pane).stars == ()
    click(pane.window(), "Undo")
    assert detail_of(app, pane).stars == stars


def test_the_header_says_why_it_suits(app, pane):
    app.do(lambda engine: engine.rules.save(Rule("Rwandans", countries=("Rwanda",))))
    wait_for_text(app, pane.sections[HeaderSection], "Rwandans")
