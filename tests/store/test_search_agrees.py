"""The SQL of a search, against the Python that judges alerts and draws cards."""

import random
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from coffeewidget.coffee.glossary import Glossary
from coffeewidget.core.alerts.interests import Interests
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.bag import Bag
from coffeewidget.core.events import Candidate, EventKind
from coffeewidget.core.known import KnownProduct, KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.products import Brew, Grind, Process, Roast, StockStatus, unit_price
from coffeewidget.core.rates import Rates
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.text import fold, words
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.store import Store
from tests.support.catalogues import bag, item, usd
from tests.support.coffee import reader
from tests.support.stocked import stock

COUNTRIES = ["Ethiopia", "Kenya", "Guinea", "Papua New Guinea", "Côte d'Ivoire"]
VARIETIES = ["Gesha", "Bourbon", "Pink Bourbon", "SL28"]
NOTES = ["peach", "dark chocolate", "honey", "blackcurrant", "ジャスミン茶"]
NAMES = ["Nariño", "El Paraíso", "Lot 7", "Unwashed", "Geisha", "100% O'Neil_", "モカブレンド"]
PHRASES = ["narino", "el paraiso", "paraiso el", "lot", "tin", "berry", "モカ", "%", "washed"]
TYPED = [
    "washed ethiopian",
    "geis",
    "dark roast",
    "honey",
    "nari",
    "north",
    "kenya or gesha",
    "モカ",
]
GRAMS = [None, 100, 245, 250, 300, 454, 1000]
PRICES = [None, 9, 12, "12.50", "12.51", 30, 1500]
PER_EURO = {"EUR": "1", "USD": "1.0837", "JPY": "163.07", "INR": "90.4415"}
RATES = Rates(date(2026, 3, 2), {code: Decimal(rate) for code, rate in PER_EURO.items()})
ROASTERS = {
    "North & South": ("USD", {}),
    "élan": ("JPY", {"all_products": True}),
    "Honey Bee": ("INR", {}),
    "No rate": ("KES", {}),
    "Any money": (None, {}),
    "Quiet": ("USD", {"muted": True}),
}


def some(rng, values, chance):
    return tuple(rng.sample(list(values), rng.randint(1, 2))) if rng.random() < chance else ()


def maybe(rng, values, chance):
    return rng.choice(list(values)) if rng.random() < chance else None


def invented_product(rng, key, currency):
    notes = some(rng, NOTES, 0.7)
    profile = {
        "countries": some(rng, COUNTRIES, 0.8),
        "region": maybe(rng, NAMES, 0.5),
        "producers": some(rng, NAMES, 0.5),
        "process": maybe(rng, list(Process)[:3], 0.8),
        "roast": maybe(rng, Roast, 0.6),
        "varieties": some(rng, VARIETIES, 0.7),
        "altitude_m": maybe(rng, [(1200, 1200), (1500, 1900), (1500, 2100), (2000, 2200)], 0.6),
        "notes": notes,
        "note_families": reader().note_families(notes),
        "decaf": rng.random() < 0.2,
        "blend": rng.random() < 0.3,
        "brew": maybe(rng, Brew, 0.5),
    }
    variants = [
        KnownVariant(
            variant=bag(
                rng.choice(PRICES),
                rng.choice(list(StockStatus)),
                id=str(place),
                title=rng.choice(["", "Tin", "Lot 8"]),
                currency=currency,
                weight_g=rng.choice(GRAMS),
                grind=maybe(rng, list(Grind)[:4], 0.7),
                loyalty_price=usd(maybe(rng, [8, 12], 0.2), currency),
                loyalty_scheme=rng.choice(["clubcard", "nectar"]),
            ),
            removed=place > 0 and rng.random() < 0.15,
        )
        for place in range(rng.randint(1, 6))
    ]
    listing = item(
        *(known.variant for known in variants),
        id=key,
        title=" ".join(rng.sample(NAMES, 2)),
        profile=profile,
        is_coffee=rng.random() > 0.1,
        hidden=rng.random() < 0.1,
    )
    return KnownProduct(item=listing, variants=tuple(variants), doubted=rng.random() < 0.05)


def invented_shopper(rng):
    home = maybe(rng, ["USD", "JPY"], 0.6)
    sizes = maybe(rng, [(250, 450), (None, 250), (300, None)], 0.5) or (None, None)
    return Shopper(
        Bag(maybe(rng, list(Grind)[:4], 0.5), *sizes),
        some(rng, ["clubcard", "nectar"], 0.4),
        rng.choice(["100g", "lb"]),
        home,
        RATES if home and rng.random() < 0.8 else None,
    )


def invented_rule(rng, glossary, urls):
    chance = rng.choice([0.05, 0.1, 0.2])

    def ceiling():
        """Often a price exactly, or converted, since that is where rounding shows."""
        price = usd(rng.choice([5, *PRICES[1:]]), rng.choice(["USD", "JPY", "INR"]))
        limit = RATES.convert(price, rng.choice(["USD", "JPY", "INR"]))
        return maybe(rng, [price, limit, Money(price.amount, "KES")], 2 * chance)

    return Rule(
        countries=some(rng, [*COUNTRIES, "unstated"], chance),
        regions=some(rng, PHRASES, chance),
        producers=some(rng, PHRASES, chance),
        processes=some(rng, list(Process)[:3], chance),
        varieties=some(rng, [*VARIETIES, "unstated"], chance),
        roasts=some(rng, [*Roast, "unstated"], chance),
        notes=some(rng, ["berry", "chocolate", "ジャスミン", "unstated"], chance),
        brews=some(rng, Brew, chance),
        decaf=maybe(rng, [True, False], chance),
        blend=maybe(rng, [True, False], chance),
        min_altitude_m=maybe(rng, [1200, 1900, 2000], chance),
        max_altitude_m=maybe(rng, [1200, 1500, 2200], chance),
        roasters=some(rng, urls, chance),
        include=some(rng, PHRASES, chance),
        exclude=some(rng, PHRASES, chance),
        min_weight_g=maybe(rng, GRAMS, chance),
        max_weight_g=maybe(rng, GRAMS, chance),
        grinds=some(rng, list(Grind)[:4], chance),
        max_price=ceiling(),
        max_unit_price=ceiling(),
        unit=rng.choice(["100g", "lb"]),
        words=glossary.words(maybe(rng, TYPED, 2 * chance) or ""),
    )


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    rng = random.Random(1)
    store = Store(DataFolder.open(tmp_path_factory.mktemp("search")))
    for name, (currency, options) in ROASTERS.items():
        products = [invented_product(rng, f"{name}{n}", currency) for n in range(20)]
        stock(store, *products, name=name, **options)
    for product_id in (3, 30, 50):
        store.preferences.mute(product_id, muted=True)
    yield store
    store.close()


def test_a_rule_lists_exactly_what_it_would_alert_for(store):
    rng = random.Random(2)
    glossary = Glossary(reader())
    sources = {source.id: source for source in store.sources.all()}
    products = list(store.browse.products(store.search.ids(ProductQuery(everything=True))))
    muted = store.search.ids(ProductQuery(muted=True))
    partial_matches = 0
    for _ in range(200):
        rule = invented_rule(rng, glossary, [source.url for source in sources.values()])
        shopper = invented_shopper(rng)
        alerting = set()
        buyable = set()
        for source_id, product in products:
            interests = Interests(sources[source_id], [rule], muted=muted, shopper=shopper)
            for known in product.variants:
                price = shopper.price_of(known.variant)
                new = Candidate(
                    kind=EventKind.NEW_ITEM,
                    item=product.item,
                    variant=known.variant,
                    price=price,
                    product_id=product.id,
                )
                if not known.removed and interests.judge(new).alert:
                    alerting.add(product.id)
                    if known.availability.buyable and not product.doubted:
                        buyable.add(product.id)
        query = ProductQuery(rule=rule, alerting=True)
        assert set(store.search.ids(query, shopper)) == alerting, (rule, shopper)
        assert set(store.search.ids(replace(query, in_stock=True), shopper)) == buyable
        partial_matches += 0 < len(alerting) < 60
    assert partial_matches > 100


def figure(card, order, shopper):
    """What a column shows: the group within which it compares, and its value or None."""
    profile = card.profile
    if order in (Order.PRICE, Order.UNIT_PRICE):
        price = card.price
        if order is Order.UNIT_PRICE:
            price = unit_price(price, card.weight_g, shopper.unit)
        if home := shopper.at_home(price):
            return "", home.amount
        return price and (price.currency or "~"), price and price.amount
    return "", {
        Order.NAME: " ".join(words(card.title)),
        Order.ROASTER: fold(card.roaster),
        Order.ORIGIN: fold(", ".join(profile.countries)),
        Order.PROCESS: profile.process,
        Order.VARIETY: fold(", ".join(profile.varieties)),
        Order.ROAST: profile.roast and list(Roast).index(profile.roast) + 1,
        Order.ALTITUDE: profile.altitude_m,
        Order.NOTES: fold(", ".join(profile.notes)),
        Order.STOCK: {"in_stock": 1, "preorder": 2, "sold_out": 3}.get(card.availability),
        Order.SIZE: card.weight_g,
    }[order] or None


def test_every_sort_goes_by_what_the_card_shows(store):
    rng = random.Random(3)
    for _ in range(20):
        shopper = invented_shopper(rng)
        everything = store.search.ids(ProductQuery(everything=True))
        cards = {card.id: card for card in store.cards.of(everything, shopper)}
        for order in [order for order in Order if order not in (Order.NEWEST, Order.FOR_YOU)]:
            for descending in (False, True):
                query = ProductQuery(everything=True, order=order, descending=descending)
                ids = store.search.ids(query, shopper)
                shown = [figure(cards[key], order, shopper) for key in ids]
                known = [pair for pair in shown if pair[1] is not None]
                known.sort(key=lambda pair: pair[1], reverse=descending)
                known.sort(key=lambda pair: pair[0])
                assert sorted(ids) == sorted(everything)
                assert shown[: len(known)] == known, (order, descending, shopper)
