import pytest

from coffeewidget.core.alerts.composing import compose
from coffeewidget.core.alerts.notices import Present, in_quiet_hours, still_true
from coffeewidget.core.events import EventKind, StockChangeEvent, Verdict
from coffeewidget.core.settings import Settings
from tests.support.catalogues import IN, NOON, OUT, usd


def event(kind, product=1, size=1, title="Huila", old=None, new=20):
    return StockChangeEvent(
        EventKind(kind),
        NOON,
        title,
        f"https://roaster.test/{product}?variant={size}",
        Verdict(True, ""),
        variant_title=f"{size}00g",
        old_price=usd(old),
        new_price=usd(new),
        roaster="Roaster",
        product_id=product,
        variant_id=size,
    )


def test_a_notice_is_about_a_product_and_names_both_prices():
    events = [event("price_drop", size=2, old=25), event("restock")]
    [notice] = compose(events, 3)
    assert notice.title == "Back in stock: Huila"
    assert notice.body == "Roaster\n100g · $20.00\n200g · $20.00, was $25.00"
    assert notice.url == "https://roaster.test/1?variant=1"


@pytest.mark.parametrize(("products", "notices"), [(3, 3), (4, 1)])
def test_more_than_three_become_a_summary(products, notices):
    composed = compose([event("new_item", number) for number in range(1, products + 1)], 3)
    assert len(composed) == notices
    assert sum(len(notice.events) for notice in composed) == products


def test_a_long_title_is_one_short_line():
    [notice] = compose([event("new_item", title="\u202eevil\n" + "豆" * 500)], 3)
    assert len(notice.title) < 100
    assert notice.title.startswith("New: evil 豆")


@pytest.mark.parametrize(
    ("kind", "present", "price"),
    [
        ("restock", Present(True, IN, usd(22)), 22),
        ("restock", Present(True, OUT, usd(20)), None),
        ("restock", Present(True, IN, usd(20), wanted=False), None),
        ("price_drop", Present(True, IN, usd(22)), 22),
        ("price_drop", Present(True, IN, usd(24.9)), None),
        ("price_drop", Present(True, OUT, usd(20)), None),
        ("price_drop", Present(True, IN, usd(10, "GBP")), None),
        ("new_item", Present(True, OUT, usd(20)), 20),
        ("new_item", Present(False), None),
        ("sold_out", Present(True, IN, usd(20)), None),
        ("removed", Present(False), 20),
        ("removed", Present(True, IN), None),
    ],
)
def test_a_waiting_alert_is_told_as_things_stand_now(kind, present, price):
    current = still_true(event(kind, old=25), present, 3)
    assert (current and current.new_price) == usd(price)


@pytest.mark.parametrize(
    ("start", "end", "quiet"),
    [("22:00", "7:00", [0, 6, 22, 23]), ("06:00", "12:00", [6, 7]), ("07:00", "07:00", [])],
)
def test_quiet_hours(start, end, quiet):
    settings = Settings(quiet_hours=True, quiet_from=start, quiet_until=end)
    hours = [h for h in (0, 6, 7, 12, 22, 23) if in_quiet_hours(NOON.replace(hour=h), settings)]
    assert hours == quiet
