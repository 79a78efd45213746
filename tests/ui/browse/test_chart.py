from datetime import UTC, datetime, timedelta
from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from coffeewidget.core.money import Money
from coffeewidget.core.products import StockStatus
from coffeewidget.core.views import HistoryPoint
from coffeewidget.ui.browse.chart import Chart
from coffeewidget.ui.browse.periods import periods_of, summary_of
from coffeewidget.ui.look.theme import colours

START = datetime(2026, 3, 2, 12, tzinfo=UTC)
IN = StockStatus.IN_STOCK
OUT = StockStatus.SOLD_OUT


def periods(*points, days=100):
    history = [HistoryPoint(START + timedelta(day), price, stock) for day, price, stock in points]
    return periods_of(history, START + timedelta(days))


def price(amount, currency="USD"):
    return Money(Decimal(amount), currency)


def test_an_earlier_currency_is_not_compared():
    told = summary_of(periods((0, price(900, "JPY"), IN), (1, price(10), IN), (2, price(12), IN)))
    assert told.endswith("from $10.00 to $12.00, always in stock.")


def test_a_short_restock_shows_in_the_words_and_on_the_strip(qtbot):
    history = periods((0, price(9), OUT), (50, price(9), IN), (50.01, price(9), OUT))
    assert summary_of(history).endswith("in stock 1% of the time.")
    chart = Chart()
    qtbot.addWidget(chart)
    chart.resize(400, 150)
    chart.show_periods(history, None)
    image = chart.grab().toImage()
    y = 150 - chart.fontMetrics().height() - 12
    green = [x for x in range(400) if image.pixelColor(x, y) == colours().good]
    assert 1 <= len(green) <= 3
    assert 200 < green[0] < 240


prices = st.none() | st.builds(price, st.integers(1, 10**11), st.sampled_from(["USD", "JPY", None]))


@given(
    st.lists(
        st.tuples(st.integers(0, 3), prices, st.sampled_from(StockStatus)), min_size=1, max_size=8
    ),
    prices,
    st.integers(-2, 4),
)
def test_any_history_is_drawn_and_told(qapp, points, target, days):
    history = periods(*sorted(points, key=lambda point: point[0]), days=days)
    chart = Chart()
    chart.show_periods(history, target)
    assert not chart.grab().isNull()
    assert summary_of(history).startswith("Since ")


def unread(points, *gaps, days=100):
    history = [HistoryPoint(START + timedelta(day), price, stock) for day, price, stock in points]
    spells = [(START + timedelta(since), START + timedelta(until)) for since, until in gaps]
    return periods_of(history, START + timedelta(days), spells)


def test_an_unread_spell_counts_as_neither_in_stock_nor_sold_out():
    history = unread([(0, price(9), IN), (90, price(9), OUT)], (-9, -2), (10, 90))
    assert [period.state for period in history] == [
        "$9.00 · In stock",
        "Not read for 80 days",
        "$9.00 · Sold out",
    ]
    assert summary_of(history).endswith("50% of the time. Not read for 80 days of that time.")


def test_a_coffee_that_was_read_only_once_keeps_its_price():
    assert "always $9.00" in summary_of(unread([(0, price(9), IN)], (0, 100)))


def test_line_and_strip_break_off_in_a_gap(qtbot):
    chart = Chart()
    qtbot.addWidget(chart)
    chart.resize(400, 150)
    chart.show_periods(unread([(0, price(9), IN)], (40, 60)), None)
    image = chart.grab().toImage()

    def is_drawn(x):
        colours_there = {image.pixelColor(x, y).name() for y in range(120)}
        return colours().accent.name() in colours_there, colours().good.name() in colours_there

    assert [is_drawn(x) for x in (120, 220, 320)] == [(True, True), (False, False), (True, True)]
