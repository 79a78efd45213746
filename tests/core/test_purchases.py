from datetime import timedelta

import pytest

from coffeewidget.core.products import CoffeeProfile
from coffeewidget.core.purchases import Purchase, same_producer
from tests.support.catalogues import NOON, item


def bought(producer, title="Bombe", liked=True, days=0, roaster="Harbour Roasters", **profile):
    return Purchase(
        product_id=None,
        at=NOON + timedelta(days=days),
        title=title,
        roaster=roaster,
        url=f"https://roaster.test/{title}",
        profile=CoffeeProfile(producers=(producer,), **profile),
        liked=liked,
    )


def offered(producer, title="Chire", **profile):
    return item(id=title, profile={"producers": (producer,), **profile})


def test_the_reason_names_the_producer_and_what_was_bought():
    again = offered("Alo Coffee")
    assert same_producer([bought("Alo")], again) == "From Alo Coffee, like Bombe, which you liked"
    assert same_producer([bought("Alo", liked=None)], again).endswith("Bombe, which you bought")
    assert same_producer([bought("Alo", "Chire")], again).endswith("and you liked it before")
    assert same_producer([], again) is None


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Alo Coffee", "ALO COFFEE PLC"),
        ("Wilton Benítez", "Wilton Benitez"),
        ("Jhon Ramírez", "John Ramires"),
        ("Diego Samuel Bermúdez", "Diego Bermudez"),
        ("Tamiru Tadesse", "Tamiru Tadese"),
        ("Worka Sakaro", "Sakaro Worka"),
        ("Finca El Diviso", "El Diviso"),
        ("Gakuyu-ini Factory", "Gakuyuini Washing Station"),
        ("Chelchele", "Chelchelle smallholders"),
        ("Lamastus Family Estates", "the Lamastus family"),
        ("Granja Paraíso 92", "Paraiso 92"),
        ("M.S. Estate", "MS Estate"),
        ("Riverdale Estate", "River Dale"),
        ("エルインヘルト農園", "エルインヘルト"),
    ],
)
def test_spellings_of_one_producer(one, other):
    assert same_producer([bought(one)], offered(other))
    assert same_producer([bought(other)], offered(one))


@pytest.mark.parametrize(
    "name",
    [
        *("Smallholders", "Various", "Various smallholder farmers", "350 Small Producers", "N/A"),
        *("Cooperative", "Washing Station", "Women's Cooperative", "Pequeños productores", "-"),
        *("Kleinbauern", "小規模農家", "Huila", "Smallholders of Sidama", "Ethiopian farmers"),
        *("Yirgacheffe Coffee Farmers Cooperative Union", "Huila, Colombia", "Harbour Coffee"),
        *("Carlos", "Juan Carlos", "The López family", "Finca La Esperanza"),
    ],
)
def test_a_name_that_is_nobodys_or_anybodys_is_no_news(name):
    assert same_producer([bought(name)], offered(name)) is None


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Mario Gómez", "María Gómez"),
        ("Diego Bermúdez", "Diego Hoyos"),
        ("Diego Bermúdez", "Bermúdez"),
        ("Juan Carlos", "Juan Carlos Mejía"),
        ("Alo Coffee", "Halo Beriti"),
        ("Kiri Factory", "Kii Factory"),
        ("Worka Sakaro", "Worka Chelbesa"),
        ("Paraíso 92", "Paraíso 22"),
    ],
)
def test_like_names_of_different_producers(one, other):
    assert same_producer([bought(one)], offered(other)) is None


def test_a_namesake_in_another_country_is_another():
    mine = [bought("El Diviso", countries=("Colombia",))]
    assert same_producer(mine, offered("El Diviso", countries=("Peru",))) is None
    assert same_producer(mine, offered("El Diviso"))


def test_a_place_in_another_country_may_be_a_producers_name():
    kenyan = {"countries": ("Kenya",)}
    assert same_producer([bought("Karatu Factory", **kenyan)], offered("Karatu", **kenyan))


def test_a_common_name_needs_its_region():
    mine = [bought("La Esperanza", region="Pitalito, Huila")]
    assert same_producer(mine, offered("Finca La Esperanza", region="Huila"))
    assert same_producer(mine, offered("La Esperanza", region="Nariño")) is None
    assert same_producer(mine, offered("La Esperanza")) is None


@pytest.mark.parametrize(
    ("thumbs", "is_news"),
    [([False], False), ([True, False], False), ([False, None], False), ([False, True], True)],
)
def test_the_latest_thumb_decides(thumbs, is_news):
    mine = [bought("Alo", f"Lot {day}", liked, day) for day, liked in enumerate(thumbs)]
    assert bool(same_producer(mine, offered("Alo"))) is is_news


def test_a_coffee_with_a_thumb_down_is_no_news_though_its_producer_is_liked():
    mine = [bought("Alo", "Chire", liked=False), bought("Alo", "Bombe", days=1)]
    assert same_producer(mine, offered("Alo", "Chire")) is None
