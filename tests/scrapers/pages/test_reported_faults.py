"""Kinds of misreading that users of other trackers report."""

import pytest

from tests.support.pages import BUY, URL, card, offer, product, product_page, read, rows, script


def first(content, offers=None, url=URL, head="", **options):
    head += script(product(offers)) if offers else ""
    return read(product_page(content, head, **options), url).variants[0]


@pytest.mark.parametrize("stated", [None, "1.400", "1,400", "1 400", 1400, "140000"])
@pytest.mark.parametrize("shown", ["1.400 kr.", "1 400,00 kr", "DKK 1,400"])
def test_a_thousands_separator_is_no_decimal_point(stated, shown):
    variant = first(f"<p>{shown}</p>{BUY}", offer(stated, currency="DKK"))
    assert str(variant.price) == "1,400.00 DKK"


def test_one_price_written_two_ways_is_one_price():
    head = '<meta property="og:price:amount" content="18,50">'
    item = read(
        product_page(
            "<p>18,50 €</p><p>€18.5</p>",
            head + script(product([offer(18.5, currency="EUR"), offer("18.50", currency="EUR")])),
        )
    )
    assert rows(item) == [("default", "", "€18.50", "in_stock")]
    assert (item.variants[0].was_price, item.warnings) == (None, ())


@pytest.mark.parametrize("stated", ["USD", None])
def test_euros_are_not_recorded_as_dollars(stated):
    variant = first(f"<p>18,00 €</p>{BUY}", offer(currency=stated), lang="en-US")
    assert variant.price.currency == "EUR"


@pytest.mark.parametrize(
    ("shown", "evidence", "currency"),
    [
        ("$18", {"url": "https://roaster.example.com.au/p/kiambu"}, "AUD"),
        ("$18", {"url": "https://roaster.example.co/p/kiambu"}, "USD"),
        ("$18", {"lang": "en-CA"}, "CAD"),
        ("$18", {"offers": offer(currency="NZD"), "lang": "en-US"}, "NZD"),
        ("$18", {"head": '<script>shop = {"currency": "SGD"}</script>'}, "SGD"),
        ("$18", {"after": "<p>All prices are in CAD.</p>"}, "CAD"),
        ("18 kr", {"lang": "sv"}, "SEK"),
        ("18 kr", {"url": "https://roaster.example.no/p/kiambu"}, "NOK"),
        ("18 kr", {}, None),
    ],
)
def test_a_shared_sign_is_settled_by_the_page(shown, evidence, currency):
    assert first(f"<p>{shown}</p>{BUY}", **evidence).price.currency == currency


@pytest.mark.parametrize("offers", [None, offer()])
@pytest.mark.parametrize(
    "badge",
    [
        '<p class="stock" hidden>Sold out</p>',
        '<div style="display: none"><p class="stock">Sold out</p></div>',
        '<p class="stock d-none">Sold out</p>',
        '<p class="stock" aria-hidden="true">Sold out</p>',
        '<style>.a{color:red} .no-stock{display:none}</style><p class="no-stock">Sold out</p>',
        '<span class="badge">Sold out</span>',
        '<button class="hide" disabled>Sold out</button>',
    ],
)
def test_a_hidden_sold_out_badge_on_a_buyable_page(badge, offers):
    assert first(f"{badge}<p>$18.00</p>{BUY}", offers).availability == "in_stock"


@pytest.mark.parametrize(
    "neighbour",
    [
        card("huila", "$9.00"),
        '<a href="/p/huila"><img src="/h.jpg"><span class="price">$9.00</span></a>',
        f'<section class="related"><p class="price">$9.00</p>{BUY}</section>',
        f'<div><div><h2>Ähnliche Produkte</h2></div><p class="price">$9.00</p>{BUY}</div>',
        '<p>Sorry.</p><p>It may return.</p><p>Meanwhile</p><p>Huila</p><p class="price">$9.00</p>',
        script(product(offer("9.00"), "Huila Decaf")),
        '<div itemscope itemtype="http://schema.org/Product"><h3><a href="/products/k2">'
        '<span itemprop="name">Kiambu AA</span></a></h3><b itemprop="price">$9.00</b></div>',
    ],
)
def test_a_sold_out_page_does_not_take_a_neighbours_price(neighbour):
    variant = first("<p>Sold out</p>", after=neighbour)
    assert (variant.price, variant.availability) == (None, "sold_out")


@pytest.mark.parametrize(
    "shown",
    [
        "<button disabled>Sold out</button>",
        '<p class="stock">Nicht vorrätig</p>',
        "<p>Épuisé</p><button disabled>Ajouter au panier</button>",
    ],
)
def test_data_that_says_in_stock_against_the_page(shown):
    offers = [offer(sku="a"), offer("50", sku="b")]
    item = read(product_page(f"<p>$18.00</p>{shown}", script(product(offers)), card("guji", "$9")))
    assert item.availability == "sold_out"
    assert item.warnings == ("The page shows sold out, though JSON-LD says in stock.",)
    assert dict(item.provenance)["availability"] == "the visible page"


def test_one_sold_out_size_does_not_overrule_data_that_knows_it():
    offers = [offer(stock="OutOfStock", sku="a"), offer("50", sku="b")]
    item = read(
        product_page("<p>$18</p><button disabled>Sold out</button>", script(product(offers)))
    )
    assert item.availability == "in_stock"


@pytest.mark.parametrize(
    ("shown", "status"), [(f"<p>In stock</p>{BUY}", "in_stock"), (BUY, "sold_out")]
)
def test_data_that_says_sold_out_yields_only_to_plain_words(shown, status):
    assert first(f"<p>$18.00</p>{shown}", offer(stock="OutOfStock")).availability == status


@pytest.mark.parametrize("shown", ["£18.00", "£18.00 (£15.00 ex VAT)"])
def test_data_that_gives_prices_before_tax(shown):
    offers = [offer("15", currency="GBP", sku="a"), offer("50", currency="GBP", sku="b")]
    item = read(product_page(f"<p>{shown}</p>{BUY}", script(product(offers))))
    assert [str(variant.price) for variant in item.variants] == ["£18.00", "£60.00"]


def test_data_that_gives_the_price_before_a_sale():
    offers = [offer("50", sku="b"), offer("20", sku="a")]
    item = read(product_page(f"<p><s>$20.00</s> $16.00</p>{BUY}", script(product(offers))))
    assert rows(item) == [("a", "", "$16.00", "in_stock"), ("b", "", None, "in_stock")]
    assert str(item.variants[0].was_price) == "$20.00"


@pytest.mark.parametrize("shown", ["<p>Grinding $2.00</p>", '<p class="price">€16.50</p>'])
def test_other_amounts_do_not_overrule_the_data(shown):
    assert str(first(shown + BUY, offer()).price) == "$18.00"


def test_of_two_layers_of_data_the_one_that_the_page_bears_out_wins():
    tag = '<meta property="og:price:amount" content="16">'
    shown = '<p class="price">$16.00</p><p>Launched at a price of $18.00</p>'
    assert str(first(shown, offer(), head=tag).price) == "$16.00"
